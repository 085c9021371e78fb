"""Reading `.env`."""

import codecs
from pathlib import Path

from dotenv.parser import Binding, parse_stream

from edbot.errors import HostError

PATH = Path(".env")


def lines() -> list[Binding]:
    """Also those that cannot be parsed, which loading the file would skip."""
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
