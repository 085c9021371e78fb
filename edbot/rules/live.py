"""The live game: everyone races on one table."""

import dataclasses
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from edbot.rules import crowd
from edbot.rules.cards import DECK, Card
from edbot.rules.deals import deal
from edbot.rules.options import Options, Penalty
from edbot.rules.pace import LONGEST_HOLD, pace_of
from edbot.rules.state import Claim, Play, PlayerId, Round, Ruling, Stage, Tally, Touch, Verdict

FREEZE = 3.0
TYPING_GRACE = 2.0
DEALER_PRIORITY = 10.0


class LiveRules(NamedTuple):
    """The moves of one game. Each takes a `Play` and returns the next."""

    options: Options
    seed: str
    on_devices: bool = False

    def start(self, players: list[PlayerId]) -> Play:
        first, deck = deal(self.options, self.seed, 1, (), DECK)
        awaited = frozenset(players) if self.options.crowd else None
        pace = pace_of(on_devices=self.on_devices, relaxed=self.options.relaxed)
        tallies = dict.fromkeys(players, Tally())
        return Play(Round(1, *first, awaited=awaited), tallies, deck=deck, pace=pace)

    def claim(
        self,
        play: Play,
        player: PlayerId,
        card: Card,
        number: int,
        now: float,
        up_since: float = 0.0,
    ) -> tuple[Play, Ruling]:
        """Judge a claim on round `number`. Naming a round proves that it was shown."""
        met = play.recall(number)
        if met and card not in met.table:
            return play, Ruling(Verdict.NOT_ON_TABLE, card, met)
        if met is None or not play.is_open(number):
            play, ruling = _late(play, player, card, met)
            return reset_close(play, now) if ruling.logged else play, ruling

        play = show(play, number, Stage.CLAIMING, now, timed=False)
        if self.options.crowd:
            return _answer(play, player, card, now, up_since, relaxed=self.options.relaxed)
        met = play.round
        verdict = self._judge(met, player, card, now)
        if verdict in (Verdict.FROZEN, Verdict.REPEATED):
            return play, Ruling(verdict, card, met)
        return self._score(play, player, card, verdict, now)

    def touch(
        self, play: Play, player: PlayerId, card: Card, number: int, at: float, now: float
    ) -> tuple[Play, Ruling]:
        """Judge a claim in a race that was made `at` one time and has arrived `now`."""
        met = play.round
        if play.is_open(number) and met.holds(player, card):
            return play, Ruling(Verdict.HELD, card, met)
        after, ruling = self.claim(play, player, card, number, at)
        if ruling.verdict is not Verdict.RIGHT:
            return after, ruling
        touch = Touch(at, player, card, min(at + met.lag, now + LONGEST_HOLD))
        met = replace(met, held=(*met.held, touch))
        return replace(play, round=met), Ruling(Verdict.HELD, card, met)

    def give(self, play: Play, now: float) -> tuple[Play, list[tuple[Touch, Ruling]]]:
        """Judge the touches on each card whose wait is over, the quickest first."""
        met, rulings = play.round, []
        due = {touch.card for touch in met.held if touch.due_at <= now}
        kept = tuple(touch for touch in met.held if touch.card not in due)
        play = replace(play, round=replace(met, held=kept))
        for touch in sorted(touch for touch in met.held if touch.card in due):
            at, player, card, _ = touch
            if play.is_open(met.number):  # a later slip must not freeze an earlier touch
                verdict = self._rank(play.round, card)
                play, ruling = self._score(play, player, card, verdict, at)
            else:
                play, ruling = _late(play, player, card, play.recall(met.number))
            rulings.append((touch, ruling))
        return play, rulings

    def _score(
        self, play: Play, player: PlayerId, card: Card, verdict: Verdict, now: float
    ) -> tuple[Play, Ruling]:
        met = play.round.with_claim(Claim(player, card, verdict))
        if verdict is Verdict.WRONG and self.options.penalty is not Penalty.NONE:
            met = replace(met, frozen_until={**met.frozen_until, player: now + FREEZE})
        points = self.points(verdict)
        taken = verdict is Verdict.RIGHT
        play = replace(
            play,
            round=met,
            tallies=_credit(play, player, cards=taken, points=points),
            closes_at=now + play.pace.tail + met.lag if taken else play.closes_at,
        )
        if taken and not self.options.party and len(met.takers) == len(met.right):
            play = self.end_round(play)
        return play, Ruling(verdict, card, met, points, logged=True)

    def declare(
        self, play: Play, player: PlayerId, card: Card, typed_at: float, now: float
    ) -> tuple[Play, Ruling]:
        """Judge a typed claim, which meets the newest round shown."""
        met = play.newest_shown
        if met is None:
            return play, Ruling(Verdict.NOT_ON_TABLE, card, None)
        if play.is_open(met.number) and is_excused(met, card, typed_at):
            return play, Ruling(Verdict.EXCUSED, card, met)
        return self.claim(play, player, card, met.number, now)

    def end_round(self, play: Play) -> Play:
        if not play.cards_left or play.round.number == self.options.rounds:
            return replace(play, stage=Stage.OVER, closes_at=None)
        if self.options.dealer:
            return replace(play, stage=Stage.DEALING, closes_at=None)
        return self.next_round(play)

    def next_round(self, play: Play) -> Play:
        number, options = play.round.number + 1, self.options
        if options.crowd and not play.round.takers:
            options = dataclasses.replace(options, reshuffle=False)
        dealt, deck = deal(options, self.seed, number, play.round.remaining, play.deck)
        awaited = crowd.active(play) if options.crowd else None
        round = Round(number, *dealt, awaited=awaited)
        return Play(round, play.tallies, play.round, deck, pace=play.pace)

    def is_past_halfway(self, play: Play) -> bool:
        rounds = self.options.rounds
        return play.cards_left < len(DECK) / 2 or bool(rounds and play.rounds_played > rounds / 2)

    def _judge(self, met: Round, player: PlayerId, card: Card, now: float) -> Verdict:
        if met.frozen_until.get(player, now) > now:
            return Verdict.FROZEN
        if met.has_claim(player, card):
            return Verdict.REPEATED
        return self._rank(met, card) if card in met.right else Verdict.WRONG

    def _rank(self, met: Round, card: Card) -> Verdict:
        if card not in met.takers:
            return Verdict.RIGHT
        return Verdict.SHARED if self.options.party else Verdict.LATE

    def points(self, verdict: Verdict) -> int:
        if verdict is Verdict.RIGHT:
            return 2 if self.options.party else 1
        if verdict is Verdict.WRONG:
            return -1 if self.options.penalty is Penalty.MINUS else 0
        return 1 if verdict is Verdict.SHARED else 0


