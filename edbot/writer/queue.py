"""The one way to change anything: commands run in order of arrival, and share a commit."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass
from enum import Enum, auto
from itertools import chain
from typing import Any, TypeVar

import msgspec
from sqlalchemy import delete, func, insert, select, text

from edbot.runtime import metrics
from edbot.runtime.event_loop import Clock
from edbot.store import leadership, postgres
from edbot.store.database import Database, DatabaseAway, NewerDatabase, is_outage
from edbot.store.models.traffic import Receipt
from edbot.writer.cache import Cache
from edbot.writer.transaction import Channel, Deferred, Duty, MustRunAgain, Need, Spot, Tx

log = logging.getLogger(__name__)

T = TypeVar("T")
Work = Callable[[Tx], T | Deferred[T]]

RETRY_PAUSE = 0.5
ANSWERS_FIRST = 0.002
"""Seconds for which a commit's toasts have the processor to themselves."""
_ROOM_TO_PLAY = 256 * 1024
"""Bytes: more than a batch writes, or the last few pages of a full disk would pass for room."""
_MAX_BATCH = 500
_SPOTS_AT_ONCE = 200
"""A notification holds 8,000 bytes."""
_EMPTY_LOG_EVERY = 60.0
_RUSH = 25
"""Commands in one batch."""
_RUSH_LASTS = 0.25
_TURN = 0.005
"""Seconds for which commands may keep the event loop waiting, as long as a thread could."""


class _Next(Enum):
    """What the next step of a commit does."""

    COMPUTES = auto()
    WAITS = auto()


@dataclass(slots=True)
class _Command:
    work: Callable[[Tx], Any]
    needs: Sequence[Need]
    arrived_at: float
    future: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None


