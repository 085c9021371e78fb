"""Faults of the replicas and their database, and how long the work takes to pass on."""

import asyncio
import time
from collections import defaultdict
from contextlib import suppress

from tests.campaigns.checks.violations import Broken, Violation
from tests.campaigns.players.screens import is_write

_PATIENCE = 60


class Outages:
    """A leader is struck when all else is well, to time the takeover. Other faults overlap."""

    def __init__(self, api, fleet, postgres, random, report):
        self.takeovers = defaultdict(list)
        self._api = api
        self._fleet = fleet
        self._postgres = postgres
        self._random = random
        self._report = report
        self._recoveries = {}

    async def kill_leader(self):
        leader = await self._settled_leader()
        await leader.kill()
        await self._time_takeover("leader killed", leader)
        self._recover(leader, 0, leader.start)

    async def freeze_leader(self):
        leader = await self._settled_leader()
        leader.freeze()
        await self._time_takeover("leader frozen", leader)
        self._recover(leader, self._random.random(), leader.thaw)

    async def freeze_leader_holding_write_lock(self):
        leader = await self._settled_leader()
        await self._fleet.freeze_holding_write_lock(leader)
        await self._time_takeover("leader frozen with the write lock", leader)
        self._recover(leader, self._random.random(), leader.thaw)

    async def kill_any(self):
        replica = await self._victim("any replica killed")
        await replica.kill()
        self._recover(replica, self._random.random(), replica.start)

    async def freeze_any(self):
        replica = await self._victim("any replica frozen")
        replica.freeze()
        self._recover(replica, self._random.uniform(0.2, 4), replica.thaw)

    async def restart_postgres(self):
        mode, downtime = self._random.choice(["immediate", "fast"]), self._random.random()
        await asyncio.to_thread(self._postgres.stop, mode)
        try:
            await asyncio.sleep(downtime)
        finally:
            await asyncio.to_thread(self._postgres.start)
        self._report.faults["PostgreSQL restarted"] += 1

    async def cut_connections(self):
        (await self._victim("connections cut")).wire.cut()

    async def cut_after_commit(self):
        replica = await self._victim("connection cut, its commit unheard")
        cut = asyncio.create_task(replica.wire.cut_after_commit())
        for _ in range(_PATIENCE):
            if (await asyncio.wait([cut], timeout=1))[0]:
                break
            self._ask_for_help()
        else:
            cut.cancel()
            replica.log_stacks()
            detail = f"{replica} (exit code {replica.process.returncode}) commits nothing"
            self._report.violations.append(Violation(Broken.CRASH, detail))

    async def silence_connections(self):
        replica = await self._victim("connections silent")
        replica.wire.silence()
        self._recover(replica, self._random.uniform(1, 4), replica.wire.mend)

    async def end(self):
        """Until every replica is back."""
        await asyncio.gather(*self._recoveries.values())
        self._recoveries.clear()
        for replica in self._fleet.replicas:
            if replica.process.returncode is not None:
                self._report.violations.append(Violation(Broken.CRASH, f"{replica} exited"))
                await replica.start()

    async def _victim(self, kind):
        replica = self._random.choice(self._fleet.replicas)
        if recovery := self._recoveries.pop(replica, None):
            await recovery
        self._report.faults[kind] += 1
        return replica

    def _recover(self, replica, after, remedy):
        async def recover():
            await asyncio.sleep(after)
            if starting := remedy():
                await starting

        self._recoveries[replica] = asyncio.create_task(recover())

    async def _settled_leader(self):
        await self.end()
        await self._next_write()
        await asyncio.sleep(self._random.uniform(0, 0.3))  # or it would always be in mid-write
        return await self._fleet.leader()

    async def _time_takeover(self, kind, leader):
        """From the fault to the first write that Telegram accepts from the next leader."""
        struck_at = time.monotonic()
        self._report.faults[kind] += 1
        await self._fleet.leader(other_than=leader)
        await self._next_write()
        self.takeovers[kind].append(time.monotonic() - struck_at)

    def _ask_for_help(self):
        """Work for the bot, since the players may all be thinking, or stuck."""
        user = self._api.user("Bystander")
        self._api.private(user).say(user, "/help")

    async def _next_write(self):
        self._ask_for_help()
        written = asyncio.Event()
        unsubscribe = self._api.subscribe(lambda event: is_write(event) and written.set())
        with suppress(TimeoutError):
            await asyncio.wait_for(written.wait(), _PATIENCE)
        unsubscribe()
