import pytest

from edbot.language.i18n import translator
from edbot.language.reader import numbers
from edbot.language.reader.options import WrongGames, games_and_options
from edbot.language.reader.words import Misread


def read(text):
    return games_and_options(translator(), numbers.read(translator(), text))


@pytest.mark.parametrize(
    ("text", "games", "options"),
    [
        ("", None, ""),
        ("games=10", 10, ""),
        ("Games: 1", 1, ""),
        ("3", 3, ""),
        ("12", None, "12"),
        ("three games", 3, ""),
        ("1 game", 1, ""),
        ("best of 3", 3, ""),
        ("3 games 5 rounds", 3, "rounds=5"),
        ("rounds 5 games 3", 3, "rounds=5"),
        ("3 games of 6 rounds with jokers", 3, "rounds=6 jokers"),
        ("rounds=5 games=3 6", 3, "rounds=5 6"),
        ("12 games=4 race", 4, "12 race"),
        ("a quick game 6 cards", None, "quick 6"),
    ],
)
def test_the_number_of_games_is_found_among_the_options(text, games, options):
    assert read(text) == (games, options.split())


@pytest.mark.parametrize(
    "text",
    ["games=0", "games=11", "games=-2", "games=2.5", "games=x", "games", "20", "games=2 games=3"],
)
def test_a_wrong_number_of_games_is_named_as_such(text):
    with pytest.raises(WrongGames):
        read(text)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("6", ("games=6", "6 cards")),
        ("6 games 8", ("games=6", "games=8")),
        ("gmaes=3", ("games=3",)),
    ],
)
def test_what_is_unclear_gets_a_question(text, meant):
    with pytest.raises(Misread) as raised:
        read(text)
    assert raised.value.meant == meant
