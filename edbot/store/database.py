"""Connections and transactions, alike on SQLite and PostgreSQL."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Engine, create_engine, event, exc, make_url
from sqlalchemy.orm import Session

from edbot.errors import HostError
from edbot.store import postgres
from edbot.store.batching import BatchSession

_SQLITE_PRAGMAS = ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")
_SQLITE_AWAY = {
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


class DatabaseAway(HostError):
    """The database could not do the work, through no fault of the work. Try again."""


class Database:
    def __init__(self, url: str) -> None:
        self.url = make_url(url)
        try:
            self.engine = _sqlite_engine(url) if self.path else postgres.engine(self.url)
        except (exc.ArgumentError, ValueError):
            raise HostError(
                "EDBOT_DATABASE_URL has a user or an option that this database does not take: "
                "leave that out."
            ) from None

    @cached_property
    def path(self) -> Path | None:
        """SQLite's file; None on PostgreSQL."""
        is_sqlite = self.url.get_backend_name() == "sqlite"
        return Path(self.url.database or "") if is_sqlite else None

    def __str__(self) -> str:
        return self.url.set(query={}).render_as_string(hide_password=True)

    @contextmanager
    def writing(self) -> Iterator[BatchSession]:
        """A transaction that commits on leaving. One runs at a time, across all processes."""
        with self.connect() as connection:
            self.lock(connection)
            with BatchSession(connection) as session:
                yield session
                session.flush()
            connection.commit()

    @contextmanager
    def reading(self) -> Iterator[Session]:
        """A snapshot that holds up nobody."""
        with self.connect() as connection:
            if self.path:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.exec_driver_sql(postgres.SNAPSHOT)
            with Session(connection) as session:
                yield session

    @contextmanager
    def connect(self) -> Iterator[Connection]:
        """A bare connection, on which outages are raised as `DatabaseAway`."""
        with self.outages(), self.engine.connect() as connection:
            try:
                yield connection
            except exc.DBAPIError:
                # After a failed commit, SQLite may still hold the transaction and its lock.
                connection.invalidate()
                raise

    @contextmanager
    def outages(self) -> Iterator[None]:
        try:
            yield
        except exc.DBAPIError as error:
            if not is_outage(error):
                raise
            cause = str(error.orig).partition("\n")[0]
            raise DatabaseAway(f"The database {self} cannot be used: {cause}") from error

    def lock(self, connection: Connection, *, patient: bool = False) -> None:
        """Begin a transaction that holds the write lock. Unless patient, give up after 5 s."""
        if self.path:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            postgres.take_write_lock(connection, patient=patient)

    def undisturbed(self, connection: Connection, mark: int | None) -> tuple[bool, int]:
        """Whether nobody else has written since this connection got `mark`, and the next mark.

        Ask under the write lock, once in every transaction.
        """
        if self.path:
            version = connection.exec_driver_sql("PRAGMA data_version").scalar_one()
            return version == mark, version
        # Every transaction that writes takes the next number.
        number = int(connection.exec_driver_sql("SELECT pg_current_xact_id()").scalar_one())
        return number - 1 == mark, number

    def close(self) -> None:
        self.engine.dispose()


def is_outage(error: BaseException) -> bool:
    """Whether the error is the database's own, rather than that of the statement it was given."""
    if not isinstance(error, exc.DBAPIError):
        return False
    if isinstance(error.orig, sqlite3.Error):
        return getattr(error.orig, "sqlite_errorcode", 0) & 0xFF in _SQLITE_AWAY
    return postgres.is_outage(error)


def _sqlite_engine(url: str) -> Engine:
    engine = create_engine(url, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: Any) -> None:
        # The driver would begin only at the first write, which silently loses updates.
        connection.isolation_level = None
        for pragma in _SQLITE_PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    return engine
