"""The paced sender: every send, edit and delete goes through here, one at a time for each chat."""

import logging
import time
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from edbot.runtime import metrics
from edbot.runtime.side_jobs import Background
from edbot.service import directory
from edbot.store.database import DatabaseAway
from edbot.store.leadership import Leadership
from edbot.telegram.client import Client
from edbot.telegram.context import Identity
from edbot.telegram.delivery import outcomes, pacing
from edbot.telegram.delivery.outcomes import Fate, Outcome, Ticket
from edbot.telegram.delivery.pacing import ChatPace
from edbot.telegram.outbound.composing import compose
from edbot.telegram.outbound.files import FileJob, FileMaker
from edbot.telegram.outbound.writes import Write, perform
from edbot.telegram.screens import File, Screen
from edbot.writer.queue import RETRY_PAUSE, Writer
from edbot.writer.transaction import Duty, Tx

_ARRIVES_WITHIN = 0.5
"""When a call that is still unanswered is taken to have been counted, so that it blocks nobody."""


@dataclass(slots=True)
class Slot:
    free_at: float

    def answered(self, now: float) -> None:
        self.free_at = now + 1


class Allowance:
    """A slot is free again a second after its answer, so no jitter can crowd one second."""

    def __init__(self, per_second: float) -> None:
        self._size = int(per_second)
        self._used: list[Slot] = []

    def free(self, now: float) -> int:
        self._used = [slot for slot in self._used if slot.free_at > now]
        return self._size - len(self._used)

    def wait(self, now: float) -> float:
        """How long to sleep when none is free. An answer meanwhile may bring that forward."""
        return min(min(slot.free_at for slot in self._used) - now, 1.0)

    def spend(self, now: float) -> Slot:
        self._used.append(Slot(now + _ARRIVES_WITHIN + 1))
        return self._used[-1]


log = logging.getLogger(__name__)

_AT_ONCE = 100
_LONGEST_SLEEP = 1.0
_SILENT_FOR_TOO_LONG = 15.0
_FINISH_WITHIN = 2.0


class _Work(NamedTuple):
    writes: list[Write | Ticket]
    file_jobs: list[FileJob]
    delays: list[float]
    next_due: float | None


class Sender:
    def __init__(
        self,
        writer: Writer,
        client: Client,
        me: Identity,
        pace: ChatPace,
        allowance: Allowance,
        file_maker: FileMaker,
        leadership: Leadership,
    ) -> None:
        self._writer = writer
        self._client = client
        self._me = me
        self._pace = pace
        self._allowance = allowance
        self._file_maker = file_maker
        self._leadership = leadership
        self._background = Background()
        self._under_way: set[int] = set()
        self._written = 0
        self._worked_at = time.monotonic()
        metrics.start_at_zero(metrics.WRITES, Fate)

    @property
    def alive(self) -> bool:
        return time.monotonic() - self._worked_at < _SILENT_FOR_TOO_LONG

    async def run(self) -> None:
        self._worked_at = time.monotonic()
        try:
            await self._wait_out_last_leader()
            await self._reclaim()
            while True:
                try:
                    await self._take_turns()
                except Exception as error:
                    if not isinstance(error, DatabaseAway):
                        log.exception("The sender stumbled")
                    await self._writer.clock.sleep(RETRY_PAUSE)
                    await self._reclaim()  # the commit may have landed unheard
        finally:
            # The next leader makes again any send that is unrecorded when it begins.
            await self._background.wait(_FINISH_WITHIN)

    async def close(self) -> None:
        """Until now a write outlives the lead: recorded late, it still retires a second board."""
        await self._background.close()

    async def _wait_out_last_leader(self) -> None:
        """Its last second of writes counts against the same allowance."""
        clear_at = time.monotonic() + 1
        if self._leadership.shared and await self._writer.keep_submitting(pacing.wrote_lately):
            await self._writer.clock.sleep(clear_at - time.monotonic())

    async def _reclaim(self) -> None:
        under_way = frozenset(self._under_way)

        def reclaim(tx: Tx) -> None:
            if self._leadership.confirm(tx.session):
                pacing.reclaim(tx, under_way)

        await self._writer.keep_submitting(reclaim)

    async def _take_turns(self) -> None:
        if not self._client.in_touch():  # every try would fail, and a message has only a few
            self._worked_at = time.monotonic()
            await self._writer.clock.sleep(RETRY_PAUSE)
            return
        free = self._allowance.free(time.monotonic())
        if not free:
            await self._writer.clock.sleep(self._allowance.wait(time.monotonic()))
            return
        files = self._file_maker.finished()
        work = await self._writer.submit(partial(self._take, min(free, _AT_ONCE), files))
        self._worked_at = time.monotonic()
        self._written += len(work.writes)
        for write in work.writes:
            ticket = write.ticket if isinstance(write, Write) else write
            self._under_way.add(ticket.token)
            slot = self._allowance.spend(time.monotonic())
            self._background.start(self._deliver(write, ticket, slot))
        for job in work.file_jobs:
            self._file_maker.start(job)
        for delay in work.delays:
            metrics.WRITE_DELAY_SECONDS.observe(delay)
        wait = _LONGEST_SLEEP if work.next_due is None else work.next_due - self._writer.clock()
        if wait > 0:
            await self._writer.sleep(Duty.SEND, min(wait, _LONGEST_SLEEP))

    def _take(self, limit: int, files: dict[int, File | None], tx: Tx) -> _Work:
        if not self._leadership.confirm(tx.session):
            return _Work([], [], [], None)  # a turn taken now would never be recorded
        taken = pacing.take(tx, self._pace, limit, files, self._written)
        file_jobs = [
            FileJob(message.id, chat.id, directory.language_of(chat).code, order)
            for chat, message in taken.unmade
            if (order := Screen.restored(message.content).file)
        ]
        writes = compose(tx, self._me, taken.turns, files)
        return _Work(writes, file_jobs, [turn.delay for turn in taken.turns], taken.next_due)

    async def _deliver(self, write: Write | Ticket, ticket: Ticket, slot: Slot) -> None:
        outcome = await self._perform(write)
        slot.answered(time.monotonic())
        metrics.WRITES.labels(outcome.fate).inc()
        if not ticket.is_board and outcome.fate is not Fate.THROTTLED:
            self._file_maker.discard(ticket.item_id)
        record = partial(
            outcomes.record,
            pace=self._pace,
            ticket=ticket,
            outcome=outcome,
            answered_at=self._writer.clock(),
        )
        try:
            await self._writer.keep_submitting(record, ticket.needs)
        finally:
            self._under_way.discard(ticket.token)

    async def _perform(self, write: Write | Ticket) -> Outcome:
        if isinstance(write, Ticket):
            return Outcome(Fate.REFUSED)
        if not self._leadership.held:
            return Outcome(Fate.FAILED)
        try:
            return await perform(self._client, write)
        except Exception:  # an answer that PTB cannot read
            log.exception("A write to chat %d went wrong", write.ticket.chat_id)
            return Outcome(Fate.FAILED)
