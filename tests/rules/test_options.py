import pytest
from hypothesis import given
from hypothesis import strategies as st

from edbot.rules.options import BadOption, BadRounds, UnknownOption, parse_options
from tests.rules.strategies import any_options


@given(any_options, st.randoms())
def test_words_give_the_same_options_in_any_order_and_case(options, chance):
    words = options.words()
    chance.shuffle(words)
    assert parse_options(" ".join(words).upper()) == options


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("No Penalty, no-jokers", "nopenalty nojokers"),
        ("rounds = 5", "rounds=5"),
        ("6 rounds 12", "6 rounds=12"),
        ("6 rounds=12", "6 rounds=12"),
        ("10 rounds", "rounds=10"),
        ("cpu hard", "cpu=hard"),
        ("12 · jokers · jokers.", "12 jokers"),
    ],
)
def test_spelling_variants_work(typed, meant):
    assert parse_options(typed) == parse_options(meant)


@pytest.mark.parametrize(
    ("word", "nearest"),
    [
        ("joker", "jokers"),
        ("shuffle", "reshuffle"),
        ("11", "12"),
        ("cpu", "cpu=medium"),
        ("round=7", "rounds=7"),
        ("cpu=hardd", "cpu=hard"),
    ],
)
def test_an_unknown_word_suggests_the_nearest(word, nearest):
    with pytest.raises(UnknownOption) as error:
        parse_options(word)
    assert (error.value.word, error.value.nearest) == (word, nearest)


@pytest.mark.parametrize("count", ["0", "49", "-1", "x", "", "²", "9" * 5000])
def test_rounds_go_from_1_to_48(count):
    with pytest.raises(BadRounds):
        parse_options(f"rounds={count}")


@given(st.text(max_size=200) | st.text("rounds=cpu 0129٣²", max_size=30))
def test_any_text_gives_options_or_names_a_word(text):
    try:
        options = parse_options(text)
    except UnknownOption as error:
        options = parse_options(error.nearest)
    except BadOption as error:
        options = parse_options("") if error.word else None
    assert options.size in (6, 8, 12)
