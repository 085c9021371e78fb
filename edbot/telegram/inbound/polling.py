"""Fetching updates. PTB's `Updater` confirms them unhandled, so a crash would lose some."""

import asyncio
import logging
import time
from typing import Any

from telegram.error import TelegramError

from edbot.runtime import metrics
from edbot.store.database import DatabaseAway
from edbot.telegram.client import Client, pause_after, persist
from edbot.telegram.inbound.intake import Intake
from edbot.telegram.inbound.updates import Incoming, Unreadable, read_update
from edbot.writer.queue import ANSWERS_FIRST, RETRY_PAUSE

log = logging.getLogger(__name__)

_LONG_POLL = 25
_FULL_PAGE = 100
_SILENT_FOR_TOO_LONG = 60.0


class Polling:
    def __init__(self, intake: Intake, client: Client) -> None:
        self._intake = intake
        self._client = client
        self._caught_up = asyncio.Event()
        self._heard_at = time.monotonic()

    @property
    def alive(self) -> bool:
        return time.monotonic() - self._heard_at < _SILENT_FOR_TOO_LONG

    async def caught_up(self) -> None:
        """Returns once no update from before a break is still waiting."""
        await self._caught_up.wait()

    async def run(self) -> None:
        self._caught_up.clear()
        self._heard_at = time.monotonic()
        await persist(self._client.delete_webhook, "switch to polling")
        offset = None
        while True:
            raws = await self._fetch(offset)
            if not self._caught_up.is_set():
                self._intake.writer.note_recovery()
            try:
                await self._intake.accept(self._readable(raws))
            except DatabaseAway:
                self._caught_up.clear()
                await asyncio.sleep(RETRY_PAUSE)
                continue
            # Ids start again at random after a quiet week, so an offset is only ever used once.
            offset = raws[-1]["update_id"] + 1 if raws else None
            if len(raws) < _FULL_PAGE:
                self._caught_up.set()
                await asyncio.sleep(ANSWERS_FIRST)

    async def _fetch(self, offset: int | None) -> list[Any]:
        failures = 0
        while True:
            try:
                wait = _LONG_POLL if self._caught_up.is_set() else 0
                raws = await self._client.raw_updates(offset, wait)
            except TelegramError as error:
                self._caught_up.clear()
                await pause_after(error, failures, "fetch updates")
                failures += 1
            else:
                self._heard_at = time.monotonic()
                return raws

    def _readable(self, raws: list[Any]) -> list[Incoming]:
        updates = []
        for raw in raws:
            try:
                updates.append(read_update(raw, self._intake.dispatch.routes))
            except Unreadable as error:
                metrics.UPDATES.labels("skipped").inc()
                log.error("Skipped update %r, which cannot be read: %s", raw["update_id"], error)
        return updates
