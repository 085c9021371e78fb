"""Loading a backup into an empty database, wholly or not at all."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

from sqlalchemy import Connection, Table, exc, inspect, literal, select

from edbot.errors import HostError
from edbot.store import schema, sqlite
from edbot.store.backup.archive import ArchiveReader, BadBackup, Heading, Progress, Row
from edbot.store.database import Database, is_outage
from edbot.store.models.owners import Upkeep
from edbot.store.models.telegram import PublishedMenus
from edbot.store.models.traffic import Uptime

_FILLED_BY_STARTING = (PublishedMenus.__tablename__, Upkeep.__tablename__, Uptime.__tablename__)


def restore(database: Database, file: IO[bytes], checking: Progress, loading: Progress) -> int:
    """Read the file once to check it, before the database is opened, and again to load it.

    The rows go into the schema that they were saved from, and are then migrated as that
    database would have been. Returns their number.
    """
    verify(file, checking)
    file.seek(0)
    archive = _open(file)
    with sqlite.sole_use(database.path), _no_new_file_on_failure(database):
        with schema.changing(database) as connection:
            _clear(database, connection)
            schema.upgrade(connection, archive.header.revision)
            _load(connection, archive, loading)
            schema.upgrade(connection, "head")
        schema.migrate(database)  # nothing is left for it but SQLite's journal mode
    return archive.header.rows


def verify(file: IO[bytes], progress: Progress) -> None:
    """Read it to its end. Raises `BadBackup` for any fault."""
    for _ in _parts(_open(file), progress):
        pass


def _open(file: IO[bytes]) -> ArchiveReader:
    archive = ArchiveReader(file)
    if archive.header.revision not in schema.revisions():
        release = archive.header.release[:20]
        raise BadBackup(f"the backup is from a newer release ({release!r}), so upgrade edbot")
    return archive


def _parts(archive: ArchiveReader, progress: Progress) -> Iterator[Heading | list[Row]]:
    """The archive's parts, held to its schema: only names that we know ever reach SQL."""
    awaited = {t.name: sorted(t.c.keys()) for t in schema.tables_at(archive.header.revision)}
    done = 0
    for part in archive.parts():
        if not isinstance(part, Heading):
            done += len(part)
            progress(done, archive.header.rows)
        elif awaited.pop(part.table, None) != sorted(part.columns):
            raise BadBackup("the backup is damaged (a table does not match its schema)")
        yield part
    if awaited:
        raise BadBackup(f"the backup is damaged (it lacks the table {min(awaited)})")


@contextmanager
def _no_new_file_on_failure(database: Database) -> Iterator[None]:
    is_new = database.path and not database.path.exists()
    try:
        yield
    except BaseException:
        if database.path and is_new:
            database.close()
            database.path.unlink(missing_ok=True)
        raise


def _clear(database: Database, connection: Connection) -> None:
    """Drop our tables, if they hold nothing: the backup may be of an earlier schema."""
    found = schema.revision_of(connection)
    present = inspect(connection).get_table_names()
    ours = [t for t in schema.tables_at(found or schema.revisions()[-1]) if t.name in present]
    spare = [t.name for t in ours if found and not _holds_data(connection, t)]
    if in_use := sorted(set(present) - {*spare, "alembic_version"}):
        held = "games" if "games" in in_use else f"data, in the table {in_use[0]}"
        raise HostError(
            f"Nothing was restored: {database} is not empty, as it already has {held}. "
            "Set EDBOT_DATABASE_URL to a new database."
        )
    schema.require_no_replica(database, connection, "restored")
    for table in reversed(ours):
        table.drop(connection)
    connection.exec_driver_sql("DROP TABLE IF EXISTS alembic_version")


def _holds_data(connection: Connection, table: Table) -> bool:
    if table.name in _FILLED_BY_STARTING:
        return False
    return bool(connection.scalar(select(literal(1)).select_from(table).limit(1)))


def _load(connection: Connection, archive: ArchiveReader, progress: Progress) -> None:
    headings: list[Heading] = []
    for part in _parts(archive, progress):
        if isinstance(part, Heading):
            headings.append(part)
        else:
            _insert(connection, headings[-1], part)
    for heading in headings:
        schema.resume_after(connection, heading.table, heading.last_id or 0)


def _insert(connection: Connection, heading: Heading, rows: list[Row]) -> None:
    quote = connection.dialect.identifier_preparer.quote
    target = f"{quote(heading.table)} ({', '.join(map(quote, heading.columns))})"
    driver_error = connection.dialect.loaded_dbapi.Error
    cursor = connection.connection.cursor()
    try:
        if isinstance(cursor, sqlite3.Cursor):
            marks = ", ".join("?" * len(heading.columns))
            cursor.executemany(f"INSERT INTO {target} VALUES ({marks})", rows)
        else:
            # One COPY a batch. A single long one would pass for a frozen holder of the lock.
            with cursor.copy(f"COPY {target} FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
    except (driver_error, OverflowError, UnicodeError) as error:
        wrapped = exc.DBAPIError.instance(None, None, error, driver_error)
        if is_outage(wrapped):
            raise wrapped from None
        cause = str(error).partition("\n")[0]
        raise BadBackup(f"the database refuses a row of {heading.table} ({cause})") from None
    finally:
        cursor.close()