def is_excused(met: Round, card: Card, typed_at: float) -> bool:
    """Whether a typed card is a miss that may have been meant for the board before."""
    fresh = met.shown_at is None or typed_at - met.shown_at <= TYPING_GRACE
    return fresh and card in met.table and card not in met.right


def show(
    play: Play, number: int, stage: Stage, now: float, *, timed: bool, lag: float = 0.0
) -> Play:
    """Start the clocks, now that the board of that round and stage has reached the chat."""
    if (number, stage) != (play.round.number, play.stage):
        return play
    if stage is Stage.DEALING:
        return replace(play, offered_at=play.offered_at or now)
    if stage is Stage.OVER or play.round.shown_at is not None:
        return play
    shown = replace(play.round.shown(now, timed=timed), lag=lag)
    if shown.awaited is not None:
        return reset_close(replace(play, round=shown), now)
    return replace(
        play, round=shown, closes_at=now + play.pace.tail + lag if shown.takers else None
    )


def reset_close(play: Play, now: float) -> Play:
    """Set a crowd's round to close by who has answered, and who is still there."""
    if play.round.awaited is None or play.stage is not Stage.CLAIMING:
        return play
    return replace(play, closes_at=crowd.closes_at(play, now))


def suspend(play: Play, now: float = inf) -> Play:
    """Stop the clocks until the board is shown again. Only an unseen round stays timed."""
    if play.stage is not Stage.CLAIMING or play.round.shown_at is None:
        return replace(play, offered_at=None)
    timed = play.round.timed and now < play.round.shown_at
    return replace(play, round=replace(play.round, shown_at=None, timed=timed), closes_at=None)


def seconds_until_anyone_deals(play: Play, now: float) -> float:
    return max(0.0, (play.offered_at or now) + DEALER_PRIORITY - now)


def _answer(
    play: Play, player: PlayerId, card: Card, now: float, up_since: float, *, relaxed: bool
) -> tuple[Play, Ruling]:
    verdict = crowd.judge(play.round, player, card)
    if verdict is Verdict.REPEATED:
        return play, Ruling(verdict, card, play.round)
    displaced = None
    if verdict is Verdict.SHARED and now < play.round.taken_at.get(card.code, now):
        verdict, displaced = Verdict.RIGHT, play.round.takers[card]
        play = _displace(play, displaced, card)
    met = play.round.with_claim(Claim(player, card, verdict))
    if verdict is Verdict.RIGHT and met.lag:
        met = replace(met, taken_at={**met.taken_at, card.code: now})
    seconds = 0.0 if relaxed else met.response_time(now, up_since)
    points = crowd.points(seconds) if verdict.scores else 0
    tallies = _credit(play, player, cards=verdict is Verdict.RIGHT, points=points)
    play = reset_close(replace(play, round=met, tallies=tallies), now)
    return play, Ruling(verdict, card, met, points, logged=True, displaced=displaced)


def _displace(play: Play, player: PlayerId, card: Card) -> Play:
    """They were right, and keep their points, but were not the first."""
    second = Claim(player, card, Verdict.SHARED)
    claims = tuple(second if claim.player == player else claim for claim in play.round.claims)
    tallies = _credit(play, player, cards=-1, points=0)
    return replace(play, round=replace(play.round, claims=claims), tallies=tallies)


def _late(play: Play, player: PlayerId, card: Card, met: Round | None) -> tuple[Play, Ruling]:
    if met and (met.has_claim(player, card) if met.awaited is None else player in met.claimants):
        return play, Ruling(Verdict.REPEATED, card, met)
    tallies = _credit(play, player, cards=0, points=0)
    if met is None:
        return replace(play, tallies=tallies), Ruling(Verdict.LATE, card, None)
    met = met.with_claim(Claim(player, card, Verdict.LATE))
    newest, previous = (
        (met, play.previous) if met.number == play.round.number else (play.round, met)
    )
    play = replace(play, round=newest, previous=previous, tallies=tallies)
    return play, Ruling(Verdict.LATE, card, met, logged=True)


def _credit(play: Play, player: PlayerId, *, cards: int, points: int) -> dict[PlayerId, Tally]:
    before = play.tallies.get(player) or Tally()
    after = Tally(before.cards + cards, before.score + points, play.round.number, team=before.team)
    return {**play.tallies, player: after}
