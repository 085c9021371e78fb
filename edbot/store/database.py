"""Connections and transactions, alike on SQLite and PostgreSQL."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from sqlalchemy import Connection, exc, make_url
from sqlalchemy.orm import Session

from edbot.errors import HostError
from edbot.store import postgres, sqlite
from edbot.store.batching import BatchSession
from edbot.store.postgres import Watchdog

REVISION = "SELECT version_num FROM alembic_version"


class DatabaseAway(HostError):
    """The database could not do the work, through no fault of the work. Try again."""


class NewerDatabase(HostError):
    def __init__(self, revision: str) -> None:
        super().__init__(
            f"The database is from a newer release of edbot (schema {revision}) "
            "and was left untouched: upgrade edbot."
        )


class Database:
    def __init__(self, url: str) -> None:
        self.url = make_url(url)
        try:
            self.engine = sqlite.engine(url, self.path) if self.path else postgres.engine(self.url)
        except (exc.ArgumentError, ValueError):
            raise HostError(
                "EDBOT_DATABASE_URL has a user or an option that this database does not take: "
                "leave that out."
            ) from None
        self.watchdog = Watchdog(self.engine)
        self.revision: str | None = None
        """The schema that this process works on."""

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
        with (
            self.connect() as connection,
            BatchSession(connection) as session,
            self.committing(session),
        ):
            yield session

    @contextmanager
    def committing(self, session: BatchSession) -> Iterator[None]:
        """Like `writing`, for a session that outlives the transaction."""
        with self.outages(), self.watchdog.watching(session.line):
            self.lock(session.line)
            try:
                yield
                session.flush()
            except exc.DBAPIError:
                raise  # the connection is not used again
            except Exception:
                session.drop_unwritten()
                session.close()
                session.line.rollback()
                raise
            session.commit()
            session.line.commit()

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
        with self.outages():
            connection = self.engine.connect()
            with self.watchdog.watching(connection), connection:
                try:
                    yield connection
                except (exc.DBAPIError, DatabaseAway):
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

    def undisturbed(self, connection: Connection, mark: int | None) -> tuple[bool, int | None]:
        """Whether nobody else has written since this connection got `mark`, and the next mark.

        Ask under the write lock, once in every transaction.
        """
        if self.path:
            version = connection.exec_driver_sql("PRAGMA data_version").scalar_one()
            if version != mark:
                self.expect(connection.exec_driver_sql(REVISION).scalar_one())
            return version == mark, version
        *numbers, revision = connection.exec_driver_sql(f"{postgres.NUMBERS}, ({REVISION})").one()
        self.expect(revision)
        number, oldest_open = map(int, numbers)
        # Every transaction that writes takes the next number. An older one that is still open took
        # no write lock, as in psql, and may commit at any moment.
        return number - 1 == mark, number if oldest_open >= number else None

    def expect(self, revision: str) -> None:
        """Raises `NewerDatabase` if the schema that was just read is not the one we began on."""
        self.revision = self.revision or revision
        if revision != self.revision:
            raise NewerDatabase(revision)

    def empty_log(self, connection: Connection) -> bool:
        """SQLite's write-ahead log keeps what has been erased. False if a reader still needs it."""
        if not self.path:
            return True
        with self.outages():
            run = connection.exec_driver_sql
            run("PRAGMA busy_timeout=0")  # taps would wait with us
            try:
                return not run("PRAGMA wal_checkpoint(TRUNCATE)").one()[0]
            finally:
                run(f"PRAGMA {sqlite.PATIENCE}")
                connection.commit()

    def has_bot(self, connection: Connection) -> bool:
        """Whether `edbot run` is running on it."""
        return bool(sqlite.in_use(self.path) if self.path else postgres.replica_session(connection))

    def close(self) -> None:
        self.engine.dispose()


def is_outage(error: BaseException) -> bool:
    """Whether the error is the database's own, rather than that of the statement it was given."""
    if not isinstance(error, exc.DBAPIError):
        return False
    if isinstance(error.orig, sqlite3.Error):
        return sqlite.is_outage(error.orig)
    return postgres.is_outage(error)
