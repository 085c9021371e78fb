"""Bringing a database to this release's schema."""

import logging
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, MetaData, Table, create_engine, inspect

from edbot.errors import HostError
from edbot.store import sequences
from edbot.store.database import Database
from edbot.store.file_lock import sole_use

log = logging.getLogger(__name__)

_PACKAGE = Path(__file__).parents[1]


class NewerDatabase(HostError):
    pass


def alembic_config(connection: Connection | None = None) -> Config:
    # Inside the package when installed from a wheel, beside it in a checkout.
    in_wheel = _PACKAGE / "migrations"
    folder = in_wheel if in_wheel.is_dir() else _PACKAGE.parent / "migrations"
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


def revisions() -> list[str]:
    """Every schema that this release knows, oldest first."""
    scripts = ScriptDirectory.from_config(alembic_config())
    return [script.revision for script in scripts.walk_revisions()][::-1]


@cache
def tables_at(revision: str) -> list[Table]:
    """Our tables as that revision left them, whatever the models say today. Parents come first."""
    engine, reflected = create_engine("sqlite://"), MetaData()
    with engine.begin() as connection:
        command.upgrade(alembic_config(connection), revision)
        reflected.reflect(connection)
    engine.dispose()
    return [table for table in reflected.sorted_tables if table.name != "alembic_version"]


def missing_parts(connection: Connection, revision: str) -> list[str]:
    """The tables and columns that a database of that revision should have, and has not."""
    found = inspect(connection).get_multi_columns()
    missing = []
    for table in tables_at(revision):
        if present := {column["name"] for column in found.get((None, table.name), ())}:
            missing += [str(column) for column in table.columns if column.name not in present]
        else:
            missing.append(table.name)
    return missing


def revision_of(connection: Connection) -> str | None:
    """None for an empty database. Raises `NewerDatabase` for a schema that we do not know."""
    found = MigrationContext.configure(connection).get_current_revision()
    if found is not None and found not in revisions():
        raise NewerDatabase(
            f"The database is from a newer release of edbot (schema {found}) "
            "and was left untouched: upgrade edbot."
        )
    return found


def migrate(database: Database) -> None:
    """Upgrade in one transaction. Any number of processes may call this at once."""
    with database.connect() as connection:
        found = revision_of(connection)
        if database.path:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
    if found == revisions()[-1]:
        return
    if database.path and found:
        _keep_copy(database.path, found)
    with changing(database) as connection:
        upgrade(connection, "head")


@contextmanager
def changing(database: Database) -> Iterator[Connection]:
    """A transaction for `upgrade`. It waits for the write lock, and commits on leaving."""
    with database.connect() as connection:
        try:
            if database.path:
                # Rebuilding a table with these on would trip over, or delete, its children.
                connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
            database.lock(connection, patient=True)
            if not database.path:
                connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            yield connection
            connection.commit()
        finally:
            connection.invalidate()  # so that nobody inherits it with foreign keys off


def require_file(database: Database) -> None:
    """Connecting to a SQLite file that is not there would create it."""
    if database.path and not database.path.is_file():
        raise HostError(f"There is no database at {database.path}: check EDBOT_DATABASE_URL.")


def open_existing(url: str) -> Database:
    """For commands that work on what a bot has stored, whether or not it is running."""
    database = Database(url)
    require_file(database)
    with database.connect() as connection:
        outdated = revision_of(connection) != revisions()[-1]
    if outdated:
        with sole_use(database):
            migrate(database)
    return database


def upgrade(connection: Connection, revision: str) -> None:
    """Run the migrations inside a transaction from `changing`."""
    on_sqlite = connection.dialect.name == "sqlite"
    revision_of(connection)  # a newer replica may have got the lock first
    last_ids = sequences.sqlite_last_ids(connection) if on_sqlite else {}
    command.upgrade(alembic_config(connection), revision)
    for name, used in last_ids.items():  # a rebuilt table has forgotten the ids of deleted rows
        sequences.resume_after(connection, name, used)
    if on_sqlite and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise HostError("Nothing was changed, because some rows refer to rows that do not exist.")


def _keep_copy(path: Path, revision: str) -> None:
    copy = path.with_name(f"{path.name}.schema-{revision}.bak")
    try:
        copy.touch()
        shutil.copymode(path, copy)
        with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(copy)) as target:
            source.backup(target)
    except (OSError, sqlite3.Error) as error:
        raise HostError(f"Cannot copy the database to {copy} before migrating: {error}") from error
    log.info("Copied the database to %s before migrating it", copy)
