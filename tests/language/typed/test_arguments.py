"""What follows a command in each language, written down apart from the catalogues."""

from collections import defaultdict

import pytest

from edbot.language.i18n import languages, translator
from edbot.language.reader import keywords, numbers
from edbot.language.reader.clock import stretch_of_day, time_of_day
from edbot.language.reader.durations import Duration, take_duration
from edbot.language.reader.options import games_and_options, option_words
from edbot.language.reader.when import take_when
from edbot.language.reader.words import Misread, key_of
from edbot.language.spelling import listed_in
from tests.language.fuzzing import tables

FRIDAYS, TOMORROW, MORNING, TONIGHT = "w4-2000", "d1-2000", "d1-0800", "d0-2000"
DAILY, TWICE, WORKDAYS, HALF_PAST = "w0123456-2000", "w03-1900", "w01234-1700", "w4-2030"
EITHER = "d1-0800 d1-2000"

WHEN = {
    "da": {
        FRIDAYS: "fredag kl. 20|hver fredag klokken 20|om fredagen kl 20.00|fredag aften kl. 8",
        TOMORROW: "i morgen kl. 20|imorgen 20:00",
        MORNING: "i morgen kl. 8 om morgenen",
        TONIGHT: "i aften kl. 8|i dag kl. 20",
        DAILY: "hver dag kl. 20",
        TWICE: "mandag og torsdag kl. 19",
        WORKDAYS: "mandag til fredag kl. 17|hverdage 17:00",
        HALF_PAST: "fredag aften halv ni",
        120: "om 2 timer|om to timer",
        30: "om en halv time",
    },
    "es": {
        FRIDAYS: "los viernes a las 20:00|todos los viernes a las 8 de la noche|viernes 20h|"
        "cada viernes a las ocho de la tarde|a las 20 los viernes",
        EITHER: "mañana a las 8|manana a las ocho",
        MORNING: "mañana a las 8 de la mañana|mañana por la mañana a las 8",
        "w4-0800": "viernes a las 8 de la mañana",
        TONIGHT: "esta noche a las 8|hoy a las 20",
        DAILY: "todos los días a las 20:00",
        TWICE: "lunes y jueves a las 19",
        WORKDAYS: "de lunes a viernes a las 17",
        HALF_PAST: "viernes a las 8 y media de la noche",
        120: "en 2 horas|dentro de dos horas",
        30: "en media hora",
    },
    "pt": {
        FRIDAYS: "sexta às 20h|toda sexta-feira às 20:00|às sextas às 8 da noite|sextas 20 horas",
        TOMORROW: "amanhã às 20h|amanha as 8 da noite",
        MORNING: "amanhã às 8 da manhã|amanhã de manhã às 8",
        TONIGHT: "hoje à noite às 8|hoje às 20h",
        DAILY: "todos os dias às 20h|todo dia 20h",
        TWICE: "segunda e quinta às 19h",
        WORKDAYS: "de segunda a sexta às 17h",
        HALF_PAST: "sexta 20h30|sexta às 8 e meia da noite",
        120: "em 2 horas|daqui a duas horas",
        30: "daqui a meia hora",
    },
    "fr": {
        FRIDAYS: "vendredi à 20h|tous les vendredis à 20 heures|le vendredi à 8h du soir|"
        "chaque vendredi 20h00|vendredi soir à 20h",
        TOMORROW: "demain à 20h|demain soir à 8h",
        MORNING: "demain matin à 8h",
        TONIGHT: "ce soir à 20h|aujourd'hui à 20h|aujourd’hui 20:00",
        DAILY: "tous les jours à 20h|tous les soirs à 8h",
        TWICE: "lundi et jeudi à 19h",
        WORKDAYS: "du lundi au vendredi à 17h",
        HALF_PAST: "vendredi 20h30|vendredi à 20 h 30|vendredi à 8 heures et demie du soir",
        120: "dans 2 heures|dans 2h",
        30: "dans une demi-heure",
    },
    "de": {
        FRIDAYS: "freitags 20 Uhr|jeden Freitag um 20:00 Uhr|Fr 20 Uhr|am Freitag um 8 Uhr abends|"
        "um 20 Uhr freitags|Freitagabend um 8|immer freitags um 20 Uhr",
        TOMORROW: "morgen um 20 Uhr|morgen Abend um acht",
        MORNING: "morgen früh um 8|morgen um 8 Uhr morgens",
        TONIGHT: "heute Abend um 8|heute 20 Uhr",
        DAILY: "täglich 20 Uhr|jeden Tag um 20 Uhr|taeglich 20:00",
        TWICE: "montags und donnerstags 19 Uhr",
        WORKDAYS: "Montag bis Freitag 17 Uhr|Mo-Fr 17:00|von Montag bis Freitag um 17 Uhr",
        HALF_PAST: "freitags 20 Uhr 30|Freitag abends um halb neun",
        120: "in 2 Stunden|in zwei Std.",
        30: "in einer halben Stunde",
    },
    "it": {
        FRIDAYS: "venerdì alle 20|ogni venerdi alle 20:00|il venerdì alle 8 di sera|"
        "tutti i venerdì ore 20",
        TOMORROW: "domani alle 20|domani sera alle otto",
        MORNING: "domani mattina alle 8",
        TONIGHT: "stasera alle 8|oggi alle 20",
        DAILY: "ogni giorno alle 20|tutti i giorni alle 20",
        TWICE: "lunedì e giovedì alle 19",
        WORKDAYS: "dal lunedì al venerdì alle 17|da lunedì a venerdì alle 17",
        HALF_PAST: "venerdì alle 8 e mezza di sera|venerdì alle 20 e 30",
        120: "tra 2 ore|fra due ore",
        30: "tra mezz'ora",
    },
    "ru": {
        FRIDAYS: "по пятницам в 20:00|каждую пятницу в 8 вечера|в пятницу в 20 часов|пт 20:00|"
        "в 20:00 по пятницам",
        TOMORROW: "завтра в 20:00|завтра вечером в восемь",
        MORNING: "завтра в 8 утра",
        "d1-1500": "завтра в 3 часа дня",
        TONIGHT: "сегодня вечером в 8|сегодня в 20",
        DAILY: "каждый день в 20:00|ежедневно в 20",
        TWICE: "по понедельникам и четвергам в 19:00|по понедельникам и по четвергам в 19",
        WORKDAYS: "по будням в 17:00|с понедельника по пятницу в 17:00|пн-пт 17:00",
        120: "через 2 часа|через два часа",
        60: "через час",
        30: "через полчаса|через 30 минут",
    },
    "uk": {
        FRIDAYS: "щоп'ятниці о 20:00|по п’ятницях о 20|у пʼятницю о 8 вечора|"
        "кожної пятниці о 20:00",
        TOMORROW: "завтра о 20:00|завтра о 20 годині",
        MORNING: "завтра о 8 ранку",
        TONIGHT: "сьогодні ввечері о 8|сьогодні о 20",
        DAILY: "щодня о 20:00|кожного дня о 20",
        TWICE: "у понеділок і четвер о 19:00",
        WORKDAYS: "з понеділка по п'ятницю о 17:00|по буднях о 17",
        120: "через 2 години|за дві години",
        60: "через годину",
        30: "через пів години|через півгодини",
    },
    "tr": {
        FRIDAYS: "her cuma 20:00|cuma günleri saat 20.00'de|cuma akşam 8'de|CUMA AKŞAMI 8|"
        "cumaları 20:00|saat 20'de her cuma",
        TOMORROW: "yarın 20:00|YARIN akşam 8'de|yarin saat 20de",
        MORNING: "yarın sabah 8'de",
        TONIGHT: "bu akşam 8'de|bugün 20:00",
        DAILY: "her gün 20:00|her akşam 8'de",
        TWICE: "pazartesi ve perşembe 19:00",
        WORKDAYS: "hafta içi 17:00|pazartesi-cuma 17:00",
        HALF_PAST: "cuma akşam 8 buçukta",
        120: "2 saat sonra|iki saat sonra|2 saat içinde",
        30: "yarım saat sonra|30 dk sonra",
    },
    "id": {
        FRIDAYS: "setiap Jumat jam 20.00|tiap hari Jumat pukul 20:00|jum'at jam 8 malam|"
        "Jumat malam jam 8",
        TOMORROW: "besok jam 8 malam|jam 8 malam besok",
        MORNING: "besok pagi jam 8",
        TONIGHT: "malam ini jam 8|hari ini pukul 20.00|nanti malam jam 8",
        DAILY: "setiap hari jam 20.00",
        "w6-2000": "hari Minggu jam 20.00",
        TWICE: "Senin dan Kamis jam 19.00",
        WORKDAYS: "Senin sampai Jumat jam 5 sore",
        HALF_PAST: "Jumat jam setengah 9 malam",
        120: "2 jam lagi|dalam 2 jam",
        60: "sejam lagi",
        30: "setengah jam lagi",
    },
    "hi": {
        FRIDAYS: "हर शुक्रवार रात 8 बजे|शुक्रवार को शाम 8 बजे|har shukravar raat 8 baje",
        TOMORROW: "कल शाम 8 बजे|कल रात आठ बजे|कल शाम ८ बजे|kal shaam 8 baje",
        MORNING: "कल सुबह 8 बजे",
        TONIGHT: "आज रात 8 बजे|आज शाम को 8 बजे",
        DAILY: "रोज़ रात 8 बजे|हर दिन 20:00|रोज शाम 8 बजे",
        TWICE: "सोमवार और गुरुवार शाम 7 बजे",
        WORKDAYS: "सोमवार से शुक्रवार शाम 5 बजे|सोमवार से शुक्रवार तक 17:00",
        HALF_PAST: "शुक्रवार रात साढ़े 8 बजे",
        120: "2 घंटे में|दो घंटे बाद|2 ghante baad|2 घंटे के बाद",
        30: "आधे घंटे में",
    },
    "fa": {
        FRIDAYS: "جمعه‌ها ساعت ۲۰|هر جمعه ساعت ۸ شب|جمعه ها ۲۰:۰۰|ساعت ۲۰ جمعه",
        TOMORROW: "فردا ساعت ۸ شب|فردا شب ساعت هشت",
        MORNING: "فردا ساعت ۸ صبح",
        "d1-1600": "فردا ساعت ۴ بعد از ظهر",
        TONIGHT: "امشب ساعت ۸|امروز ساعت ۲۰",
        DAILY: "هر روز ساعت ۲۰|هر شب ساعت ۸",
        TWICE: "دوشنبه و پنجشنبه ساعت ۱۹|دو شنبه و پنج‌شنبه ساعت ۱۹|دوشنبه و پنج شنبه ۱۹:۰۰",
        "w1-2000": "سه شنبه ساعت ۲۰|سه‌شنبه‌ها ساعت ۲۰",
        WORKDAYS: "از دوشنبه تا جمعه ساعت ۱۷",
        HALF_PAST: "جمعه ساعت ۸ و نیم شب",
        120: "۲ ساعت دیگه|دو ساعت دیگر|۲ ساعت بعد",
        30: "نیم ساعت دیگه",
    },
    "ar": {
        FRIDAYS: "كل جمعة الساعة 8 مساءً|يوم الجمعة الساعة ٢٠:٠٠|الجمعه ٨ م|"
        "كل يوم جمعة الساعة الثامنة مساء",
        TOMORROW: "غدًا الساعة 8 مساءً|بكرة الساعة ٨ بالليل|غدا 20:00",
        MORNING: "غداً الساعة ٨ صباحاً",
        "d1-1600": "غدا الساعة 4 بعد الظهر",
        TONIGHT: "الليلة الساعة 8|اليوم الساعة 20",
        DAILY: "كل يوم الساعة 8 مساء|يوميًا 20:00",
        TWICE: "الاثنين والخميس الساعة 19:00|كل اثنين وخميس 19:00",
        WORKDAYS: "من الإثنين إلى الجمعة الساعة 17:00",
        HALF_PAST: "الجمعة الساعة 8 والنصف مساء",
        120: "بعد ساعتين|بعد ٢ ساعة",
        60: "بعد ساعة",
        30: "بعد نصف ساعة|بعد نص ساعة",
    },
}
DAY_AFTER_TOMORROW = {
    "en": "day after tomorrow|the day after tomorrow at|on the day after tomorrow",
    "da": "i overmorgen kl.|overmorgen",
    "es": "pasado mañana a las",
    "pt": "depois de amanhã às",
    "fr": "après-demain à|apres demain",
    "de": "übermorgen um|uebermorgen",
    "it": "dopodomani alle|dopo domani",
    "ru": "послезавтра в|после завтра",
    "uk": "післязавтра о|позавтра",
    "tr": "öbür gün|yarından sonra saat",
    "id": "lusa jam|besok lusa",
    "hi": "परसों|parso",
    "fa": "پس فردا|پس‌فردا ساعت",
    "ar": "بعد بكرة|بعد غد الساعة|بعد الغد",
}
MINUTES = {
    "da": "2 timer=120|halvanden time=90|et døgn=1440|tre dage=4320|en uge=10080",
    "es": "2 horas=120|hora y media=90|una hora y media=90|un día=1440|3 dias=4320|"
    "una semana=10080",
    "pt": "duas horas=120|uma hora e meia=90|1h30=90|um dia=1440|3 dias=4320|uma semana=10080",
    "fr": "2 heures=120|une heure et demie=90|1h30=90|un jour=1440|3j=4320|une semaine=10080",
    "de": "2 Stunden=120|anderthalb Stunden=90|1,5 Std=90|einen Tag=1440|eine Woche=10080|"
    "zweieinhalb Stunden=150",
    "it": "due ore=120|un'ora e mezza=90|un’ora=60|mezzora=30|3 giorni=4320|una settimana=10080",
    "ru": "2 часа=120|полтора часа=90|час=60|сутки=1440|3 дня=4320|неделю=10080|2ч=120|"
    "два с половиной часа=150|двое суток=2880",
    "uk": "2 години=120|півтори години=90|добу=1440|3 дні=4320|тиждень=10080|30 хв=30",
    "tr": "2 saat=120|bir buçuk saat=90|1,5 saat=90|3 gün=4320|bir hafta=10080|on iki saat=720|"
    "yirmi dört saat=1440",
    "id": "2 jam=120|satu setengah jam=90|sehari=1440|3 hari=4320|seminggu=10080|dua belas jam=720|"
    "dua puluh empat jam=1440|dua setengah jam=150",
    "hi": "2 घंटे=120|डेढ़ घंटा=90|एक दिन=1440|३ दिन=4320|एक हफ़्ता=10080|साढ़े तीन घंटे=210|बारह घंटे=720",
    "fa": "۲ ساعت=120|یک ساعت و نیم=90|یه روز=1440|سه روز=4320|يك هفته=10080|بیست و چهار ساعت=1440",
    "ar": "ساعتين=120|ساعتان=120|ساعة=60|ساعة ونصف=90|ساعتين ونص=150|يومين=2880|٣ أيام=4320|"
    "أسبوع=10080|ساعة واحدة=60|ثلاث ساعات=180|أربع وعشرين ساعة=1440|دقيقتين=2",
}
OPTIONS = {
    "da": ("ti runder", "12 kort med jokere", "uden jokere", "mod svær computer", "3 spil"),
    "es": ("diez rondas", "12 cartas con comodines", "sin comodines", "bot difícil", "3 partidas"),
    "pt": ("10 rodadas", "12 cartas com coringas", "sem curingas", "bot difícil", "3 partidas"),
    "fr": ("dix manches", "12 cartes avec jokers", "sans joker", "ordi difficile", "3 parties"),
    "de": ("zehn Runden", "12 Karten mit Jokern", "ohne Joker", "Computer schwer", "3 Spiele"),
    "it": ("dieci turni", "12 carte con i jolly", "senza jolly", "computer difficile", "3 partite"),
    "ru": ("10 раундов", "12 карт с джокерами", "без джокеров", "сложный бот", "три игры"),
    "uk": ("десять раундів", "12 карт із джокерами", "без джокерів", "складний бот", "3 гри"),
    "tr": ("on tur", "12 kart jokerli", "jokersiz", "zor bilgisayar", "3 oyun"),
    "id": ("10 ronde", "12 kartu pakai joker", "tanpa joker", "komputer sulit", "3 permainan"),
    "hi": ("दस राउंड", "12 पत्ते जोकर के साथ", "जोकर के बिना", "कठिन कंप्यूटर", "3 गेम"),
    "fa": ("۱۰ دور", "۱۲ تا کارت با جوکر", "بدون جوکر", "ربات سخت", "۳ بازی"),
    "ar": ("عشر جولات", "١٢ ورقة مع الجوكر", "بدون جوكر", "كمبيوتر صعب", "٣ مباريات"),
}
SETTINGS = {
    "da": ("tidszone", "sprog", "fra 22 til 8", "kl. 8 om aftenen", "fra", "uge"),
    "es": ("zona horaria", "idioma", "de 22 a 8", "a las 8 de la tarde", "desactivar", "semana"),
    "pt": ("fuso horário", "idioma", "das 22h às 8h", "às 8 da noite", "desligar", "semana"),
    "fr": ("fuseau horaire", "langue", "de 22h à 8h", "à 20 heures", "désactiver", "semaine"),
    "de": ("Zeitzone", "Sprache", "von 22 bis 8 Uhr", "um 20 Uhr", "aus", "Woche"),
    "it": ("fuso orario", "lingua", "dalle 22 alle 8", "alle 8 di sera", "disattiva", "settimana"),
    "ru": ("часовой пояс", "язык", "с 10 вечера до 8 утра", "в 8 вечера", "выкл", "за неделю"),
    "uk": ("часовий пояс", "мова", "з 22 до 8", "о 8 вечора", "вимкнути", "тиждень"),
    "tr": ("saat dilimi", "DİL", "22'den 8'e kadar", "akşam 8'de", "kapat", "bu hafta"),
    "id": ("zona waktu", "bahasa", "dari jam 22 sampai jam 8", "jam 8 malam", "mati", "minggu ini"),
    "hi": ("टाइम ज़ोन", "भाषा", "रात 10 बजे से सुबह 8 बजे तक", "रात 8 बजे", "बंद", "हफ़्ता"),
    "fa": ("منطقه زمانی", "زبان", "از ۲۲ تا ۸", "ساعت ۸ شب", "خاموش", "هفته"),
    "ar": ("المنطقة الزمنية", "اللغة", "من ٢٢ إلى ٨", "الساعة ٨ مساءً", "إيقاف", "الأسبوع"),
}


