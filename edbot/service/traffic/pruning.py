"""Clearing out what has served its purpose, so that only history grows."""

from sqlalchemy import delete, select, update

from edbot.service.traffic import idle_chats
from edbot.store.models.games import Game, Run, Seat, Status
from edbot.store.models.traffic import Outgoing, Receipt, Throttle
from edbot.writer.jobs import Chore
from edbot.writer.transaction import Tx

_EVERY = 30.0
_KEEP_UNSENT = 7 * 24 * 60 * 60
_KEEP_CANCELLED = 24 * 60 * 60
_KEEP_INLINE_ID = 24 * 60 * 60
_AT_ONCE = 500
"""Small bites, so that no tap waits long behind one."""


def chores() -> list[Chore]:
    last_chat = 0

    def prune_chats(tx: Tx) -> bool:
        nonlocal last_chat  # a page that a second run passes over is seen the next time round
        last_chat = idle_chats.prune_after(tx, last_chat)
        return False

    return [Chore("pruning", prune, _EVERY), Chore("pruning", prune_chats, _EVERY)]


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
    messages = _let_go_of_inline_messages(tx)
    for statement in (
        delete(Receipt).where(Receipt.key.in_(receipts)),
        delete(Throttle).where(Throttle.rested_at < tx.now, Throttle.taps_rested_at < tx.now),
        delete(Outgoing).where(Outgoing.created_at < tx.now - _KEEP_UNSENT),
        delete(Seat).where(Seat.game_id.in_(lobbies)),
        delete(Run).where(Run.game_id.in_(lobbies)),
        delete(Game).where(Game.id.in_(lobbies)),
    ):
        session.execute(statement)
    if lobbies:  # otherwise every player's next tap would load its records again
        tx.start_afresh()
    return _AT_ONCE in (len(receipts), len(lobbies), messages)


def _let_go_of_inline_messages(tx: Tx) -> int:
    """Rematch brings its message's id along, so an ended game need not keep it."""
    ended_at = select(Game.ended_at).where(Game.id == Run.game_id).scalar_subquery()
    spent = select(Run.id).where(Run.inline_id.is_not(None), ended_at < tx.now - _KEEP_INLINE_ID)
    if runs := tx.session.scalars(spent.limit(_AT_ONCE)).all():
        tx.session.execute(update(Run).where(Run.id.in_(runs)).values(inline_id=None, chat_id=None))
    return len(runs)
