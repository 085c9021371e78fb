"""Cutting a text into words that compare equal however they were typed."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from edbot.language.spelling import folded, normalized, outline

_LONGEST = 300
_WORD = re.compile(r"\d+|[^\W\d_]+")
_UNSPACED = re.compile(r"[^\s,;]+")


class Word(NamedTuple):
    key: str
    """Without case or accents, and with any digits as 0 to 9."""
    typed: str
    gap: str
    """The spaces and signs before it."""
    number: int | None = None
    part_of: str = ""
    """All that was typed between the spaces around it, like `e-mail` for `mail`."""

    @property
    def is_apart(self) -> bool:
        """Whether it starts a new item of a list."""
        return any(sign in self.gap for sign in ",;·،؛\n")

    @property
    def is_tied(self) -> bool:
        """Whether it is the value of the word before, as in `rounds=5`."""
        return "=" in self.gap or ":" in self.gap

    @property
    def is_negative(self) -> bool:
        return re.search(r"[\s=:][-−]$", self.gap) is not None


class Misread(ValueError):
    """Typed words that cannot be acted on, with what may have been meant, in its typed form."""

    def __init__(self, words: Sequence[Word], *meant: str) -> None:
        self.typed = as_typed(words)
        self.meant = meant
        super().__init__(self.typed)


class Unknown(Misread):
    pass


class Ambiguous(Misread):
    pass


def split(text: str) -> list[Word]:
    """Letters and digits part company, so `2h` is two words with no gap."""
    text = " " + normalized(text[:_LONGEST].replace("½", " 1/2"))
    words, end = [], 0
    for found in _WORD.finditer(outline(text)):
        typed, gap = text[found.start() : found.end()], text[end : found.start()]
        if key := folded(typed):
            whole = next(run[0] for run in _UNSPACED.finditer(text) if run.end() >= found.end())
            number = int(key) if key.isdecimal() else None
            words.append(Word(key, typed, gap, number, whole.rstrip(".!?")))
            end = found.end()
    return words


def key_of(text: str) -> str:
    """The same for "Time zone", "time-zone" and "timezone"."""
    return "".join(word.key for word in split(text))


def as_typed(words: Sequence[Word]) -> str:
    sign = "-" if words and words[0].is_negative else ""
    return sign + "".join(word.gap * bool(at) + word.typed for at, word in enumerate(words))


def merged(words: Sequence[Word], key: str, number: int | None = None) -> Word:
    """A phrase as one word."""
    return Word(key, as_typed(words).removeprefix("-"), words[0].gap, number)


def without(words: Sequence[Word], start: int, end: int) -> list[Word]:
    """What stood on either side must not be read as belonging together."""
    parted = [word._replace(gap="," + word.gap) for word in words[end : end + 1]]
    return [*words[:start], *parted, *words[end + 1 :]]