def reading(read, language, text):
    """What is read, or the fault, so that a table shows all its misses at once."""
    t = translator(language)
    try:
        return read(t, numbers.read(t, text))
    except Misread as fault:
        return repr(fault)


def when(t, words):
    meant, rest = take_when(t, words)
    told = meant.seconds / 60 if isinstance(meant, Duration) else " ".join(w.code for w in meant)
    return (told, [word.typed for word in rest]) if rest else told


def minutes(t, words):
    duration, rest = take_duration(t, words)
    return [word.typed for word in rest] or duration.seconds / 60


@pytest.mark.parametrize("language", WHEN)
def test_days_times_and_delays(language):
    meant = {text: told for told, ways in WHEN[language].items() for text in ways.split("|")}
    assert {text: reading(when, language, text) for text in meant} == meant


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("ar", "من الإثنين إلى يوم الجمعة 17:00"),
        ("id", "dari senin sampai hari jumat jam 17"),
        ("da", "fra mandag til fredag kl. 17"),
        ("pt", "em dias úteis às 17h"),
    ],
)
def test_small_words_do_not_cut_a_run_of_days_down_to_its_ends(language, text):
    assert reading(when, language, text) == WORKDAYS


@pytest.mark.parametrize(
    ("language", "text"),
    [("de", "bis freitag 20 uhr"), ("da", "efter fredag 20"), ("ru", "до пятницы 20:00")],
)
def test_until_or_after_a_day_is_not_that_day(language, text):
    assert reading(when, language, text) == f"WrongTime({text!r})"


