"""A SQLite database as files: connecting, keeping others away, and the copy before a migration."""

import glob
import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import Engine, create_engine, event

from edbot.errors import HostError, Unfit

log = logging.getLogger(__name__)

MAGIC = b"SQLite format 3\0"
PATIENCE = "busy_timeout=5000"
_OLDEST = (3, 35)
"""The first with RETURNING."""
_OWNER_ONLY = 0o600
_PRAGMAS = (
    "synchronous=FULL",
    "foreign_keys=ON",
    "secure_delete=ON",
    # Or the write-ahead log would stay as large as the largest transaction has made it.
    f"journal_size_limit={8 * 2**20}",
)
_OUTAGES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_NOMEM,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}


def engine(url: str, path: Path) -> Engine:
    if sqlite3.sqlite_version_info < _OLDEST:
        raise Unfit(
            f"This Python has SQLite {sqlite3.sqlite_version}, which is too old.",
            "Install SQLite {}.{} or later, or use PostgreSQL.".format(*_OLDEST),
        )
    made = create_engine(url, hide_parameters=True)

    @event.listens_for(made, "do_connect")
    def create(*_: Any) -> None:
        with suppress(OSError):  # it is there, or SQLite will say why it cannot be
            path.resolve().touch(_OWNER_ONLY, exist_ok=False)

    @event.listens_for(made, "connect")
    def prepare(connection: sqlite3.Connection, _: Any) -> None:
        # The driver would begin only at the first write, which silently loses updates.
        connection.isolation_level = None
        for pragma in (PATIENCE, *_PRAGMAS):
            connection.execute(f"PRAGMA {pragma}")

    return made


def is_outage(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _OUTAGES


def files_of(path: Path) -> list[Path]:
    return [Path(f"{path.resolve()}{end}") for end in ("", "-wal", "-shm", "-journal", ".lock")]


def copies_of(path: Path | None) -> list[Path]:
    """Those that `keep_copy` has left."""
    if path is None:
        return []
    return sorted(path.absolute().parent.glob(f"{glob.escape(path.name)}.schema-{'[0-9]' * 4}.bak"))


def keep_copy(path: Path, revision: str) -> None:
    copy = path.with_name(f"{path.name}.schema-{revision}.bak")
    try:
        copy.touch(_OWNER_ONLY)
        with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(copy)) as target:
            source.backup(target)
    except (OSError, sqlite3.Error) as error:
        raise HostError(f"Cannot copy the database to {copy} before migrating: {error}") from error
    log.info("Copied the database to %s before migrating it", copy)


def make_private(path: Path) -> None:
    for file in (*files_of(path), *copies_of(path)):
        try:
            with suppress(FileNotFoundError):
                file.chmod(file.stat().st_mode & _OWNER_ONLY)
        except OSError as error:
            log.warning("Cannot keep other users from reading %s: %s", file, error.strerror)


@contextmanager
def sole_use(path: Path | None) -> Iterator[None]:
    """Hold `FILE.lock` until leaving, or until the process dies. PostgreSQL needs no such thing."""
    if path is None:
        yield
        return
    path = path.resolve()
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


def in_use(path: Path) -> bool:
    """Whether someone is inside `sole_use`. Asking creates no file, and keeps nobody out."""
    address = f"{path.resolve().as_uri()}.lock?mode=ro"
    try:
        with closing(sqlite3.connect(address, timeout=0, uri=True)) as lock:
            lock.execute("PRAGMA schema_version")
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False
