"""Logging, with secrets and phone numbers taken out last, tracebacks included."""

import json
import logging
import re
import sys
import threading
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from functools import partial
from typing import Any
from urllib.parse import quote

_PHONE = r"(?:\+|%2B)[0-9]{7,15}"


def redactor(secrets: Iterable[str]) -> Callable[[str], str]:
    """A function that takes these secrets, and any phone number, out of a text."""
    spellings = {form for secret in secrets for form in (secret, quote(secret))}
    longest_first = sorted(spellings, key=len, reverse=True)  # one may be the start of another
    # PTB changes the letter case of the error messages that it passes on.
    hidden = re.compile("|".join([*map(re.escape, longest_first), _PHONE]), re.IGNORECASE)
    return partial(hidden.sub, "[hidden]")


class Redacting(logging.Formatter):
    def __init__(self, secrets: Iterable[str], *, as_json: bool) -> None:
        super().__init__()
        self._hide = redactor(secrets)
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "message": self._hide(_message(record)),
        }
        trace = record.exc_info and self.formatException(record.exc_info)
        trace = self._hide(trace) if trace else ""
        if self._as_json:
            return json.dumps(entry | {"traceback": trace} if trace else entry, ensure_ascii=False)
        # Indented, so that no text inside an entry can pass for an entry of its own.
        return f"{' '.join(entry.values())}\n{trace}".rstrip().replace("\n", "\n    ")


def set_up_logging(secrets: Iterable[str], *, as_json: bool) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(secrets, as_json=as_json))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("edbot").setLevel(logging.INFO)
    # It would print a whole page of people's messages when it cannot parse one of them.
    logging.getLogger("telegram.Bot").disabled = True
    logging.captureWarnings(True)
    # Python would print these three kinds of traceback itself, unredacted.
    sys.excepthook = lambda *error: logging.critical("edbot crashed", exc_info=error)
    threading.excepthook = sys.unraisablehook = _log_stray


def _message(record: logging.LogRecord) -> str:
    try:
        return record.getMessage()
    except (TypeError, ValueError):  # logging would print the arguments itself, unredacted
        return f"{record.msg} {record.args}"


def _log_stray(stray: Any) -> None:
    logging.error("Uncaught error", exc_info=(stray.exc_type, stray.exc_value, stray.exc_traceback))
