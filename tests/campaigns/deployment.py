"""What a host sets up around the bot: its addresses, a Twilio number and a command line."""

import asyncio
import time
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from edbot.playground.loopback import HOST
from edbot.playground.twilio_api import TwilioApi
from tests.support.apps import PUBLIC_URL
from tests.support.forks import run_edbot
from tests.support.ports import Port
from tests.support.rooms import client


class Backup(NamedTuple):
    file: Path
    begun_at: float
    complaint: str
    """What the command said, if it failed."""


class Deployment:
    """An async context manager. Give each bot its `settings`, and add its port to `ports`."""

    def __init__(self, api, database_url, folder):
        self.api = api
        self.database_url = database_url
        self.folder = folder
        self.ports = []
        self.backups = []
        self.spoil_socket = lambda page, moment: None
        self._backing_up = None
        self._stack = AsyncExitStack()
        api.main_app = f"{PUBLIC_URL}/app"

    async def __aenter__(self):
        self.twilio = await self._stack.enter_async_context(TwilioApi())
        self.http = await self._stack.enter_async_context(client())
        variables = self.twilio.connect(0, PUBLIC_URL)
        del variables["EDBOT_LISTEN"]
        self.settings = {name.removeprefix("EDBOT_").lower(): variables[name] for name in variables}
        self.settings |= {"app": "on", "sms_daily_cap": 10**6}
        return self

    async def __aexit__(self, *_):
        await self._stack.aclose()

    @asynccontextmanager
    async def single_bot(self, kind, **more):
        """A polling one, once it runs."""
        port = Port()
        self.ports.append(port.number)
        settings = self.settings | {"listen": f"{HOST}:{port.number}"} | more
        bot = kind(self.api, self.database_url, self.folder, **settings)
        try:
            yield await bot.start()
        finally:
            await bot.kill()
            port.release()

    def url(self, random, path):
        """At any replica, be it up or down."""
        return f"http://{HOST}:{random.choice(self.ports)}{path}"

    async def edbot(self, *arguments, **settings):
        ours = {"token": self.api.token, "api_url": self.api.url, "database_url": self.database_url}
        return await run_edbot(*arguments, cwd=self.folder, **ours | settings)

    def start_backups(self, every, until):
        """Half an interval in and then at each, with a last one at the event `until`."""
        self._backing_up = asyncio.create_task(self._back_up(every, until))
        self._stack.callback(self._backing_up.cancel)

    async def last_backup(self):
        if self._backing_up:
            await self._backing_up

    async def _back_up(self, every, until):
        while not (self.backups and until.is_set()):
            with suppress(TimeoutError):
                await asyncio.wait_for(until.wait(), every if self.backups else every / 2)
            file, begun_at = self.folder / f"{len(self.backups)}.backup.gz", time.monotonic()
            code, _, complaint = await self.edbot("backup", file)
            self.backups.append(Backup(file, begun_at, f"{code}: {complaint}" if code else ""))
