"""The aces and the joker, and which cards each one makes right."""

from enum import StrEnum
from functools import lru_cache

from edbot.rules.cards import Card, Suit, Table, face_up


class Flip(StrEnum):
    LOWEST_EVEN = "AH"
    HIGHEST_EVEN = "AD"
    LOWEST_ODD = "AC"
    HIGHEST_ODD = "AS"
    JOKER = "JOKER"

    @property
    def suit(self) -> Suit | None:
        """The ace's suit; the joker has none."""
        return None if self is Flip.JOKER else Suit(self[1])

    @property
    def wants_even(self) -> bool:
        return self in (Flip.LOWEST_EVEN, Flip.HIGHEST_EVEN)

    @property
    def wants_lowest(self) -> bool:
        return self in (Flip.LOWEST_EVEN, Flip.LOWEST_ODD)


ACES = (Flip.LOWEST_EVEN, Flip.HIGHEST_EVEN, Flip.LOWEST_ODD, Flip.HIGHEST_ODD)


class Miss(StrEnum):
    """Why a card is wrong."""

    ODD = "odd"
    EVEN = "even"
    NOT_LOWEST = "not lowest"
    NOT_HIGHEST = "not highest"
    IN_BETWEEN = "in between"


@lru_cache(maxsize=1024)
def right_cards(slots: Table, flip: Flip) -> tuple[Card, ...]:
    """Every card of the rank that the flip asks for, in table order; none if it has no answer."""
    candidates = face_up(slots)
    if flip is not Flip.JOKER:
        parity = 0 if flip.wants_even else 1
        candidates = [card for card in candidates if card.rank % 2 == parity]
    if not candidates:
        return ()
    low, high = min(candidates).rank, max(candidates).rank
    ranks = (low, high) if flip is Flip.JOKER else (low,) if flip.wants_lowest else (high,)
    return tuple([card for card in candidates if card.rank in ranks])


def why_wrong(card: Card, flip: Flip) -> Miss:
    """The reason for a card already known to be wrong. It never gives the right one away."""
    if flip is Flip.JOKER:
        return Miss.IN_BETWEEN
    if card.is_even != flip.wants_even:
        return Miss.EVEN if card.is_even else Miss.ODD
    return Miss.NOT_LOWEST if flip.wants_lowest else Miss.NOT_HIGHEST
