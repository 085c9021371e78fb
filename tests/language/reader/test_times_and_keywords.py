import gettext
from datetime import time

import pytest

from edbot.errors import Refusal
from edbot.language.i18n import Translator, translator
from edbot.language.reader import keywords, numbers
from edbot.language.reader.clock import time_of_day
from edbot.language.reader.keywords import Setting
from edbot.rules.options import Options, parse_options
from edbot.telegram.features.challenges import read_terms

t = translator()

MINUTES = {
    510: "8,5 hours|8.5h|8,5h|8h30|8 h 30 min|eight and a half hours|٨٫٥ hours|8 hours, 30 minutes",
    60: "one hour|sixty mins|an hour|for 1 hr.|sixty minutes|1-hour|１ｈ|3600s",
    90: "1,5h|1½h|1 1/2 hours|an hour and a half|one and a half hours|1 hour and 30 minutes",
    30: "half an hour|1/2 hour|½h|.5h|0,5 h",
    120: "rounds=5,2h|12,2h|5 rounds 2h|2h 12|two hours with jokers",
    1440: "a day|twenty-four hours|24hrs|5 rounds",
}
TIMES = {
    time(20): "20|8 p.m.|8PM|at 20:00|20.00|2000|20h|eight in the evening|8 o'clock at night|٢٠",
    time(8): "8|08:00|8 a.m.|0800|eight|every day at 8|８|8 in the morning",
    time(19, 30): "19.30|7:30pm|19h30|seven thirty pm",
    time(0): "0|12am|midnight|12 at night",
    time(12): "12|12 pm|noon|12 noon",
    None: "24|25|13pm|8:60|8.5|-8|8 am pm|soon||8 9 10",
}


@pytest.mark.parametrize("minutes", MINUTES)
def test_durations(minutes):
    read = {x: read_terms(t, x, Options()).seconds / 60 for x in MINUTES[minutes].split("|")}
    assert read == dict.fromkeys(read, minutes)


def test_a_decimal_comma_is_no_table_size():
    assert read_terms(t, "6,5 hours", Options()).options.size == 8


@pytest.mark.parametrize(
    "text", ["1.000 minutes", "1:30 h", "8,30 minutes", "3/4 hour", "6-8 hours"]
)
def test_a_duration_that_can_be_read_two_ways_gets_a_question(text):
    with pytest.raises(Refusal, match="How long is"):
        read_terms(t, text, Options())


@pytest.mark.parametrize("meant", TIMES, ids=str)
def test_times_of_day(meant):
    read = {text: time_of_day(t, numbers.read(t, text)) for text in TIMES[meant].split("|")}
    assert read == dict.fromkeys(read, meant)


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Time-zone: UTC-5", (Setting.ZONE, "UTC-5")),
        ("timezone to São Paulo, Brazil", (Setting.ZONE, "São Paulo, Brazil")),
        ("tz -3", (Setting.ZONE, "-3")),
        ("Language.", (Setting.LANGUAGE, "")),
        ("Langley", (None, "Langley")),
    ],
)
def test_a_setting_is_parted_from_its_value(text, read):
    assert keywords.named_setting(t, text) == read


def test_a_command_is_suggested_only_if_it_is_near_in_meaning():
    commands = ["newgame", "leaderboard", "stop", "stats", "start", "help", "link", "rules"]
    meant = {"newgme": "newgame", "new_game": "newgame", "play": "newgame", "hlep": "help"}
    meant |= {"top": "leaderboard", "end": "stop"}
    meant |= dict.fromkeys(["shop", "like", "hello", "roles2026", "ban", "unpause"])
    assert {name: keywords.nearest_command(t, name, commands) for name in meant} == meant


class OwnWords(gettext.NullTranslations):
    """A catalogue's lists, by their first English entry."""

    def __init__(self, **lists):
        super().__init__()
        self.lists = {name.strip("_").replace("_", " "): words for name, words in lists.items()}

    def gettext(self, message):
        return self.lists.get(message.partition(",")[0], message)


def test_a_catalogue_adds_a_languages_words_and_english_still_works():
    lists = {"time_zone": "tidszone", "language": "sprog", "rounds": "runder", "hours": "timer"}
    lists |= {"and": "og", "4": "4, fire", "20": "tyve", "no": "uden", "jokers": "jokere"}
    lists |= {"{tens}{joint}{units}": "{units}{joint}{tens}"}
    da = Translator("da", OwnWords(**lists))
    assert keywords.named_setting(da, "Tidszone Odense") == (Setting.ZONE, "Odense")
    assert keywords.named_setting(da, "sprog engelsk") == (Setting.LANGUAGE, "engelsk")
    assert keywords.named_language(da, "Engelsk") == "en"
    terms = read_terms(da, "fireogtyve timer, uden jokere, fire rounds", Options(jokers=True))
    assert (terms.seconds, terms.options) == (24 * 3600, parse_options("rounds=4"))


@pytest.mark.parametrize(
    ("code", "hours", "text"),
    [
        ("tr", "saatlik, altı", "2 SAATLİK"),
        ("tr", "altı", "2 ALTI"),
        ("hi", "घंटा, घंटे", "२ घंटे"),
        ("fa", "ساعت، ساعتی", "۲ ساعتي"),
        ("ru", "час, часа", "2 ЧАСА."),
        ("es", "días", "2 dias"),
    ],
)
def test_other_scripts_match_whatever_their_case_marks_and_keyboard(code, hours, text):
    assert read_terms(Translator(code, OwnWords(hours=hours)), text, Options()).seconds == 7200
