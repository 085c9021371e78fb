"""Time as the bot in a test sees it."""

import asyncio
import time
from datetime import UTC, datetime

from edbot.runtime import event_loop

START = datetime(2026, 6, 10, 10, tzinfo=UTC).timestamp()
"""A Wednesday in mid-month, so that no day, week or month ends unless a test says so."""
CRAWL = 0.01
"""At this speed a round's 3 s outlast the time limit of a test."""
_TICK = 1e-6


class Clock(event_loop.Clock):
    """It only crawls, so however slow the machine is, no round or freeze runs out by itself."""

    def __init__(self):
        self._offset, self._since, self._speed = START, time.monotonic(), CRAWL
        self._alarms = {}

    def __call__(self):
        self._offset += _TICK  # or a float could not tell two quick taps apart
        return self._offset + (time.monotonic() - self._since) * self._speed

    def skip(self, seconds):
        self._offset += seconds
        self.hurry(seconds)

    def take(self, seconds):
        """Like `skip`, for work on any thread that is meant to last so long. It wakes nobody."""
        self._offset += seconds

    def run(self):
        """Keep real time from now on, for a test in which the bot must wait its turn."""
        self._offset, self._since, self._speed = self(), time.monotonic(), 1.0

    def stand_still(self):
        """Move only by skips from now on, for a test that measures a wait which the bot has set."""
        self._offset, self._speed = self(), 0.0

    def hurry(self, seconds):
        """Take this much off every sleep that is under way on this clock."""
        for wake, (loop, alarm) in self._alarms.items():
            alarm.cancel()
            self._alarms[wake] = loop, loop.call_at(alarm.when() - seconds, wake)

    async def sleep(self, seconds, bell=None):
        """For that many real or skipped seconds."""
        if seconds <= 0:
            return await asyncio.sleep(0)
        loop, bell = asyncio.get_running_loop(), bell or asyncio.Event()
        self._alarms[bell.set] = loop, loop.call_later(seconds, bell.set)
        try:
            await bell.wait()
        finally:
            _, alarm = self._alarms.pop(bell.set)
            alarm.cancel()
