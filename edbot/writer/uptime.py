"""Counting the time that the bot runs: for `edbot check`, and to delete a migration's copy."""

import logging
from functools import partial
from math import ceil
from pathlib import Path

from sqlalchemy import select

from edbot.store import sqlite
from edbot.store.models.traffic import Uptime
from edbot.writer.queue import Writer
from edbot.writer.transaction import Tx

log = logging.getLogger(__name__)

_EVERY = 20.0
_DAY = 24 * 60 * 60
_KEEP_COPY = 7 * _DAY
"""A copy is the way back from an upgrade, but it keeps the names of those who were forgotten."""


async def run_uptime(writer: Writer, path: Path | None) -> None:
    began_at, told = writer.clock(), set[Path]()
    while True:
        copies = sqlite.copies_of(path)
        ran = await writer.keep_submitting(
            partial(_count, began_at, [copy.name for copy in copies])
        )
        for copy in copies:
            if (left := _KEEP_COPY - ran[copy.name]) <= 0:
                copy.unlink()
                log.info("Deleted %s, the copy from before an upgrade", copy)
            elif copy not in told:
                told.add(copy)
                log.warning(
                    "%s, the copy from before an upgrade, keeps the names of players who ask to be "
                    "forgotten. It is deleted after %d more day(s) of running",
                    copy,
                    ceil(left / _DAY),
                )
        await writer.clock.sleep(_EVERY)


def _count(began_at: float, copies: list[str], tx: Tx) -> dict[str, float]:
    rows = {row.beside: row for row in tx.session.scalars(select(Uptime))}
    ran = {}
    for name in ("", *copies):
        row = rows.pop(name, None) or Uptime(beside=name, seconds=0.0, seen_at=tx.now)
        row.seconds += max(0.0, tx.now - max(row.seen_at, began_at))
        row.seen_at, ran[name] = tx.now, row.seconds
        tx.session.add(row)
    for row in rows.values():
        tx.session.delete(row)
    return ran
