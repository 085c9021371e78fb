"""Work beside the games, whose failure is logged and counted, and never ends the bot."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from edbot.runtime import metrics
from edbot.runtime.event_loop import Clock

log = logging.getLogger(__name__)

_FIRST_PAUSE = 1.0
_LONGEST_PAUSE = 60.0


async def keep_trying(job: str, work: Callable[[], Awaitable[object]], clock: Clock) -> None:
    """Run `work` until it returns, which a loop never does. After a failure it starts anew."""
    metrics.start_at_zero(metrics.JOB_FAILURES, [job])
    pause = _FIRST_PAUSE
    while True:
        began_at = clock()
        try:
            await work()
            return
        except Exception as error:
            report(job, error)
        if clock() - began_at > _LONGEST_PAUSE:
            pause = _FIRST_PAUSE
        await clock.sleep(pause)
        pause = min(2 * pause, _LONGEST_PAUSE)


def report(job: str, error: BaseException, item: str = "") -> None:
    """For a job that carries on by itself after one of its items has failed."""
    metrics.JOB_FAILURES.labels(job).inc()
    log.error("%s failed%s", job.capitalize(), item and f": {item}", exc_info=error)


class Background:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[object]] = set()

    def start(self, work: Coroutine[Any, Any, object]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    async def wait(self, patience: float) -> None:
        if self._tasks and patience:
            await asyncio.wait(self._tasks, timeout=patience)

    async def close(self, patience: float = 0.0) -> None:
        await self.wait(patience)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            report("background work", error)
