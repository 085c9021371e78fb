"""The updates that the bot has not yet confirmed, and their delivery by long poll or webhook.

A webhook gets them in order within a lane, and in parallel between lanes.
"""

import asyncio
import random
import time
from collections import OrderedDict, deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from ssl import SSLContext
from typing import Any, NamedTuple

import aiohttp
from yarl import URL

from edbot.playground.botapi.errors import ApiError
from edbot.playground.loopback import is_loopback

SHORT_LIFETIMES = {"callback_query": 150, "inline_query": 30}
LIFETIME = 24 * 3600
_OFFSET_SLACK = 10
_REPEATED_WITHIN = 0.5


@dataclass(eq=False, slots=True)
class Update:
    id: int
    kind: str
    payload: dict[str, Any]
    lane: tuple[str, int]  # a webhook gets the updates of one lane one at a time
    expires: float
    deliveries: int = 0

    def to_json(self) -> dict[str, Any]:
        return {"update_id": self.id, self.kind: self.payload}


class UpdateQueue:
    def __init__(self, now: Callable[[], float]) -> None:
        self.pending: OrderedDict[int, Update] = OrderedDict()
        self.allowed: list[str] = []  # empty means every kind
        self.next_id = random.randrange(500_000_000, 1_000_000_000)
        self.courier: Callable[[Update], None] | None = None  # set while there is a webhook
        self._now = now
        self._repeats: list[Update] = []
        self._last_asked: tuple[int, float] | None = None  # the offset, and when
        self._poll: asyncio.Future[str | None] | None = None

    @property
    def polling(self) -> bool:
        """Whether a long poll is waiting. A killed bot's poll waits on, until `end_poll`."""
        return self._poll is not None

    def push(self, kind: str, payload: dict[str, Any], lane: tuple[str, int]) -> Update | None:
        if self.allowed and kind not in self.allowed:
            return None
        lifetime = SHORT_LIFETIMES.get(kind, LIFETIME)
        update = Update(0, kind, payload, lane, self._now() + lifetime)
        self._number(update)
        self._offer(update)
        return update

    def repeat(self, update: Update) -> None:
        """Deliver an update once more under its old id, confirmed or not."""
        if not self.courier:
            self._repeats.append(update)
        self._offer(update)

    def restart_ids(self, first: int) -> None:
        """Number updates from `first`, as after a silent week. Delivered ones are forgotten."""
        unseen = [update for update in self.pending.values() if not update.deliveries]
        self.pending.clear()
        self.next_id = first
        for update in unseen:
            self._number(update)

    def expired(self, update: Update) -> bool:
        return update.expires < self._now()

    def forget(self, update: Update) -> None:
        if self.pending.get(update.id) is update:
            del self.pending[update.id]

    def end_poll(self, conflict: str | None = None) -> None:
        if self._poll and not self._poll.done():
            self._poll.set_result(conflict)

    async def poll(self, offset: int, limit: int, timeout: float) -> list[Update]:
        self.end_poll(
            "terminated by other getUpdates request; "
            "make sure that only one bot instance is running"
        )
        last, self._last_asked = self._last_asked, (offset, self._now())
        if last and last[0] == offset and self._now() < last[1] + _REPEATED_WITHIN:
            limit = 1
        self._confirm(offset)
        if (batch := self._take(limit)) or timeout <= 0:
            return batch
        self._poll = poll = asyncio.get_running_loop().create_future()
        try:
            with suppress(TimeoutError):
                if conflict := await asyncio.wait_for(poll, timeout):
                    raise ApiError(409, conflict)
        finally:
            if self._poll is poll:
                self._poll = None
        return self._take(limit)

    def _number(self, update: Update) -> None:
        update.id = self.next_id
        self.next_id += 1
        self.pending[update.id] = update

    def _offer(self, update: Update) -> None:
        if self.courier:
            self.courier(update)
        else:
            self.end_poll()

    def _confirm(self, offset: int) -> None:
        if offset < 0:
            offset += self.next_id
        if offset <= self.next_id + _OFFSET_SLACK:
            while self.pending and next(iter(self.pending)) < offset:
                self.pending.popitem(last=False)

    def _take(self, limit: int) -> list[Update]:
        repeats, self._repeats = self._repeats[:limit], self._repeats[limit:]
        while True:
            batch = list(islice(self.pending.values(), limit - len(repeats)))
            expired = list(filter(self.expired, batch))
            if not expired:
                break
            for update in expired:
                self.forget(update)
        batch = sorted(repeats + batch, key=lambda update: update.id) if repeats else batch
        for update in batch:
            update.deliveries += 1
        return batch


