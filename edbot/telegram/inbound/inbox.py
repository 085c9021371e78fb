"""The updates that wait: in a flood, for an admin check, or behind one that does.

They are stored, so Telegram may forget them. A chat's are carried out in the order of their ids.
"""

import json
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import bindparam, delete, func, insert, select, update
from sqlalchemy.orm import Session

from edbot.service import traffic
from edbot.store.models.telegram import Waiting
from edbot.telegram.addresses import CHAT_BY_TELEGRAM_ID
from edbot.telegram.context import TAP_LIFETIME
from edbot.telegram.inbound.reading import MESSAGE_MEMORY, Incoming, erasure_key
from edbot.writer.transaction import Duty, Fact, Tx

_QUOTING = ("reply_to_message", "callback_query", "quote")
_FIRST = select(func.min(Waiting.id)).where(Waiting.queue == bindparam("queue"))
_INSERT = insert(Waiting)
_REMOVE = delete(Waiting).filter_by(id=bindparam("id"))
_OLDEST = (
    select(Waiting.id, Waiting.queue, Waiting.begun, Waiting.payload)
    .where(Waiting.queue.not_in(bindparam("held", expanding=True)))
    .order_by(Waiting.id)
    .limit(bindparam("most"))
)
_IN_USE = Fact(lambda connection: connection.scalar(select(Waiting.id).limit(1)) is not None)


class Entry(NamedTuple):
    id: int
    queue: int
    begun: bool
    payload: str


def put(tx: Tx, updates: Sequence[Incoming], *, begun: bool = False) -> None:
    tx.fetch(CHAT_BY_TELEGRAM_ID, [each.address for each in updates if each.in_group])
    tx.fetch(traffic.RECEIPT, [erasure_key(each.user.id) for each in updates if each.user])
    rows = [
        {
            "queue": queue_of(tx, incoming),
            "sender": incoming.user.id if incoming.user else 0,
            "sent_at": _sent_at(tx, incoming),
            "begun": begun,
            "payload": json.dumps(incoming.raw),
        }
        for incoming in updates
        if not precedes_erasure(tx, incoming)
    ]
    if rows:
        tx.session.connection().execute(_INSERT, rows)
        tx.learn(_IN_USE, True)
        tx.to_wake.add(Duty.INBOX)


def queue_of(tx: Tx, incoming: Incoming) -> int:
    """A group keeps its queue as it becomes a supergroup."""
    chat = tx.find(CHAT_BY_TELEGRAM_ID, incoming.address) if incoming.in_group else None
    return (chat and chat.former_telegram_id) or incoming.address


def has_queue(tx: Tx, incoming: Incoming) -> bool:
    """Whether others of its chat wait. While the inbox is empty, that costs no query."""
    return tx.know(_IN_USE) and first_in(tx, queue_of(tx, incoming)) is not None


def first_in(tx: Tx, queue: int) -> int | None:
    return tx.session.connection().scalar(_FIRST, {"queue": queue})


def oldest(tx: Tx, most: int, held_queues: Collection[int]) -> list[Entry]:
    free = tx.session.execute(_OLDEST, {"held": held_queues, "most": most}).all()
    tx.learn(_IN_USE, bool(free or held_queues))
    return [Entry(*row) for row in free]


def senders(tx: Tx, queue: int) -> dict[int, int]:
    """By the ids of their updates."""
    theirs = select(Waiting.id, Waiting.sender).filter_by(queue=queue).order_by(Waiting.id)
    return dict(tx.session.connection().execute(theirs).all())


def note_begun(tx: Tx, waiting_id: int) -> None:
    tx.session.connection().execute(update(Waiting).filter_by(id=waiting_id).values(begun=True))


def remove(tx: Tx, waiting_id: int) -> None:
    tx.session.connection().execute(_REMOVE, {"id": waiting_id})


def waiting_since(session: Session) -> float | None:
    return session.connection().scalar(select(func.min(Waiting.sent_at)))


def forget(tx: Tx, erasure: Incoming, telegram_id: int, name: str) -> None:
    """Drop what they sent before it, here or still at Telegram, and their traces in the rest."""
    update_id = erasure.raw["update_id"]
    traffic.keep_receipt(tx, erasure_key(telegram_id), MESSAGE_MEMORY, str(update_id))
    names_them = Waiting.payload.contains(json.dumps(name)[1:-1], autoescape=True)
    alike = select(Waiting).where(Waiting.payload.contains(str(telegram_id)) | names_them)
    for waiting in tx.session.scalars(alike).all():
        raw = json.loads(waiting.payload)
        if waiting.sender != telegram_id:
            waiting.payload = json.dumps(_without(raw, telegram_id, name))
        elif raw["update_id"] < update_id:
            remove(tx, waiting.id)


def precedes_erasure(tx: Tx, incoming: Incoming) -> bool:
    """Ids start again only after a quiet week, by when the erasure's receipt has gone."""
    erasure = incoming.user and traffic.receipt(tx, erasure_key(incoming.user.id))
    return bool(erasure and incoming.raw["update_id"] < int(erasure.answer or 0))


def _sent_at(tx: Tx, incoming: Incoming) -> float:
    """A tap tells no time, and just after a break it may be as old as Telegram keeps any."""
    if incoming.date is not None:
        return min(tx.now, incoming.date)
    return tx.now - TAP_LIFETIME if tx.now - tx.up_since < TAP_LIFETIME else tx.now


def _without(part: Any, telegram_id: int, name: str, *, quoted: bool = False) -> Any:
    """An update quotes the message that it answers or was tapped on, with its author."""
    if isinstance(part, list):
        return [_without(each, telegram_id, name, quoted=quoted) for each in part]
    if not isinstance(part, dict):
        return part
    if part.get("id") == telegram_id:
        return {"id": 0, "is_bot": False, "first_name": ""}
    return {
        key: value.replace(name, "")
        if quoted and key in ("text", "caption")
        else _without(value, telegram_id, name, quoted=quoted or key in _QUOTING)
        for key, value in part.items()
    }
