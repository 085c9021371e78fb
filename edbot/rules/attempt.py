"""An attempt at a contest: one player works through rounds that were fixed in advance."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from edbot.rules.cards import Card
from edbot.rules.deals import Deal
from edbot.rules.state import Claim, Play, PlayerId, Round, Ruling, Stage, Tally, Verdict


@dataclass(frozen=True, slots=True)
class AttemptRules:
    player: PlayerId
    deals: Sequence[Deal]

    def start(self) -> Play:
        return Play(Round(1, *self.deals[0]), {self.player: Tally()})

    def claim(self, play: Play, card: Card, number: int, now: float) -> tuple[Play, Ruling]:
        """Judge one card. The round ends at its last right card, or at a wrong one."""
        met = play.recall(number)
        if met is None or not play.is_open(number):
            return play, Ruling(Verdict.LATE, card, met)
        if card not in met.table:
            return play, Ruling(Verdict.NOT_ON_TABLE, card, met)
        if met.has_claim(self.player, card):
            return play, Ruling(Verdict.REPEATED, card, met)

        right = card in met.right
        verdict = Verdict.RIGHT if right else Verdict.WRONG
        met = met.shown(now, timed=False).with_claim(Claim(self.player, card, verdict))
        cards = play.tallies[self.player].cards + right
        play = replace(play, round=met, tallies={self.player: Tally(cards, cards, number)})
        if not right or len(met.takers) == len(met.right):
            play = self._next_round(play)
        return play, Ruling(verdict, card, met, int(right), logged=True)

    def answer(self, play: Play, named: Sequence[Card], now: float) -> tuple[Play, list[Ruling]]:
        """Judge one text's cards, left to right. The round ends with it, if any could be judged."""
        number = play.round.number
        rulings = []
        for card in named:
            if play.is_open(number):
                play, ruling = self.claim(play, card, number, now)
                rulings.append(ruling)
        if play.is_open(number) and any(ruling.logged for ruling in rulings):
            play = self._next_round(play)
        return play, rulings

    def _next_round(self, play: Play) -> Play:
        number = play.round.number
        if number == len(self.deals):
            return replace(play, stage=Stage.OVER)
        return Play(Round(number + 1, *self.deals[number]), play.tallies, play.round)
