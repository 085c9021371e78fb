"""Refusals, worded as Telegram words them."""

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
