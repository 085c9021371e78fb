"""The writer's connection, and the records that stay loaded from one transaction to the next."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Connection, event

from edbot.store.batching import BatchSession
from edbot.store.database import Database
from edbot.store.models.games import Game, Run
from edbot.store.models.people import Chat, Player
from edbot.writer.transaction import Need, Tx

_WORTH_KEEPING = (Chat, Game, Player, Run)
_MOST_RECORDS = 4000


class Cache:
    """It is cleared when anyone else has written, when anything goes wrong, and when it is full."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._connection: Connection | None = None
        self._session: BatchSession | None = None
        self._mark: int | None = None
        self._found: dict[Need, Any] = {}
        self._kept: list[object] = []
        self._passing: list[object] = []

    @contextmanager
    def transaction(self, up_since: float) -> Iterator[Tx]:
        """Holds the write lock, and commits on leaving."""
        try:
            with self._database.outages():
                connection = self._connection = self._connection or self._database.engine.connect()
                self._database.lock(connection)
                session = self._session_on(connection)
                yield Tx(session, 0.0, up_since, self._found)
                session.flush()
                session.commit()
                connection.commit()
        except BaseException:
            self.close()
            raise
        # Other tables are also changed by plain statements, which a loaded record would not see.
        for record in self._passing:
            if record in session:
                session.expunge(record)
        self._passing.clear()

    def close(self) -> None:
        if self._connection:
            self._connection.invalidate()
            self._connection.close()
        self._connection = self._session = self._mark = None

    def _session_on(self, connection: Connection) -> BatchSession:
        undisturbed, self._mark = self._database.undisturbed(connection, self._mark)
        if self._session is None or not undisturbed or len(self._kept) > _MOST_RECORDS:
            self._session = BatchSession(connection)
            self._found, self._kept, self._passing = {}, [], []
            for arrival in ("loaded_as_persistent", "pending_to_persistent"):
                event.listen(self._session, arrival, self._note)
        return self._session

    def _note(self, _session: BatchSession, record: object) -> None:
        (self._kept if isinstance(record, _WORTH_KEEPING) else self._passing).append(record)
