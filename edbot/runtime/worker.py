"""A second process for heavy work. It gives way to the bot, and ends with it or when idle.

This module imports little, since the process loads it before it has lowered its own priority.
"""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from multiprocessing.connection import Connection, wait
from typing import TypeVar

from edbot.runtime.priority import give_way

T = TypeVar("T")

_IDLE_SECONDS = 60.0
"""With its fonts it is larger than the bot itself, and most hours nobody needs it."""


class Worker:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._lifeline = multiprocessing.Pipe(duplex=False)
        self._jobs = 0
        self._dismissal: asyncio.TimerHandle | None = None

    async def run(self, job: Callable[[], T]) -> T:
        """`job` must be picklable."""
        loop = asyncio.get_running_loop()
        self._pool = self._pool or ProcessPoolExecutor(
            1, multiprocessing.get_context("spawn"), _settle_in, (self._lifeline[0],)
        )
        self._jobs += 1
        try:
            return await loop.run_in_executor(self._pool, job)
        except BrokenExecutor:
            self._pool = None
            raise
        finally:
            self._jobs -= 1
            if self._dismissal:
                self._dismissal.cancel()
            self._dismissal = loop.call_later(_IDLE_SECONDS, self._dismiss_if_idle)

    def close(self) -> None:
        self._lifeline[1].close()
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def _dismiss_if_idle(self) -> None:
        if self._pool and not self._jobs:
            self._pool.shutdown(wait=False)
            self._pool = None


def _settle_in(lifeline: "Connection[object, object]") -> None:
    def watch() -> None:
        wait([lifeline])  # it closes even when the bot is killed outright
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    give_way()
    threading.Thread(target=watch, daemon=True).start()
