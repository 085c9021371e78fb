"""Making pictures and documents in a process of their own, so that none delays a tap."""

import asyncio
import time
from collections.abc import Callable, Mapping
from contextlib import closing
from functools import partial
from typing import NamedTuple

from edbot.language.i18n import translator
from edbot.runtime import side_jobs
from edbot.runtime.side_jobs import Background
from edbot.runtime.worker import Worker
from edbot.store.database import Database, DatabaseAway
from edbot.telegram.delivery import outbox
from edbot.telegram.screens import File, FileOrder
from edbot.writer.queue import RETRY_PAUSE, Writer
from edbot.writer.transaction import CHAT, Tx

_KEEP_SECONDS = 600


class FileJob(NamedTuple):
    message_id: int
    """In the outbox."""
    chat_id: int
    language: str
    order: FileOrder


class FileMaker:
    def __init__(
        self, writer: Writer, database_url: str, makers: Mapping[str, Callable[..., File]]
    ) -> None:
        self._writer = writer
        self._database_url = database_url
        self._makers = makers
        self._worker = Worker()
        self._background = Background()
        self._making: set[int] = set()
        self._made: dict[int, tuple[float, File | None]] = {}

    def start(self, job: FileJob) -> None:
        if job.message_id not in self._making and job.message_id not in self._made:
            self._making.add(job.message_id)
            self._background.start(self._fulfil(job))

    def finished(self) -> dict[int, File | None]:
        """By outbox id; None where making it failed. A file that nobody collects is let go."""
        oldest = time.monotonic() - _KEEP_SECONDS
        self._made = {id: made for id, made in self._made.items() if made[0] > oldest}
        return {id: file for id, (_, file) in self._made.items()}

    def discard(self, message_id: int) -> None:
        self._made.pop(message_id, None)

    async def close(self) -> None:
        await self._background.close()
        self._worker.close()

    async def _fulfil(self, job: FileJob) -> None:
        def call_sender(tx: Tx) -> None:
            if chat := tx.find(CHAT, job.chat_id):
                outbox.call_sender(tx, chat.id)

        try:
            file = await self._make(job)
            self._made[job.message_id] = (time.monotonic(), file)
        except DatabaseAway:
            await asyncio.sleep(RETRY_PAUSE)  # the sender will ask again
        finally:
            self._making.discard(job.message_id)
        await self._writer.keep_submitting(call_sender)

    async def _make(self, job: FileJob) -> File | None:
        _, _, language, order = job
        try:
            maker = self._makers[order.maker]
            return await self._worker.run(
                partial(_make, maker, self._database_url, language, order)
            )
        except DatabaseAway:
            raise
        except Exception as error:
            side_jobs.report("making a file", error, order.maker)
            return None


def _make(maker: Callable[..., File], database_url: str, language: str, order: FileOrder) -> File:
    with closing(Database(database_url)) as database, database.reading() as session:
        return maker(session, translator(language), **order.arguments)