@pytest.mark.parametrize("language", languages())
def test_the_day_after_tomorrow(language):
    ways = DAY_AFTER_TOMORROW[language].split("|")
    assert [reading(when, language, f"{day} 20:00") for day in ways] == ["d2-2000"] * len(ways)


@pytest.mark.parametrize(
    ("language", "text", "days"),
    [
        ("en", "weekends", "56"),
        ("hi", "वीकेंड", "56"),
        ("ar", "نهاية الأسبوع", "45"),
        ("ar", "أيام العمل", "01236"),
        ("ar", "السبت والأحد", "56"),
        ("fa", "آخر هفته‌ها", "4"),
        ("fa", "روزهای کاری", "012356"),
        ("fa", "شنبه و یکشنبه", "56"),
    ],
)
def test_the_weekend_is_that_of_the_language(language, text, days):
    assert reading(when, language, f"{text} 20:00") == f"w{days}-2000"


@pytest.mark.parametrize(
    ("language", "text", "hours"),
    [
        ("pt", "da meia-noite às 8", [0, 8]),
        ("pt", "meia-noite até meio-dia", [0, 12]),
        ("pt", "22-meia-noite", [22, 0]),
        ("fr", "de vingt-deux heures à 2h de l'après-midi", [22, 14]),
        ("en", "midnight-noon", [0, 12]),
    ],
)
def test_a_hyphen_within_a_word_does_not_part_a_stretch(language, text, hours):
    assert [moment.hour for moment in stretch_of_day(translator(language), text) or ()] == hours


