"""The 48 cards of the deck, and the notation that buttons, texts and storage share."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple


class Suit(StrEnum):
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"
    SPADES = "S"

    @property
    def emoji(self) -> str:
        """The symbol with the selector that makes phones draw it large and in colour."""
        return _SYMBOLS[self] + "\ufe0f"


_SYMBOLS = {Suit.HEARTS: "♥", Suit.DIAMONDS: "♦", Suit.CLUBS: "♣", Suit.SPADES: "♠"}
RANKS = {rank: str(rank) for rank in range(2, 11)} | {11: "J", 12: "Q", 13: "K"}


class Card(NamedTuple):
    rank: int
    suit: Suit

    @property
    def code(self) -> str:
        """Plain ASCII, such as `10S`."""
        return RANKS[self.rank] + self.suit

    @property
    def label(self) -> str:
        """As players see it, such as `10♠️`."""
        return RANKS[self.rank] + self.suit.emoji

    @property
    def is_even(self) -> bool:
        return self.rank % 2 == 0


DECK = tuple(Card(rank, suit) for rank in RANKS for suit in Suit)
BY_CODE = {card.code: card for card in DECK}

Table = tuple[Card | None, ...]
"""The face-up cards by slot; None is an empty slot."""

_EMPTY_SLOT = "-"
_CODES: dict[Card | None, str] = {card: card.code for card in DECK} | {None: _EMPTY_SLOT}


def cards(codes: str) -> tuple[Card, ...]:
    """Read codes such as `2H 10S`. Raises KeyError for anything else."""
    return tuple([BY_CODE[code] for code in codes.split()])


def table(codes: str) -> Table:
    """Read codes in which `-` is an empty slot."""
    return tuple([None if code == _EMPTY_SLOT else BY_CODE[code] for code in codes.split()])


def notation(slots: Iterable[Card | None]) -> str:
    """The inverse of `cards` and `table`."""
    return " ".join([_CODES[card] for card in slots])


def face_up(slots: Table) -> list[Card]:
    return [card for card in slots if card]
