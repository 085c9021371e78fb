"""Writing a database out as a backup."""

import glob
import shutil
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import IO, Any, NamedTuple

from sqlalchemy import JSON, Column, ColumnElement, Table, Text, cast, func, select, type_coerce

from edbot import __version__
from edbot.errors import HostError
from edbot.store import schema
from edbot.store.backup.archive import (
    BATCH_ROWS,
    ArchiveWriter,
    BadBackup,
    Header,
    Heading,
    Progress,
    private_file,
)
from edbot.store.backup.restoring import verify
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
            last_id = schema.last_id(connection, table.name)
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


SPARE_BYTES = 250 * 10**6
"""What a backup leaves free, for the games."""
_STAMP = "%Y-%m-%d-%H%M%S"
_ANY_STAMP = "0000-00-00-000000".replace("0", "[0-9]")


class Plan(NamedTuple):
    database_url: str
    folder: Path
    keep: int


def back_up(plan: Plan, now: float) -> Path:
    """The new file takes its name, and older ones go, only once it has been read back."""
    folder = plan.folder.absolute()

    def require_room(*_: int) -> None:
        if shutil.disk_usage(folder).free < SPARE_BYTES:
            raise HostError(f"A backup would leave under {SPARE_BYTES // 10**6} MB in {folder}.")

    try:
        with closing(Database(plan.database_url)) as database:
            stem = Path(database.url.database or "edbot").stem
            ours = f"{glob.escape(stem)}-{_ANY_STAMP}.backup.gz"
            target = folder / f"{stem}-{datetime.fromtimestamp(now, UTC):{_STAMP}}.backup.gz"
            if not folder.is_dir():
                folder.mkdir(0o700, parents=True)
                (folder / ".gitignore").write_text("*\n")  # it may lie in a clone, by any name
            for interrupted in folder.glob(f".{ours}.*.partial"):
                interrupted.unlink()
            require_room()
            with private_file(target, database) as file:
                save(database, file, require_room)
                file.seek(0)
                verify(file, lambda *_: None)
        for old in sorted(set(folder.glob(ours)) - {target}, reverse=True)[plan.keep - 1 :]:
            old.unlink()
    except BadBackup:
        raise HostError(f"The backup in {folder} was damaged when it was read back.") from None
    except OSError as error:
        raise HostError(f"Cannot write in {folder}: {error.strerror}.") from None
    return target
