"""A game's options, and the words that set them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from typing import Any

MAX_ROUNDS = 48


class Penalty(StrEnum):
    FREEZE = "freeze"
    MINUS = "minus"
    NONE = "nopenalty"


class Claiming(StrEnum):
    BOTH = "both"
    GRAB = "grab"
    DECLARE = "declare"


class Scoring(StrEnum):
    RACE = "race"
    PARTY = "party"
    CROWD = "crowd"


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True, slots=True)
class Options:
    size: int = 8
    jokers: bool = False
    reshuffle: bool = False
    rounds: int | None = None
    penalty: Penalty = Penalty.FREEZE
    party: bool = False
    dealer: bool = False
    claiming: Claiming = Claiming.BOTH
    hints: bool = False
    cpu: Level | None = None
    crowd: bool = False
    teams: bool = False
    relaxed: bool = False
    """Only in a crowd."""
    app: bool = False

    @property
    def scoring(self) -> Scoring:
        return Scoring.CROWD if self.crowd else Scoring.PARTY if self.party else Scoring.RACE

    def word(self, field: str) -> str:
        value = getattr(self, field)
        if field == "rounds" and value:
            return f"rounds={value}"
        return next(word for word, chosen in CHOICES[field].items() if chosen == value)

    def words(self, fields: Iterable[str] | None = None) -> list[str]:
        """The words that give these options, less those that only say "nothing extra"."""
        words = map(self.word, CHOICES if fields is None else fields)
        return [word for word in words if word not in _UNSAID]


_UNSAID = ("nohints", "nocpu", "noteams", "timed", "chat")


CHOICES: dict[str, dict[str, Any]] = {
    "size": {"8": 8, "6": 6, "12": 12},
    "jokers": {"nojokers": False, "jokers": True},
    "reshuffle": {"replace": False, "reshuffle": True},
    "rounds": {"full": None},
    "penalty": {penalty.value: penalty for penalty in Penalty},
    "scoring": {scoring.value: scoring for scoring in Scoring},
    "dealer": {"auto": False, "dealer": True},
    "claiming": {claiming.value: claiming for claiming in Claiming},
    "hints": {"nohints": False, "hints": True},
    "cpu": {"nocpu": None} | {f"cpu={level}": level for level in Level},
    "teams": {"noteams": False, "teams": True},
    "relaxed": {"timed": False, "relaxed": True},
    "app": {"chat": False, "app": True},
}
"""Each field's words, the default first. `rounds=N` comes on top."""

PRESETS = {
    "classic": Options(),
    "quick": Options(rounds=10),
    "easy": Options(size=6, hints=True),
    "expert": Options(size=12, jokers=True, penalty=Penalty.MINUS),
    "big": Options(rounds=10, crowd=True),
}
"""Words that set every field but `app`. They are never stored: only what they come to is."""

_MEANINGS = {
    word: (field, value) for field, words in CHOICES.items() for word, value in words.items()
} | {word: ("preset", options) for word, options in PRESETS.items()}


class BadOption(ValueError):
    def __init__(self, word: str) -> None:
        super().__init__(word)
        self.word = word


class UnknownOption(BadOption):
    pass


class BadRounds(BadOption):
    """`rounds=` with anything but a number from 1 to `MAX_ROUNDS`."""


class ConflictingOption(BadOption):
    def __init__(self, word: str, earlier: str) -> None:
        super().__init__(word)
        self.earlier = earlier


class NeedsTapping(BadOption):
    """`declare` in a crowd, where a typed answer could be copied."""


def meaning(word: str) -> tuple[str, Any]:
    """The field that a word sets, and its value."""
    if word.startswith("rounds="):
        count = word.removeprefix("rounds=")
        if not re.fullmatch(r"[0-9]{1,3}", count) or not 1 <= int(count) <= MAX_ROUNDS:
            raise BadRounds(word)
        return "rounds", int(count)
    if word not in _MEANINGS:
        raise UnknownOption(word)
    return _MEANINGS[word]


def with_words(base: Options, words: Iterable[str]) -> Options:
    """`base`, or the preset among the words, with the others applied. May raise a `BadOption`."""
    values: dict[str, Any] = {}
    set_by: dict[str, str] = {}
    for word in words:
        field, value = meaning(word)
        if values.setdefault(field, value) != value:
            raise ConflictingOption(word, set_by[field])
        set_by[field] = word
    start: Options = replace(values.pop("preset", base), app=base.app)
    if values.get("claiming") is Claiming.DECLARE and values.setdefault("app", False):
        raise ConflictingOption(set_by["claiming"], set_by["app"])
    if values.get("relaxed") and values.setdefault("scoring", Scoring.CROWD) is not Scoring.CROWD:
        raise ConflictingOption(set_by["relaxed"], set_by["scoring"])
    if scoring := values.pop("scoring", None):
        values |= {"party": scoring is Scoring.PARTY, "crowd": scoring is Scoring.CROWD}
        values |= {} if values["crowd"] else {"relaxed": False}
    options = replace(start, **values)
    if not ((options.crowd or options.app) and options.claiming is Claiming.DECLARE):
        return options
    if "claiming" in set_by:
        raise NeedsTapping(set_by["claiming"])
    return replace(options, claiming=Claiming.BOTH)


@lru_cache(maxsize=1024)
def parse_options(text: str) -> Options:
    """Stored words, exactly as `Options.words` gives them."""
    return with_words(Options(), text.split())
