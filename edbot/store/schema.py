"""Bringing a database to this release's schema, without ever giving out an id twice."""

import logging
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import (
    Connection,
    MetaData,
    Table,
    create_engine,
    func,
    inspect,
    select,
    sql,
    text,
)

from edbot.errors import HostError
from edbot.store import postgres, sqlite
from edbot.store.database import Database, DatabaseAway, NewerDatabase

log = logging.getLogger(__name__)

_PACKAGE = Path(__file__).parents[1]
_TABLE_PATIENCE = 1.0
_SERVER_PATIENCE = 10.0
"""It may be starting at the same moment as we are."""
_PAUSE = 0.5
_READERS_TURN = 3.0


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
        raise NewerDatabase(found)
    return found


@contextmanager
def open_for_bot(url: str) -> Iterator[Database]:
    """Migrated, and marked as having a bot that runs on it."""
    with closing(Database(url)) as database, sqlite.sole_use(database.path):
        if database.path and not database.path.exists():
            log.info("Creating a new, empty database at %s", database.path.resolve())
        give_up_at = time.monotonic() + (0 if database.path else _SERVER_PATIENCE)
        while True:
            try:
                migrate(database)
                break
            except DatabaseAway:
                if time.monotonic() > give_up_at:
                    raise
                time.sleep(_PAUSE)
        if not database.path:
            with database.connect() as connection:
                postgres.announce_replica(connection)
        yield database


def migrate(database: Database) -> None:
    """Upgrade in one transaction. Any number of processes may call this at once."""
    if not database.path:
        with database.outages():
            postgres.refuse_shared_sessions(database.engine)
    with database.connect() as connection:
        found = revision_of(connection)
        if database.path:
            sqlite.make_private(database.path)
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
    database.revision = revisions()[-1]
    if found == database.revision:
        return
    if database.path and found:
        sqlite.keep_copy(database.path, found)
    if not _try_to_upgrade(database):
        log.warning("The migration waits for a reader to finish, such as an export or a backup")
        while not _try_to_upgrade(database):
            pass


def require_no_replica(database: Database, connection: Connection, undone: str) -> None:
    """On SQLite, `sole_use` has seen to it."""
    if not database.path and (pid := postgres.replica_session(connection)):
        raise HostError(
            f"Nothing was {undone}: a bot is running on {database} (in PostgreSQL's process "
            f"{pid}), so stop all its replicas first."
        )


@contextmanager
def changing(database: Database, table_patience: float = 0) -> Iterator[Connection]:
    """A transaction for `upgrade`. It waits for the write lock, and commits on leaving.

    With `table_patience` it gives up on a table that is being read.
    """
    with database.connect() as connection:
        try:
            if database.path:
                # Rebuilding a table with these on would trip over, or delete, its children.
                connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
            database.lock(connection, patient=True)
            if not database.path:
                connection.exec_driver_sql(f"SET LOCAL lock_timeout = {int(table_patience * 1000)}")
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
        found = revision_of(connection)
        if found == revisions()[-1]:
            return database
        if found is None and inspect(connection).get_table_names():
            raise HostError(f"{database} is another program's: check EDBOT_DATABASE_URL.")
    with sqlite.sole_use(database.path):
        migrate(database)
    log.warning("Migrated %s to this release's schema", database)
    return database


def upgrade(connection: Connection, revision: str) -> None:
    """Run the migrations inside a transaction from `changing`."""
    on_sqlite = connection.dialect.name == "sqlite"
    last_ids = sqlite_last_ids(connection) if on_sqlite else {}
    command.upgrade(alembic_config(connection), revision)
    for name, used in last_ids.items():  # a rebuilt table has forgotten the ids of deleted rows
        resume_after(connection, name, used)
    if on_sqlite and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise HostError("Nothing was changed, because some rows refer to rows that do not exist.")


def _try_to_upgrade(database: Database) -> bool:
    try:
        with changing(database, table_patience=_TABLE_PATIENCE) as connection:
            found = revision_of(connection)
            if found == database.revision:  # another replica got the lock first
                return True
            if found and not database.path:
                # An older release that starts now waits here, and then finds itself outdated.
                connection.exec_driver_sql("LOCK TABLE alembic_version")
                require_no_replica(database, connection, "migrated")
            upgrade(connection, "head")
    except DatabaseAway as error:
        if not postgres.is_lock_timeout(error.__cause__):
            raise
        time.sleep(_READERS_TURN)
        return False
    return True


_POSTGRES_COUNTER = text("""
    SELECT name, sequence FROM (
        SELECT attname, pg_get_serial_sequence(quote_ident(:table), attname) FROM pg_attribute
        WHERE attrelid = to_regclass(quote_ident(:table)) AND attnum > 0 AND NOT attisdropped
    ) AS columns (name, sequence) WHERE sequence IS NOT NULL
""")
_SQLITE_COUNTED = text("SELECT name FROM sqlite_master WHERE sql LIKE '% AUTOINCREMENT%'")
_SQLITE_COUNTERS = sql.table("sqlite_sequence", sql.column("name"), sql.column("seq"))


def last_id(connection: Connection, name: str) -> int | None:
    """The highest id that the table has given out; None if it has not counted any."""
    if connection.dialect.name == "sqlite":
        return sqlite_last_ids(connection).get(name)
    if counter := connection.execute(_POSTGRES_COUNTER, {"table": name}).first():
        last: int | None = connection.scalar(select(func.pg_sequence_last_value(counter.sequence)))
        return last
    return None


def sqlite_last_ids(connection: Connection) -> dict[str, int]:
    if not connection.scalars(_SQLITE_COUNTED).all():
        return {}
    return dict(connection.execute(select(*_SQLITE_COUNTERS.c)).all())


def resume_after(connection: Connection, name: str, used: int) -> None:
    """Make the table's next id higher than `used`, and than any row's."""
    if connection.dialect.name == "sqlite":
        counted = name in connection.scalars(_SQLITE_COUNTED).all()
        if counted and used > (last_id(connection, name) or 0):
            connection.execute(_SQLITE_COUNTERS.delete().where(_SQLITE_COUNTERS.c.name == name))
            connection.execute(_SQLITE_COUNTERS.insert().values(name=name, seq=used))
    elif counter := connection.execute(_POSTGRES_COUNTER, {"table": name}).first():
        highest = connection.scalar(
            select(func.max(sql.column(counter.name))).select_from(sql.table(name))
        )
        if last := max(used, highest or 0):
            connection.execute(select(func.setval(counter.sequence, last)))
