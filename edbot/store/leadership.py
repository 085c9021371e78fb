"""Choosing the one process that polls, sends and fires timers.

The leader holds an advisory lock on a connection of its own. PostgreSQL frees it at once when the
process dies, and after `_SILENCE` seconds when it freezes. No clocks are compared.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from typing import Any

from edbot.store import postgres
from edbot.store.database import Database

log = logging.getLogger(__name__)

_SILENCE = 2.5
_BEAT = 0.25

Duties = Callable[[], Coroutine[Any, Any, None]]


class Leadership:
    def __init__(self, database: Database, on_news: Callable[[], None]) -> None:
        """`on_news` is called when another replica has committed work for the leader."""
        self._database = database
        self._on_news = on_news
        self._sure_until = 0.0
        self.took_over = False
        """Whether it has had to stand by, so that another may have led until a moment ago."""

    @property
    def held(self) -> bool:
        """False at once in a process that thaws, before it has noticed that it was replaced."""
        return time.monotonic() < self._sure_until

    async def run(self, duties: Duties) -> None:
        """Run the duties whenever this process leads, and stand by in between."""
        if self._database.path:
            self._sure_until = float("inf")
            return await duties()

        import psycopg  # an optional extra

        url = self._database.engine.url.set(drivername="postgresql")
        while True:
            try:
                async with await psycopg.AsyncConnection.connect(
                    url.render_as_string(hide_password=False), autocommit=True
                ) as connection:
                    await self._stand_by(connection)
                    await self._lead(connection, duties)
            except (psycopg.Error, TimeoutError) as error:
                log.debug("No leadership connection: %s", error)
            await asyncio.sleep(_BEAT)

    async def _stand_by(self, connection: Any) -> None:
        await connection.execute(f"SET idle_session_timeout = '{_SILENCE}s'")
        while True:
            asked_at = time.monotonic()
            answer = await connection.execute(
                f"SELECT pg_try_advisory_lock({postgres.LEADER_LOCK})", prepare=False
            )
            if (await answer.fetchone())[0]:
                self._sure_until = asked_at + _SILENCE
                return
            self.took_over = True
            await asyncio.sleep(_BEAT)

    async def _lead(self, connection: Any, duties: Duties) -> None:
        log.info("This replica now leads")
        working = asyncio.create_task(duties())
        try:
            await connection.execute(f"LISTEN {postgres.CHANNEL}")
            while not working.done():
                async for _ in connection.notifies(timeout=_BEAT):
                    self._on_news()
                asked_at = time.monotonic()
                await connection.execute("SELECT 1", prepare=False)
                self._sure_until = asked_at + _SILENCE
            working.result()
        finally:
            working.cancel()
            await asyncio.wait([working])
            self._sure_until = 0.0
            log.info("This replica no longer leads")
