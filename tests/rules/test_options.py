import pytest
from hypothesis import given
from hypothesis import strategies as st

from edbot.rules.options import BadOption, BadRounds, parse_options
from tests.rules.strategies import any_options


@given(any_options, st.randoms())
def test_stored_words_give_the_same_options_in_any_order(options, chance):
    words = options.words()
    chance.shuffle(words)
    assert parse_options(" ".join(words)) == options


@pytest.mark.parametrize("text", ["JOKERS", "no jokers", "10 rounds", "12,", "１２", "6 12"])
def test_stored_words_are_read_strictly(text):
    with pytest.raises(BadOption):
        parse_options(text)


@pytest.mark.parametrize("count", ["0", "49", "-1", "x", "", "²", "9" * 5000])
def test_rounds_go_from_1_to_48(count):
    with pytest.raises(BadRounds):
        parse_options(f"rounds={count}")
