"""Telegram's HTML, parsed into plain text and entities. Offsets count UTF-16 units."""

import re
from typing import Any, NamedTuple

from edbot.playground.botapi.model.errors import ApiError, bad_request
from edbot.playground.botapi.model.links import find_links

Entity = dict[str, Any]

MAX_ENTITIES = 100
MAX_DATE = 31

_PLAIN_TAGS = {
    "b": "bold", "strong": "bold", "i": "italic", "em": "italic", "u": "underline",
    "ins": "underline", "s": "strikethrough", "strike": "strikethrough", "del": "strikethrough",
    "code": "code", "pre": "pre", "tg-spoiler": "spoiler",
}  # fmt: skip
_NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_TAG = re.compile(r"""<(/?)([^\s>]*)((?:"[^"]*"|'[^']*'|[^>"'])*)(>?)""")
_ATTRIBUTE = re.compile(r"""([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?""")
_REFERENCE = re.compile(r"&(?:(lt|gt|amp|quot)(?![a-zA-Z])|#(\d{1,7})|#x([0-9a-fA-F]{1,6}));?")
_NEVER_LINKED = ("code", "pre", "text_link", "date_time")


class Formatted(NamedTuple):
    text: str
    entities: list[Entity]


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def parse(source: str, parse_mode: str | None = None) -> Formatted:
    """The text as Telegram would store it: parsed, trimmed, with commands and links marked."""
    if not parse_mode:
        text, entities = source, list[Entity]()
    elif parse_mode.lower() == "html":
        text, entities = _parse_html(source)
    else:
        raise bad_request("unsupported parse_mode")
    text, entities = _trim(text, entities)
    if len(entities) > MAX_ENTITIES:
        raise bad_request("ENTITIES_TOO_LONG")
    if any(each["type"] == "date_time" and each["length"] > MAX_DATE for each in entities):
        raise bad_request("ENTITY_DATE_TOO_LONG")
    entities += _detect(text, entities)
    return Formatted(text, sorted(entities, key=lambda each: (each["offset"], -each["length"])))


def _parse_html(source: str) -> Formatted:
    pieces: list[str] = []
    entities: list[Entity] = []
    open_tags: list[tuple[str, Entity]] = []
    position = offset = 0
    for tag in _TAG.finditer(source):
        pieces.append(_unescape(source[position : tag.start()]))
        offset += utf16_length(pieces[-1])
        position = tag.end()
        closing, name = tag[1], tag[2].lower()
        if not tag[4]:
            raise _unparsable("Unclosed start tag", tag)
        if not closing:
            entities.append(_entity(name, tag) | {"offset": offset})
            open_tags.append((name, entities[-1]))
        elif not open_tags:
            raise _unparsable("Unexpected end tag", tag)
        else:
            opened, entity = open_tags.pop()
            if name and name != opened:
                raise _unparsable(f'Unmatched end tag "</{name}>", expected "</{opened}>",', tag)
            entity["length"] = offset - entity["offset"]
    if open_tags:
        raise bad_request(
            "can't parse entities: Can't find end tag corresponding to start tag "
            f'"{open_tags[-1][0]}"'
        )
    pieces.append(_unescape(source[position:]))
    # Telegram keeps the text of a link that leads nowhere, and forgets the link.
    return Formatted("".join(pieces), [each for each in entities if each.get("url") != ""])


def _entity(name: str, tag: re.Match[str]) -> Entity:
    if name in _PLAIN_TAGS:
        return {"type": _PLAIN_TAGS[name]}
    attributes = {
        key.lower(): _unescape("".join(value)) for key, *value in _ATTRIBUTE.findall(tag[3])
    }
    if name == "a":
        return {"type": "text_link", "url": attributes.get("href", "")}
    if name == "blockquote":
        return {"type": "expandable_blockquote" if "expandable" in attributes else "blockquote"}
    if name == "span" and attributes.get("class") == "tg-spoiler":
        return {"type": "spoiler"}
    if name == "tg-emoji" and attributes.get("emoji-id", "").isdecimal():
        return {"type": "custom_emoji", "custom_emoji_id": attributes["emoji-id"]}
    if name == "tg-time" and attributes.get("unix", "").isdecimal():
        style = attributes.get("format", "")
        if not re.fullmatch("r|w?[dD]?[tT]?", style):
            raise _unparsable("Invalid date format used", tag)
        return {
            "type": "date_time",
            "unix_time": int(attributes["unix"]),
            "date_time_format": style,
        }
    raise _unparsable(f'Unsupported start tag "{name}"', tag)


def _unparsable(problem: str, tag: re.Match[str]) -> ApiError:
    offset = len(tag.string[: tag.start()].encode(errors="replace"))
    return bad_request(f"can't parse entities: {problem} at byte offset {offset}")


def _unescape(text: str) -> str:
    def character(reference: re.Match[str]) -> str:
        if reference[1]:
            return _NAMED[reference[1]]
        code = int(reference[2]) if reference[2] else int(reference[3], 16)
        return chr(code) if 0 < code < 0x10FFFF else reference[0]

    return _REFERENCE.sub(character, text) if "&" in text else text


def _trim(text: str, entities: list[Entity]) -> Formatted:
    # Indentation survives where an entity starts in it, as in a right-aligned table.
    lead = min([len(text) - len(text.lstrip(" \n")), *(each["offset"] for each in entities)])
    text = text[lead:].rstrip()
    size = utf16_length(text)
    for entity in entities:
        entity["offset"] -= lead
        entity["length"] = min(entity["length"], size - entity["offset"])
    return Formatted(text, [entity for entity in entities if entity["length"] > 0])


def _detect(text: str, entities: list[Entity]) -> list[Entity]:
    taken = [each for each in entities if each["type"] in _NEVER_LINKED]
    found = []
    for start, end, kind in find_links(text):
        offset, length = utf16_length(text[:start]), utf16_length(text[start:end])
        if not any(-length < offset - each["offset"] < each["length"] for each in taken):
            found.append({"type": kind, "offset": offset, "length": length})
    return found
