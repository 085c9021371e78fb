"""Keeping a second bot away from a SQLite file."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from edbot.errors import HostError
from edbot.store.database import Database


@contextmanager
def sole_use(database: Database) -> Iterator[None]:
    """Hold `FILE.lock` until leaving, or until the process dies. PostgreSQL needs no such thing."""
    if database.path is None:
        yield
        return
    path = database.path.resolve()
    try:
        # SQLite's own locking works on every system, which `flock` does not.
        lock = sqlite3.connect(f"{path}.lock", timeout=1, isolation_level=None)
    except sqlite3.Error as error:
        raise HostError(f"EDBOT_DATABASE_URL: cannot write in {path.parent}: {error}") from None
    with closing(lock):
        try:
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise HostError(f"Cannot lock {path}.lock: {error}") from None
            raise HostError(
                f"Another edbot is already running on {path}. A SQLite file serves one process."
            ) from None
        yield
