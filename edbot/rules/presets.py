"""Choosing options a tap at a time, and telling them by the preset that they are nearest to."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from edbot.rules.options import CHOICES, MAX_ROUNDS, PRESETS, Level, Options, meaning, with_words

FEWER, MORE, NEXT_RIVAL = "fewer", "more", "rival"
"""Steps from wherever the options stand, so that two quick taps make two."""

MOOT_IN_A_CROWD = ("penalty", "claiming")

_SHORT = 20
"""The most rounds that still make a quick game."""


def field_of(choice: str) -> str:
    """What a picker's choice changes. Raises `BadOption` for what is no choice."""
    if choice == NEXT_RIVAL:
        return "cpu"
    return "rounds" if choice in (FEWER, MORE) else meaning(choice)[0]


def chosen(base: Options, choice: str) -> Options:
    """A preset is about the cards and the scoring, so it leaves the computer and the teams be."""
    if choice == NEXT_RIVAL:
        levels = [None, *Level, None]
        return replace(base, cpu=levels[levels.index(base.cpu) + 1])
    if choice in (FEWER, MORE):
        rounds = (base.rounds or MAX_ROUNDS) + (1 if choice == MORE else -1)
        return replace(base, rounds=max(rounds, 1) if rounds <= MAX_ROUNDS else None)
    options = with_words(base, [choice])
    return replace(options, cpu=base.cpu, teams=base.teams) if choice in PRESETS else options


def names_scoring(words: Iterable[str], *, otherwise: bool = False) -> bool:
    """Whether these choices pick the scoring itself. A preset replaces it without picking it."""
    fields = set(map(field_of, words))
    return "scoring" in fields or (otherwise and "preset" not in fields)


def with_rival(options: Options) -> Options:
    return replace(options, cpu=options.cpu or Level.MEDIUM)


def shortened(options: Options) -> Options:
    return options if _is_short(options) else replace(options, rounds=PRESETS["quick"].rounds)


@lru_cache(maxsize=256)
def nearest(options: Options) -> str:
    def distance(preset: str) -> int:
        other_length = _is_short(options) != _is_short(PRESETS[preset])
        return len(differences(options, preset)) + other_length

    return min(("big", *PRESETS) if options.crowd else PRESETS, key=distance)


def differences(options: Options, preset: str) -> list[str]:
    """The fields that differ from it, less the length, the computer, the app and what is moot."""
    moot = MOOT_IN_A_CROWD if options.crowd else ()
    fields = (field for field in CHOICES if field not in ("rounds", "cpu", "app", *moot))
    return [field for field in fields if options.word(field) != PRESETS[preset].word(field)]


def _is_short(options: Options) -> bool:
    return (options.rounds or MAX_ROUNDS) <= _SHORT
