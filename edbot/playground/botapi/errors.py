"""Refusals, worded as Telegram words them, and the allowances that lead to a 429."""

import math
from collections import deque
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

TOO_OLD = "query is too old and response timeout expired or query ID is invalid"


class ApiError(Exception):
    def __init__(self, status: int, reason: str | None = None, **parameters: int) -> None:
        phrase = HTTPStatus(status).phrase
        self.status = status
        self.description = f"{phrase}: {reason}" if reason else phrase
        self.parameters = parameters
        super().__init__(self.description)

    def to_json(self) -> dict[str, Any]:
        body = {"ok": False, "error_code": self.status, "description": self.description}
        return body | {"parameters": self.parameters} if self.parameters else body


def bad_request(reason: str, **parameters: int) -> ApiError:
    return ApiError(400, reason, **parameters)


def too_many_requests(seconds: int) -> ApiError:
    return ApiError(429, f"retry after {seconds}", retry_after=seconds)


_BURST_SECONDS = 5
_BURST_EXTRA = 3


@dataclass(frozen=True, slots=True)
class Limits:
    group_rate: int = 20  # writes a minute per group; a private chat gets three times as many
    global_rate: int = 30  # writes a second in all
    silent_wait: float = 0  # Telegram sits out waits of up to 8 s instead of answering 429


class _Window:
    def __init__(self, writes: int, seconds: float) -> None:
        self._times: deque[float] = deque(maxlen=writes)
        self._seconds = seconds

    def wait(self, now: float) -> float:
        full = len(self._times) == self._times.maxlen
        return self._times[0] + self._seconds - now if full else 0

    def spend(self, now: float) -> None:
        self._times.append(now)


class Allowance:
    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._overall = _Window(limits.global_rate, 1)
        self._chats: dict[int, list[_Window]] = {}

    def spend(self, chat_id: int, now: float) -> float:
        """Count one write and return 0, or count nothing and return the seconds to wait."""
        if chat_id not in self._chats:
            self._chats[chat_id] = [self._overall, *self._windows(chat_id)]
        windows = self._chats[chat_id]
        wait = max(window.wait(now) for window in windows)
        if wait > 0:
            return wait
        for window in windows:
            window.spend(now)
        return 0

    def _windows(self, chat_id: int) -> list[_Window]:
        if chat_id < 0:
            return [_Window(self.limits.group_rate, 60)]
        rate = 3 * self.limits.group_rate
        burst = math.ceil(rate * _BURST_SECONDS / 60) + _BURST_EXTRA
        return [_Window(rate, 60), _Window(burst, _BURST_SECONDS)]
