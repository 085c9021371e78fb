"""Leaving messages for the sender, in the same transaction as what they tell of."""

import json
from hashlib import blake2b
from typing import Any, NamedTuple

from sqlalchemy import bindparam, delete, insert, select

from edbot.store.models.people import Chat
from edbot.store.models.telegram import Action, Outgoing, Priority, SenderState
from edbot.writer.transaction import Duty, Lookup, Tx

_MOST_ANSWERS = 20
"""A minute of a group's allowance. Nobody is still looking for an answer after that."""

SENDER_STATE = Lookup(SenderState, SenderState.id)
NOTICE = "notice"
"""The key of a notice's id, in content that has no words yet."""

_INSERT = insert(Outgoing.metadata.tables["outbox"])
_DROP_EDITS = delete(Outgoing).filter_by(
    chat_id=bindparam("chat"), action=Action.EDIT, message_id=bindparam("message")
)
_UNTRIED = (
    select(Outgoing.id, Outgoing.digest, Outgoing.priority, Outgoing.urgent)
    .where(Outgoing.chat_id == bindparam("chat"), Outgoing.attempts == 0)
    .order_by(Outgoing.action != Action.SEND, Outgoing.id)
)
"""In the order in which they are pushed out. Without its edit, a message would stay wrong."""


class Queued(NamedTuple):
    """What the sender reads of an `Outgoing`."""

    id: int
    chat_id: int
    topic: int
    action: Action
    message_id: int | None
    content: dict[str, Any]
    urgent: bool
    priority: int
    silent: bool
    notice_id: int | None
    created_at: float


QUEUED = [getattr(Outgoing, name) for name in Queued._fields]
_REMOVE = delete(Outgoing).filter_by(id=bindparam("id")).returning(*QUEUED)


def sender_state(tx: Tx, chat_id: int) -> SenderState:
    """Stored on first use."""
    state = tx.find(SENDER_STATE, chat_id)
    if state is None:
        state = tx.insert(SenderState(id=chat_id))
        tx.remember(SENDER_STATE, state)
    return state


def call_sender(tx: Tx, chat_id: int, priority: int = Priority.ANSWER) -> None:
    """Put the chat in the sender's queue, unless it has as good a place there."""
    state = sender_state(tx, chat_id)
    if state.due_at is None or priority < state.priority:
        state.due_at, state.priority = max(tx.now, state.next_write_at), priority
        tx.to_wake.add(Duty.SEND)


def is_waiting(tx: Tx, chat: Chat, topic: int, content: dict[str, Any]) -> bool:
    """Whether just such a message is still to be sent there, or is being sent."""
    waiting = select(Outgoing.content).filter_by(chat_id=chat.id, topic=topic, action=Action.SEND)
    return json.loads(json.dumps(content)) in tx.session.scalars(waiting)


def post(
    tx: Tx,
    chat: Chat,
    action: Action,
    content: dict[str, Any],
    *,
    topic: int = 0,
    message_id: int | None = None,
    urgent: bool = False,
    priority: Priority = Priority.ANSWER,
    silent: bool = False,
    subject: str | None = None,
) -> None:
    """Queue a message, unless its copy waits there already or its reader has blocked us.

    An edit replaces any that still waits for the same message, so fast tapping costs nothing.
    An answer that is not `urgent` may be pushed out by newer ones. Messages with the same
    `subject` count as copies, and can be withdrawn by it.
    """
    if chat.blocked:
        return
    connection = tx.session.connection_for(Outgoing)
    if action is Action.EDIT:
        connection.execute(_DROP_EDITS, {"chat": chat.id, "message": message_id})
    digest = _digest(topic, subject) if subject else _digest(topic, content)
    untried = connection.execute(_UNTRIED, {"chat": chat.id}).all()
    copies = (other for other in untried if other.digest == digest and other.priority <= priority)
    if action is Action.SEND and any(copies):
        return
    answers = [
        other.id for other in untried if other.priority == Priority.ANSWER and not other.urgent
    ]
    if priority is Priority.ANSWER and len(answers) >= _MOST_ANSWERS:
        tx.session.execute(delete(Outgoing).where(Outgoing.id == answers[0]))
    row = {
        "chat_id": chat.id,
        "topic": topic,
        "action": action,
        "message_id": message_id,
        "content": content,
        "digest": digest if action is Action.SEND else None,
        "has_file": "file" in content,
        "urgent": urgent,
        "priority": priority,
        "silent": silent,
        "notice_id": content.get(NOTICE),
        "created_at": tx.now,
    }
    connection.execute(_INSERT, row)
    call_sender(tx, chat.id, priority)


def remove(tx: Tx, id: int) -> Queued | None:
    """None if it has gone already."""
    row = tx.session.connection_for(Outgoing).execute(_REMOVE, {"id": id}).first()
    return Queued(*row) if row else None


def withdraw(tx: Tx, chat: Chat, topic: int, subject: str) -> list[dict[str, Any]]:
    """Take back the content of what waits on that subject, and surely has not gone out."""
    untried = {"chat_id": chat.id, "digest": _digest(topic, subject), "attempts": 0}
    taken = delete(Outgoing).filter_by(**untried).returning(Outgoing.content)
    return list(tx.session.scalars(taken))


def _digest(*parts: object) -> str:
    return blake2b(json.dumps(parts).encode(), digest_size=12).hexdigest()
