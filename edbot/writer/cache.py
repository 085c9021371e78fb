"""The writer's connection, and the records that stay loaded from one transaction to the next."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from sqlalchemy import event

from edbot.store.batching import ANY_TABLE, BatchSession
from edbot.store.database import Database
from edbot.store.models.games import Game, Run, Venue
from edbot.store.models.people import Chat, Player
from edbot.store.models.telegram import Board, SenderState
from edbot.writer.transaction import Channel, MustRunAgain, Need, Tx

_WORTH_KEEPING = (Board, Chat, Game, Player, Run, SenderState, Venue)
_THEIR_TABLES = {ANY_TABLE, *(model.__tablename__ for model in _WORTH_KEEPING)}
_MOST_RECORDS = 6000


class Cache:
    """It is emptied whenever a kept record may differ from its row, and when it is full.

    That is: when anyone else has written, when a plain statement has changed one of their tables,
    and when a transaction is rolled back.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._session: BatchSession | None = None
        self._mark: int | None = None
        self._found: dict[Need, Any] = {}
        self._kept: list[object] = []
        self._passing: list[object] = []

    @contextmanager
    def transaction(self, up_since: float, channels: Sequence[Channel]) -> Iterator[Tx]:
        """Holds the write lock, and commits on leaving."""
        try:
            session = self._session = self._session or self._connect()
            # The app's 500 games would fill the usual room twice a minute.
            most = _MOST_RECORDS * (2 if any(each.has_devices for each in channels) else 1)
            with self._database.committing(session):
                undisturbed, self._mark = self._database.undisturbed(session.line, self._mark)
                if not undisturbed or len(self._kept) > most:
                    self._empty(session)
                yield Tx(session, 0.0, up_since, self._found, channels)
        except MustRunAgain:
            self._empty(session)
            raise
        except BaseException:
            self.close()
            raise
        if not _THEIR_TABLES.isdisjoint(session.bypassed):
            self._empty(session)
        session.bypassed.clear()
        for record in self._passing:
            if record in session:
                session.expunge(record)
        self._passing.clear()

    def empty_log(self) -> bool:
        """Between transactions. On this connection, it does not count as someone else's write."""
        return self._session is not None and self._database.empty_log(self._session.line)

    def close(self) -> None:
        if self._session:
            self._session.line.invalidate()
            self._session.line.close()
        self._session = self._mark = None

    def _connect(self) -> BatchSession:
        with self._database.outages():
            session = BatchSession(self._database.engine.connect())
        event.listen(session, "loaded_as_persistent", self._note)
        event.listen(session, "pending_to_persistent", self._note)
        event.listen(session, "detached_to_persistent", self._note)
        return session

    def _empty(self, session: BatchSession) -> None:
        session.expunge_all()
        self._found, self._kept, self._passing = {}, [], []

    def _note(self, _session: BatchSession, record: object) -> None:
        (self._kept if isinstance(record, _WORTH_KEEPING) else self._passing).append(record)
