"""The browser's page: it reconnects, and sends a touch again until its verdict comes."""

import asyncio
import json
import socket
import time
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

import aiohttp

COUNTED = ("right", "shared", "wrong")

_SYNC_EVERY = 2.0
"""After twice this without a sign, a page hangs up."""
_REPLAYED = 4


class Verdict(NamedTuple):
    verdict: str
    points: int
    time: float


@dataclass(eq=False)
class Touch:
    """All of one player's touches on one card in one round."""

    run: int
    round: int
    card: str
    name: str
    ms: float = 0.0
    verdicts: list[Verdict] = field(default_factory=list)

    @property
    def is_settled(self):
        """Otherwise the card can be touched again."""
        return any(told.verdict not in ("void", "frozen") for told in self.verdicts)


class Page:
    """Set `run` going. Whatever is sent while the line is down is dropped."""

    def __init__(self, deployment, random, **hello):
        self.view, self.role, self.refusals = {}, None, []
        self.touches, self.unjudged = {}, {}
        """Both by run, round and card."""
        self.guests, self.today = {}, None
        self.is_dismissed = False
        self.on_view = lambda view: None
        self._deployment, self._random, self._hello = deployment, random, hello
        self._socket = None
        self._outgoing = asyncio.Queue()
        self._held_until = 0.0
        self._news = asyncio.Event()

    def __repr__(self):
        return f"<Page {self.view}, awaiting {list(self.unjudged)}, refused {self.refusals[-1:]}>"

    @property
    def table(self):
        return self.view.get("table", {})

    @property
    def who(self):
        return self.view.get("you", {}).get("who", {})

    async def run(self):
        while not self.is_dismissed:
            with suppress(aiohttp.ClientError, OSError):
                await self._converse()
            await asyncio.sleep(self._random.uniform(0.1, 0.4))

    async def until(self, condition):
        while not (value := condition()):
            self._news.clear()
            await self._news.wait()
        return value

    def send(self, kind, **fields):
        self._outgoing.put_nowait({"type": kind, **fields})

    def touch(self, run, round, card, ms):
        key = (run, round, card)
        touch = self.touches.setdefault(key, Touch(*key, self.who["name"]))
        touch.ms = ms
        self._send_touch(touch)
        return touch

    def replay(self):
        """Its latest touches, though they have their verdicts."""
        for touch in list(self.touches.values())[-_REPLAYED:]:
            self._send_touch(touch)

    def cut(self):
        if raw := self._socket and self._socket.get_extra_info("socket"):
            with suppress(OSError):
                raw.shutdown(socket.SHUT_RDWR)

    def delay(self, seconds):
        """Nothing passes either way for that long."""
        self._held_until = time.monotonic() + seconds

    def _send_touch(self, touch):
        self.unjudged[touch.run, touch.round, touch.card] = touch
        self.send("touch", run=touch.run, round=touch.round, card=touch.card, ms=touch.ms)

    async def _converse(self):
        async with asyncio.timeout(2 * _SYNC_EVERY):
            line = await self._deployment.http.ws_connect(
                self._deployment.url(self._random, "/socket")
            )
        self._socket, self._outgoing = line, asyncio.Queue()
        self.send("hello", **self._hello)
        writing = asyncio.create_task(self._write(line, self._outgoing))
        try:
            while (frame := await self._receive(line)).type is aiohttp.WSMsgType.TEXT:
                await self._pass()
                self._hear(json.loads(frame.data))
                self._news.set()
        finally:
            writing.cancel()
            self.cut()
            self._socket = None
            await line.close()

    async def _receive(self, line):
        with suppress(TimeoutError):
            return await line.receive(_SYNC_EVERY)
        self.send("sync", sent=0)
        return await line.receive(_SYNC_EVERY)

    async def _write(self, line, outgoing):
        with suppress(aiohttp.ClientError, OSError):
            while message := await outgoing.get():
                await self._pass()
                await line.send_json(message)
                if message["type"] == "touch":
                    self._deployment.spoil_socket(self, "touch")

    async def _pass(self):
        if (left := self._held_until - time.monotonic()) > 0:
            await asyncio.sleep(left)

    def _hear(self, message):
        match message["type"]:
            case "welcome":
                self.role, self.guests = message["role"], {}
                self._hello["token"] = message.get("token") or self._hello.get("token", "")
                for touch in list(self.unjudged.values()):
                    self._send_touch(touch)
            case "view":
                self.view = message
                self.on_view(message)
            case "judged":
                key = (message["run"], message["round"], message["card"])
                told = Verdict(message["verdict"], message.get("points", 0), time.monotonic())
                self.touches[key].verdicts.append(told)
                self.unjudged.pop(key, None)
            case "guests":
                self.guests |= {guest["id"]: guest for guest in message["changed"]}
                for gone in message.get("gone", ()):
                    del self.guests[gone]
            case "today":
                self.today = message
            case "refused":
                self.refusals.append(message["text"])
                self.is_dismissed = message.get("final", False)
        self._deployment.spoil_socket(self, message["type"])
