"""Writing a database out as a backup."""

from datetime import UTC, datetime
from typing import IO, Any

from sqlalchemy import JSON, Column, ColumnElement, Table, Text, cast, func, select, type_coerce

from edbot import __version__
from edbot.errors import HostError
from edbot.store import schema, sequences
from edbot.store.backup.archive import BATCH_ROWS, ArchiveWriter, Header, Heading, Progress
from edbot.store.database import Database


def save(database: Database, file: IO[bytes], progress: Progress) -> int:
    """Write one snapshot, at whatever schema it has, holding up nobody. Returns its rows."""
    schema.require_file(database)
    with database.reading() as session:
        connection = session.connection()
        revision = schema.revision_of(connection)
        if revision is None:
            raise HostError(f"There is nothing to back up: edbot has never run on {database}.")
        if lacking := schema.missing_parts(connection, revision):
            raise HostError(f"Cannot back up {database}, which lacks {', '.join(lacking)}.")
        tables = schema.tables_at(revision)
        total = sum(session.scalar(select(func.count()).select_from(t)) or 0 for t in tables)
        now = datetime.now(UTC).isoformat(timespec="seconds")
        archive = ArchiveWriter(
            file, Header(release=__version__, revision=revision, created_at=now, rows=total)
        )
        done = 0
        for table in tables:
            last_id = sequences.last_id(connection, table.name)
            archive.begin_table(Heading(table=table.name, columns=table.c.keys(), last_id=last_id))
            with connection.execute(_all_rows(table)) as result:
                for rows in result.partitions():
                    archive.add_rows(rows)
                    done += len(rows)
                    progress(done, total)
        archive.finish()
    return total


def _all_rows(table: Table) -> Any:
    query = select(*map(_portable, table.columns)).order_by(*table.primary_key)
    return query.execution_options(yield_per=BATCH_ROWS)


def _portable(column: Column[Any]) -> ColumnElement[Any]:
    """JSON travels as its text, which keeps a JSON null apart from an SQL one."""
    if isinstance(column.type, JSON):
        return cast(column, Text)
    return type_coerce(column, column.type.as_generic())
