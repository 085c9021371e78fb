"""How two people stand against each other in a duel."""

from typing import NamedTuple

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from edbot.rules.places import Placed, Score, placings
from edbot.rules.state import Verdict
from edbot.service.duels.opening import ROUNDS
from edbot.service.play import results
from edbot.store.models.games import Game, LoggedClaim, Seat


class Split(NamedTuple):
    """One player's round. It names no card."""

    cards: int
    missed: bool
    ms: int | None


def has_finished(session: Session, game: Game, player_id: int) -> bool:
    last = select(LoggedClaim).filter_by(game_id=game.id, player_id=player_id, round=ROUNDS)
    return bool(session.scalar(select(last.exists())))


def splits(session: Session, game: Game, player_id: int) -> list[Split]:
    rounds = session.execute(
        select(
            func.count().filter(LoggedClaim.verdict == Verdict.RIGHT),
            func.count().filter(LoggedClaim.verdict == Verdict.WRONG),
            func.max(LoggedClaim.response_ms),
            func.count().filter(LoggedClaim.response_ms.is_(None)),
        )
        .where(LoggedClaim.game_id == game.id, LoggedClaim.player_id == player_id)
        .group_by(LoggedClaim.round)
        .order_by(LoggedClaim.round)
    )
    return [
        Split(right, wrong > 0, None if unknown else ms) for right, wrong, ms, unknown in rounds
    ]


def table(session: Session, game: Game, *players: int) -> list[Placed]:
    """Of everyone, or of just these. While the duel is open, only those who have finished."""
    if game.ended_at is not None and not players:
        return results.final(session, game.id)
    scores = results.contest_scores(game).where(Seat.ended_at.is_not(None))
    if players:
        scores = scores.where(Seat.player_id.in_(players))
    in_order = session.execute(scores.order_by(Seat.joined_at, Seat.player_id))
    return placings(map(Score._make, in_order))
