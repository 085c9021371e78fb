"""Telegram's limit on writes a second, over all chats."""

from dataclasses import dataclass

_ARRIVES_WITHIN = 0.5
"""When a call that is still unanswered is taken to have been counted, so that it blocks nobody."""


@dataclass(slots=True)
class Slot:
    free_at: float

    def answered(self, now: float) -> None:
        self.free_at = now + 1


class Allowance:
    """A slot is free again a second after its answer, so no jitter can crowd one second."""

    def __init__(self, per_second: float) -> None:
        self._size = int(per_second)
        self._used: list[Slot] = []

    def free(self, now: float) -> int:
        self._used = [slot for slot in self._used if slot.free_at > now]
        return self._size - len(self._used)

    def wait(self, now: float) -> float:
        """How long to sleep when none is free. An answer meanwhile may bring that forward."""
        return min(min(slot.free_at for slot in self._used) - now, 1.0)

    def spend(self, now: float) -> Slot:
        self._used.append(Slot(now + _ARRIVES_WITHIN + 1))
        return self._used[-1]
