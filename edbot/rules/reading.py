"""Reading cards as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import product

from edbot.rules.cards import RANKS, Card, Suit, Table, face_up

MAX_CLAIM_LENGTH = 100

_SUIT_SIGNS = {Suit.HEARTS: "♥♡❤", Suit.DIAMONDS: "♦♢", Suit.CLUBS: "♣♧", Suit.SPADES: "♠♤"}
_TOKEN = re.compile(rf"\d+|[^\W\d_]+|[{''.join(_SUIT_SIGNS.values())}]")
_SMILEY = re.compile(r"[:;=+-][0-9]")
"""Such as :3 and +10."""

Part = int | Suit
Vocabulary = Mapping[str, tuple[Part, ...]]
"""What each word stands for: a rank, a suit, both, or nothing, like "of"."""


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


def vocabulary(
    ranks: Mapping[int, Iterable[str]], suits: Mapping[Suit, Iterable[str]], fillers: Iterable[str]
) -> Vocabulary:
    """A language's words, together with the digits, letters and signs that every language has."""
    rank_words = {
        word.casefold(): rank for rank in RANKS for word in (str(rank), RANKS[rank], *ranks[rank])
    }
    suit_words = {
        word.casefold(): suit for suit in Suit for word in (suit, *_SUIT_SIGNS[suit], *suits[suit])
    }
    joints = ["", *fillers]
    words: dict[str, tuple[Part, ...]] = {}
    for (suit_word, suit), joint in product(suit_words.items(), joints):
        if len(suit_word) > 1:
            words[joint + suit_word] = (suit,)
        for rank_word, rank in rank_words.items():
            # Run together, "ks" is a card, but "kings" is not the king of spades.
            if len(suit_word) > 1 or (len(rank_word) == 1 and not joint):
                words[rank_word + joint + suit_word] = (rank, suit)
            if len(suit_word) > 1 and len(rank_word) > 1 and not joint:
                words[suit_word + rank_word] = (suit, rank)
    words |= dict.fromkeys(joints, ())
    words |= {word: (suit,) for word, suit in suit_words.items()}
    words |= {word: (rank,) for word, rank in rank_words.items()}
    return words


def is_spelled_out(text: str) -> bool:
    """Whether it has only whole words and numbers, and no sign or letter for a suit."""
    return all(len(token) > 1 or token.isdecimal() for token in _TOKEN.findall(text))


def read_cards(text: str, words: Vocabulary) -> list[Naming]:
    """The cards that the text names, in order; none if it holds anything else."""
    plain = unicodedata.normalize("NFKC", text).casefold().replace("🔟", "10")
    if "<3" in plain:
        return []
    parts: list[Part] = []
    for token in _TOKEN.findall(plain):
        if token not in words:
            return []
        parts += words[token]
    if len(parts) == 1 and isinstance(parts[0], int):
        return [] if _SMILEY.search(plain) else [Naming(parts[0])]
    if len(parts) % 2:
        return []
    named = []
    for pair in zip(parts[::2], parts[1::2], strict=True):
        match pair:
            case (int(rank), Suit() as suit) | (Suit() as suit, int(rank)):
                named.append(Naming(rank, suit))
            case _:
                return []
    return named
