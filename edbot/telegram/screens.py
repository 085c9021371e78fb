"""What a view returns and a handler answers, free of python-telegram-bot's types."""

import html
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Self, TypeVar, TypeVarTuple

import msgspec

from edbot.telegram.buttons import Kind
from edbot.telegram.delivery.settling import REPLACES_CARDS
from edbot.telegram.unlinking import unlinked

T = TypeVar("T")

Values = TypeVarTuple("Values")

LOCK = "🔒"


class Button(NamedTuple):
    label: str
    data: str | None = None
    url: str | None = None
    style: str | None = None
    query: str | None = None
    """Asks for a chat, and types `@bot` and this there. Only while `Identity.inline` holds."""
    web_app: str | None = None
    """Opens the app at this address. Only in a private chat."""


Keyboard = Sequence[Sequence[Button]]


def button(
    label: str,
    kind: Kind[*Values],
    *values: *Values,
    style: Literal["primary", "danger"] | None = None,
) -> Button:
    return Button(label, kind.data(*values), style=style)


def reserved(way: Button, *, shared: bool = True) -> Button:
    """Marks what only a host or an admin may tap, where the message is `shared` with others."""
    return way._replace(label=f"{LOCK} {way.label}") if shared else way


def link(label: str, url: str) -> Button:
    return Button(label, url=url)


def rows(items: Iterable[T], width: int) -> list[list[T]]:
    listed = list(items)
    return [listed[start : start + width] for start in range(0, len(listed), width)]


def paragraphs(parts: Iterable[Sequence[str]]) -> str:
    """Each part is a paragraph's lines. One that has none is left out."""
    return "\n\n".join("\n".join(lines).strip() for lines in parts if lines)


def escape(text: str) -> str:
    return html.escape(text, quote=False)


def without_markup(text: str) -> str:
    return html.unescape(re.sub("</?[a-z][^<>]*>", "", text))


def as_text(typed: str) -> str:
    """A name or a title, as HTML that is neither markup nor a link."""
    return escape(unlinked(typed))


class FileOrder(NamedTuple):
    """A picture or document, to be made in the background when its turn comes."""

    maker: str
    arguments: dict[str, Any]


class File(NamedTuple):
    name: str
    data: bytes
    is_photo: bool = False
    caption: str | None = None
    """In place of its screen's text, where that is as costly to make as the file."""


@dataclass(frozen=True, slots=True)
class Screen:
    text: str
    """HTML; with a file, its caption. It may hold mentions."""
    keyboard: Keyboard = ()
    file: FileOrder | None = None
    replaces_cards: bool = False
    """Its buttons come where cards were, so the first moment's taps on them are void."""
    prompt: str | None = None
    """Opens a reply to it, with these words in the empty text box. It has no buttons then."""

    def stored(self) -> dict[str, Any]:
        content = {"text": self.text, "keyboard": self.keyboard}
        extras = {"file": self.file, REPLACES_CARDS: self.replaces_cards, "prompt": self.prompt}
        return content | {name: extra for name, extra in extras.items() if extra}

    @classmethod
    def restored(cls, content: dict[str, Any]) -> Self:
        keyboard = [[Button(*button) for button in row] for row in content["keyboard"]]
        file = FileOrder(*content["file"]) if "file" in content else None
        return cls(
            content["text"], keyboard, file, REPLACES_CARDS in content, content.get("prompt")
        )


class Offer(NamedTuple):
    """A line in the list that `@bot` opens, and what picking it posts. It holds no mentions."""

    id: str
    title: str
    description: str
    screen: Screen


class Answer(NamedTuple):
    """What is said at once after the commit, outside the chat's allowance. Plain text."""

    toast: str = ""
    alert: bool = False
    url: str | None = None
    reaction: str | None = None
    farewell: str | None = None
    """Replaces the tapped message, for a chat that is no longer stored and so has no outbox."""

    def stored(self) -> str:
        return msgspec.json.encode(self).decode()

    @classmethod
    def restored(cls, stored: str) -> Self:
        return cls(*msgspec.json.decode(stored))


TICK = "✓ "
_LABEL_ROOM = {1: 38, 2: 18, 3: 12, 4: 9}
"""The characters that show on a button, by how many share its row."""


def fitted(buttons: Iterable[Button], most: int) -> list[list[Button]]:
    """In their order, with up to `most` in a row, if a phone of 360 px then shows them whole."""
    keyboard: list[list[Button]] = []
    for button in buttons:
        row = [*keyboard[-1], button] if keyboard else []
        if 0 < len(row) <= most and max(map(_width, row)) <= _LABEL_ROOM[len(row)]:
            keyboard[-1] = row
        else:
            keyboard.append([button])
    return keyboard


def _width(button: Button) -> int:
    """Without its tick, so that no button moves when one is chosen."""
    signs = button.label.removeprefix(TICK)
    return sum(unicodedata.category(sign) not in ("Mn", "Cf") for sign in signs)
