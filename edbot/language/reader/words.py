"""Cutting a text into words that compare equal however they were typed."""

import re
from collections.abc import Container, Sequence
from typing import NamedTuple

from edbot.language.spelling import MAX_TYPED, folded, normalized, outline

_WORD = re.compile(r"\d+|[^\W\d_]+")
_UNSPACED = re.compile(r"[^\s,;]+")
_SHORTEST_TAIL = 3
_DUAL_ENDINGS = ("ین", "ان")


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
    text = " " + normalized(text[:MAX_TYPED].replace("½", " 1/2"))
    words, end = [], 0
    runs, whole, whole_end = _UNSPACED.finditer(text), "", 0
    for found in _WORD.finditer(outline(text)):
        typed, gap = text[found.start() : found.end()], text[end : found.start()]
        if key := folded(typed):
            while whole_end < found.end():
                run = next(runs)
                whole, whole_end = run[0].rstrip(".!?"), run.end()
            number = int(key) if key.isdecimal() else None
            words.append(Word(key, typed, gap, number, whole))
            end = found.end()
    return words


def key_of(text: str) -> str:
    """The same for "Time zone", "time-zone" and "timezone"."""
    return "".join(word.key for word in split(text))


def as_typed(words: Sequence[Word]) -> str:
    sign = "-" if words and words[0].is_negative else ""
    return sign + "".join(word.gap * bool(at) + word.typed for at, word in enumerate(words))


def merged(words: Sequence[Word]) -> Word:
    """A phrase as one word."""
    key = "".join(word.key for word in words)
    return Word(key, as_typed(words).removeprefix("-"), words[0].gap)


def without(words: Sequence[Word], start: int, end: int) -> list[Word]:
    """What stood on either side must not be read as belonging together."""
    parted = [word._replace(gap="," + word.gap) for word in words[end : end + 1]]
    return [*words[:start], *parted, *words[end + 1 :]]


def parted(words: Sequence[Word], heads: Container[str], tails: Container[str]) -> list[Word]:
    """A word that is a head and then a tail, like "Freitagabend", becomes those two."""
    found: list[Word] = []
    for word in words:
        key = word.key
        cuts = () if key in heads or key in tails else range(1, len(key) - _SHORTEST_TAIL + 1)
        if cut := next((cut for cut in cuts if key[:cut] in heads and key[cut:] in tails), 0):
            found += [word._replace(key=key[:cut]), Word(key[cut:], "", "")]
        else:
            found.append(word)
    return found


def duals_counted(words: Sequence[Word], nouns: Container[str]) -> list[Word]:
    """Arabic says "two" with an ending, so "ساعتين" becomes 2 and "ساعة"."""
    found: list[Word] = []
    for word in words:
        stem = word.key[:-2]
        noun = stem[:-1] + "ه" if stem.endswith("ت") else stem
        if word.key.endswith(_DUAL_ENDINGS) and noun in nouns:
            found += [word._replace(key="2", number=2), Word(noun, "", "")]
        else:
            found.append(word)
    return found
