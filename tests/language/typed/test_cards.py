"""Cards and small talk in each language, written down apart from the catalogues."""

import subprocess
import sys
from pathlib import Path

import pytest

from edbot.language.card_words import name_cards, name_texted_cards
from edbot.language.i18n import catalogue_path, languages, translator
from edbot.rules.cards import DECK, RANKS
from edbot.sms import reading as sms

CARDS = {
    "es": "dos de corazones=2H|el rey de picas=KS|Reina de tréboles=QC|jota de diamantes=JD|"
    "7 de treboles=7C|diez de corazon=10H|dama ♠=QS|siete=7|el rey=K|"
    "2 de picas y 2 de trébol=2S 2C",
    "pt": "dois de copas=2H|rei de espadas=KS|dama de ouros=QD|valete de paus=JC|três de ouro=3D|"
    "tres de paus=3C|o 7 de copas=7H|o rei=K|o 2=2|2 de copas e 2 de paus=2H 2C",
    "fr": "deux de cœur=2H|roi de coeur=KH|la dame de pique=QS|valet de trèfle=JC|10 de trefle=10C|"
    "sept de carreau=7D|R♥=KH|D♠=QS|V♦=JD|v pique=JS|le roi=K|4 de trêfle=4C|2D=2D|DH=QH",
    "de": "Herz Dame=QH|Pik König=KS|pik koenig=KS|Kreuz Bube=JC|Karo 7=7D|Herzdame=QH|Karo zwo=2D|"
    "Kreuz fünf=5C|kreuz fuenf=5C|die Pik Zehn=10S|B♣=JC|D♥=QH|DH=QH|♥D=QH|2D=2D|KD=KD|"
    "DD=QD|Pik B=JS",
    "it": "due di cuori=2H|re di picche=KS|donna di quadri=QD|regina di fiori=QC|fante di cuori=JH|"
    "il sette di fiori=7C|sei di picche=6S|jack di quadri=JD|il re=K",
    "ru": "дама пик=QS|пиковая дама=QS|король червей=KH|валет треф=JC|туз пик=|двойка бубен=2D|"
    "семёрка крести=7C|семерка буби=7D|червовый валет=JH|10 черви=10H|даму пик=QS|В♥=JH|Д♠=QS|"
    "к♦=KD|бубновую десятку=10D|7-ка пик=7S|четвёрка=4|две пики=2S|шесть червей и 6 пик=6H 6S",
    "uk": "дама пік=QS|пікова дама=QS|король чирва=KH|валет треф=JC|двійка бубна=2D|"
    "п'ятірка хреста=5C|п’ятірка пік=5S|пʼятірка пік=5S|девятка чирви=9H|В♥=JH|Д♠=QS|К♦=KD",
    "tr": "kupa kızı=QH|KUPA KIZI=QH|kupa kizi=QH|maça papazı=KS|maca papaz=KS|sinek valesi=JC|"
    "karo ikili=2D|KARO İKİLİ=2D|SİNEK ALTI=6C|SINEK IKI=2C|kupa yedilisi=7H|maça 7'li=7S|"
    "karo 10'lu=10D|kupa 3lü=3H|sinek 9'lusu=9C|uc=3",
    "id": "dua hati=2H|raja sekop=KS|ratu wajik=QD|jack keriting=JC|tujuh wajik=7D|"
    "sepuluh hati=10H|"
    "king sekop=KS|hati 5=5H",
    "hi": "पान की बेगम=QH|हुकुम का बादशाह=KS|ईंट का गुलाम=JD|चिड़ी का ग़ुलाम=JC|चिडी की दुक्की=2C|"
    "पान का सत्ता=7H|हुकुम का दहला=10S|पाँच पान=5H|पांच ईंट=5D|७ पान=7H|१०♠=10S|हुकूम की रानी=QS|"
    "paan ki begum=QH|hukum ka badshah=KS|chidi ka gulam=JC",
    "fa": "شاه دل=KH|بی‌بی پیک=QS|بی بی پیک=QS|بيبي پيك=QS|سرباز خشت=JD|ده گشنیز=10C|۷ خاج=7C|"
    "۱۰♥=10H|نه دل=9H|دو لو خشت=2D|\u200f۲ دل\u200f=2H|هفت‌دل=7H|دو دل و دو پیک=2H 2S|۹=9",
    "ar": "ملك القلوب=KH|ملكة البستوني=QS|ملكه بستوني=QS|شايب ديناري=KD|بنت كبة=QH|ولد سباتي=JC|"
    "أربعة قلوب=4H|اربعه قلوب=4H|٧ ديناري=7D|١٠♠=10S|السبعة=7|سَبْعَة قلوب=7H|الـ٧ سباتي=7C|"
    "خمسة قلوب وخمسة ديناري=5H 5D",
}
CHATTER = {
    "es": "los dos|somos dos|de nada|a las 8|ya voy|y el|qué|corazones|dos a dos|de|jaja",
    "pt": "kd|Kd?|qd|7 :p|rs|Rs|vc|kkk|de nada|os dois|é dez|e o|de|somos dois|do|copas",
    "fr": "dc|qd|vs|de rien|les deux|et toi|à 8|quoi de neuf|mon cœur|de|mdr|ds",
    "de": "gib acht|die|um 8|zu zweit|danke|du|da|ok|herzlich|vs",
    "it": "sei|ci sei?|sei forte|di|e tu|alle 8|fiori|dai|tutti e due",
    "ru": "в 7|да|к 8|ок|вк|и|два раза|в пять|черви|ну и ну|спс",
    "uk": "о 7|так|в 8|і|два рази|дякую",
    "tr": "ön|iki dakika|ve|kupa|bu ne|8'de|tamam|kız ya",
    "id": "hati-hati|dua kali|dan|jam 8|wkwk|ok",
    "hi": "do|दो मिनट|का|हाँ|kar do|8 बजे|no|पान",
    "fa": "نه|نه!|نه بابا|و|دو دقیقه|دل|ساعت ۸",
    "ar": "يا ولد|و|ال|لا|الساعة ٨|قلب|تمام",
    "da": "tør|tør?|da men|én|på ti",
}


