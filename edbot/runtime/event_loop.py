"""The event loop, and the one clock that commands, jobs and loops go by."""

import asyncio
import gc
import signal
import sys
import time
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")

_SWEEP_EVERY = 10 * 60


def run(work: Coroutine[Any, Any, T]) -> T:
    with asyncio.Runner(loop_factory=_new_loop) as runner:
        runner.get_loop().call_later(_SWEEP_EVERY, _sweep)
        return runner.run(work)


def settle_memory() -> None:
    """Call once all is loaded, none of which is garbage.

    A batch's many short-lived objects need no sweep. Everything stands still for a sweep of those
    that survived, so it comes while they are few, and the one of all objects comes seldom.
    """
    gc.freeze()
    gc.set_threshold(10_000, 1, 100)


def _sweep() -> None:
    """Going by allocations alone, a quiet bot would keep its closed sockets for hours."""
    gc.collect()
    asyncio.get_running_loop().call_later(_SWEEP_EVERY, _sweep)


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":  # it has no uvloop, and psycopg refuses its default
        return asyncio.SelectorEventLoop()
    import uvloop

    return uvloop.new_event_loop()


async def until_signalled(work: Coroutine[Any, Any, None]) -> None:
    """SIGTERM and Ctrl-C cancel it."""
    loop, task = asyncio.get_running_loop(), asyncio.create_task(work)

    def stop(*_: object) -> None:
        if not task.cancelling():  # a second signal must not cut the tidying short
            task.cancel()

    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop))
    await task


class Clock:
    """The time of day, and waiting for it. Tests give the bot one that they can move."""

    def __call__(self) -> float:
        return time.time()

    async def sleep(self, seconds: float, bell: asyncio.Event | None = None) -> None:
        """For that long, or until the bell is rung."""
        if bell is None:
            await asyncio.sleep(seconds)
            return
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await bell.wait()
