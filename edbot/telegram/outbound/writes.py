"""One call that changes a chat, and what Telegram's answer to it means."""

import logging
from functools import partial
from typing import NamedTuple

from telegram import (
    ForceReply,
    InlineKeyboardMarkup,
    InputFile,
    LinkPreviewOptions,
    ReplyParameters,
)
from telegram.constants import ParseMode
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from edbot.service.delivery.outcomes import Fate, Obstacle, Outcome, Ticket
from edbot.store.models.traffic import Action
from edbot.telegram.client import Client, seconds_to_wait
from edbot.telegram.screens import File, Keyboard, Screen

log = logging.getLogger(__name__)

_FIELDS = ("text", "callback_data", "url", "style", "switch_inline_query")
"""Telegram's names for the parts of a `Button`."""
NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
_GONE = ("to edit not found", "to delete not found", "can't be edited", "message_id_invalid")
_OBSTACLES = {
    "blocked by the user": Obstacle.BLOCKED,
    "user is deactivated": Obstacle.BLOCKED,
    "thread not found": Obstacle.NO_TOPIC,
    "topic_deleted": Obstacle.NO_TOPIC,
    "rights to send photos": Obstacle.NO_PHOTOS,
    "rights to send documents": Obstacle.NO_DOCUMENTS,
}
_SEND_SECONDS = 60.0
"""A send that stalls may still get through, and then a second would be one too many."""


class Write(NamedTuple):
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
        obstacle = next((_OBSTACLES[words] for words in _OBSTACLES if words in said), None)
        level = logging.DEBUG if obstacle else logging.WARNING
        log.log(level, "Chat %d refused a write: %r", write.ticket.chat_id, error.message)
        return Outcome(Fate.REFUSED, obstacle=obstacle)
    except TelegramError as error:
        log.debug("A write to chat %d failed: %s", write.ticket.chat_id, error)
        return Outcome(Fate.FAILED)


async def _call(client: Client, write: Write) -> int | None:
    """Returns the id of the message, if it is a new one."""
    if write.action is Action.DELETE:
        await client.delete_message(write.ticket.address, write.message_id or 0)
        return None
    if write.action is Action.EDIT:
        await client.edit_message_text(
            write.screen.text,
            None if write.ticket.inline_id else write.ticket.address,
            write.message_id,
            write.ticket.inline_id,
            parse_mode=ParseMode.HTML,
            reply_markup=markup(write.screen.keyboard),
            link_preview_options=NO_PREVIEW,
        )
        return None
    return await _send(client, write)


async def _send(client: Client, write: Write) -> int:
    chat_id, text, file = write.ticket.address, write.screen.text, write.file
    if file is None:
        send = partial(client.send_message, chat_id, text, link_preview_options=NO_PREVIEW)
    elif file.is_photo:
        send = partial(client.send_photo, chat_id, InputFile(file.data, file.name), text)
    else:
        send = partial(client.send_document, chat_id, InputFile(file.data, file.name), text)
    # Only a reply enters the comments under a channel's post. In a forum it looks like none.
    answered = write.message_id or (write.topic if chat_id < 0 else 0)
    answering = answered and ReplyParameters(answered, allow_sending_without_reply=True)
    sent = await send(
        parse_mode=ParseMode.HTML,
        reply_markup=_prompt(write.screen.prompt) or markup(write.screen.keyboard),
        message_thread_id=write.topic or None,
        disable_notification=write.silent or None,
        reply_parameters=answering or None,
        read_timeout=_SEND_SECONDS,
    )
    return sent.message_id


def _prompt(placeholder: str | None) -> ForceReply | None:
    """In a group, only for the one whose message it answers."""
    return ForceReply(selective=True, input_field_placeholder=placeholder) if placeholder else None


def markup(keyboard: Keyboard) -> InlineKeyboardMarkup | None:
    """The rows go in as plain values: an object for each button would double a board's cost."""
    rows = [
        [
            {
                field: value
                for field, value in zip(_FIELDS, button, strict=True)
                if value is not None
            }
            for button in row
        ]
        for row in keyboard
    ]
    return InlineKeyboardMarkup((), api_kwargs={"inline_keyboard": rows}) if rows else None
