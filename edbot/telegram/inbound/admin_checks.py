"""Asking Telegram who is an admin, for parked updates. A slow answer holds up only that chat."""

import asyncio
import json
import logging
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple, TypeVar

from telegram import ChatMember
from telegram.error import BadRequest, TelegramError

from edbot.runtime.background import Background
from edbot.service.traffic import parking
from edbot.telegram.client import Client
from edbot.telegram.context import Admin, MustAskTelegram
from edbot.telegram.inbound.intake import Intake
from edbot.telegram.inbound.reading.updates import Incoming
from edbot.telegram.screens import Answer
from edbot.writer.lookups import CHAT
from edbot.writer.transaction import Duty, Tx

log = logging.getLogger(__name__)

T = TypeVar("T")

_PATIENCE = 5.0
"""For all the questions of a batch together."""
_TRIES = 2
_QUESTIONS_AT_ONCE = 20
_WRITES_AT_ONCE = 4
"""Hundreds of chats may be waiting after downtime, and taps must get in between them."""
_LOOK_EVERY = 2.0


class _Parked(NamedTuple):
    id: int
    incoming: Incoming

    @property
    def user_id(self) -> int:
        return self.incoming.user.id if self.incoming.user else 0


class AdminChecks:
    def __init__(self, intake: Intake, client: Client) -> None:
        self._intake = intake
        self._writer = intake.writer
        self._client = client
        self._turns = asyncio.Semaphore(_WRITES_AT_ONCE)
        self._draining: set[int] = set()

    async def run(self) -> None:
        background = Background()
        try:
            while True:
                for chat_id in set(await self._writer.insist(parking.waiting_chats)):
                    if chat_id not in self._draining:
                        self._draining.add(chat_id)
                        background.start(self._drain(chat_id))
                await self._writer.sleep(Duty.UNPARK, _LOOK_EVERY)
        finally:
            await background.close()
            self._draining.clear()

    async def _drain(self, chat_id: int) -> None:
        try:
            while True:
                address, rows = await self._in_turn(partial(_queue, chat_id=chat_id))
                if not rows:
                    break
                read = self._intake.dispatch.read
                batch = [_Parked(id, read(json.loads(raw))) for id, raw in rows]
                await self._resolve(address, batch)
            self._writer.wake(Duty.UNPARK)  # one may have been parked since we last looked
        finally:
            self._draining.discard(chat_id)

    async def _resolve(self, address: int, batch: list[_Parked]) -> None:
        """The first question is asked about everyone in the queue, so that waits do not add up."""
        questions: dict[int, asyncio.Task[Admin]] = {}
        try:
            for position, parked in enumerate(batch):
                if await self._settle(parked, Admin.UNASKED):
                    continue
                if not questions:
                    questions = self._ask_about(address, (p.user_id for p in batch[position:]))
                await self._settle(parked, await questions[parked.user_id])
        finally:
            for question in questions.values():
                question.cancel()

    async def _settle(self, parked: _Parked, admin: Admin) -> bool:
        """False if its handler needs to know more."""
        id, incoming = parked
        try:
            outcome = await self._in_turn(partial(self._apply, id, incoming, admin))
        except Exception as error:
            self._intake.skip(incoming, error)
            await self._in_turn(partial(parking.release, parked_id=id))
            return True
        if isinstance(outcome, Answer):
            self._intake.answers.say(incoming, outcome)
        return not isinstance(outcome, MustAskTelegram)

    async def _in_turn(self, work: Callable[[Tx], T]) -> T:
        async with self._turns:
            return await self._writer.insist(work)

    def _apply(
        self, parked_id: int, incoming: Incoming, admin: Admin, tx: Tx
    ) -> Answer | MustAskTelegram | None:
        if not parking.is_waiting(tx, parked_id):
            return None
        try:
            answer = self._intake.dispatch.apply(tx, incoming, admin, fresh=False)
        except MustAskTelegram as question:
            return question
        parking.release(tx, parked_id)
        return answer.finish()

    def _ask_about(self, address: int, user_ids: Iterable[int]) -> dict[int, asyncio.Task[Admin]]:
        turns = asyncio.Semaphore(_QUESTIONS_AT_ONCE)

        async def ask(user_id: int) -> Admin:
            try:
                async with asyncio.timeout(_PATIENCE), turns:
                    return await self._ask(address, user_id)
            except TimeoutError:
                log.warning("Cannot check for an admin: no answer in %d s", _PATIENCE)
                return Admin.UNKNOWN

        return {user_id: asyncio.create_task(ask(user_id)) for user_id in dict.fromkeys(user_ids)}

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


def _queue(tx: Tx, chat_id: int) -> tuple[int, list[tuple[int, str]]]:
    """The chat's id at Telegram, and the ids and payloads in its queue."""
    rows = [(parked.id, parked.payload) for parked in parking.queue_of(tx, chat_id)]
    return (tx.get(CHAT, chat_id).telegram_id or 0) if rows else 0, rows
