"""What PostgreSQL does for us that a file lock does on SQLite."""

import logging
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, func, select

from edbot.errors import HostError, Unfit

WRITE_LOCK = 0x6564_626F_7401
LEADER_LOCK = 0x6564_626F_7402
IN_TOUCH_LOCK = 0x6564_626F_7403
"""Shared by the replicas that reach Telegram."""
RUNNING_LOCK = 0x6564_626F_7404
"""Shared by all replicas."""
CHANNEL = "edbot"
CHANGES = "edbot_changes"
SNAPSHOT = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY"
NUMBERS = "SELECT pg_current_xact_id(), pg_snapshot_xmin(pg_current_snapshot())"

# Without these, a server that vanishes without a word is waited on for a quarter of an hour.
_TIMEOUTS = {
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "tcp_user_timeout": "10000",
}
_ALWAYS = {"client_encoding": "utf8", "fallback_application_name": "edbot"}
_OLDEST = 14
"""The first that can end a silent session, which is how a frozen leader is replaced."""
_LOCK_TRIES = 10
_LOCK_NOT_AVAILABLE = "55P03"
# Connection, transaction state, rollback, resources, object state, operator, system.
_OUTAGE_CLASSES = ("08", "25", "40", "53", "55", "57", "58")

# A ✅ must outlive a crash of the server, even of one that is set not to wait for its disk.
_TAKE_LOCK = f"""
    SELECT set_config('lock_timeout', '500ms', true),
           CASE current_setting('synchronous_commit')
               WHEN 'off' THEN set_config('synchronous_commit', 'local', true)
           END,
           pg_advisory_xact_lock({WRITE_LOCK})
"""
_EVICT_FROZEN_HOLDER = f"""
    SELECT pg_terminate_backend(pid)
    FROM pg_locks JOIN pg_stat_activity USING (pid)
    WHERE locktype = 'advisory' AND granted AND datname = current_database()
      AND (classid::bigint << 32 | objid::bigint) = {WRITE_LOCK}
      AND wait_event_type = 'Client' AND state_change < clock_timestamp() - interval '2 s'
"""
# The server must notice a machine that has vanished, or it would count as a replica for hours.
_ANNOUNCE = f"""
    SELECT pg_advisory_lock_shared({RUNNING_LOCK}),
           set_config('tcp_keepalives_idle', '5', false),
           set_config('tcp_keepalives_interval', '2', false)
"""
# Up to 1.1.0 only the leader held a lock. The others show by what they last said, with no name.
_REPLICAS = f"""
    SELECT pid FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid() AND (
        pid IN (
            SELECT pid FROM pg_locks WHERE locktype = 'advisory'
            AND (classid::bigint << 32 | objid::bigint) IN ({LEADER_LOCK}, {RUNNING_LOCK})
        )
        OR query = 'SELECT pg_try_advisory_lock({LEADER_LOCK})'
        OR (usename = current_user AND application_name = '' AND query IN ('COMMIT', 'ROLLBACK'))
    )
"""


def engine(url: URL) -> Engine:
    query = _TIMEOUTS | dict(url.query) | _ALWAYS
    url = url.set(drivername="postgresql+psycopg", query=query)
    try:
        # At any stricter level, a writer would see things as they were before it got the lock.
        made = create_engine(url, hide_parameters=True, isolation_level="READ COMMITTED")
    except ImportError:
        raise HostError(
            "EDBOT_DATABASE_URL names PostgreSQL, whose driver is missing: "
            "install edbot with its extra, as in pip install '.[postgres]'"
        ) from None
    event.listen(made, "connect", _refuse_unfit_server)
    return made


def _refuse_unfit_server(connection: Any, _: Any) -> None:
    version = connection.info.server_version // 10_000
    encoding = connection.info.parameter_status("server_encoding")
    if version < _OLDEST:
        raise Unfit(
            f"EDBOT_DATABASE_URL names PostgreSQL {version}.", f"Upgrade it to {_OLDEST} or later."
        )
    if encoding != "UTF8":
        raise Unfit(
            f"EDBOT_DATABASE_URL names a database in {encoding}, which cannot hold every name.",
            "Make one with: createdb --encoding=UTF8 --template=template0 NAME",
        )


