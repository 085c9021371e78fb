"""Updates that must wait for an answer from outside. Storing them lets the intake move on."""

import json

from sqlalchemy import bindparam, delete, select

from edbot.store.models.people import Chat
from edbot.store.models.traffic import ParkedUpdate
from edbot.writer.transaction import Duty, Tx

_ANY_IN_CHAT = select(ParkedUpdate.id).where(ParkedUpdate.chat_id == bindparam("chat")).limit(1)


def park(tx: Tx, chat: Chat, payload: str) -> None:
    tx.insert(ParkedUpdate(chat_id=chat.id, payload=payload))
    tx.to_wake.add(Duty.UNPARK)


def has_queue(tx: Tx, chat: Chat) -> bool:
    return tx.session.connection().scalar(_ANY_IN_CHAT, {"chat": chat.id}) is not None


def waiting_chats(tx: Tx) -> list[int]:
    return list(tx.session.scalars(select(ParkedUpdate.chat_id).distinct()))


def queue_of(tx: Tx, chat_id: int) -> list[ParkedUpdate]:
    queue = select(ParkedUpdate).where(ParkedUpdate.chat_id == chat_id).order_by(ParkedUpdate.id)
    return list(tx.session.scalars(queue))


def is_waiting(tx: Tx, parked_id: int) -> bool:
    return tx.session.get(ParkedUpdate, parked_id) is not None


def release(tx: Tx, parked_id: int) -> None:
    tx.session.execute(delete(ParkedUpdate).where(ParkedUpdate.id == parked_id))


def forget(tx: Tx, telegram_id: int) -> None:
    """Delete what that person sent or tapped."""
    alike = select(ParkedUpdate).where(ParkedUpdate.payload.contains(str(telegram_id)))
    for parked in tx.session.scalars(alike).all():
        update = json.loads(parked.payload)
        content = update.get("message") or update.get("callback_query") or {}
        if content.get("from", {}).get("id") == telegram_id:
            release(tx, parked.id)
