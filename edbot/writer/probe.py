"""Writes that leave nothing behind. A commit that writes nothing succeeds even on a full disk."""

import secrets

from sqlalchemy import delete, insert

from edbot.store.models.traffic import Receipt
from edbot.writer.transaction import Tx

ROOM_TO_PLAY = 256 * 1024
"""Bytes: more than a batch writes, or the last few pages of a full disk would pass for room."""


def probe(tx: Tx, size: int = 16) -> None:
    noise = secrets.token_urlsafe(size)[:size]  # which cannot be compressed away
    tx.session.execute(insert(Receipt).values(key="probe", answer=noise, expires_at=0.0))
    tx.session.execute(delete(Receipt).filter_by(key="probe"))
