"""Work that every test's bot would repeat, done once in each test process."""

import pickle
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import cache
from tempfile import TemporaryDirectory

from sqlalchemy import event

from edbot.store import schema
from edbot.store.database import Database

_COMPILED = {}


def migrate(database):
    """A new SQLite file is a copy of one that was migrated; all else is migrated for real."""
    if database.path and not database.path.exists():
        migrations = schema.alembic_config().get_main_option("script_location")
        database.path.write_bytes(_migrated_file(migrations))
    else:
        schema.migrate(database)


@cache
def _migrated_file(_migrations):
    """One for each folder of migrations, since some tests install a later release's."""
    with TemporaryDirectory() as folder:
        with closing(Database(f"sqlite:///{folder}/edbot.db")) as database:
            schema.migrate(database)
        return database.path.read_bytes()


def quick_database(url):
    """It shares compiled SQL with the others, and skips fsync, which only a power cut can tell."""
    database = Database(url)
    database.engine.update_execution_options(compiled_cache=_SharedStatements())

    @event.listens_for(database.engine, "connect")
    def skip_fsync(connection, _):
        if isinstance(connection, sqlite3.Connection):
            connection.execute("PRAGMA synchronous=OFF")

    return database


class _SharedStatements:
    """SQLAlchemy's keys begin with the engine's own dialect object; here its kind is enough."""

    def get(self, key):
        return _COMPILED.get((type(key[0]), *key[1:]))

    def __setitem__(self, key, statement):
        _COMPILED[type(key[0]), *key[1:]] = statement


class DrawingThread(ThreadPoolExecutor):
    """In place of the drawing process, which would load matplotlib and the fonts every time."""

    def __init__(self, *_, **__):
        super().__init__(1, "drawing")

    def submit(self, job, *arguments):
        """The job and its result must still bear the journey to a process and back."""
        return super().submit(lambda: _carried(_carried(job)(*_carried(arguments))))


def _carried(value):
    return pickle.loads(pickle.dumps(value))
