import pytest
from hypothesis import given
from hypothesis import strategies as st

from edbot.language.i18n import translator
from edbot.language.reader import numbers
from edbot.language.reader.days import When, WrongDays
from edbot.language.reader.durations import Duration
from edbot.language.reader.when import NoWhen, WrongTime, take_when
from edbot.language.reader.words import Misread

DAILY = "w0123456"


def read(text):
    t = translator()
    meant, rest = take_when(t, numbers.read(t, text))
    told = meant.seconds if isinstance(meant, Duration) else " ".join(when.code for when in meant)
    return told, " ".join(word.key for word in rest)


@pytest.mark.parametrize(
    ("meant", "ways"),
    [
        ("w4-2000", "fri 20:00|Fridays 8pm|every Friday at 8 p.m.|FRI 20|fri 2000|8pm on Fridays"),
        ("w4-2000", "friday evening at eight|friday night 8|fri 20h|fri, 20.00|20:00 fri|20 fri"),
        ("w4-2000", "at 8 pm every friday|fri at 8 in the evening|on fri 20 00|weekly fri 20:00"),
        ("w4-2030", "fri 8:30pm|fri 8 30 pm|fri 20h30|fri 20 30|fri eight thirty pm"),
        ("w4-0830", "fri 08:30|fri 8:30am|fri 0830|friday morning 8.30"),
        ("w4-1030", "fri 10:30am|friday morning 10:30"),
        ("w4-1200", "fri noon|fri 12pm|fri 12:00"),
        (f"{DAILY}-1930", "daily 19.30|every day at 19:30|every evening at 7:30|19:30 daily"),
        (f"{DAILY}-0000", "daily midnight|daily 00:00"),
        ("w03-1900", "mon and thu 19:00|Mondays, Thursdays 7pm|mon/thu 19:00|mon & thu at 19"),
        ("w01234-1700", "weekdays 5pm|mon-fri 17:00|monday to friday at 17|from mon to fri 5pm"),
        ("w0456-1700", "fri-mon 17:00"),
        ("d1-2000", "tomorrow 20:00|8pm tomorrow|tomorrow night at 8"),
        ("d0-2000", "today 20:00|tonight at 8|tonight 8pm|tonight 20:00|this evening at 8"),
        ("c4-2000", "this friday 20:00|fri 20:00 once"),
        (7200, "in 2h|in two hours|In 2 hours|in 120 min"),
        (5400, "in 1h30|in 1h 30m|in an hour and a half|in 1 hour and 30 minutes"),
        (60, "in 1m|in a minute"),
    ],
)
def test_it_is_read_as_people_type_it(meant, ways):
    assert {way: read(way) for way in ways.split("|")} == dict.fromkeys(
        ways.split("|"), (meant, "")
    )


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("fri 8", "w4-0800 w4-2000"),
        ("fri 7:30", "w4-0730 w4-1930"),
        ("fri 10:30", "w4-1030 w4-2230"),
        ("fri 11:00", "w4-1100 w4-2300"),
        ("fri 12", "w4-0000 w4-1200"),
        ("20:00", f"d0-2000 d1-2000 {DAILY}-2000"),
        ("20", f"d0-2000 d1-2000 {DAILY}-2000"),
        ("8pm", f"d0-2000 d1-2000 {DAILY}-2000"),
        ("next fri 20:00", "c4-2000 n4-2000"),
        ("fri midnight", "w4-0000 w5-0000"),
        ("sunday night at 1", "w6-0100 w0-0100"),
        ("tonight at 1", "d0-0100 d1-0100"),
        ("fri", "w4-"),
        ("tomorrow evening", "d1-"),
    ],
)
def test_what_is_ambiguous_gives_each_reading(text, meant):
    assert read(text) == (meant, "")


@pytest.mark.parametrize(
    ("text", "meant", "rest"),
    [
        ("fri 20:00 games=3 jokers", "w4-2000", "games 3 jokers"),
        ("games=3 fri 20:00", "w4-2000", "games 3"),
        ("3 games fri 8pm 12", "w4-2000", "3 games 12"),
        ("fri 20 15 rounds", "w4-2000", "15 rounds"),
        ("fri 20 30 rounds", "w4-2000", "30 rounds"),
        ("fri 3 games", "w4-", "3 games"),
        ("in 1m games=2 rounds=5", 60, "games 2 rounds 5"),
        ("in 2h 6", 7200, "6"),
        ("in 2h and 6 cards", 7200, "6 cards"),
    ],
)
def test_the_options_are_left(text, meant, rest):
    assert read(text) == (meant, rest)


@pytest.mark.parametrize(
    ("fault", "ways"),
    [
        (WrongTime, "fri 25:00|fri 20:75|fri 13pm|fri 8-10pm|fri 99|in|in a while|24/12 20:00"),
        (WrongTime, "every other friday 20:00|fri 20:00:00|in 2 days at 8|in 3 days at 20:00"),
        (WrongTime, "after friday|until fri 20:00|fri after 8pm|tomorrow till 8pm|fri until 20"),
        (WrongDays, "every tomorrow 20:00|tomorrow fri 20:00|this mon and fri 20:00"),
        (NoWhen, "soon|games=3|30m|jokers|?"),
    ],
)
def test_what_cannot_be_read_is_no_guess(fault, ways):
    for way in ways.split("|"):
        with pytest.raises(fault):
            read(way)


WORDS = "fri mon daily in at every next this tonight tomorrow noon midnight pm night h m to games"
FIGURES = "0 8 12 20 30 99 2000 : . - , ="


@pytest.mark.slow
@given(st.lists(st.sampled_from(f"{WORDS} {FIGURES}".split())))
def test_any_words_give_times_that_fit_a_button_or_a_misread(words):
    for text in (" ".join(words), "".join(words)):
        try:
            meant, _ = take_when(translator(), numbers.read(translator(), text))
        except Misread:
            continue
        assert isinstance(meant, Duration) or [When.parse(w.code) for w in meant] == meant != []
