"""What a message says to us, if anything."""

import re
from typing import NamedTuple

from telegram import Message
from telegram.constants import ChatType

from edbot.service.people import names
from edbot.telegram import direction

_COMMAND = re.compile(r"\s*/([a-z0-9_]{1,32})(?:@(\w+))?(?![\w/])(.*)", re.DOTALL | re.IGNORECASE)


class Text(NamedTuple):
    words: str
    """What follows the command, or all of it if it is not one."""
    command: str | None = None
    names_us: bool = False
    """Whether the command has our name on it."""


def read_text(message: Message, username: str) -> Text | None:
    """A forward is someone else's words, and a caption counts only if it is a command."""
    written = message.text or message.caption
    if not written or message.forward_origin or message.is_automatic_forward:
        return None
    if message.chat.type == ChatType.PRIVATE and (payload := _pasted_link(written, username)):
        return Text(payload, "start")
    text = read_words(written, username)
    return text if message.text or (text and text.command) else None


def read_words(written: str, username: str) -> Text | None:
    """None for a command to another bot."""
    words = _without_mention(names.clean(direction.unmarked(written)), username)
    found = _COMMAND.fullmatch(words)
    if found is None:
        return Text(words)
    command, addressee, rest = found.groups()
    if addressee and addressee.lower() != username.lower():
        return None
    return Text(rest.strip(), command.lower(), bool(addressee))


def _pasted_link(written: str, username: str) -> str | None:
    """What a link to us starts with. It may stand among the words that it was shared with."""
    name = re.escape(username)
    link = rf"\b(?:(?:t|telegram)\.me/{name}/?\?|tg://resolve\?domain={name}&)start=([\w-]{{1,64}})"
    found = re.search(link, written, re.IGNORECASE | re.ASCII)
    return found[1] if found else None


def _without_mention(words: str, username: str) -> str:
    """People address the bot as they would a person: `@bot 5s`."""
    mention = rf"(?<!\S)@{re.escape(username)}\b[,:]?"
    return re.sub(mention, "", words, flags=re.IGNORECASE).strip() or words
