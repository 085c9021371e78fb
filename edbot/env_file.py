"""Reading `.env`."""

import math
import re
from io import StringIO
from pathlib import Path

from charset_normalizer import from_bytes
from dotenv import dotenv_values

from edbot.errors import HostError

PATH = Path(".env")

_ENCODINGS = {"utf_16": "utf-16", "utf_8": "utf-8-sig", "cp1252": "cp1252"}
"""What Windows tools save, and the codec for each. The first that fits is taken."""
_BEFORE_A_SETTING = r"[^#=\n]*?\bEDBOT_"


def names() -> list[str]:
    return [name for name in _names_in(_text()) if name.isidentifier()]


def unreadable() -> list[str]:
    """The settings that loading would skip, in lower case and without their prefix."""
    text = _text()
    loaded = _names_in(text)
    # Each is also read by itself, or an earlier line with its name would hide the fault.
    return [
        found[1].lower()
        for entry in re.split(f"(?m)^(?={_BEFORE_A_SETTING})", text)
        if (found := re.match(rf"{_BEFORE_A_SETTING}(\w+)", entry))
        if f"EDBOT_{found[1]}" not in loaded & _names_in(entry)
    ]


def _names_in(text: str) -> set[str]:
    return set(dotenv_values(stream=StringIO(text), interpolate=False))


def _text() -> str:
    return PATH.read_text(encoding()) if PATH.is_file() else ""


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
