"""Asking for a night's messages. Like a board, each is drawn from what is stored as it leaves."""

from enum import StrEnum

from sqlalchemy import select

from edbot.store.models.nights import Night, NightAnswer
from edbot.store.models.people import Chat
from edbot.store.models.telegram import Action, Outgoing, Priority
from edbot.telegram.delivery import outbox
from edbot.writer.lookups import CHAT
from edbot.writer.transaction import Tx

SHOWS = "night"
"""The key, in an outgoing message's content, of what it is to show."""


class Shown(StrEnum):
    CARD = "card"
    BEGUN = "begun"
    EMPTY = "empty"
    BLOCKED = "blocked"
    MISSED = "missed"


def post(
    tx: Tx, night: Night, topic: int, priority: Priority = Priority.ANSWER, *, silent: bool = False
) -> None:
    """At the bottom of the chat. In the night's own topic, it takes the old card's place."""
    chat, content = tx.get(CHAT, night.chat_id), {SHOWS: Shown.CARD, "version": night.version}
    outbox.post(
        tx,
        chat,
        Action.SEND,
        content,
        topic=topic,
        urgent=priority is Priority.ANSWER,  # pushed out, it would leave nobody a way to be in
        priority=priority,
        silent=silent,
        subject=SHOWS,
    )


def redraw(tx: Tx, night: Night, shown: Shown = Shown.CARD) -> None:
    """Edits that wait are merged, so any number of answers costs one write at a time."""
    night.version += 1
    draw_on(tx, tx.get(CHAT, night.chat_id), night.message_id, shown)


def draw_on(tx: Tx, chat: Chat, message_id: int | None, shown: Shown = Shown.CARD) -> None:
    if message_id is not None:
        outbox.post(tx, chat, Action.EDIT, {SHOWS: shown}, message_id=message_id)


def adopt(tx: Tx, night: Night, message_id: int) -> None:
    """That message is the card from now on."""
    old, night.message_id = night.message_id, message_id
    if old not in (None, message_id):
        chat = tx.get(CHAT, night.chat_id)
        outbox.post(tx, chat, Action.DELETE, {}, message_id=old, priority=Priority.UNASKED)


def note_sent(tx: Tx, message: Outgoing, message_id: int) -> None:
    """What changed while the card was on its way is drawn now."""
    if message.content.get(SHOWS) != Shown.CARD:
        return
    night = tx.session.get(Night, message.chat_id)
    if night and night.topic == message.topic:
        adopt(tx, night, message_id)
    if night is None or night.version != message.content["version"]:
        draw_on(tx, tx.get(CHAT, message.chat_id), message_id)


def redraw_naming(tx: Tx, player_id: int) -> None:
    theirs = select(NightAnswer.chat_id).filter_by(player_id=player_id)
    for night in tx.session.scalars(select(Night).where(Night.chat_id.in_(theirs))).all():
        redraw(tx, night)
