"""How many games a tournament has, among its options."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise

from edbot.language.i18n import Translator, translatable
from edbot.language.reader.option_words import TERMS, Joint
from edbot.language.reader.options import is_size, option_words
from edbot.language.reader.words import (
    Ambiguous,
    Misread,
    Terms,
    Unknown,
    Word,
    duals_counted,
    without,
)
from edbot.rules.tournaments import MAX_GAMES


class _Unit(Enum):
    GAMES = auto()
    GAME = auto()  # often only a filler, as in "a quick game"


_UNITS = Terms(
    {
        # Translators: every way to type the word in "games=3", "3 games" and "best of 3".
        _Unit.GAMES: translatable("games, matches, best of"),
        # Translators: every way to type the word in "1 game".
        _Unit.GAME: translatable("game, match"),
    }
)

Reading = tuple[int | None, list[str]]


class WrongGames(Misread):
    pass


def games_and_options(t: Translator, words: Sequence[Word]) -> Reading:
    """The number of games, if one is given, and the option words. May raise a `Misread`."""
    scanned = list(_UNITS.scan(t, duals_counted(words, _UNITS.spellings(t))))
    words = [word for _, word in scanned]
    units = [at for at, (unit, _) in enumerate(scanned) if _counts_games(t, unit, words, at)]
    if len(units) > 1:
        raise WrongGames(words[max(units[0] - 1, 0) : units[-1] + 2])
    if units:
        return _around(t, words, units[0])
    if len(words) == 1 and words[0].number is not None:
        return _lone_number(words[0])
    for word, value in pairwise(words):
        if value.number and _UNITS.nearest(t, word.typed) is _Unit.GAMES:
            raise Unknown([word, value], f"games={min(value.number, MAX_GAMES)}")
    return None, option_words(t, words)


def is_unit(t: Translator, word: Word) -> bool:
    """Whether it says what a number beside it counts."""
    is_games = _UNITS.named(t, word.typed) is not None
    return is_games or TERMS.named(t, word.typed) in (Joint.ROUNDS, Joint.CARDS)


def has_lone_number(t: Translator, words: Sequence[Word]) -> bool:
    """Whether a number has no unit beside it."""
    return any(
        word.number is not None and not any(is_unit(t, w) for w in words[max(0, at - 1) : at + 2])
        for at, word in enumerate(words)
    )


def _counts_games(t: Translator, unit: _Unit | None, words: Sequence[Word], at: int) -> bool:
    has_value = any(word.is_tied for word in words[at + 1 : at + 2])
    # Many languages count in the singular: "3 oyun".
    number = words[at - 1].number if at > 0 and not words[at - 1].is_tied else None
    is_counted = number == 1 or (number is not None and not _UNITS.is_english(words[at]))
    if unit is _Unit.GAMES:
        # Indonesian has one word for the unit in "3 game" and the filler in "game cepat".
        is_filler = TERMS.named(t, words[at].typed) is Joint.FILLER
        return has_value or not is_filler or bool(_pairs(words, at))
    return unit is _Unit.GAME and (has_value or is_counted)


def _around(t: Translator, words: Sequence[Word], unit: int) -> Reading:
    """In "3 games 5 rounds", the right number is the one that leaves valid options."""
    readings: list[Reading] = []
    faults: list[Misread] = []
    for start in _pairs(words, unit):
        try:
            readings.append(_without_pair(t, words, start))
        except Misread as fault:
            faults.append(fault)
    if not readings:
        raise faults[0] if faults else WrongGames(words[unit : unit + 2])
    if readings[0] != readings[-1]:
        raise Ambiguous(words[unit - 1 : unit + 2], *(f"games={games}" for games, _ in readings))
    return readings[0]


def _pairs(words: Sequence[Word], unit: int) -> list[int]:
    """Where the unit and a number beside it begin."""
    after = words[unit + 1] if unit + 1 < len(words) else None
    if after and after.is_tied:
        return [unit] if after.number is not None else []
    follows = unit and words[unit - 1].number is not None and not words[unit].is_apart
    precedes = after and after.number is not None and not after.is_apart
    return [start for start, is_pair in ((unit - 1, follows), (unit, precedes)) if is_pair]


def _without_pair(t: Translator, words: Sequence[Word], start: int) -> Reading:
    pair, rest = list(words[start : start + 2]), words[start + 2 :]
    number = next(word for word in pair if word.number is not None)
    if rest and rest[0].number is not None and rest[0].gap in (".", "-", "–"):
        raise WrongGames([*pair, rest[0]])
    if number.is_negative or not 1 <= (number.number or 0) <= MAX_GAMES:
        raise WrongGames(pair)
    return number.number, option_words(t, without(words, start, start + 2))


def _lone_number(word: Word) -> Reading:
    is_games = 1 <= (word.number or 0) <= MAX_GAMES
    if word.is_negative or not (is_size(word) or is_games):
        raise WrongGames([word])
    if is_size(word) and is_games:
        raise Ambiguous([word], f"games={word.number}", f"{word.number} cards")
    return (word.number, []) if is_games else (None, [str(word.number)])