def shown(named):
    return " ".join(RANKS[naming.rank] + (naming.suit or "") for naming in named)


def read(language, text, app=None):
    return shown(name_cards(translator(language), text, app_language=app))


@pytest.mark.parametrize("language", CARDS)
def test_cards_are_read_as_people_there_type_them(language):
    meant = dict(pair.split("=") for pair in CARDS[language].split("|"))
    assert {typed: read(language, typed) for typed in meant} == meant


@pytest.mark.parametrize("language", CHATTER)
def test_small_talk_is_no_card(language):
    assert [text for text in CHATTER[language].split("|") if read(language, text)] == []


@pytest.mark.parametrize("language", ["de", "en", "fr"])
def test_a_smiley_with_a_letter_is_no_card(language):
    smileys = [":D", ";D", ":-D", "=D", ":DD", ":D :D", "xD", "XD", "B)", "B-)", "D:", "k :D"]
    assert [text for text in smileys if read(language, text)] == []
    assert read(language, "2D;KD :)") == "2D KD"


@pytest.mark.parametrize("language", ["da", "de", "en"])
def test_a_code_is_small_talk_only_where_people_say_it(language):
    assert (read(language, "kd"), read(language, "qd", app="pt")) == ("KD", "QD")


def test_small_talk_in_capitals_is_a_card():
    assert (read("pt", "kd"), read("pt", "KD")) == ("", "KD")
    assert (read("fr", "vs"), read("fr", "VS")) == ("", "JS")


@pytest.mark.parametrize("language", languages())
def test_a_card_as_a_board_shows_it_is_that_card(language):
    t, codes = translator(language), [card.code for card in DECK]
    assert [read(language, card.label) for card in DECK] == codes
    assert [shown(name_texted_cards(t, code.lower())) for code in codes] == codes
    assert shown(name_texted_cards(t, " ".join(codes))) == " ".join(codes)


@pytest.mark.slow
def test_the_chats_language_decides_a_letter_but_not_by_sms(locales):
    path = catalogue_path("ca")
    path.parent.mkdir(parents=True)
    path.write_text('msgid "hearts, heart, harts"\nmsgstr "cors, c"\n')
    assert (read("ca", "2C"), read("en", "2C", app="ca")) == ("2H", "2C")
    assert shown(sms.read(translator("ca"), "2C, K cors").named) == "2C KH"


@pytest.mark.parametrize(
    ("typed", "app", "card"),
    [
        ("дама пик", "ru", "QS"),
        ("Д♠", "ru-RU", "QS"),
        ("дама пик", "de", ""),
        ("дама пик", None, ""),
        ("дама", "ru", ""),
        ("dh", "de", ""),
        ("fire ❤️", "da", ""),
        ("hjerter to", "ru", "2H"),
    ],
)
def test_a_whole_card_is_read_in_the_language_of_the_typists_app(typed, app, card):
    assert read("en", typed, app) == card


@pytest.mark.slow
def test_chatter_loads_no_catalogue_of_a_language_that_nobody_there_speaks():
    code = """
import sys
from edbot.language.card_words import name_cards
from edbot.language.i18n import translator
sys.addaudithook(lambda event, args: event == "open" and print(args[0]))
name_cards(translator("de"), "guten Morgen", app_language="tr")
"""
    opened = subprocess.check_output([sys.executable, "-c", code], cwd=Path(__file__).parents[3])
    paths = map(Path, opened.decode().splitlines())
    assert [path.parts[-3] for path in paths if path.suffix == ".po"] == ["de", "tr", "da"]