@pytest.mark.parametrize(
    ("language", "text", "meant"),
    [
        ("tr", "jokers on", (None, ["jokers"])),
        ("tr", "jokers=on hints on rounds=5", (None, ["jokers", "hints", "rounds=5"])),
        ("tr", "jokerli on tur", (None, ["jokers", "rounds=10"])),
        ("id", "game cepat", (None, ["quick"])),
        ("id", "permainan cepat", (None, ["quick"])),
        ("id", "3 game cepat", (3, ["quick"])),
    ],
)
def test_a_word_with_two_meanings_is_read_by_its_neighbours(language, text, meant):
    assert reading(games_and_options, language, text) == meant


@pytest.mark.parametrize(("language", "text"), [("es", "en 2 días a las 8"), ("fr", "dans 2j à 8")])
def test_an_hour_after_a_delay_is_no_table_size(language, text):
    assert reading(when, language, text) == f"WrongTime({text!r})"


@pytest.mark.parametrize("language", MINUTES)
def test_lengths_of_time(language):
    pairs = (pair.split("=") for pair in MINUTES[language].split("|"))
    meant = {text: int(length) for text, length in pairs}
    assert {text: reading(minutes, language, text) for text in meant} == meant


@pytest.mark.parametrize("language", OPTIONS)
def test_options(language):
    *typed, games = OPTIONS[language]
    read = [reading(option_words, language, text) for text in typed]
    assert read == [["rounds=10"], ["12", "jokers"], ["nojokers"], ["cpu=hard"]]
    assert reading(games_and_options, language, games) == (3, [])


