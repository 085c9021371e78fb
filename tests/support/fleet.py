"""Replicas on one PostgreSQL database, and a view of who holds its locks."""

import asyncio
import time
from contextlib import asynccontextmanager

from sqlalchemy import make_url

from edbot.playground.botapi import Hop
from edbot.playground.loopback import HOST
from edbot.store.postgres import LEADER_LOCK, WRITE_LOCK
from tests.support.bots import stored_games
from tests.support.forks import ForkedBot
from tests.support.ports import Port
from tests.support.proxy import Proxy

SECRET = "a-secret-for-tests"
WEBHOOK = {"mode": "webhook", "public_url": "https://bot.example", "webhook_secret": SECRET}

_LOCKS = """
    SELECT application_name FROM pg_locks JOIN pg_stat_activity USING (pid)
    WHERE locktype = 'advisory' AND datname = current_database()
      AND (classid::bigint << 32 | objid::bigint) = %s AND granted = %s
"""


async def eventually(probe, timeout=60):
    """The first true value of an async function."""
    deadline = time.monotonic() + timeout
    while not (value := await probe()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"{probe.__qualname__} is still {value!r} after {timeout} s")
        await asyncio.sleep(0.05)
    return value


class Replica(ForkedBot):
    """It reaches the database through a `wire` of its own, and gives its name there."""

    def __init__(self, api, database_url, folder, name, wire, **settings):
        self.name, self.wire, self.port = name, wire, Port()
        address = f"{HOST}:{self.port.number}"
        self.url = f"http://{address}"
        wired = make_url(database_url).set(port=wire.port, query={"application_name": name})
        super().__init__(api, str(wired), folder, name, listen=address, **settings)

    def __repr__(self):
        return self.name

    def hop(self, delay=0):
        return Hop(f"{self.url}/telegram", delay)


class Fleet:
    """An async context manager. Updates go to each of `serving` in turn."""

    def __init__(self, api, database_url, folder):
        self.api = api
        self.database_url = database_url
        self.replicas = []
        self.serving = []
        self._folder = folder
        self._delivered = 0

    async def __aenter__(self):
        self.api.webhook.route = lambda _: [self.next_in_turn().hop()]
        self.api.webhook.first_delay, self.api.webhook.max_delay = 0.1, 1.0
        return self

    async def __aexit__(self, *_):
        self.api.webhook.stop()
        for replica in self.replicas:
            await replica.kill()
            await replica.wire.close()
            replica.port.release()

    async def start(self, count, **settings):
        """That many more replicas, all at once. Returns them when one of the fleet leads."""
        settings, known = WEBHOOK | settings, len(self.replicas)
        for number in range(known, known + count):
            wire = await Proxy(make_url(self.database_url).port).start()
            place = (self.api, self.database_url, self._folder, f"replica{number}")
            self.replicas.append(Replica(*place, wire, **settings))
        added = self.replicas[known:]
        self.serving += added
        await asyncio.gather(*(replica.start() for replica in added))
        await self.leader()
        return added

    def next_in_turn(self):
        self._delivered += 1
        return self.serving[self._delivered % len(self.serving)]

    def games(self):
        return stored_games(self.database_url)

    async def leader(self, *, other_than=None):
        """The replica that leads, once one does."""
        async with self.connect() as connection:

            async def leading():
                holders = await self._at_lock(connection, LEADER_LOCK, granted=True)
                return [replica for replica in holders if replica is not other_than]

            return (await eventually(leading))[0]

    async def freeze_holding_write_lock(self, replica):
        """Make it queue behind us, freeze it there, and hand it the lock."""
        async with self.connect() as connection:

            async def queues():
                return replica in await self._at_lock(connection, WRITE_LOCK, granted=False)

            async def caught():
                await connection.execute("SELECT pg_advisory_lock(%s)", [WRITE_LOCK])
                await eventually(queues)
                replica.freeze()
                await connection.execute("SELECT pg_advisory_unlock(%s)", [WRITE_LOCK])
                while await queues():
                    await asyncio.sleep(0.01)
                if replica in await self._at_lock(connection, WRITE_LOCK, granted=True):
                    return True
                replica.thaw()  # it had just given up waiting
                return False

            await eventually(caught)

    @asynccontextmanager
    async def connect(self):
        """Straight to the database, whatever has happened to the replicas' wires."""
        from psycopg import AsyncConnection

        async with await AsyncConnection.connect(self.database_url, autocommit=True) as connection:
            yield connection

    async def query(self, sql):
        async with self.connect() as connection:
            return await (await connection.execute(sql)).fetchall()

    async def _at_lock(self, connection, lock, *, granted):
        rows = await (await connection.execute(_LOCKS, [lock, granted])).fetchall()
        return [replica for replica in self.replicas if (replica.name,) in rows]
