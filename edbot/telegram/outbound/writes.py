"""One call that changes a chat, and what Telegram's answer to it means."""

import logging
from dataclasses import dataclass
from typing import Any

from telegram import InputFile
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from edbot.service.delivery.outcomes import Fate, Outcome, Ticket
from edbot.store.models.traffic import Action
from edbot.telegram.client import Client, seconds_to_wait
from edbot.telegram.screens import File, Keyboard, Screen

log = logging.getLogger(__name__)

_FIELDS = ("text", "callback_data", "url", "style")
"""Telegram's names for the parts of a `Button`."""
_GONE = ("to edit not found", "to delete not found", "can't be edited", "message_id_invalid")


@dataclass(frozen=True, slots=True)
class Write:
    ticket: Ticket
    action: Action
    screen: Screen
    topic: int
    message_id: int | None
    """The message to edit or delete, or to reply to."""
    silent: bool = False
    file: File | None = None


async def perform(client: Client, write: Write) -> Outcome:
    try:
        return Outcome(Fate.DONE, await _call(client, write))
    except RetryAfter as error:
        return Outcome(Fate.THROTTLED, retry_after=seconds_to_wait(error))
    except ChatMigrated as error:
        return Outcome(Fate.MOVED, moved_to=error.new_chat_id)
    except (BadRequest, Forbidden) as error:
        said = error.message.lower()
        if "not modified" in said:
            return Outcome(Fate.UNCHANGED)
        if any(words in said for words in _GONE):
            return Outcome(Fate.GONE)
        log.warning("Chat %d refused a write: %r", write.ticket.chat_id, error.message)
        return Outcome(Fate.REFUSED)
    except TelegramError as error:
        log.debug("A write to chat %d failed: %s", write.ticket.chat_id, error)
        return Outcome(Fate.FAILED)


async def _call(client: Client, write: Write) -> int | None:
    """Returns the id of the message, if it is a new one."""
    chat_id, screen, file = write.ticket.address, write.screen, write.file
    if write.action is Action.DELETE:
        await client.write("deleteMessage", chat_id=chat_id, message_id=write.message_id)
        return None

    content: dict[str, Any] = {
        "chat_id": chat_id,
        "parse_mode": "HTML",
        "reply_markup": _markup(screen.keyboard),
    }
    if file is None:
        method = "sendMessage"
        content |= {"text": screen.text, "link_preview_options": {"is_disabled": True}}
    else:
        method, field = ("sendPhoto", "photo") if file.is_photo else ("sendDocument", "document")
        content |= {"caption": screen.text, field: InputFile(file.data, file.name)}
    if write.action is Action.EDIT:
        await client.write("editMessageText", message_id=write.message_id, **content)
        return None

    answering = {"message_id": write.message_id, "allow_sending_without_reply": True}
    sent = await client.write(
        method,
        message_thread_id=write.topic or None,
        disable_notification=write.silent or None,
        reply_parameters=answering if write.message_id else None,
        **content,
    )
    return int(sent["message_id"])


def _markup(keyboard: Keyboard) -> dict[str, Any] | None:
    rows = [
        [
            {field: value for field, value in zip(_FIELDS, button, strict=True) if value}
            for button in row
        ]
        for row in keyboard
    ]
    return {"inline_keyboard": rows} if rows else None
