"""Hanging up on a PostgreSQL session that has frozen. Its machine still answers, so TCP cannot."""

import logging
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from sqlalchemy import Connection, Engine, event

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
