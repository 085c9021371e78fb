"""Letting go of the chats that looked in once, and never played or chose anything."""

from typing import Any

from sqlalchemy import ColumnElement, delete, exists, select

from edbot.service.traffic import outbox
from edbot.store.models import metadata
from edbot.store.models.people import Chat, Player
from edbot.store.models.traffic import Action, Outgoing, Throttle
from edbot.writer.transaction import Tx

_KEEP = 30 * 24 * 60 * 60
_AT_ONCE = 500
_BOOKKEEPING = {
    *("id", "is_group", "telegram_id", "former_telegram_id", "title", "app_language", "blocked"),
    *("last_message_id", "next_write_at", "priority", "boards_in_a_row", "failures", "instance"),
}
"""Any other column that is off its default keeps the chat, so a new setting is safe by itself."""
_WRITING = {"due_at", "write_token"}
_PARTING = "parting"


def prune_after(tx: Tx, chat_id: int) -> int:
    """Look at some chats beyond that one. Returns where to go on, or 0 at the end."""
    page = select(Chat.id).where(Chat.id > chat_id).order_by(Chat.id).limit(_AT_ONCE)
    ids = tx.session.scalars(page).all()
    quiet = select(Chat.id).where(Chat.id.in_(ids), Chat.next_write_at < tx.now - _KEEP)
    if idle := tx.session.scalars(quiet.where(*_holding_nothing())).all():
        tx.session.execute(delete(Chat).where(Chat.id.in_(idle)))
        tx.start_afresh()
    return ids[-1] if len(ids) == _AT_ONCE else 0


def has_settings(chat: Chat) -> bool:
    chosen = (c for c in Chat.__table__.columns if c.name not in _BOOKKEEPING | _WRITING)
    return any(getattr(chat, column.name) != _default(column) for column in chosen)


def part_with(tx: Tx, chat: Chat, content: dict[str, Any]) -> None:
    """Send a last message, after which the chat goes at once if it holds nothing."""
    outbox.post(tx, chat, Action.SEND, content | {_PARTING: True})


def note_sent(tx: Tx, message: Outgoing) -> None:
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
        if key.references(chats)
    ]
    # A player's private chat is how we know that we may write to them.
    return [*unset, *unused, ~exists().where(Player.telegram_id == Chat.telegram_id)]
