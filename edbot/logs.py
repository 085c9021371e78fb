"""Logging, with secrets and phone numbers taken out last, tracebacks included."""

import json
import logging
import re
import sys
from collections.abc import Iterable
from datetime import UTC, datetime
from urllib.parse import quote

_PHONE = r"(?:\+|%2B)[0-9]{7,15}"


class Redacting(logging.Formatter):
    def __init__(self, secrets: Iterable[str], *, as_json: bool) -> None:
        super().__init__()
        spellings = {form for secret in secrets for form in (secret, quote(secret))}
        self._hidden = re.compile("|".join([*map(re.escape, spellings), _PHONE]))
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "message": self._hidden.sub("[hidden]", record.getMessage()),
        }
        trace = record.exc_info and self.formatException(record.exc_info)
        trace = self._hidden.sub("[hidden]", trace) if trace else ""
        if self._as_json:
            return json.dumps(entry | {"traceback": trace} if trace else entry, ensure_ascii=False)
        # Indented, so that no text inside an entry can pass for an entry of its own.
        return f"{' '.join(entry.values())}\n{trace}".rstrip().replace("\n", "\n    ")


def set_up_logging(secrets: Iterable[str], *, as_json: bool) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(secrets, as_json=as_json))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("edbot").setLevel(logging.INFO)
    logging.captureWarnings(True)
    sys.excepthook = lambda *error: logging.critical("edbot crashed", exc_info=error)
