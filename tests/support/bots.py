"""The real bot against the local Bot API: inside the test's event loop, or as a process."""

import asyncio
import os
import signal
import sys
from contextlib import closing, suppress
from pathlib import Path

from edbot import app
from edbot.settings import Settings
from edbot.store.database import Database
from edbot.telegram.delivery.channel import TelegramChannel
from edbot.writer.transaction import Tx
from tests.support import shortcuts
from tests.support.clock import CRAWL, Clock
from tests.support.exports import exported_games

ROOT = Path(__file__).parents[2]
FAST = {"group_rate": 60_000, "global_rate": 10_000, "settle_seconds": 0, "backup_keep": 0}


def stored_games(database_url):
    with closing(Database(database_url)) as database, database.reading() as session:
        return list(exported_games(session))


class Bot:
    """In this process, on a clock that only the test moves."""

    def __init__(self, api, database_url, clock=None, **settings):
        self.api = api
        self.database_url = database_url
        fast = FAST | {"group_rate": FAST["group_rate"] / CRAWL}
        self.settings = {"token": api.token, "api_url": api.url, **fast, **settings}
        self.database = shortcuts.quick_database(database_url)
        self.clock = clock or Clock()
        self._task = None

    def now(self):
        return self.clock()

    def skip(self, seconds):
        """Move the bot's clock. Its timers and other duties notice at once."""
        self.clock.skip(seconds)

    async def start(self):
        await asyncio.to_thread(shortcuts.migrate, self.database)
        settings = Settings(_env_file=None, database_url=self.database_url, **self.settings)
        served = self.api.counts["getUpdates", 200] + self.api.counts["setWebhook", 200]
        self._task = asyncio.create_task(self._serve(settings))
        await self.api.until(
            lambda: (
                (self._task.done() and self._task.result())
                or self.api.counts["getUpdates", 200] + self.api.counts["setWebhook", 200] > served
            )
        )
        return self

    async def _serve(self, settings):
        async with app.assembled(settings, self.database, self.clock) as bot:
            self._runner = bot.runner
            await bot.run()

    async def stop(self):
        task, self._task = self._task, None
        if task:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task
        self.database.close()

    async def restart(self, downtime=0):
        await self.stop()
        self.skip(downtime)
        await self.start()

    async def idle(self):
        """Until every update is handled, and all that is due is done and written.

        For showing that nothing happens.
        """

        def nothing_left():
            if self.api.updates.pending:
                return False
            # One snapshot, so that work cannot slip from one table to the next unseen.
            with self.database.reading() as session:
                if self._runner.has_work(session):
                    return self.clock.hurry(_LONGEST_TICK)
                return not session.connection().exec_driver_sql(_UNFINISHED).first()

        await self.api.until(nothing_left)

    async def hurry_until(self, condition):
        """Like `api.until`, with the side jobs' pauses cut short."""
        return await self.api.until(lambda: condition() or self.clock.hurry(_LONGEST_TICK))

    def query(self, sql):
        with self.database.reading() as session:
            return session.connection().exec_driver_sql(sql).all()

    def transact(self, work):
        """Run `work(tx)` in a transaction of the test's own."""
        with self.database.writing() as session:
            return work(Tx(session, self.now(), channels=[TelegramChannel()]))

    def games(self):
        return stored_games(self.database_url)


_LONGEST_TICK = 2.0
"""No duty looks for due work more seldom than this."""
_UNFINISHED = """
    SELECT id FROM sender_states WHERE due_at IS NOT NULL OR write_token IS NOT NULL
    UNION ALL SELECT id FROM outbox
"""


def environment(**settings):
    """For `python -m edbot` from this checkout, with these settings and no others."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("EDBOT_")}
    ours = {f"EDBOT_{name.upper()}": str(value) for name, value in settings.items()}
    return inherited | ours | {"PYTHONPATH": str(ROOT)}


async def run_edbot(*arguments, cwd, **settings):
    """One command to its end: (exit code, stdout, stderr)."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "edbot", *map(str, arguments)),
        cwd=cwd,
        env=environment(**settings),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )
    try:
        out, err = await asyncio.wait_for(process.communicate(), 90)
    finally:
        if process.returncode is None:
            process.kill()
    return process.returncode, out.decode(), err.decode()


class BotProcess:
    """`edbot run`, to be killed, frozen and started again. Its output goes to `log`."""

    def __init__(self, api, database_url, folder, name="bot", **settings):
        self.api = api
        self.database_url = database_url
        self.settings = {"token": api.token, "api_url": api.url, **FAST, **settings}
        self.command = [sys.executable, "-m", "edbot", "run"]
        self.log = Path(folder) / f"{name}.log"
        self.process = None

    async def start(self, *, wait=True):
        self.log.touch()
        starts = self.log.read_text().count("Running as")
        with self.log.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *self.command,
                cwd=self.log.parent,
                env=environment(database_url=self.database_url, **self.settings),
                stdout=log,
                stderr=log,
            )
        while wait and self.log.read_text().count("Running as") == starts:
            assert self.process.returncode is None, self.log.read_text()
            await asyncio.sleep(0.02)
        return self

    async def stop(self, how=signal.SIGTERM):
        """Returns the exit code."""
        if self.process.returncode is None:
            self.process.send_signal(how)
        return await self.process.wait()

    async def kill(self):
        await self.stop(signal.SIGKILL)

    def freeze(self):
        self.process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self.process.send_signal(signal.SIGCONT)

    def games(self):
        return stored_games(self.database_url)