@pytest.mark.parametrize("language", SETTINGS)
def test_settings(language):
    t = translator(language)
    zone, tongue, night, evening, off, week = SETTINGS[language]
    assert keywords.named_setting(t, f"{zone} Oslo") == (keywords.Setting.ZONE, "Oslo")
    assert keywords.named_setting(t, tongue) == (keywords.Setting.LANGUAGE, "")
    assert [moment.hour for moment in stretch_of_day(t, night) or ()] == [22, 8]
    assert str(reading(time_of_day, language, evening)) == "20:00:00"
    assert keywords.is_off(t, off)
    assert keywords.TABS.named(t, week) == "week"


@pytest.mark.parametrize("language", languages())
def test_no_spelling_has_two_meanings(language):
    t = translator(language)
    assert len(tables()) > 10
    meanings = defaultdict(set)
    for terms in tables():
        for meaning, listed in terms._listed.items():
            for key in filter(None, map(key_of, listed_in(t(listed)))):
                meanings[terms, key].add(meaning)
    assert {key: found for (_, key), found in meanings.items() if len(found) > 1} == {}


@pytest.mark.parametrize(
    ("language", "text", "left"),
    [
        ("es", "12 media hora", ["12"]),
        ("ru", "12 с джокерами 2 часа", ["12", "с", "джокерами"]),
        ("id", "jam 8", ["jam", "8"]),
        ("de", "hour", ["hour"]),
    ],
)
def test_a_length_of_time_takes_no_words_that_are_not_its_own(language, text, left):
    assert reading(minutes, language, text) == left


@pytest.mark.parametrize("language", languages())
def test_english_is_understood_in_every_language(language):
    assert reading(when, language, "every friday at 8pm") == FRIDAYS
    assert reading(when, language, "on mondays and thursdays at 19:00") == TWICE
    assert reading(when, language, "mon to fri 17:00") == WORKDAYS
    assert reading(when, language, "in 2h") == 120
    assert reading(option_words, language, "12 jokers rounds=5") == ["12", "jokers", "rounds=5"]