class Writer:
    def __init__(self, database: Database, clock: Clock | None = None) -> None:
        self.clock = clock or Clock()
        self.up_since = self.clock()
        self.channels: list[Channel] = []
        self.watchers: list[Callable[[set[Spot] | None], None]] = []
        """Each is given what a commit has changed, or None if some of that may have been missed."""
        self.name = secrets.randbits(31)
        """Tells this process from the other replicas."""
        self.leads = False
        """Whether the duties run in this process; if not, the leader is told of their work."""
        self.database = database
        self._cache = Cache(database)
        self._waiting: list[_Command] = []
        self._has_work = asyncio.Event()
        self._bells = {duty: asyncio.Event() for duty in Duty}
        self._away = False
        self._outdated: asyncio.Queue[NewerDatabase] = asyncio.Queue()
        self._empty_log_at = self._rush_ends = 0.0

    @property
    def backlog(self) -> int:
        return len(self._waiting)

    def submit(self, work: Work[T], needs: Sequence[Need] = ()) -> asyncio.Future[T]:
        """Queue `work`. Its future resolves after the commit, or raises `DatabaseAway`.

        It may run on another thread, and more than once, so it must only touch its `Tx`.
        """
        future = asyncio.get_running_loop().create_future()
        self._waiting.append(_Command(work, needs, self.clock(), future))
        self._has_work.set()
        return future

    async def keep_submitting(self, work: Work[T], needs: Sequence[Need] = ()) -> T:
        """Submit until the database takes it. A commit can land unheard: it must bear repeating."""
        while True:
            try:
                return await self.submit(work, needs)
            except DatabaseAway:
                await self.clock.sleep(RETRY_PAUSE)

    def wake(self, *duties: Duty) -> None:
        for duty in duties or Duty:
            self._bells[duty].set()

    async def sleep(self, duty: Duty, seconds: float) -> None:
        """Until a commit has left work for the duty, or for that long at most."""
        await self.clock.sleep(seconds, self._bells[duty])
        self._bells[duty].clear()

    def note_recovery(self) -> None:
        """Players could not reach us until now, which must not count against them."""
        self.up_since = self.clock()

    async def fail_when_outdated(self) -> None:
        """Raises once the schema has changed under us. From then on, all work is turned away."""
        raise await self._outdated.get()

    async def run(self) -> None:
        with closing(self._cache), ThreadPoolExecutor(1, "writer") as thread:
            while True:
                await self._has_work.wait()
                batch, self._waiting = self._waiting[:_MAX_BATCH], self._waiting[_MAX_BATCH:]
                if not self._waiting:
                    self._has_work.clear()
                try:
                    with metrics.COMMIT_SECONDS.time():
                        tx = await self._commit(batch, thread)
                except Exception as error:
                    self._turn_away(batch, error)
                else:
                    self._report(batch, tx)

    async def _commit(self, batch: list[_Command], thread: Executor) -> Tx:
        """In a rush on SQLite, only the waits for the lock and the disk leave the event loop.

        Two threads that take turns at the interpreter do so on two cores, and passing its memory
        between them costs a fifth of a tap. At other times no command may hold up the loop.
        """
        loop, steps = asyncio.get_running_loop(), self._steps(batch)
        if self.database.path and len(batch) >= _RUSH:
            self._rush_ends = loop.time() + _RUSH_LASTS
        if loop.time() >= self._rush_ends:
            *_, step = await loop.run_in_executor(thread, list, steps)
        else:
            step = _Next.WAITS
        while not isinstance(step, Tx):
            if step is _Next.WAITS:
                step = await loop.run_in_executor(thread, next, steps)
                continue
            turn_ends = time.monotonic() + _TURN
            while (step := next(steps)) is _Next.COMPUTES and time.monotonic() < turn_ends:
                pass
            await asyncio.sleep(0)
        return step

    def _steps(self, batch: list[_Command]) -> Iterator[_Next | Tx]:
        """Commit all the commands that work; the others get their `error`."""
        careful = savepoints = False
        while True:
            healthy = [command for command in batch if command.error is None]
            try:
                up_since = self.clock() if self._away else self.up_since
                with self._cache.transaction(up_since, self.channels) as tx:
                    tx.savepoints = savepoints or careful
                    yield from (_run_one_by_one if careful else _run_together)(tx, healthy)
                    if self._away:
                        probe(tx, _ROOM_TO_PLAY)
                    if tx.to_wake and not self.leads and not self.database.path:
                        tx.session.execute(text(f"NOTIFY {postgres.CHANNEL}"))
                    if tx.changed and not self.database.path:
                        self._tell_replicas(tx)
                    tx.session.flush()
                    yield _Next.WAITS
                break
            except (DatabaseAway, NewerDatabase):
                raise
            except MustRunAgain:
                savepoints = True
            except Exception:
                # Changes are flushed together, so it takes a second pass to find the culprit.
                if careful and not any(command.error for command in healthy):
                    raise
                careful = True
            yield _Next.WAITS
        self._tend_log(erased=tx.erased)
        yield tx

    def _tell_replicas(self, tx: Tx) -> None:
        spots = list(tx.changed)
        for start in range(0, len(spots), _SPOTS_AT_ONCE):
            news = msgspec.json.encode((self.name, spots[start : start + _SPOTS_AT_ONCE]))
            tx.session.connection().execute(select(func.pg_notify(postgres.CHANGES, news.decode())))

    async def hear_replicas(self) -> None:
        """Pass on to the watchers what other processes commit."""

        def hear(news: str | None) -> None:
            name, spots = (
                msgspec.json.decode(news, type=tuple[int, set[Spot]]) if news else (None, None)
            )
            for watcher in self.watchers if name != self.name else ():
                watcher(spots)

        if not self.database.path:
            await leadership.listen(self.database, postgres.CHANGES, hear)

    def _tend_log(self, *, erased: bool) -> None:
        """Until it has worked, it is tried again after every commit."""
        if erased or self.clock() >= self._empty_log_at:
            self._empty_log_at = 0.0
            with suppress(DatabaseAway):  # the batch is committed; the next one will tell
                if self._cache.empty_log():
                    self._empty_log_at = self.clock() + _EMPTY_LOG_EVERY

    def _report(self, batch: list[_Command], tx: Tx) -> None:
        if self._away:
            log.info("The database is back")
            self._away = False
            self.note_recovery()
        for command in batch:
            if command.future.done():
                continue
            if command.error:
                command.future.set_exception(command.error)
            else:
                command.future.set_result(command.result)
        for watcher in self.watchers if tx.changed else ():
            watcher(tx.changed)
        if tx.to_wake:
            asyncio.get_running_loop().call_later(ANSWERS_FIRST, self.wake, *tx.to_wake)

    def _turn_away(self, batch: list[_Command], error: Exception) -> None:
        """Fail those behind the batch too, or they would overtake it when it is tried again."""
        metrics.COMMIT_FAILURES.inc()
        if isinstance(error, NewerDatabase):
            self._outdated.put_nowait(error)
        elif not self._away:
            expected = isinstance(error, DatabaseAway)
            log.error("Cannot commit: %s", error, exc_info=None if expected else error)
        self._away = True
        behind, self._waiting = self._waiting, []
        self._has_work.clear()
        for command in (*batch, *behind):
            if not command.future.done():
                command.future.set_exception(DatabaseAway(str(error)))


def _run_together(tx: Tx, commands: list[_Command]) -> Iterator[_Next]:
    yield _Next.COMPUTES
    tx.fetch_all(chain.from_iterable(command.needs for command in commands))
    for command in commands:
        tx.now = command.arrived_at
        command.result = command.work(tx)
        yield _Next.COMPUTES
    deferred = [command for command in commands if isinstance(command.result, Deferred)]
    tx.fetch_all(chain.from_iterable(command.result.needs for command in deferred))
    for command in deferred:
        command.result = command.result.finish()


def _run_one_by_one(tx: Tx, commands: list[_Command]) -> Iterator[_Next]:
    """Stops at the first command that raises, and gives it the blame."""
    for command in commands:
        try:
            yield from _run_together(tx, [command])
            tx.session.flush()
        except Exception as error:
            command.error = None if is_outage(error) else error
            raise


def probe(tx: Tx, size: int = 16) -> None:
    """Write, and leave nothing behind. A commit without a write succeeds even on a full disk."""
    noise = secrets.token_urlsafe(size)[:size]  # which cannot be compressed away
    tx.session.execute(insert(Receipt).values(key="probe", answer=noise, expires_at=0.0))
    tx.session.execute(delete(Receipt).filter_by(key="probe"))
