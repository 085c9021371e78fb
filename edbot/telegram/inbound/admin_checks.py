"""Asking Telegram who is an admin. A slow answer holds up only that chat."""

import asyncio
import logging
from collections.abc import Callable

from telegram import ChatMember
from telegram.error import BadRequest, TelegramError

from edbot.telegram.client import Client
from edbot.telegram.context import Admin

log = logging.getLogger(__name__)

_PATIENCE = 5.0
"""For all the questions of a queue together."""
_TRIES = 2
_QUESTIONS_AT_ONCE = 20


class AdminChecks:
    def __init__(self, client: Client, answered: Callable[[], object]) -> None:
        self._client = client
        self._answered = answered
        self._questions: dict[int, asyncio.Task[Admin]] = {}
        """By the id in the inbox of the update that each is for."""

    def answer(self, waiting_id: int) -> Admin:
        question = self._questions.get(waiting_id)
        if question is None or not question.done():
            return Admin.UNASKED
        return Admin.UNKNOWN if question.cancelled() or question.exception() else question.result()

    def drop(self, waiting_id: int) -> None:
        self._questions.pop(waiting_id, None)

    def drop_all(self) -> None:
        while self._questions:
            self._questions.popitem()[1].cancel()

    def ask(self, address: int, senders: dict[int, int]) -> None:
        """If the first in a queue is not asked about yet, all are, so that waits do not add up."""
        if next(iter(senders)) in self._questions:
            return
        turns = asyncio.Semaphore(_QUESTIONS_AT_ONCE)

        async def ask(user_id: int) -> Admin:
            try:
                async with asyncio.timeout(_PATIENCE), turns:
                    return await self._ask(address, user_id)
            except TimeoutError:
                log.warning("Cannot check for an admin: no answer in %d s", _PATIENCE)
                return Admin.UNKNOWN

        asked = {user: asyncio.create_task(ask(user)) for user in dict.fromkeys(senders.values())}
        self._questions |= {waiting_id: asked[user] for waiting_id, user in senders.items()}
        for question in asked.values():
            question.add_done_callback(lambda _: self._answered())

    async def _ask(self, address: int, user_id: int) -> Admin:
        for _ in range(_TRIES):
            try:
                return Admin.YES if await self._is_admin(address, user_id) else Admin.NO
            except TelegramError as error:
                log.warning("Cannot check for an admin: %s", error)
        return Admin.UNKNOWN

    async def _is_admin(self, address: int, user_id: int) -> bool:
        """The list can lack anonymous admins, but only an admin bot is promised the other call."""
        try:
            member = await self._client.get_chat_member(address, user_id)
        except BadRequest:
            admins = await self._client.get_chat_administrators(address)
            return any(admin.user.id == user_id for admin in admins)
        return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)
