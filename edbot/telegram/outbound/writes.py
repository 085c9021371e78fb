"""One call that changes a chat, and what Telegram's answer to it means."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from telegram import (
    ForceReply,
    InlineKeyboardMarkup,
    InputFile,
    LinkPreviewOptions,
    ReplyParameters,
)
from telegram.constants import ParseMode
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from edbot.runtime import metrics
from edbot.store.models.telegram import Action
from edbot.telegram.client import Client, Json, seconds_to_wait
from edbot.telegram.delivery.outcomes import Fate, Obstacle, Outcome, Ticket
from edbot.telegram.screens import File, Keyboard, Screen, without_markup

log = logging.getLogger(__name__)

T = TypeVar("T")

_FIELDS = ("text", "callback_data", "url", "style", "switch_inline_query", "web_app")
"""Telegram's names for the parts of a `Button`."""
NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
_PREVIEW_OFF = {"link_preview_options": NO_PREVIEW.to_dict()}
_GONE = ("to edit not found", "to delete not found", "can't be edited", "message_id_invalid")
_OBSTACLES = {
    "blocked by the user": Obstacle.BLOCKED,
    "user is deactivated": Obstacle.BLOCKED,
    "bot was kicked": Obstacle.BLOCKED,
    "bot is not a member": Obstacle.BLOCKED,
    "chat was deleted": Obstacle.BLOCKED,
    "thread not found": Obstacle.NO_TOPIC,
    "topic_deleted": Obstacle.NO_TOPIC,
    "can't be deleted": Obstacle.TOO_OLD,
}
_NO_RIGHT = re.compile("rights|forbidden")
_MUTED = re.compile("rights to send|write.forbidden|chat.restricted|plain.forbidden")
_NOT_MARKUP = re.compile(
    "not modified|not found|can't be|id.invalid|rights|forbidden|access|restricted|topic|channel"
    "|photo|image|file|media|too old"
)
"""Telegram has many words for bad markup and adds more, so any other refusal may be one."""
_KEYBOARD = re.compile("button|keyboard|reply.markup")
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
    interval: float = 0.0
    """The chat's pace, which a second try keeps to."""


class Style(NamedTuple):
    """How a screen is sent: as it was written, or with the parts left out that were refused."""

    parse_mode: ParseMode | None = ParseMode.HTML
    has_buttons: bool = True

    def of(self, screen: Screen) -> Screen:
        if self.parse_mode:
            return screen
        text = without_markup(screen.text)
        return replace(screen, text=text, keyboard=screen.keyboard if self.has_buttons else ())


async def or_plain(call: Callable[[Style], Awaitable[T]], pause: float = 0.0) -> T:
    """Make the call, and again in plain text if its markup may be what was refused."""
    try:
        return await call(Style())
    except BadRequest as error:
        said = error.message
        if "entit" not in said.lower() and _NOT_MARKUP.search(said.lower()):
            raise
    await asyncio.sleep(pause)
    result = await call(Style(None, has_buttons=not _KEYBOARD.search(said.lower())))
    log.warning("A message went as plain text, since Telegram refused its markup: %r", said)
    metrics.PLAIN_TEXTS.inc()
    return result


async def perform(client: Client, write: Write) -> Outcome:
    try:
        return Outcome(Fate.DONE, await or_plain(partial(_call, client, write), write.interval))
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
        if write.file and not obstacle and _NO_RIGHT.search(said):
            obstacle = Obstacle.NO_PHOTOS if write.file.is_photo else Obstacle.NO_DOCUMENTS
        level = logging.DEBUG if obstacle else logging.WARNING
        log.log(level, "Chat %d refused a write: %r", write.ticket.chat_id, error.message)
        if not obstacle and _MUTED.search(said):
            obstacle = Obstacle.MUTED
        return Outcome(Fate.REFUSED, obstacle=obstacle)
    except TelegramError as error:
        log.debug("A write to chat %d failed: %s", write.ticket.chat_id, error)
        return Outcome(Fate.FAILED)


async def _call(client: Client, write: Write, style: Style) -> int | None:
    """Returns the id of the message, if it is a new one."""
    write = write._replace(screen=style.of(write.screen))
    if write.action is Action.LEAVE:
        await client.leave_chat(write.ticket.address)
        return None
    if write.action is Action.DELETE:
        await client.delete_message(write.ticket.address, write.message_id or 0)
        return None
    if write.action is Action.EDIT:
        await client.edit_message_text(
            write.screen.text,
            None if write.ticket.inline_id else write.ticket.address,
            write.message_id,
            write.ticket.inline_id,
            parse_mode=style.parse_mode,
            # As plain values: the library's objects for them would double the cost of a board.
            api_kwargs={"reply_markup": _keyboard(write.screen.keyboard), **_PREVIEW_OFF},
        )
        return None
    return await _send(client, write, style)


async def _send(client: Client, write: Write, style: Style) -> int:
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
        parse_mode=style.parse_mode,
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
    return InlineKeyboardMarkup((), api_kwargs=_keyboard(keyboard)) if keyboard else None


def _keyboard(keyboard: Keyboard) -> Json | None:
    rows = [
        [
            {
                field: {"url": value} if field == "web_app" else value
                for field, value in zip(_FIELDS, button, strict=True)
                if value is not None
            }
            for button in row
        ]
        for row in keyboard
    ]
    return {"inline_keyboard": rows} if rows else None
