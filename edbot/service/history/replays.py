"""One round of an ended game, as it was played."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from edbot.store.models.games import DealtRound, Game, Kind, LoggedClaim


class Replay(NamedTuple):
    dealt: DealtRound
    rounds: int
    """How many the game has."""
    claims: Sequence[LoggedClaim]
    """In order of arrival; in a contest, where each has a clock of their own, fastest first."""


def replay(session: Session, game: Game, number: int, reader_id: int | None) -> Replay | None:
    """Of a daily game, only the reader's own claims."""
    dealt = session.get(DealtRound, (game.id, number))
    if dealt is None:
        return None
    claims = select(LoggedClaim).filter_by(game_id=game.id, round=number)
    if game.kind is Kind.DAILY:
        claims = claims.filter_by(player_id=reader_id)
    if game.kind.is_contest:
        claims = claims.order_by(LoggedClaim.response_ms.nulls_last(), LoggedClaim.at)
    rounds = session.scalar(select(func.max(DealtRound.number)).filter_by(game_id=game.id))
    in_order = session.scalars(claims.order_by(LoggedClaim.position)).all()
    return Replay(dealt, rounds or 0, in_order)
