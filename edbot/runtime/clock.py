"""The one clock that commands, jobs and loops go by."""

import asyncio
import time
from contextlib import suppress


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
