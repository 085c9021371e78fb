"""Letting go of stale messages, and of chats that never played or chose anything."""

from typing import Any

from sqlalchemy import ColumnElement, delete, exists, select

from edbot.service import traffic as service
from edbot.store.models import metadata
from edbot.store.models.games import Game, Kind, Run, Venue
from edbot.store.models.people import Chat
from edbot.store.models.telegram import Action, Board, Outgoing, SenderState
from edbot.store.models.traffic import Throttle
from edbot.telegram.delivery import inline, outbox
from edbot.writer.jobs import Chore
from edbot.writer.transaction import Tx

_DAY = 24 * 60 * 60
_KEEP_IDLE_CHAT, _KEEP_UNSENT, _KEEP_INLINE_ID = 30 * _DAY, 7 * _DAY, _DAY
_AT_ONCE = 500
_BOOKKEEPING = {
    *("id", "is_group", "telegram_id", "former_telegram_id", "instance"),
    *("title", "app_language", "blocked", "muted"),
}
"""Any other column that is off its default keeps the chat, so a new setting is safe by itself."""
_PARTING = "parting"


def chores() -> list[Chore]:
    last_chat = 0

    def prune_chats(tx: Tx) -> bool:
        nonlocal last_chat  # a page that a second run passes over is seen the next time round
        last_chat = prune_chats_after(tx, last_chat)
        return False

    return [Chore("pruning", work, service.PRUNE_EVERY) for work in (prune_messages, prune_chats)]


def prune_messages(tx: Tx) -> bool:
    """Returns whether there may be more."""
    tx.session.execute(delete(Outgoing).where(Outgoing.created_at < tx.now - _KEEP_UNSENT))
    ended_at = select(Game.ended_at).join(Run).where(Run.id == Board.run_id).scalar_subquery()
    spent = select(Board).where(Board.inline_id.is_not(None), ended_at < tx.now - _KEEP_INLINE_ID)
    old_boards = tx.session.scalars(spent.limit(_AT_ONCE)).all()
    for board in old_boards:
        inline.let_go(tx, board)
    is_empty = ~exists().where(Run.venue_id == Venue.id)
    unused = select(Venue.id).where(Venue.topic.is_(None), Venue.kind == Kind.INLINE, is_empty)
    if venues := tx.session.scalars(unused.limit(_AT_ONCE)).all():  # deleting empties the cache
        tx.session.execute(delete(Venue).where(Venue.id.in_(venues)))
    return _AT_ONCE in (len(old_boards), len(venues))


def prune_chats_after(tx: Tx, chat_id: int) -> int:
    """Look at some chats beyond that one. Returns where to go on, or 0 at the end."""
    page = select(Chat.id).where(Chat.id > chat_id).order_by(Chat.id).limit(_AT_ONCE)
    ids = tx.session.scalars(page).all()
    lately = exists().where(
        SenderState.id == Chat.id, SenderState.next_write_at >= tx.now - _KEEP_IDLE_CHAT
    )
    quiet = select(Chat.id).where(Chat.id.in_(ids), ~lately)
    if idle := tx.session.scalars(quiet.where(*_holding_nothing())).all():
        tx.session.execute(delete(Chat).where(Chat.id.in_(idle)))
        tx.start_afresh()
    return ids[-1] if len(ids) == _AT_ONCE else 0


def has_settings(chat: Chat) -> bool:
    chosen = (c for c in Chat.__table__.columns if c.name not in _BOOKKEEPING)
    return any(getattr(chat, column.name) != _default(column) for column in chosen)


def part_with(tx: Tx, chat: Chat, content: dict[str, Any]) -> None:
    """Send a last message, after which the chat goes at once if it holds nothing."""
    outbox.post(tx, chat, Action.SEND, content | {_PARTING: True})


def note_sent(tx: Tx, message: outbox.Queued) -> None:
    """Call last, once the message has left the outbox."""
    if _PARTING in message.content:
        tx.session.execute(delete(Throttle).filter_by(chat_id=message.chat_id))
        tx.session.execute(delete(Chat).where(Chat.id == message.chat_id, *_holding_nothing()))
        tx.start_afresh()


def _default(column: ColumnElement[Any]) -> Any:
    return getattr(getattr(column, "default", None), "arg", None)


def _holding_nothing() -> list[ColumnElement[bool]]:
    tables = metadata().tables
    chats = tables["chats"]
    unset = [
        column == _default(column) for column in chats.columns if column.name not in _BOOKKEEPING
    ]
    unused = [
        ~exists().where(key.parent == Chat.id)
        for table in tables.values()
        for key in table.foreign_keys
        if key.references(chats) and key.ondelete is None
    ]
    is_writing = SenderState.due_at.is_not(None) | SenderState.write_token.is_not(None)
    return [*unset, *unused, ~exists().where(SenderState.id == Chat.id, is_writing)]
