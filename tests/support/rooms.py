"""A room in the test's process, and devices that speak to it over real sockets."""

import asyncio
import json
from contextlib import AsyncExitStack, closing

import aiohttp

from edbot import room
from edbot.playground.loopback import HOST
from edbot.settings import Address
from edbot.store.database import Database
from tests.support.clock import Clock
from tests.support.table import right_cards

PATIENCE = 20


class Device:
    """It keeps the latest message of each type, as the page does."""

    def __init__(self, socket):
        self.socket, self.token = socket, ""
        self.received, self.latest, self.guests = [], {}, {}
        self._news = asyncio.Event()
        self.reading = asyncio.create_task(self._read())

    async def _read(self):
        async for frame in self.socket:
            message = json.loads(frame.data)
            self.received.append(message)
            self.latest[message["type"]] = message
            if message["type"] == "welcome":
                self.token = message.get("token", self.token)
            if message["type"] == "guests":
                self.guests |= {guest["id"]: guest for guest in message["changed"]}
                self.guests = {
                    k: v for k, v in self.guests.items() if k not in message.get("gone", ())
                }
            self._news.set()
        self._news.set()

    @property
    def view(self):
        return self.latest.get("view", {})

    @property
    def table(self):
        return self.view.get("table", {})

    @property
    def you(self):
        return self.view.get("you", {})

    @property
    def id(self):
        return self.you["who"]["id"]

    @property
    def round(self):
        return self.table.get("round", {})

    @property
    def right(self):
        return right_cards(self.round["flip"], list(filter(None, self.round["cards"])))

    @property
    def wrong(self):
        return [card for card in self.round["cards"] if card and card not in self.right]

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not (found := condition()):
                assert not self.reading.done(), f"It was closed after {self.received[-1:]}"
                self._news.clear()
                await self._news.wait()
        return found

    async def reach(self, phase):
        await self.until(lambda: self.table.get("phase") == phase)

    async def see_round(self, number):
        await self.until(lambda: self.round.get("number") == number)

    async def send(self, kind, **fields):
        await self.socket.send_json({"type": kind, **fields})

    async def ask(self, kind, reply, **fields):
        self.latest.pop(reply, None)
        await self.send(kind, **fields)
        return await self.next(reply)

    async def next(self, reply):
        return await self.until(lambda: self.latest.get(reply))

    async def refusal(self, kind, **fields):
        return (await self.ask(kind, "refused", **fields))["text"]

    async def settle(self):
        """Returns once all that it has sent is committed."""
        await self.ask("ask_today", "today")

    async def touch(self, card, ms):
        """Without waiting for the verdict."""
        self.latest.pop("judged", None)
        self.touched = {
            "run": self.table["run"],
            "round": self.round["number"],
            "card": card,
            "ms": ms,
        }
        await self.send("touch", **self.touched)

    async def answer(self, card, ms):
        await self.touch(card, ms)
        return await self.next("judged")

    async def closed(self):
        await asyncio.wait_for(self.reading, PATIENCE)


class Site:
    """A room's server, wherever it runs."""

    def __init__(self, http, url, secret="", code=""):
        self.http, self.url, self.secret, self.code = http, url, secret, code

    async def connect(self, **options):
        return Device(await self.http.ws_connect(f"{self.url}/socket", **options))

    async def open(self, token="", language=""):
        device = await self.connect()
        device.token = token
        await device.ask("hello", "view", token=token, language=language, room=self.code)
        return device

    async def host(self):
        host = await self.open(self.secret)
        await host.next("guests")
        return host

    async def guest(self, language=""):
        guest = await self.open(language=language)
        await guest.send("join")
        await guest.until(lambda: guest.you)
        return guest

    async def guests(self, count):
        return [await self.guest() for _ in range(count)]


class Room(Site):
    def __init__(self, http, database_url, port, **terms):
        super().__init__(http, f"http://{HOST}:{port}")
        self.clock, self.database_url = Clock(), database_url
        self.clock.stand_still()
        self._terms = room.Terms(Address(HOST, port), **terms)

    async def start(self):
        self._stack = AsyncExitStack()
        database = self._stack.enter_context(closing(Database(self.database_url)))
        opening = room.opened(self._terms, database, self.clock)
        self.links = await self._stack.enter_async_context(opening)
        self.secret = self.links.host.partition("#host=")[2]
        return self

    async def stop(self):
        await self._stack.aclose()

    async def deal(self, host, guests, words=""):
        for word in words.split():
            await host.send("choose", word=word)
        await host.send("deal")
        for device in (host, *guests):
            await device.see_round(1)

    def run_to(self, device, seconds):
        """Until that long after its round's ace has turned."""
        self.clock.skip(device.round["turns_at"] / 1000 + seconds - self.clock())


def client():
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
