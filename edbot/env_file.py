"""Reading `.env`."""

import math
import re
from pathlib import Path

from charset_normalizer import from_bytes
from dotenv.parser import Binding, parse_stream

from edbot.errors import HostError

PATH = Path(".env")

_ENCODINGS = {"utf_16": "utf-16", "utf_8": "utf-8-sig", "cp1252": "cp1252"}
"""What Windows tools save, and the codec for each. The first that fits is taken."""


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
    with PATH.open(encoding=encoding()) as file:
        return list(parse_stream(file))


def encoding() -> str:
    try:
        content = PATH.read_bytes() if PATH.is_file() else b""
    except OSError as error:
        raise HostError(f".env cannot be read: {error.strerror}.") from None
    # Which text looks most like a language must not decide: a password looks like none.
    matches = from_bytes(
        content, cp_isolation=list(_ENCODINGS), threshold=math.inf, preemptive_behaviour=False
    )
    fitting = {name for match in matches for name in match.could_be_from_charset}
    found = next((codec for name, codec in _ENCODINGS.items() if name in fitting), None)
    if found is None or (found == "cp1252" and 0 in content):  # the latter is damaged UTF-16
        raise HostError(".env is not readable text: save it as UTF-8.")
    return found
