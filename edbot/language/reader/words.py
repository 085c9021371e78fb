"""Cutting a text into words that compare equal however they were typed, and what they mean."""

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import groupby
from typing import Generic, NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from edbot.language.i18n import Translator, translator
from edbot.language.spelling import MAX_TYPED, folded, listed_in, normalized, outline, stems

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


Meaning = TypeVar("Meaning")

_LONGEST_PHRASE = 5
_NEAR = 0.8
"""By difflib's measure: one wrong letter in five."""


class Terms(Generic[Meaning]):
    """Made of `translatable` lists with commas between. The chat's language outranks English."""

    def __init__(self, listed: Mapping[Meaning, str]) -> None:
        self._listed = listed
        self._known: WeakKeyDictionary[Translator, dict[str, Meaning]] = WeakKeyDictionary()

    def spellings(self, t: Translator) -> dict[str, Meaning]:
        if t not in self._known:
            self._known[t] = self._spell(t)
        return self._known[t]

    def keys(self, t: Translator, *meanings: Meaning) -> set[str]:
        """The ways to type any of these."""
        return {key for key, meaning in self.spellings(t).items() if meaning in meanings}

    def is_english(self, word: Word) -> bool:
        """For a rule that other languages have, and English has not."""
        return word.key in self.spellings(translator())

    def named(self, t: Translator, text: str) -> Meaning | None:
        """What the whole text means."""
        spellings = self.spellings(t)
        return next((spellings[key] for key in stems(key_of(text)) if key in spellings), None)

    def leading(self, t: Translator, words: Sequence[Word]) -> tuple[Meaning | None, int]:
        """What the longest phrase at the start means, and how many words it has."""
        spellings = self.spellings(t)
        for length in range(min(len(words), _LONGEST_PHRASE), 0, -1):
            for key in stems("".join(word.key for word in words[:length])):
                if key in spellings and self._is_phrase(words[:length]):
                    return spellings[key], length
        return None, 0

    def scan(self, t: Translator, words: Sequence[Word]) -> Iterator[tuple[Meaning | None, Word]]:
        """Each phrase as one word with its meaning, and the other words with none."""
        at = 0
        while at < len(words):
            meaning, length = self.leading(t, words[at : at + _LONGEST_PHRASE])
            yield meaning, merged(words[at : at + length]) if length > 1 else words[at]
            at += length or 1

    def nearest(self, t: Translator, text: str) -> Meaning | None:
        return nearest(key_of(text), self.spellings(t))

    def _spell(self, t: Translator) -> dict[str, Meaning]:
        english = self._listed.items()
        translated = [(meaning, t(listed)) for meaning, listed in english]
        return {
            key: meaning
            for meaning, listed in (*english, *translated)
            for spelling in listed_in(listed)
            if (key := key_of(spelling))
        }

    def _is_phrase(self, words: Sequence[Word]) -> bool:
        has_digits = len(words) > 1 and any(word.key.isdecimal() for word in words)
        return not has_digits and not any(word.is_apart for word in words[1:])


def nearest(key: str, spellings: Mapping[str, Meaning]) -> Meaning | None:
    """What it is a slip of the finger away from, unless it is as near to something else."""
    # People get a word's first letter right: "poker" is no slip for "joker".
    scores = {each: _likeness(key, each) for each in spellings if each[:1] == key[:1]}
    best = max(scores.values(), default=0)
    meant = {spellings[spelling] for spelling, score in scores.items() if score == best}
    return meant.pop() if best >= _NEAR and len(meant) == 1 else None


def _likeness(key: str, spelling: str) -> float:
    """Letters swapped or doubled are a slip in any word. Others make a short word another."""
    letters, wanted = (sorted(letter for letter, _ in groupby(word)) for word in (key, spelling))
    if letters == wanted and len(spelling) > 2:
        return 0.95
    return SequenceMatcher(None, key, spelling).ratio() if min(len(key), len(spelling)) > 3 else 0
