"""Clearing out what has served its purpose, so that only history grows."""

from sqlalchemy import delete, select

from edbot.store.models.games import Game, Run, Seat, Status
from edbot.store.models.traffic import Receipt, Throttle
from edbot.writer.jobs import Chore
from edbot.writer.transaction import Tx

EVERY = 30.0
_KEEP_CANCELLED = 24 * 60 * 60
_AT_ONCE = 500
"""Small bites, so that no tap waits long behind one."""


def chores() -> list[Chore]:
    return [Chore("pruning", prune, EVERY)]


def prune(tx: Tx) -> bool:
    """Returns whether there may be more."""
    session = tx.session
    expired = select(Receipt.key).where(Receipt.expires_at < tx.now).limit(_AT_ONCE)
    receipts = session.scalars(expired).all()
    lobbies = session.scalars(
        select(Game.id)
        .where(Game.started_at.is_(None), Game.created_at < tx.now - _KEEP_CANCELLED)
        .where(Game.status == Status.CANCELLED)
        .limit(_AT_ONCE)
    ).all()
    for statement in (
        delete(Receipt).where(Receipt.key.in_(receipts)),
        delete(Throttle).where(Throttle.rested_at < tx.now, Throttle.taps_rested_at < tx.now),
        delete(Seat).where(Seat.game_id.in_(lobbies)),
        delete(Run).where(Run.game_id.in_(lobbies)),
        delete(Game).where(Game.id.in_(lobbies)),
    ):
        session.execute(statement)
    if lobbies:  # otherwise every player's next tap would load its records again
        tx.start_afresh()
    return _AT_ONCE in (len(receipts), len(lobbies))
