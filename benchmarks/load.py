"""Playing against a contender for a while, and reading the meters."""

import asyncio
import gc
import statistics
import time
from collections import Counter, deque
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from random import Random
from typing import NamedTuple

import psutil

from benchmarks.contenders import Contender
from benchmarks.plan import Figures, Plan, RunFailed, Series
from benchmarks.tables import Move, Table

_VERDICTS = {"✅": "right", "❌": "wrong", "⏱": "late"}


class _Meters(NamedTuple):
    time: float
    bot_cpu: float
    own_cpu: float
    all_cpu: float
    writes: int
    games: int

    @classmethod
    def read(cls, contender: Contender) -> "_Meters":
        machine = psutil.cpu_times()
        return cls(
            contender.api.now(),
            contender.bot.cpu_seconds(),
            time.process_time(),
            machine.user + machine.nice + machine.system,
            contender.writes(),
            sum(len(table.told) for table in contender.tables),
        )


class Load:
    """`at_once` tables play a round each, and then make way for those that have waited longest.

    Without a `rate` the loop is closed: a table taps as soon as it has its last toast. With one it
    is open: taps fall due at random moments, and one that is held up counts as waiting.
    """

    def __init__(
        self,
        contender: Contender,
        at_once: int,
        rate: float | None = None,
        tables: list[Table] | None = None,
    ) -> None:
        self._contender = contender
        self._queue = deque(tables) if tables else contender.queue
        self._at_once = min(at_once, len(self._queue))
        self._rate = rate
        self._chance = Random(1)
        self._next_due = 0.0
        self._paused = False
        self._waits: list[float] = []
        self._marks: Counter[str] = Counter()

    async def run(self, warm_up: float, seconds: float) -> Figures:
        self._next_due = self._contender.api.now()
        gc.freeze()  # or sweeping our thousands of groups would show up as the bot's delay
        try:
            async with asyncio.TaskGroup() as playing:
                for _ in range(self._at_once):
                    playing.create_task(self._play())
                await asyncio.sleep(warm_up)
                self._waits, self._marks = [], Counter()
                before = _Meters.read(self._contender)
                await asyncio.sleep(seconds)
                after = _Meters.read(self._contender)
                waits, marks = list(self._waits), self._marks.copy()
                self._paused = True
        finally:
            gc.unfreeze()
        if len(waits) < 2:
            raise RunFailed(f"{self._contender.name} answered {len(waits)} taps in {seconds} s.")
        return _figures(before, after, waits, marks)

    async def _play(self) -> None:
        while not self._paused:
            table = self._queue.popleft()
            await table.take_turn(self._make, lambda: self._paused)
            self._queue.append(table)

    async def _make(self, table: Table, move: Move) -> None:
        overdue = 0.0
        if self._rate:
            self._next_due += self._chance.expovariate(self._rate)
            overdue = self._contender.api.now() - self._next_due
            await asyncio.sleep(-overdue)
        tap, toast = await table.tap(move)
        self._waits.append(toast.time - tap.time + max(overdue, 0))
        self._marks[toast.text[:1]] += 1


def _figures(before: _Meters, after: _Meters, waits: list[float], marks: Counter[str]) -> Figures:
    used = _Meters._make(end - start for start, end in zip(before, after, strict=True))
    taps = len(waits)
    figures = {
        "taps/s": taps / used.time,
        "CPU ms a tap": 1000 * used.bot_cpu / taps,
        "median ms": 1000 * statistics.median(waits),
        "p99 ms": 1000 * statistics.quantiles(waits, n=100, method="inclusive")[-1],
        "bot CPU %": 100 * used.bot_cpu / used.time,
        "server CPU %": 100 * used.own_cpu / used.time,
        "other CPU %": 100 * max(0, used.all_cpu - used.bot_cpu - used.own_cpu) / used.time,
    }
    if not marks.keys() & _VERDICTS:
        return figures
    mix = {f"{name} %": 100 * marks[mark] / taps for mark, name in _VERDICTS.items()}
    return figures | mix | {"writes/s": used.writes / used.time, "games ended": used.games}


async def flat_out(plan: Plan, contender: Contender) -> Figures:
    return await Load(contender, plan.groups).run(plan.warm_up, plan.seconds)


def steady(plan: Plan, contender: Contender, tables: list[Table] | None = None) -> Load:
    """As many tables as taps a second, so that each taps about once a second."""
    return Load(contender, round(plan.steady_rate), plan.steady_rate, tables)


async def interleave(plan: Plan, trials: Mapping[str, Callable[[], Awaitable[Figures]]]) -> Series:
    """Every trial once in each round. They take turns at going first."""
    series: Series = {name: {} for name in trials}
    order = deque(trials)
    for _ in range(plan.rounds):
        for name in order:
            for figure, value in (await trials[name]()).items():
                series[name].setdefault(figure, []).append(value)
        order.rotate(-1)
    return series


async def compare(
    plan: Plan, trial: Callable[[Plan, Contender], Awaitable[Figures]], *contenders: Contender
) -> Series:
    return await interleave(plan, {each.name: partial(trial, plan, each) for each in contenders})
