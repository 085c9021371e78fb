"""Due work. A job is declared once, as a query and a step, and the leader's `Runner` does it."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, NamedTuple

from sqlalchemy import Select, bindparam
from sqlalchemy.orm import Session

from edbot.runtime import side_jobs
from edbot.store.database import DatabaseAway
from edbot.writer.queue import Writer
from edbot.writer.transaction import Duty, Tx

Step = Callable[[Tx, int], object]
"""Deals with the item of that id. It moves the item's time on, or the item is found again."""

BREATHER = 0.005
"""Seconds between two slices of long work, in which taps have the processor."""
_LOOK_AGAIN = 0.1
_AFTER_FAILURE = 60.0
_STOOD_STILL = 4.0
"""A gap this long means that the process was suspended, which is downtime like any other."""


class Item(NamedTuple):
    id: int
    due_at: float


class TooLate(NamedTuple):
    after: float
    instead: Step


@dataclass(frozen=True, eq=False, kw_only=True)
class _Due:
    name: str
    """For the log, and its label in `edbot_job_failures_total`."""
    due: Select[Any, Any]
    """Each item's id, and when it falls due."""
    at_once: int = 1
    """Items to a transaction. Taps wait behind it."""
    every: float = 2.0
    """The most seconds between two looks."""
    is_round_timer: bool = False
    """Like a claim, it passes the commands that wait."""
    woken_by: Duty | None = None
    """For work that may fall due before the next look. No two jobs share one."""

    def find(self, session: Session, by: float, postponed: Sequence[Item] = ()) -> list[Item]:
        most = self.at_once + len(postponed)
        found = (Item(*row) for row in session.execute(self._soon, {"by": by, "most": most}))
        passed_over = set(postponed)
        return [item for item in found if item not in passed_over][: self.at_once]

    @cached_property
    def _soon(self) -> Select[Any, Any]:
        due_at = self.due.selected_columns[1]
        return self.due.where(due_at <= bindparam("by")).order_by(due_at).limit(bindparam("most"))


@dataclass(frozen=True, eq=False, kw_only=True)
class Job(_Due):
    """An item is found and done in one transaction, so `do` meets only what is due."""

    do: Step
    too_late: TooLate | None
    """None where `do` is right however late, be it by weeks."""
    preload: Callable[[Tx, list[int]], object] | None = None
    """Fetches the records of a transaction's items together."""

    def turn(self, tx: Tx, items: Sequence[Item] | None = None) -> None:
        """Do these, or else some that are due."""
        items = self.find(tx.session, tx.now) if items is None else items
        if self.preload and items:
            self.preload(tx, [item.id for item in items])
        for item in items:
            if self.too_late and tx.now - item.due_at >= self.too_late.after:
                self.too_late.instead(tx, item.id)
            else:
                self.do(tx, item.id)


@dataclass(frozen=True, eq=False, kw_only=True)
class LongJob(_Due):
    """It reads off the write lock and writes in slices, and is worth doing however late."""

    advance: Callable[[Writer, int], Awaitable[object]]


@dataclass(frozen=True)
class Chore:
    """Tidying, for which nobody waits."""

    name: str
    do: Callable[[Tx], bool]
    """One slice. Returns whether there may be more."""
    every: float


AnyJob = Job | LongJob | Chore


class Commands(NamedTuple):
    """What players have sent. No job overtakes a command that was sent before the job fell due."""

    caught_up: Callable[[bool], Awaitable[object]]
    """Returns once what was sent during a break is here: all of it, or what comes at once."""
    waiting_since: Callable[[Session], float | None]
    """When the oldest that still waits was sent."""


@dataclass
class _Lane:
    job: Job | LongJob
    failed_at: dict[Item, float] = field(default_factory=dict)
    """An item whose time is changed is a new one, and is tried at once."""

    def postponed(self, now: float) -> list[Item]:
        return [item for item, at in self.failed_at.copy().items() if now < at + _AFTER_FAILURE]


class Runner:
    """Each job has a lane of its own, so a slow or broken one holds up no other."""

    def __init__(self, writer: Writer, jobs: Sequence[AnyJob], commands: Commands) -> None:
        self._writer = writer
        self._clock = writer.clock
        self._commands = commands
        self._chores = [job for job in jobs if isinstance(job, Chore)]
        self._lanes = [_Lane(job) for job in jobs if not isinstance(job, Chore)]
        self._ticked_at = 0.0

    async def run(self) -> None:
        self._ticked_at = time.monotonic()
        loops = [(lane.job.name, partial(self._drive, lane)) for lane in self._lanes]
        loops += [(chore.name, partial(self._tidy, chore)) for chore in self._chores]
        async with asyncio.TaskGroup() as tasks:
            for name, loop in loops:
                tasks.create_task(side_jobs.keep_trying(name, loop, self._clock))

    def has_work(self, session: Session) -> bool:
        """Whether anything waits or is due, apart from what has just failed."""
        if self._commands.waiting_since(session) is not None:
            return True
        now = self._clock()
        return any(lane.job.find(session, now, lane.postponed(now)) for lane in self._lanes)

    async def _tidy(self, chore: Chore) -> None:
        while True:
            more = await self._writer.keep_submitting(chore.do)
            await self._clock.sleep(BREATHER if more else chore.every)

    async def _drive(self, lane: _Lane) -> None:
        while True:
            await self._commands.caught_up(not lane.job.is_round_timer)
            if lane.job.is_round_timer:
                self._ticked_at = time.monotonic()
            try:
                pause = await self._take_turn(lane)
            except DatabaseAway:
                pause = lane.job.every  # still due, so it is found again
            if lane.job.woken_by:
                await self._writer.sleep(lane.job.woken_by, pause)
            else:
                await self._clock.sleep(pause)
            if (now := time.monotonic()) - self._ticked_at > _STOOD_STILL:
                self._ticked_at = now
                self._writer.note_recovery()

    async def _take_turn(self, lane: _Lane) -> float:
        """Returns the seconds until the next."""
        job, submit = lane.job, self._writer.submit
        taken: list[Item] = []

        def take(tx: Tx, only: Item | None = None) -> float:
            soon = job.find(tx.session, tx.now + job.every, lane.postponed(tx.now))
            taken[:] = [item for item in soon if item.due_at <= tx.now and only in (None, item)]
            waiting_since = self._waiting_since(tx, job) if taken else None
            if waiting_since is not None and taken[-1].due_at >= waiting_since:
                taken[:] = [item for item in taken if item.due_at < waiting_since]
                soon = [Item(0, tx.now + _LOOK_AGAIN)]
            if isinstance(job, Job):
                job.turn(tx, taken)
            return min([job.every, *(item.due_at - tx.now for item in soon)])

        try:
            pause = await submit(take)
        except DatabaseAway:
            raise
        except Exception:
            if not taken:
                raise
            for item in list(taken):  # each by itself, to find the culprit
                await self._try(lane, item, submit(partial(take, only=item)))
            return 0.0
        if isinstance(job, LongJob) and taken:
            await self._try(lane, taken[0], job.advance(self._writer, taken[0].id))
            return BREATHER
        return pause

    def _waiting_since(self, tx: Tx, job: _Due) -> float | None:
        return None if job.is_round_timer else self._commands.waiting_since(tx.session)

    async def _try(self, lane: _Lane, item: Item, work: Awaitable[object]) -> None:
        try:
            await work
        except DatabaseAway:
            raise
        except Exception as error:
            side_jobs.report(lane.job.name, error, f"item {item.id}")
            now = self._clock()
            lane.failed_at = {one: lane.failed_at[one] for one in lane.postponed(now)} | {item: now}
