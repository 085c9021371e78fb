"""One call that changes a chat, and what Telegram's answer to it means."""

import logging
from dataclasses import dataclass
from typing import Any

from telegram import (
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InputFile,
    LinkPreviewOptions,
    ReplyParameters,
)
from telegram.constants import ParseMode
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from edbot.service.settling import Fate, Outcome, Ticket
from edbot.store.models.traffic import Action
from edbot.telegram.client import Client, seconds_to_wait
from edbot.telegram.screens import File, Keyboard, Screen

log = logging.getLogger(__name__)

_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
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
    chat_id, screen = write.ticket.address, write.screen
    if write.action is Action.SEND:
        return await _send(client, write)
    if write.action is Action.DELETE:
        await client.delete_message(chat_id, write.message_id or 0)
    else:
        await client.edit_message_text(
            screen.text,
            chat_id,
            write.message_id,
            parse_mode=ParseMode.HTML,
            reply_markup=_markup(screen.keyboard),
            link_preview_options=_NO_PREVIEW,
        )
    return None


async def _send(client: Client, write: Write) -> int:
    chat_id, screen, file = write.ticket.address, write.screen, write.file
    answering = write.message_id
    common: dict[str, Any] = {
        "parse_mode": ParseMode.HTML,
        "reply_markup": _markup(screen.keyboard),
        "message_thread_id": write.topic or None,
        "disable_notification": write.silent or None,
        "reply_parameters": answering
        and ReplyParameters(answering, allow_sending_without_reply=True),
    }
    if file is None:
        sent = client.send_message(chat_id, screen.text, link_preview_options=_NO_PREVIEW, **common)
    else:
        upload = client.send_photo if file.is_photo else client.send_document
        sent = upload(chat_id, InputFile(file.data, file.name), caption=screen.text, **common)
    return (await sent).message_id


def _markup(keyboard: Keyboard) -> InlineKeyboardMarkup | None:
    if not keyboard:
        return None
    return InlineKeyboardMarkup(
        [
            [InlineKeyboardButton(b.label, b.url, b.data, style=b.style) for b in row]
            for row in keyboard
        ]
    )
