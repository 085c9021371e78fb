"""Bringing a database to this release's schema."""

import logging
import sqlite3
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from edbot.errors import HostError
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
        if database.path:
            if found:
                _keep_copy(database.path, found)
            # Rebuilding a table with these on would trip over, or delete, its children.
            connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
        try:
            database.lock(connection, patient=True)
            upgrade(connection, "head")
            connection.commit()
        finally:
            connection.invalidate()  # so that nobody inherits it with foreign keys off


def open_existing(url: str) -> Database:
    """For commands that work on what a bot has stored, whether or not it is running."""
    database = Database(url)
    if database.path and not database.path.is_file():
        raise HostError(f"There is no database at {database.path}: check EDBOT_DATABASE_URL.")
    with database.connect() as connection:
        outdated = revision_of(connection) != revisions()[-1]
    if outdated:
        with sole_use(database):
            migrate(database)
    return database


def upgrade(connection: Connection, revision: str) -> None:
    """Run the migrations inside the caller's transaction."""
    on_sqlite = connection.dialect.name == "sqlite"
    if not on_sqlite:
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
    revision_of(connection)  # a newer replica may have got the lock first
    command.upgrade(alembic_config(connection), revision)
    if on_sqlite and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise HostError("The migration was undone: the database has rows that refer to nothing.")


def _keep_copy(path: Path, revision: str) -> None:
    copy = path.with_name(f"{path.name}.schema-{revision}.bak")
    try:
        with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(copy)) as target:
            source.backup(target)
    except sqlite3.Error as error:
        raise HostError(f"Cannot copy the database to {copy} before migrating: {error}") from error
    log.info("Copied the database to %s before migrating it", copy)
