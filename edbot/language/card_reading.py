"""Reading cards as people type them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from types import NoneType

from edbot.language.spelling import normalized
from edbot.language.vocabulary import Part, Parts, Vocabulary, tokens
from edbot.rules.cards import Card, Suit, Table, face_up

MAX_CLAIM_LENGTH = 100

_SMILEY = re.compile(r"[:;=+-]\d")
"""Such as :3 and +10."""
_LETTER_SMILEY = re.compile(r"(?<!\S)[:;=]['-]?(D+|P+)[.!)]*(?!\S)|^(B-?\)+|D'?:)$", re.IGNORECASE)
"""Such as :D, :P and B), whose letters are ranks or suits in some language."""


@dataclass(frozen=True, slots=True)
class Naming:
    """A card as it was named: the suit may be left out."""

    rank: int
    suit: Suit | None = None

    def among(self, slots: Table) -> list[Card]:
        return [
            card
            for card in face_up(slots)
            if card.rank == self.rank and self.suit in (None, card.suit)
        ]


def is_spelled_out(text: str) -> bool:
    """Whether it has only whole words and numbers, and no sign or letter for a suit."""
    return all(len(key) > 1 or key.isdecimal() for key in tokens(text))


def read_cards(text: str, words: Vocabulary) -> list[Naming]:
    """The cards that the text names, in order; none if it holds anything else."""
    plain, keys = normalized(text), tokens(text)
    if "<3" in plain or _LETTER_SMILEY.search(plain):
        return []
    match max(_readings(keys, words), key=_is_whole, default=()):
        case [int(rank)]:
            is_chatter = _SMILEY.search(plain) or words.has_stray_accent(plain)
            return [] if is_chatter else [Naming(rank)]
        case parts if _is_whole(parts):
            ranks = (part for part in parts if isinstance(part, int))
            suits = (part for part in parts if isinstance(part, Suit))
            return list(map(Naming, ranks, suits))
    return []


def _readings(keys: Sequence[str], words: Vocabulary) -> list[Parts]:
    """The ways to read all the words as ranks and suits in pairs, likeliest first."""
    # Of readings that have come as far and can go on alike, only the first is followed.
    reached: list[dict[tuple[type, bool], Parts]] = [{} for _ in range(len(keys) + 1)]
    reached[0][NoneType, False] = ()
    for at, key in enumerate(keys):
        for so_far in reached[at].values():
            for length, more in words.readings(keys, at):
                parts = so_far + more
                if not _pair_up(parts, len(so_far)):
                    continue
                half = _half_card(parts)
                # In Portuguese, "2o" is a diamond, but "o 2" is only "the 2".
                if length == 1 and more and isinstance(half, Suit) and words.is_filler(key):
                    continue
                reached[at + length].setdefault((type(half), len(parts) > 1), parts)
    return list(reached[-1].values())


def _pair_up(parts: Parts, since: int) -> bool:
    """Whether each pair that was completed since then has one rank and one suit."""
    seconds = range(since | 1, len(parts), 2)
    return all(type(parts[at - 1]) is not type(parts[at]) for at in seconds)


def _half_card(parts: Parts) -> Part | None:
    return parts[-1] if len(parts) % 2 else None


def _is_whole(parts: Parts) -> bool:
    return bool(parts) and _half_card(parts) is None
