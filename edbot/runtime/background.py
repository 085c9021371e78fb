"""Work that runs beside its caller, and gets a moment to finish at shutdown."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from edbot.runtime import side_jobs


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
            side_jobs.report("background work", error)
