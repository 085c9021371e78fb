"""Who may be called in private."""

from typing import Any

from sqlalchemy import delete, exists, select

from edbot.service.people import directory
from edbot.store.models.calls import Call, Departure, Mute, NextTime
from edbot.store.models.people import Chat
from edbot.store.models.telegram import Outgoing, Priority
from edbot.writer.transaction import Tx


def private_chat(tx: Tx, player_id: int) -> Chat | None:
    """None if they have never started the bot, or have blocked it."""
    chat = directory.private_chat(tx, player_id)
    return None if chat is None or chat.blocked else chat


def reach(tx: Tx, player_id: int, call: Call, group: Chat | None) -> Chat | None:
    """Their private chat, unless they want no such calls or have left the group."""
    chat = private_chat(tx, player_id)
    unwanted = exists().where(Mute.player_id == player_id, Mute.call == call)
    gone = exists().where(Departure.player_id == player_id, Departure.chat_id == _id(group))
    return None if chat is None or tx.session.scalar(select(unwanted | gone)) else chat


def mark(call: Call, group: Chat | None) -> dict[str, Any]:
    """Goes in a call's content, so that it can be taken back while it waits."""
    return {"call": call, "group": _id(group)}


def muted(tx: Tx, player_id: int | None) -> list[Call]:
    theirs = select(Mute.call).filter_by(player_id=player_id).order_by(Mute.call)
    return list(tx.session.scalars(theirs))


def mute(tx: Tx, player_id: int, call: Call) -> None:
    tx.session.merge(Mute(player_id=player_id, call=call))
    if call is Call.NEXT_TIME:
        tx.session.execute(delete(NextTime).filter_by(player_id=player_id))
    _take_back(tx, player_id, "call", call)


def unmute(tx: Tx, player_id: int, call: Call) -> None:
    tx.session.execute(delete(Mute).filter_by(player_id=player_id, call=call))


def note_departure(tx: Tx, group: Chat, player_id: int) -> None:
    tx.session.merge(Departure(chat_id=group.id, player_id=player_id))
    tx.session.execute(delete(NextTime).filter_by(chat_id=group.id, player_id=player_id))
    _take_back(tx, player_id, "group", group.id)


def note_presence(tx: Tx, group: Chat, player_id: int) -> None:
    """Also for whoever asks for a call from the group: Telegram does not tell of every return."""
    tx.session.execute(delete(Departure).filter_by(chat_id=group.id, player_id=player_id))


def _take_back(tx: Tx, player_id: int, key: str, value: object) -> None:
    chat = private_chat(tx, player_id)
    waiting = select(Outgoing.id, Outgoing.content).filter_by(
        chat_id=_id(chat), priority=Priority.SPARE, attempts=0
    )
    if ids := [id for id, content in tx.session.execute(waiting) if content.get(key) == value]:
        tx.session.execute(delete(Outgoing).where(Outgoing.id.in_(ids)))


def _id(chat: Chat | None) -> int:
    return chat.id if chat else 0