class Hop(NamedTuple):
    url: str
    delay: float = 0


class Webhook:
    """Posts only to this machine. To register a public URL, give a `route` that leads here.

    `route` chooses the hops of each attempt. They are all made, each after its own delay, and one
    2xx answer confirms the update: several hops repeat it, and a delay lets others overtake it.
    """

    def __init__(self, queue: UpdateQueue) -> None:
        self.url = ""
        self.route: Callable[[Update], Sequence[Hop]] | None = None
        self.in_order = True  # False lets even one person's taps overtake each other
        self.first_delay = 1.0  # the first retry is immediate; then the delay doubles from here
        self.max_delay = 60.0
        self.timeout = 60.0
        self.ssl: SSLContext | bool = True
        self._queue = queue
        self._headers: dict[str, str] = {}
        self._max_connections = 40
        self._connections = asyncio.Semaphore(self._max_connections)
        self._last_error: dict[str, Any] = {}
        self._lanes: dict[object, deque[Update]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._session: aiohttp.ClientSession | None = None

    def start(self, url: str, secret: str | None, max_connections: int) -> None:
        headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
        if (url, headers, max_connections) == (self.url, self._headers, self._max_connections):
            return
        self.stop()
        self.url, self._headers, self._max_connections = url, headers, max_connections
        self._connections = asyncio.Semaphore(max_connections)
        self._queue.end_poll("terminated by setWebhook request")
        self._queue.courier = self._enqueue
        for update in self._queue.pending.values():
            self._enqueue(update)

    def stop(self) -> None:
        """Whatever is unconfirmed stays in the queue."""
        self.url, self._queue.courier, self._lanes, self._last_error = "", None, {}, {}
        for task in self._tasks:
            task.cancel()

    async def close(self) -> None:
        self.stop()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        if self._session:
            await self._session.close()

    def to_json(self) -> dict[str, Any]:
        info = {
            "url": self.url,
            "has_custom_certificate": False,
            "pending_update_count": len(self._queue.pending),
            **self._last_error,
        }
        if self.url:
            info["max_connections"] = self._max_connections
        if self._queue.allowed:
            info["allowed_updates"] = self._queue.allowed
        return info

    def _enqueue(self, update: Update) -> None:
        lane = update.lane if self.in_order else object()
        if lane not in self._lanes:
            self._lanes[lane] = deque()
            task = asyncio.create_task(self._drain(lane))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        self._lanes[lane].append(update)

    async def _drain(self, lane: object) -> None:
        waiting = self._lanes[lane]
        while waiting:
            update, delay = waiting.popleft(), 0.0
            while not self._queue.expired(update) and not await self._attempt(update):
                await asyncio.sleep(delay)
                delay = min(delay * 2 or self.first_delay, self.max_delay)
            self._queue.forget(update)
        del self._lanes[lane]

    async def _attempt(self, update: Update) -> bool:
        if not self.route:
            return await self._post(update, Hop(self.url))
        return any(await asyncio.gather(*(self._post(update, hop) for hop in self.route(update))))

    async def _post(self, update: Update, hop: Hop) -> bool:
        if not is_loopback(URL(hop.url).host):
            return self._failed("The local Bot API delivers only to loopback addresses")
        if hop.delay:
            await asyncio.sleep(hop.delay)
        self._session = self._session or aiohttp.ClientSession()
        try:
            async with self._connections, asyncio.timeout(self.timeout):
                update.deliveries += 1
                async with self._session.post(
                    hop.url,
                    json=update.to_json(),
                    headers=self._headers,
                    ssl=self.ssl,
                    allow_redirects=False,
                ) as response:
                    await response.read()
        except (aiohttp.ClientError, TimeoutError) as error:
            return self._failed(str(error) or "Read timeout expired")
        return 200 <= response.status < 300 or self._failed(
            f"Wrong response from the webhook: {response.status} {response.reason}"
        )

    def _failed(self, reason: str) -> bool:
        self._last_error = {"last_error_date": int(time.time()), "last_error_message": reason}
        return False
