"""Reading `.env`."""

import codecs
import re
from pathlib import Path

from dotenv.parser import Binding, parse_stream

from edbot.errors import HostError

PATH = Path(".env")


def names() -> list[str]:
    return [entry.key for entry in _entries() if entry.key and entry.key.isidentifier()]


def unreadable() -> list[str]:
    """The entries that loading would skip, and a setting of ours with them. Never their values."""
    return [
        found[1].upper()
        for entry in _entries()
        if entry.error or (entry.key and not entry.key.isidentifier())
        if "EDBOT_" in entry.original.string
        if (found := re.search(r"(?:export +)?(\w+)", entry.original.string))
    ]


def _entries() -> list[Binding]:
    if not PATH.is_file():
        return []
    try:
        with PATH.open(encoding=encoding()) as file:
            return list(parse_stream(file))
    except UnicodeError:
        raise HostError(".env is not readable text: save it as UTF-8.") from None


def encoding() -> str:
    """Windows tools save text as UTF-16, as UTF-8 behind a mark, or in the old code page."""
    try:
        content = PATH.read_bytes() if PATH.is_file() else b""
        if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            return "utf-16"
        content.decode()
    except UnicodeError:
        return "cp1252"
    except OSError as error:
        raise HostError(f".env cannot be read: {error.strerror}.") from None
    return "utf-8-sig"
