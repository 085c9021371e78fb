"""Telegram's limit on writes a second, over all chats."""

from collections import deque
from dataclasses import dataclass

_ARRIVES_WITHIN = 0.3
"""When a call that is still unanswered is taken to have been counted, so that it blocks nobody."""


@dataclass(slots=True)
class Slot:
    counted_at: float

    def answered(self, now: float) -> None:
        self.counted_at = min(self.counted_at, now)


class Allowance:
    """A slot is free again a second after its answer, so no jitter can crowd one second."""

    def __init__(self, per_second: float) -> None:
        self._size = int(per_second)
        self._used: deque[Slot] = deque()

    def free(self, now: float) -> int:
        while self._used and self._used[0].counted_at + 1 <= now:
            self._used.popleft()
        return self._size - len(self._used)

    def wait(self, now: float) -> float:
        """How long to sleep when none is free, before looking again."""
        return min(self._used[0].counted_at + 1 - now, 1 - _ARRIVES_WITHIN)

    def spend(self, now: float) -> Slot:
        self._used.append(Slot(now + _ARRIVES_WITHIN))
        return self._used[-1]
