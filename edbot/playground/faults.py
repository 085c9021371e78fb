"""Faults to inject into a stand-in server's answers."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Fault:
    """What goes wrong with one call. With only a `delay`, the call is slow but succeeds."""

    status: int | None = None
    delay: float = 0
    applied: bool = False  # the call takes effect first, and only its answer suffers
    drop: bool = False  # the connection is cut instead of answered
    description: str | None = None
    retry_after: int = 1
    body: str | None = None  # sent as it is, as by a proxy or a broken server

    @property
    def fails(self) -> bool:
        return self.drop or self.status is not None


@dataclass(eq=False, slots=True)
class PlannedFault:
    """A fault that waits for matching calls. `times=None` lasts until `cancel`."""

    fault: Fault
    method: str
    times: int | None
    target: object = None
    hits: int = 0

    def cancel(self) -> None:
        self.times = self.hits


FaultHook = Callable[[str, dict[str, Any]], Fault | None]


class FaultPlan:
    def __init__(self) -> None:
        self._planned: list[PlannedFault] = []

    def add(self, fault: Fault, method: str, times: int | None, target: object) -> PlannedFault:
        self._planned.append(PlannedFault(fault, method, times, target))
        return self._planned[-1]

    def take(self, method: str, target: object) -> Fault | None:
        """Use up one hit of the oldest fault planned for this call."""
        self._planned = [plan for plan in self._planned if plan.hits != plan.times]
        for plan in self._planned:
            if plan.method in (method, "*") and plan.target in (target, None):
                plan.hits += 1
                return plan.fault
        return None
