"""Delivery of updates to a webhook: in order within a lane, in parallel between lanes."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Sequence
from ssl import SSLContext
from typing import Any, NamedTuple

import aiohttp
from yarl import URL

from edbot.playground.botapi.model.updates import Update, UpdateQueue
from edbot.playground.loopback import is_loopback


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
