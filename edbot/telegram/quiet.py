"""Calling people politely: mindful of quiet hours, and with only what live games leave."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from edbot.language.i18n import Translator
from edbot.service.calls import consent, quiet_hours
from edbot.service.people import directory
from edbot.store.models.calls import Call
from edbot.store.models.people import Chat
from edbot.store.models.telegram import Action, Priority
from edbot.telegram import buttons
from edbot.telegram.delivery import outbox
from edbot.telegram.screens import Screen, button
from edbot.writer.transaction import Tx


def call(
    tx: Tx,
    player_id: int,
    kind: Call,
    draw: Callable[[Translator], Screen],
    *,
    asked: bool,
    group: Chat | None = None,
    subject: str | None = None,
) -> bool:
    """Write to a player in private, in their language, with a button that ends such calls.

    `group` is the one that it is about. False, and nothing is sent, if they have left it, have
    ended such calls, or have blocked or never started the bot.
    """
    chat = consent.reach(tx, player_id, kind, group)
    if chat is None:
        return False
    t = directory.language_of(chat)
    screen = draw(t)
    enough = button(t("🔕 No more of these"), buttons.SET_CALLS, kind, False)
    content = replace(screen, keyboard=[*screen.keyboard, [enough]]).stored()
    manner = quiet_hours.manner(tx.now, chat, group, asked=asked)
    _queue(tx, chat, content | consent.mark(kind, group), manner, subject=subject)
    return True


def post(tx: Tx, chat: Chat, screen: Screen, *, asked: bool, topic: int = 0) -> None:
    """Write to a group, or to a private chat on a screen that has its own way to say no."""
    manner = quiet_hours.manner(tx.now, chat, None, asked=asked)
    _queue(tx, chat, screen.stored(), manner, topic=topic)


def _queue(
    tx: Tx, chat: Chat, content: dict[str, Any], manner: quiet_hours.Manner, **more: Any
) -> None:
    outbox.post(tx, chat, Action.SEND, content, priority=Priority.SPARE, **manner._asdict(), **more)
