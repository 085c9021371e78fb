"""Time as the bot in a test sees it."""

import time
from datetime import UTC, datetime

START = datetime(2026, 6, 10, 10, tzinfo=UTC).timestamp()
"""A Wednesday in mid-month, so that no day, week or month ends unless a test says so."""
CRAWL = 0.01
"""At this speed a round's 3 s outlast the time limit of a test."""
_TICK = 1e-6


class Clock:
    """It only crawls, so however slow the machine is, no round or freeze runs out by itself."""

    def __init__(self):
        self._offset, self._since, self._speed = START, time.monotonic(), CRAWL

    def __call__(self):
        self._offset += _TICK  # or a float could not tell two quick taps apart
        return self._offset + (time.monotonic() - self._since) * self._speed

    def skip(self, seconds):
        self._offset += seconds

    def run(self):
        """Keep real time from now on, for a test in which the bot must wait its turn."""
        self._offset, self._since, self._speed = self(), time.monotonic(), 1.0
