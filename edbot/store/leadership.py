"""Choosing the one process that polls, sends and fires timers.

The leader holds an advisory lock on a connection of its own. PostgreSQL frees it at once when the
process dies, and after `_SILENCE` seconds when it freezes. No clocks are compared. A leader that
is out of touch with Telegram makes way, but only for a replica that is in touch.
"""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any

from sqlalchemy import text
from sqlalchemy.orm import Session

from edbot.store import postgres
from edbot.store.database import REVISION, Database
from edbot.store.postgres import hang_up

log = logging.getLogger(__name__)

_SILENCE = 2.5
_BEAT = 0.25
_OUTDONE_FOR = 8.0
"""Longer than replicas can differ in noticing an outage that they share, or its end."""
_IS_LOCKED = text("SELECT NOT pg_try_advisory_xact_lock_shared(CAST(:key AS bigint))")
_RUNNING = f"SELECT pg_advisory_lock_shared({postgres.RUNNING_LOCK})"
_TAKE_LEAD = f"SELECT pg_try_advisory_lock({postgres.LEADER_LOCK})"
_OTHERS_IN_TOUCH = f"SELECT NOT pg_try_advisory_xact_lock({postgres.IN_TOUCH_LOCK})"

Duties = Callable[[], Coroutine[Any, Any, None]]


class Leadership:
    def __init__(
        self, database: Database, on_news: Callable[[], None], in_touch: Callable[[], bool]
    ) -> None:
        """`on_news` is called when another replica has committed work for the leader."""
        self._database = database
        self._on_news = on_news
        self._in_touch = in_touch
        self._says_in_touch = False
        self._sure_until = 0.0
        self._term = 0
        """A second lock, which names this spell of leading and lasts just as long."""
        self.shared = not database.path
        """Whether other processes can lead too. A SQLite file has only this one."""
        self.shut_out = False
        """Whether its last try at taking part in the election has failed."""

    @property
    def held(self) -> bool:
        """False at once in a process that thaws, before it has noticed that it was replaced."""
        return time.monotonic() < self._sure_until

    def confirm(self, session: Session) -> bool:
        """Whether we still lead, asked under the write lock before marking work as under way.

        If so, the next leader's first transaction comes after this one, and finds the marks.
        """
        return not self.shared or bool(session.scalar(_IS_LOCKED, {"key": self._term}))

    async def run(self, duties: Duties) -> None:
        """Run the duties whenever this process leads, and stand by in between."""
        if not self.shared:
            self._sure_until = float("inf")
            return await duties()

        import psycopg  # an optional extra

        while True:
            try:
                async with _session(self._database) as connection:
                    await _ask(connection, _RUNNING)
                    self._says_in_touch = False
                    await self._stand_by(connection)
                    await self._lead(connection, duties)
            except (psycopg.Error, TimeoutError) as error:
                if not self.shut_out:
                    cause = str(error).partition("\n")[0]
                    log.warning("This replica cannot take part in choosing a leader: %s", cause)
                self.shut_out = True
            await asyncio.sleep(_BEAT)

    async def _stand_by(self, connection: Any) -> None:
        while True:
            asked_at = time.monotonic()
            leads = not await self._is_outdone(connection) and await _ask(connection, _TAKE_LEAD)
            self.shut_out = False
            if leads:
                self._sure_until = asked_at + _SILENCE
                return
            await asyncio.sleep(_BEAT)

    async def _lead(self, connection: Any, duties: Duties) -> None:
        self._term = secrets.randbits(63)
        await _ask(connection, f"SELECT pg_advisory_lock({self._term})")
        log.info("This replica now leads")
        working = asyncio.create_task(duties())
        try:
            await _ask(connection, f"LISTEN {postgres.CHANNEL}")
            fit_at = time.monotonic()
            while not working.done():
                async for _ in connection.notifies(timeout=_BEAT):
                    self._on_news()
                asked_at = time.monotonic()
                if not await self._is_outdone(connection):
                    fit_at = asked_at
                elif asked_at - fit_at > _OUTDONE_FOR:
                    log.warning("This replica cannot reach Telegram, and another one can")
                    return
                self._sure_until = asked_at + _SILENCE
            working.result()
        finally:
            self._sure_until = 0.0
            working.cancel()
            await asyncio.wait([working])
            log.info("This replica no longer leads")

    async def _is_outdone(self, connection: Any) -> bool:
        """Whether another replica reaches Telegram while we do not. It also checks the schema."""
        self._database.expect(await _ask(connection, REVISION))
        in_touch = self._in_touch()
        if in_touch != self._says_in_touch:
            verb = "lock" if in_touch else "unlock"
            await _ask(connection, f"SELECT pg_advisory_{verb}_shared({postgres.IN_TOUCH_LOCK})")
            self._says_in_touch = in_touch
        return not in_touch and await _ask(connection, _OTHERS_IN_TOUCH)


async def listen(database: Database, channel: str, hear: Callable[[str | None], None]) -> None:
    """For ever. None stands for whatever was said while it was not connected."""
    import psycopg

    while True:
        with suppress(psycopg.Error, TimeoutError):
            async with _session(database) as connection:
                await _ask(connection, f"LISTEN {channel}")
                hear(None)
                while await _ask(connection, "SELECT true"):
                    async for notification in connection.notifies(timeout=_SILENCE / 4):
                        hear(notification.payload)
        await asyncio.sleep(_BEAT)


async def obstacle(database: Database) -> str | None:
    """Why a replica could not take part in the election, if it could not. It disturbs no leader."""
    import psycopg

    key = secrets.randbits(63)
    try:
        async with _session(database) as connection:
            await _ask(connection, f"SELECT pg_try_advisory_lock({key}), pg_advisory_lock({key})")
            await _ask(connection, f"LISTEN {postgres.CHANNEL}")
    except (psycopg.Error, TimeoutError) as error:
        return str(error).partition("\n")[0]
    return None


@asynccontextmanager
async def _session(database: Database) -> AsyncIterator[Any]:
    import psycopg

    # Not the URL: libpq reads one differently, and quotes it whole when it cannot.
    _, options = database.engine.dialect.create_connect_args(database.engine.url)
    try:
        async with await psycopg.AsyncConnection.connect(**options, autocommit=True) as connection:
            await _ask(connection, f"SET idle_session_timeout = '{_SILENCE}s'")
            yield connection
    except psycopg.Error:
        # psycopg can raise this in place of a cancellation, and our callers would connect again.
        if (task := asyncio.current_task()) and task.cancelling():
            raise asyncio.CancelledError from None
        raise


async def _ask(connection: Any, statement: str) -> Any:
    """The first value. Fails if it takes so long that the server may have ended the session."""
    # Not a timeout: psycopg answers cancellation by waiting for the silent server once more.
    alarm = asyncio.get_running_loop().call_later(_SILENCE, hang_up, connection.fileno())
    try:
        answer = await connection.execute(statement, prepare=False)
        return answer.description and (await answer.fetchone())[0]
    finally:
        alarm.cancel()
