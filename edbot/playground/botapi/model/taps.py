"""Button taps, and the toasts that answer them."""

from __future__ import annotations

import asyncio
from collections.abc import Generator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from edbot.playground.botapi.model.messages import Json, Message, User
from edbot.playground.botapi.model.updates import Update

PATIENCE = 30


class Toast(NamedTuple):
    text: str
    url: str | None
    alert: bool
    time: float
    accepted: bool  # False for an answer that was refused, which the player never saw


@dataclass(eq=False, slots=True)
class Tap:
    """Await it for the toast that the player sees. `answers` also holds the refused attempts."""

    id: str
    user: User
    message: Message
    data: str
    time: float
    toast: Toast | None = None
    answers: list[Toast] = field(default_factory=list)
    update: Update | None = field(default=None, repr=False)
    _answered: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    def __await__(self) -> Generator[Any, None, Toast]:
        return self.wait().__await__()

    async def wait(self, timeout: float | None = PATIENCE) -> Toast:
        if not self.toast:
            try:
                async with asyncio.timeout(timeout):
                    await self._answered.wait()
            except TimeoutError:
                raise TimeoutError(f"No toast within {timeout} s for {self}") from None
        assert self.toast
        return self.toast

    def record(self, answer: Toast) -> None:
        self.answers.append(answer)
        if answer.accepted:
            self.toast = answer
            self._answered.set()

    def to_json(self) -> Json:
        message, chat = self.message, self.message.chat
        fields: Json = {
            "id": self.id,
            "from": self.user.to_json(),
            "chat_instance": chat.instance,
            "data": self.data,
        }
        if message.inline_id:
            return fields | {"inline_message_id": message.inline_id}
        if message.deleted:
            return fields | {
                "message": {"chat": chat.to_json(), "message_id": message.id, "date": 0}
            }
        return fields | {"message": message.to_json()}
