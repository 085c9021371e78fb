"""Computer opponents. Their moves follow from the seed, so a restart changes none of them."""

from math import log
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from edbot.rules.cards import Card, face_up
from edbot.rules.live import FREEZE
from edbot.rules.options import Level, Options
from edbot.rules.state import Play, PlayerId, Round, Stage

PATIENCE = 2
"""Rounds that the computer plays without any person claiming, before it waits for one."""
_FASTEST = 0.9


class _Skill(NamedTuple):
    median_seconds: float
    mistakes: float
    spots_another: float


_SKILLS = {
    Level.EASY: _Skill(6.0, 0.25, 0.4),
    Level.MEDIUM: _Skill(3.6, 0.12, 0.7),
    Level.HARD: _Skill(2.1, 0.04, 0.95),
}


class Move(NamedTuple):
    delay: float
    """Seconds after it began to think."""
    card: Card


def plan(level: Level, seed: str, round: Round) -> list[Move]:
    """All that the computer would claim in a round if nobody else did, in order."""
    chance = Random(f"{seed}:{round.number}:computer")
    skill = _SKILLS[level]
    on_table = face_up(round.table)
    right = chance.sample(round.right, len(round.right))
    wrong = [card for card in on_table if card not in right]
    typical = skill.median_seconds * (0.6 + 0.05 * len(on_table))
    delay = max(_FASTEST, chance.lognormvariate(log(typical), 0.3))
    moves = []
    if wrong and chance.random() < skill.mistakes:
        # People slip to a neighbouring rank, not to just any card.
        moves.append(Move(delay, min(wrong, key=lambda card: abs(card.rank - right[0].rank))))
        delay += FREEZE + chance.uniform(0.3, 1.2)
    for card in right:
        moves.append(Move(delay, card))
        if chance.random() > skill.spots_another:
            break
        delay += chance.uniform(0.5, 1.3)
    return moves


def next_move(options: Options, seed: str, play: Play, computer: PlayerId) -> Move | None:
    round = play.round
    if options.cpu is None or play.stage is not Stage.CLAIMING or round.shown_at is None:
        return None
    if waits(options, play, computer):
        return None
    if options.crowd:
        return None if computer in round.claimants else plan(options.cpu, seed, round)[0]
    gone = () if options.party else round.takers
    for move in plan(options.cpu, seed, round):
        is_made = round.has_claim(computer, move.card) or round.holds(computer, move.card)
        if move.card not in gone and not is_made:
            return move
    return None


def waits(options: Options, play: Play, computer: PlayerId) -> bool:
    """Whether the people may have left. It ends a game only in a round that one of them plays."""
    round = play.round
    clears_table = not play.deck and len(round.right) == len(face_up(round.table))
    if clears_table or round.number == options.rounds:
        return all(claim.player == computer for claim in round.claims)
    people = (tally for who, tally in play.tallies.items() if who != computer and not tally.left)
    return round.number - max((tally.last_round for tally in people), default=0) > PATIENCE


def woken(options: Options, before: Play, play: Play, computer: PlayerId, now: float) -> Play:
    """After a person's claim. A computer that was waiting for it starts thinking only now."""
    if play.is_open(before.round.number) and waits(options, before, computer):
        return replace(play, round=replace(play.round, computer_woke_at=now))
    return play
