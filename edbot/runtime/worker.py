"""A second process for heavy work. It gives way to the bot, and ends with it or when idle.

This module imports little, since the process loads it before it has lowered its own priority.
"""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import TypeVar

log = logging.getLogger(__name__)

T = TypeVar("T")

_IDLE_SECONDS = 10.0
"""With its fonts it is larger than the bot itself, and most hours nobody needs it."""
_FIRST_TRY_SECONDS = 30.0
_LAST_TRY_LONGER = 4
"""Since the job may be slow and not stuck."""


def give_way() -> None:
    """Keep this process's heavy work from slowing the bot, which may be running beside it."""
    if hasattr(os, "nice"):
        os.nice(10)  # at any lower priority, a picture takes minutes on a busy machine


class Worker:
    def __init__(self, name: str = "picture", patience: float = _FIRST_TRY_SECONDS) -> None:
        self._name, self._patience = name, patience
        self._pool: ProcessPoolExecutor | None = None
        self._processes: set[BaseProcess] = set()
        self._lifeline = multiprocessing.Pipe(duplex=False)
        self._turn = asyncio.Lock()
        self._dismissal: asyncio.TimerHandle | None = None

    async def run(self, job: Callable[[], T]) -> T:
        """`job` must be picklable, and bear repeating: a process that dies or hangs is replaced."""
        async with self._turn:
            if self._dismissal:
                self._dismissal.cancel()
            try:
                return await self._try(job, self._patience)
            except (BrokenExecutor, TimeoutError) as error:
                fault = "does not answer" if isinstance(error, TimeoutError) else "has died"
                log.warning("The %s process %s, so a fresh one takes over", self._name, fault)
                return await self._try(job, _LAST_TRY_LONGER * self._patience)
            finally:
                loop = asyncio.get_running_loop()
                self._dismissal = loop.call_later(_IDLE_SECONDS, self._dismiss)

    def close(self) -> None:
        self._dismiss()
        self._lifeline[1].close()

    async def _try(self, job: Callable[[], T], seconds: float) -> T:
        try:
            async with asyncio.timeout(seconds):
                return await self._submit(job)
        except (BrokenExecutor, TimeoutError):
            self._dismiss()
            raise

    def _submit(self, job: Callable[[], T]) -> asyncio.Future[T]:
        self._pool = self._pool or ProcessPoolExecutor(
            1, multiprocessing.get_context("spawn"), _settle_in, (self._lifeline[0],)
        )
        # A pool starts its process with the first job, and does not say which that is.
        others = multiprocessing.active_children()
        result = asyncio.wrap_future(self._pool.submit(job))
        self._processes |= set(multiprocessing.active_children()).difference(others)
        return result

    def _dismiss(self) -> None:
        """By force, since a frozen process heeds nothing else. It only reads the database."""
        while self._processes:
            self._processes.pop().kill()
        if self._pool:
            self._pool.shutdown(wait=False)
            self._pool = None


def _settle_in(lifeline: "Connection[object, object]") -> None:
    def watch() -> None:
        wait([lifeline])  # it closes even when the bot is killed outright
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    give_way()
    threading.Thread(target=watch, daemon=True).start()
