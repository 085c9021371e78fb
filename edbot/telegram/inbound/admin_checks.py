"""Asking Telegram who is an admin, for parked updates. A slow answer holds up only that chat."""

import json
import logging
from functools import partial
from typing import NamedTuple

from telegram import ChatMember
from telegram.error import BadRequest, TelegramError

from edbot.runtime.background import Background
from edbot.service.traffic import parking
from edbot.telegram.client import Client
from edbot.telegram.context import Admin, MustAskTelegram
from edbot.telegram.inbound.intake import Intake
from edbot.telegram.inbound.updates import Incoming, read_update
from edbot.telegram.screens import Answer
from edbot.writer.lookups import CHAT
from edbot.writer.transaction import Duty, Tx

log = logging.getLogger(__name__)

_PATIENCE = 4.0
_TRIES = 2
_LOOK_EVERY = 2.0


class _Parked(NamedTuple):
    id: int
    payload: str
    address: int | None


class AdminChecks:
    def __init__(self, intake: Intake, client: Client) -> None:
        self._intake = intake
        self._writer = intake.writer
        self._client = client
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
        known: dict[int, Admin] = {}
        try:
            while parked := await self._writer.insist(partial(_first, chat_id=chat_id)):
                await self._resolve(parked, known)
            self._writer.wake(Duty.UNPARK)  # one may have been parked since we last looked
        finally:
            self._draining.discard(chat_id)

    async def _resolve(self, parked: _Parked, known: dict[int, Admin]) -> None:
        incoming = read_update(json.loads(parked.payload), self._intake.dispatch.routes)
        user_id = incoming.user.id if incoming.user else 0
        admin = known.get(user_id, Admin.UNASKED)
        try:
            outcome = await self._writer.insist(partial(self._apply, parked.id, incoming, admin))
        except Exception as error:
            self._intake.skip(incoming, error)
            await self._writer.insist(partial(parking.release, parked_id=parked.id))
            return
        if isinstance(outcome, MustAskTelegram):
            known[user_id] = await self._ask(parked.address or 0, user_id)
        elif outcome is not None:
            self._intake.answers.say(incoming, outcome)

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

    async def _ask(self, chat_id: int, user_id: int) -> Admin:
        for _ in range(_TRIES):
            try:
                return Admin.YES if await self._is_admin(chat_id, user_id) else Admin.NO
            except (TelegramError, KeyError, TypeError) as error:  # the last two: a strange answer
                log.warning("Cannot check for an admin: %s", error)
        return Admin.UNKNOWN

    async def _is_admin(self, chat_id: int, user_id: int) -> bool:
        """The list can lack anonymous admins, but only an admin bot is promised the other call."""
        try:
            member = await self._client.get_chat_member(chat_id, user_id, read_timeout=_PATIENCE)
        except BadRequest:
            admins = await self._client.get_chat_administrators(chat_id, read_timeout=_PATIENCE)
            return any(admin.user.id == user_id for admin in admins)
        return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)


def _first(tx: Tx, chat_id: int) -> _Parked | None:
    parked = parking.first_in(tx, chat_id)
    if parked is None:
        return None
    return _Parked(parked.id, parked.payload, tx.get(CHAT, chat_id).telegram_id)