def take_write_lock(connection: Connection, *, patient: bool) -> None:
    """Wait for the lock. A holder that has been silent for 2 s is frozen, and loses its session."""
    for tries in count(1):
        try:
            connection.exec_driver_sql(_TAKE_LOCK)
            return
        except exc.OperationalError as error:
            if not is_lock_timeout(error) or (tries == _LOCK_TRIES and not patient):
                raise
        connection.rollback()
        connection.exec_driver_sql(_EVICT_FROZEN_HOLDER)


def refuse_shared_sessions(engine: Engine) -> None:
    """Two connections must each stay with a server process of their own, or locks mean nothing."""
    with engine.connect() as first, engine.connect() as second:
        served: dict[Connection, set[int]] = {first: set(), second: set()}
        for connection in (first, first, second, second) * 2:
            served[connection].add(connection.scalar(select(func.pg_backend_pid())))
            connection.rollback()
    if served[first] & served[second] or any(len(pids) > 1 for pids in served.values()):
        raise Unfit(
            "EDBOT_DATABASE_URL names a pooler in transaction mode, such as PgBouncer, "
            "behind which every replica would lead.",
            "Connect to PostgreSQL directly, or set the pooler to session mode.",
        )


def announce_replica(connection: Connection) -> None:
    """It counts as one that runs, for as long as this session lasts."""
    connection.exec_driver_sql(_ANNOUNCE)
    connection.commit()


def replica_session(connection: Connection) -> int | None:
    """The server's process id for a session of some running bot, leader or not."""
    connection.exec_driver_sql("SELECT pg_stat_clear_snapshot()")
    return connection.exec_driver_sql(_REPLICAS).scalar()


def is_lock_timeout(error: BaseException | None) -> bool:
    return isinstance(error, exc.DBAPIError) and _state(error) == _LOCK_NOT_AVAILABLE


def is_outage(error: exc.DBAPIError) -> bool:
    if state := _state(error):
        return state.startswith(_OUTAGE_CLASSES)
    return isinstance(error, exc.OperationalError | exc.InterfaceError)


def _state(error: exc.DBAPIError) -> str | None:
    return getattr(error.orig, "sqlstate", None)


log = logging.getLogger(__name__)

_SILENCE = 8.0
"""Longer than the wait for the write lock, and shorter than Docker's patience after SIGTERM."""
_LOOK_EVERY = 0.25


class Watchdog:
    """It bites only while `running`, so that a migration or a backup may take its time."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._watched: dict[Connection, tuple[Any, float]] = {}
        """The driver's connection, and when it was last given a statement."""

    @contextmanager
    def watching(self, connection: Connection) -> Iterator[None]:
        self._watched[connection] = (connection.connection.driver_connection, time.monotonic())
        try:
            yield
        finally:
            self._watched.pop(connection, None)

    @contextmanager
    def running(self) -> Iterator[None]:
        """In a thread, since the event loop waits for the writer on its way out."""
        if self._engine.dialect.name == "sqlite":
            yield
            return
        stopped = threading.Event()

        def patrol() -> None:
            while not stopped.wait(_LOOK_EVERY):
                self.look(time.monotonic())

        event.listen(self._engine, "before_cursor_execute", self._note_statement)
        threading.Thread(target=patrol, name="watchdog", daemon=True).start()
        try:
            yield
        finally:
            stopped.set()

    def look(self, now: float) -> None:
        for line, since in self._watched.copy().values():
            if now - since > _SILENCE:
                with suppress(self._engine.dialect.loaded_dbapi.Error):  # it has just closed
                    hang_up(line.fileno())
                    log.warning("Hung up on a database session after %.0f s of silence", _SILENCE)

    def _note_statement(self, connection: Connection, *_: object) -> None:
        if watched := self._watched.get(connection):
            self._watched[connection] = (watched[0], time.monotonic())


def hang_up(descriptor: int) -> None:
    """Whoever waits on that socket gets an error at once."""
    with suppress(OSError), socket.socket(fileno=socket.dup(descriptor)) as line:
        line.shutdown(socket.SHUT_RDWR)
