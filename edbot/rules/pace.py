"""How long rounds last, and how far a device's own clock is believed."""

from typing import NamedTuple

TOO_SOON = 0.25
"""Nobody has read a table in fewer seconds, so an earlier touch is void."""
LONGEST_HOLD = 1.0
"""Seconds for which a touched card waits for a quicker touch that is still on its way."""
_SLACK, _MOST_ALLOWED = 0.15, 2.0


class Pace(NamedTuple):
    """In seconds. The defaults are a chat's."""

    tail: float = 3.0
    """How long a round stays open after the latest taken card."""
    shortest: float = 3.0
    longest: float = 8.0
    """A crowd's round, from its being shown to its close."""
    pause: float = 0.0
    """How far ahead of its showing a round is sent."""


def pace_of(*, on_devices: bool, relaxed: bool) -> Pace:
    pace = Pace(shortest=0.0, pause=1.2) if on_devices else Pace()
    return pace._replace(longest=20.0) if relaxed else pace


def allowance(round_trip: float) -> float:
    """The most that a device's time may be less than the server saw."""
    return min(round_trip + _SLACK, _MOST_ALLOWED)


class Stopwatch(NamedTuple):
    """What a device says of a touch."""

    seconds: float
    """Since it showed the round."""
    allowance: float

    def believed(self, seen: float) -> float | None:
        """Given the seconds that the server saw. None if the touch is void."""
        if min(self.seconds, seen) < TOO_SOON:
            return None
        return min(seen, max(self.seconds, seen - self.allowance))
