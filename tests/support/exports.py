"""What `edbot export` would print, parsed."""

import json
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from sqlalchemy import ColumnElement
from sqlalchemy.orm import Session

from edbot.service.history.export import exported_text


def exported_games(session: Session, *conditions: ColumnElement[bool]) -> Iterator[dict[str, Any]]:
    """One whole game is in memory at a time."""
    for ends_line, pieces in groupby(exported_text(session, *conditions), key="\n".__eq__):
        if not ends_line:
            yield json.loads("".join(pieces))
