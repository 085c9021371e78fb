"""Meanings, each with the ways to type it in a language."""

from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import groupby
from typing import Generic, TypeVar
from weakref import WeakKeyDictionary

from edbot.language.i18n import Translator, translator
from edbot.language.reader.words import Word, key_of, merged
from edbot.language.spelling import listed_in, stems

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
