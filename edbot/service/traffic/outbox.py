"""Leaving messages for the sender, in the same transaction as what they tell of."""

import json
from typing import Any

from sqlalchemy import delete, select

from edbot.store.models.people import Chat
from edbot.store.models.traffic import Action, Outgoing
from edbot.writer.transaction import Duty, Tx


def call_sender(tx: Tx, chat: Chat) -> None:
    """Put the chat in the sender's queue, unless it has a place there."""
    if chat.due_at is None:
        chat.due_at = max(tx.now, chat.next_write_at)
        tx.to_wake.add(Duty.SEND)


def is_waiting(tx: Tx, chat: Chat, topic: int, content: dict[str, Any]) -> bool:
    """Whether just such a message is still to be sent there."""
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
) -> None:
    """An edit replaces any that still waits for the same message, so fast tapping costs nothing."""
    if action is Action.EDIT:
        tx.session.execute(
            delete(Outgoing).where(
                Outgoing.chat_id == chat.id,
                Outgoing.action == Action.EDIT,
                Outgoing.message_id == message_id,
            )
        )
    tx.session.add(
        Outgoing(
            chat_id=chat.id,
            topic=topic,
            action=action,
            message_id=message_id,
            content=content,
            urgent=urgent,
            created_at=tx.now,
        )
    )
    call_sender(tx, chat)
