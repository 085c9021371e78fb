"""Fetching updates. PTB's `Updater` confirms them unhandled, so a crash would lose some."""

import asyncio
import time
from typing import Any

from telegram.error import TelegramError

from edbot.store.database import DatabaseAway
from edbot.telegram.client import Client, pause_after, persist, update_id_of
from edbot.telegram.inbound.intake import Intake
from edbot.writer.queue import ANSWERS_FIRST, RETRY_PAUSE

_LONG_POLL = 25
_FULL_PAGE = 100
_CONNECTS_WITHIN = 1.0
_SILENT_FOR_TOO_LONG = 60.0
_FRUITLESS_POLL = 0.5
"""The least that a long poll takes if it brings nothing new, should the server not wait."""


class Polling:
    def __init__(self, intake: Intake, client: Client) -> None:
        self._intake = intake
        self._client = client
        self._caught_up = asyncio.Event()
        self._heard_at = time.monotonic()

    @property
    def alive(self) -> bool:
        return time.monotonic() - self._heard_at < _SILENT_FOR_TOO_LONG

    async def caught_up(self, _wholly: bool) -> None:
        """Returns once no update from before a break is still at Telegram."""
        await self._caught_up.wait()

    async def run(self) -> None:
        self._caught_up.clear()
        self._heard_at = time.monotonic()
        await persist(self._client.delete_webhook, "switch to polling")
        offset, repeated, full, cold = None, True, False, True
        while True:
            began_at, waits = time.monotonic(), self._caught_up.is_set() and not full
            page, failures = await self._fetch(offset, waits=waits)
            full, after_break = len(page) == _FULL_PAGE, not self._caught_up.is_set()
            if after_break:
                self._intake.writer.note_recovery()
            try:
                await self._intake.accept(page, full=full, after_break=after_break)
            except DatabaseAway:
                self._caught_up.clear()
                repeated = True
                await self._intake.writer.clock.sleep(RETRY_PAUSE)
                continue
            # The server answers an offset that it has just seen with one update at most.
            may_be_cut = len(page) == 1 and (repeated or failures)
            if cold:  # each toast must open a connection, so the confirmation would overtake them
                await self._intake.answers.wait(_CONNECTS_WITHIN)
                cold = bool(may_be_cut)
            # Ids start again at random after a quiet week, so an offset is only ever used once.
            offset, previous = _offset_after(page), offset
            repeated = offset == previous
            if not full and not may_be_cut:
                self._caught_up.set()
            if repeated and (waits or page):
                await self._intake.writer.clock.sleep(began_at + _FRUITLESS_POLL - time.monotonic())
            elif not full:
                await self._intake.writer.clock.sleep(ANSWERS_FIRST)

    async def _fetch(self, offset: int | None, *, waits: bool) -> tuple[list[Any], int]:
        """The page, and how many calls failed before it came."""
        failures = 0
        while True:
            try:
                wait = _LONG_POLL if waits and not failures else 0
                page = await self._client.next_page(offset, wait)
            except TelegramError as error:
                self._caught_up.clear()
                await self._intake.writer.clock.sleep(pause_after(error, failures, "fetch updates"))
                failures += 1
            else:
                self._heard_at = time.monotonic()
                return page, failures


def _offset_after(page: list[Any]) -> int | None:
    ids = (update_id_of(raw) for raw in reversed(page))
    return next((id + 1 for id in ids if id is not None), None)
