"""What may be meant in more than one way is never planned as just one of them."""

import pytest

from edbot.language.i18n import languages, translator
from edbot.language.reader import numbers
from edbot.language.reader.options import games_and_options, option_words
from edbot.language.reader.when import take_when
from edbot.language.reader.words import Misread

# A stretch from 19 to {n}, minutes or a date beside the hour, and other ways that are not read.
UNREAD = {
    "en": "Friday from 7pm to {n}|fri 7pm-{n}|fri 7pm - {n}|fri 8pm for {n}|fri 20 {n}|"
    "{n} Jan 20:00|Jan {n} 8pm|fri {n} Jan 20:00|every other friday 8pm|every 2 fridays 8pm|"
    "fri {n} past 8|fri {n} to 8|fri at three and twenty|fri 20:00 3|in 2h 10",
    "da": "fredag fra 19 til {n}|fredag kl. 20 {n}|fredag {n} over 8|fredag {n} i 8|"
    "{n}. januar kl. 20|hver anden fredag kl. 20|fredag tre og tyve om eftermiddagen",
    "de": "Freitag von 19 bis {n}|Freitag 20 Uhr {n}|Freitag um 20 nach 3|Freitag um 20 nach {n}|"
    "Freitag {n} vor 8|{n}. Januar 20 Uhr|jeden 2. Freitag abends|jeden zweiten Freitag 20 Uhr",
    "es": "viernes de 19 a {n}|viernes de 10 a 15|viernes a las 8 y {n}|viernes {n} a las 20|"
    "viernes a las 9 menos 10|viernes a las tres y veinte|{n} de enero a las 20",
    "fr": "vendredi de 19h à {n}|vendredi de 14 à 15|vendredi 20h {n}|vendredi {n} à 20h|"
    "vendredi 20h moins 10|{n} janvier à 20h|un vendredi sur deux à 20h|dans 2h 10",
    "it": "venerdì dalle 19 alle {n}|venerdì dalle 14 alle 15|venerdì alle 20 e {n}|"
    "venerdì alle tre e venti del pomeriggio|venerdì alle tre e venti|{n} gennaio alle 20",
    "pt": "sexta das 19h às {n}|sexta às 20 e {n}|sexta às três e vinte|sexta dia {n} às 20h|"
    "{n} de janeiro às 20h|sexta {n} para as 8",
    "ru": "в пятницу с 19 до {n}|в пятницу с 14 по 15|в пятницу в 20 часов {n}|"
    "в пятницу без {n} восемь|{n} января в 20:00|каждую вторую пятницу в 20:00",
    "uk": "у п'ятницю з 19 до {n}|у п'ятницю о 20 годині {n}|у п'ятницю за {n} восьма|"
    "{n} січня о 20:00|кожної другої п'ятниці о 20:00",
    "tr": "cuma 19 ile {n} arası|cuma 19'dan {n}'e|cuma saat 20 {n}|cuma 8'i {n} geçe|"
    "{n} Ocak 20:00|iki haftada bir cuma 20:00",
    "id": "jumat jam 19 sampai {n}|jumat jam 20 {n}|jumat jam 8 lewat {n}|{n} Januari jam 20.00|"
    "setiap minggu jumat jam 20.00|tiap minggu hari jumat jam 20.00|jumat setiap minggu jam 20",
    "hi": "शुक्रवार 19 से {n} तक|शुक्रवार 20 बजकर {n}|{n} जनवरी रात 8 बजे|हर दूसरे शुक्रवार रात 8 बजे",
    "fa": "جمعه از ۱۹ تا {n}|جمعه ساعت ۲۰ و {n}|۵شنبه ۲۰:۳۰|۵ شنبه شب|۲شنبه|{n} ژانویه ساعت ۲۰|"
    "جمعه ساعت سه و بیست",
    "ar": "الجمعة من 19 إلى {n}|الجمعة الساعة 20 و {n}|{n} يناير الساعة 20|"
    "الجمعة الساعة ثلاثة وعشرين مساء|الجمعة الساعة 8 إلا {n}",
}


def read(language, text):
    t = translator(language)
    try:
        return take_when(t, numbers.read(t, text))
    except Misread:
        return None


@pytest.mark.parametrize("language", languages())
def test_no_part_of_a_time_or_a_date_is_taken_for_an_option_or_another_time(language):
    texts = {way.format(n=n) for way in UNREAD[language].split("|") for n in (6, 8, 9, 10, 12, 22)}
    assert {text: found for text in texts if (found := read(language, text))} == {}


@pytest.mark.parametrize("language", languages())
def test_an_hour_before_noon_may_be_in_the_evening(language):
    meant, _ = read(language, "fri 10:30")
    assert [when.code for when in meant] == ["w4-1030", "w4-2230"]


@pytest.mark.parametrize(
    ("language", "text", "days"),
    [("id", "setiap minggu jam 20.00", (6,)), ("id", "setiap sabtu dan minggu jam 20", (5, 6))],
)
def test_the_word_for_a_week_is_still_sunday(language, text, days):
    assert [when.days for when in read(language, text)[0]] == [days]


@pytest.mark.parametrize("size", ["12", ", 12", "12 cards", "jokers 12", "with 12 cards"])
def test_a_table_size_may_follow_a_whole_time(size):
    for time in ("fri 20:00", "fri 8pm", "in 2h"):
        assert "12" in option_words(translator(), read("en", f"{time} {size}")[1])


@pytest.mark.parametrize("language", languages())
def test_two_teams_may_be_written_with_a_digit(language):
    t = translator(language)
    teams = t("teams, team, two teams").replace("،", ",").split(",")[0]
    meant = {
        f"2 {teams}": (None, ["teams"]),
        f"3 games 2 {teams}": (3, ["teams"]),
        f"5 rounds 2 {teams}": (None, ["rounds=5", "teams"]),
        f"rounds 2 {teams}": (None, ["rounds=2", "teams"]),
        f"games=2 {teams}": (2, ["teams"]),
    }
    assert {text: games_and_options(t, numbers.read(t, text)) for text in meant} == meant
