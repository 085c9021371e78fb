import pytest
from hypothesis import given
from hypothesis import strategies as st

from edbot.errors import Refusal
from edbot.language.i18n import translator
from edbot.rules.options import Options, parse_options
from edbot.telegram.features.lobby.options import applied, words_in
from tests.rules.strategies import any_options

t = translator()


def typed(t, text, base):
    return applied(base, words_in(t, text))


TYPED = {
    "rounds=12 8": "12 rounds, 8|8 cards 12 rounds|rounds=12,8|cards: 8; rounds: 12|8, 12 rounds",
    "rounds=5 12": "5 rounds 12 cards|5 rounds 12|rounds 5 cards 12|12 5rounds|5-round 12-card",
    "rounds=12 6": "6 rounds=12|six cards and twelve rounds",
    "rounds=10 6": "6 rounds 10|10 rounds with 6 cards|quick 6|A quick game of six cards, please",
    "rounds=5": "five rounds|rounds = 5|Rounds:5.|round=5|٥ rounds|۵ rounds|५ rounds|5️⃣ rounds",
    "rounds=24": "twenty-four rounds|twenty four rounds|ＲＯＵＮＤＳ＝２４|rounds=024",
    "12": "１２|twelve|[12]|size=12|`12`|\u200f12\u200f",
    "jokers": "with jokers|jokers=yes|Jokers on!|jokers=1|“jokers”|+jokers|🃏 jokers|wild cards",
    "12 jokers": "12 · jokers · jokers.|12\njokers|12/jokers",
    "jokers hints": "jokers and hints|jokers on hints on",
    "jokers nohints": "jokers no hints|jokers, without hints|with jokers hints off",
    "nojokers nopenalty": "No Penalty, no-jokers|jokers=no penalty=none|no_jokers no freeze",
    "nojokers hints": "jokers=no hints|jokers off hints|no jokers, hints",
    "minus": "penalty=minus|minus penalty|minus points",
    "cpu=hard": "cpu hard|CPU: Hard|against a hard computer|vs bot difficult",
    "easy cpu=hard": "easy cpu hard|easy, hard cpu",
    "cpu=easy": "cpu easy|easy bot",
}


def told(text):
    with pytest.raises(Refusal) as refusal:
        typed(t, text, Options())
    return refusal.value.text(t)


@pytest.mark.parametrize("meant", TYPED)
def test_options_are_read_as_people_type_them(meant):
    read = {text: typed(t, text, Options()) for text in TYPED[meant].split("|")}
    assert read == dict.fromkeys(read, parse_options(meant))


@pytest.mark.parametrize(
    "text",
    [
        "jokers=no no hints cpu off full",
        "without jokers, hints: false, no computer, rounds=full",
        "jokers=0 nohints nocpu whole deck",
    ],
)
def test_what_is_on_can_be_turned_off(text):
    assert typed(t, text, parse_options("jokers hints cpu=easy rounds=5")) == Options()


@pytest.mark.slow
@given(any_options, st.randoms())
def test_stored_words_can_be_typed_in_any_order_and_case(options, chance):
    words = options.words()
    chance.shuffle(words)
    assert typed(t, " ".join(words).upper(), Options()) == options


@pytest.mark.parametrize(
    ("text", "nearest"),
    [
        ("joker", "jokers"),
        ("no jokrs", "nojokers"),
        ("jokrs=off", "nojokers"),
        ("shuffle", "reshuffle"),
        ("11 cards", "12"),
        ("20", "rounds=20"),
        ("cpu", "cpu=medium"),
        ("ronds=7", "rounds=7"),
        ("cpu=hardd", "cpu=hard"),
        ("12 ronds", "rounds=12"),
        ("12 jokrs", "jokers"),
        ("qiuck", "quick"),
    ],
)
def test_a_slip_gets_a_suggestion(text, nearest):
    assert told(text).endswith(f"Did you mean “{nearest}”?")


@pytest.mark.parametrize(
    "text", ["tomorrow", "poker", "boat", "fun", "2026", "no quick", "now", "4 players"]
)
def test_nothing_far_off_is_suggested(text):
    assert f"“{text}”" in told(text)
    assert "mean" not in told(text)


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("12 rounds 8", ("8 rounds=12", "12 rounds=8")),
        ("hard", ("expert", "cpu=hard")),
        ("-jokers", ("jokers", "nojokers")),
        ("without jokers and hints", ("hints", "nohints")),
    ],
)
def test_what_is_ambiguous_gets_a_question(text, readings):
    assert all(f"“{reading}”" in told(text) for reading in readings)


@pytest.mark.parametrize(
    "count", ["0", "49", "-1", "x", "", "5.5", "6.8", "6-8", "9" * 5000], ids=len
)
def test_rounds_go_from_1_to_48(count):
    assert "rounds go from 1 to 48" in told(f"rounds={count}")


PIECES = [
    "rounds",
    "cards",
    "cpu",
    "no",
    "off",
    "easy",
    "jokers",
    "sms",
    "12",
    "5",
    "٣",
    "²",
    "two",
]


@pytest.mark.slow
@given(st.lists(st.sampled_from([*PIECES, *" =,.-"]) | st.text(max_size=5)).map(" ".join))
def test_any_text_gives_options_that_can_be_stored_or_a_refusal(text):
    try:
        options = typed(t, text, Options())
    except Refusal:
        return
    assert parse_options(" ".join(options.words())) == options
