"""The lesson: one table for each ace, and one with a tie."""

from typing import NamedTuple

from edbot.rules.cards import Card, Table, cards
from edbot.rules.flips import Flip, right_cards

_STEPS = (
    (Flip.LOWEST_EVEN, cards("7C 4S 9D 3H 8H 10C")),
    (Flip.LOWEST_ODD, cards("9S 2D 6C 5H 10H 7D")),
    (Flip.HIGHEST_EVEN, cards("10S KH 4D QC 9H JS")),
    (Flip.HIGHEST_ODD, cards("QD 9C JH 10D 3S 6H")),
    (Flip.LOWEST_EVEN, cards("2H 8D 5C KS 2S 6D")),
)
LENGTH = len(_STEPS)


class Lesson(NamedTuple):
    """Where a learner stands."""

    step: int = 0
    taken: Card | None = None
    """The first card of a tie."""

    @property
    def is_passed(self) -> bool:
        return self.step >= LENGTH

    @property
    def flip(self) -> Flip:
        return _STEPS[self.step][0]

    @property
    def table(self) -> Table:
        return tuple(None if card == self.taken else card for card in _STEPS[self.step][1])

    def after(self, card: Card) -> "Lesson | None":
        """None if the card is wrong."""
        right = set(right_cards(_STEPS[self.step][1], self.flip))
        if card not in right:
            return None
        return Lesson(self.step + 1) if right <= {card, self.taken} else Lesson(self.step, card)
