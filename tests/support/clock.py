"""Time as the bot in a test sees it."""

import asyncio
import time
from contextvars import ContextVar
from datetime import UTC, datetime

from edbot.writer.queue import Writer

START = datetime(2026, 6, 10, 10, tzinfo=UTC).timestamp()
"""A Wednesday in mid-month, so that no day, week or month ends unless a test says so."""
CRAWL = 0.01
"""At this speed a round's 3 s outlast the time limit of a test."""
_TICK = 1e-6

_real_sleep = asyncio.sleep
_task_clock = ContextVar("clock", default=None)


class Clock:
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

    async def govern(self, work):
        """Run `work`, whose sleeps and those of its tasks then get shorter as time is skipped."""
        _task_clock.set(self)
        return await work

    async def wait(self, waiting, seconds, wake):
        """Await `waiting`, and call `wake` after that many real or skipped seconds."""
        loop = asyncio.get_running_loop()
        self._alarms[wake] = loop, loop.call_later(seconds, wake)
        try:
            await waiting
        finally:
            _, alarm = self._alarms.pop(wake)
            alarm.cancel()


def let_skips_shorten_sleeps(monkeypatch):
    until_rung = Writer.sleep

    async def sleep(seconds, result=None):
        if seconds <= 0 or not (clock := _task_clock.get()):
            return await _real_sleep(seconds, result)
        over = asyncio.Event()
        await clock.wait(over.wait(), seconds, over.set)
        return result

    async def sleep_on_duty(writer, duty, seconds):
        waiting = until_rung(writer, duty, seconds)
        clock = _task_clock.get()
        await (clock.wait(waiting, seconds, lambda: writer.wake(duty)) if clock else waiting)

    monkeypatch.setattr(asyncio, "sleep", sleep)
    monkeypatch.setattr(Writer, "sleep", sleep_on_duty)
