"""Making pictures and documents in a process of their own, so that none delays a tap."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import closing
from multiprocessing.connection import Connection, wait
from typing import NamedTuple

from edbot.background import Background
from edbot.i18n import translator
from edbot.service import outbox
from edbot.service.lookups import CHAT
from edbot.service.transaction import Tx
from edbot.service.writer import RETRY_PAUSE, Writer
from edbot.store.database import Database, DatabaseAway
from edbot.telegram.screens import File, FileOrder

log = logging.getLogger(__name__)

_KEEP_SECONDS = 600


class Commission(NamedTuple):
    message_id: int
    """In the outbox."""
    chat_id: int
    language: str
    order: FileOrder


class Workshop:
    def __init__(
        self, writer: Writer, database_url: str, makers: Mapping[str, Callable[..., File]]
    ) -> None:
        self._writer = writer
        self._database_url = database_url
        self._makers = makers
        self._pool: ProcessPoolExecutor | None = None
        self._lifeline = multiprocessing.Pipe(duplex=False)
        self._background = Background()
        self._making: set[int] = set()
        self._made: dict[int, tuple[float, File | None]] = {}

    def start(self, commission: Commission) -> None:
        if commission.message_id not in self._making and commission.message_id not in self._made:
            self._making.add(commission.message_id)
            self._background.start(self._fulfil(commission))

    def finished(self) -> dict[int, File | None]:
        """By outbox id; None where making it failed. A file that nobody collects is let go."""
        oldest = time.monotonic() - _KEEP_SECONDS
        self._made = {id: made for id, made in self._made.items() if made[0] > oldest}
        return {id: file for id, (_, file) in self._made.items()}

    def discard(self, message_id: int) -> None:
        self._made.pop(message_id, None)

    async def close(self) -> None:
        await self._background.close()
        self._lifeline[1].close()
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    async def _fulfil(self, commission: Commission) -> None:
        def call_sender(tx: Tx) -> None:
            if chat := tx.find(CHAT, commission.chat_id):
                outbox.call_sender(tx, chat)

        try:
            file = await self._make(commission)
            self._made[commission.message_id] = (time.monotonic(), file)
        except DatabaseAway:
            await asyncio.sleep(RETRY_PAUSE)  # the sender will ask again
        finally:
            self._making.discard(commission.message_id)
        await self._writer.insist(call_sender)

    async def _make(self, commission: Commission) -> File | None:
        self._pool = self._pool or ProcessPoolExecutor(
            1, multiprocessing.get_context("spawn"), _settle_in, (self._lifeline[0],)
        )
        _, _, language, order = commission
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._pool, _make, self._makers[order.maker], self._database_url, language, order
            )
        except DatabaseAway:
            raise
        except Exception as error:
            log.exception("Cannot make a file: %s", order.maker)
            if isinstance(error, BrokenExecutor):
                self._pool = None
            return None


def _settle_in(lifeline: "Connection[object, object]") -> None:
    """In the worker: yield the processor to the bot, and end with it, even if it is killed."""

    def watch() -> None:
        wait([lifeline])
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(19)
    threading.Thread(target=watch, daemon=True).start()


def _make(maker: Callable[..., File], database_url: str, language: str, order: FileOrder) -> File:
    with closing(Database(database_url)) as database, database.reading() as session:
        return maker(session, translator(language), **order.arguments)
