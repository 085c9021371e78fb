"""One stranger's WebSocket, within limits that keep it from troubling anyone else."""

import asyncio
import secrets
from collections import deque
from collections.abc import AsyncIterator

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from edbot.browser import protocol as wire
from edbot.errors import Refusal
from edbot.rules import pace
from edbot.runtime.event_loop import Clock

MOST_UNSENT = 256
MOST_UNANSWERED_PINGS = 6
_COSTLY = 5
"""How many messages' worth any other request than a touch or a sync counts for."""

_decode = msgspec.json.Decoder(wire.Request).decode
encode = msgspec.json.Encoder().encode


class Socket:
    def __init__(self, request: web.Request, clock: Clock) -> None:
        self.response = web.WebSocketResponse(
            timeout=1.0, autoping=False, compress=False, max_msg_size=wire.MAX_MESSAGE
        )
        self._request, self._clock = request, clock
        self._unsent: asyncio.Queue[tuple[bytes, WSMsgType]] = asyncio.Queue()
        self._pings: dict[bytes, float] = {}
        self._round_trips: deque[float] = deque([0.0], maxlen=3)
        self.pinged_at = clock()
        self._credit, self._credited_at = float(wire.MESSAGES_AT_ONCE), clock()

    @property
    def allowance(self) -> float:
        return pace.allowance(max(self._round_trips))

    def send(self, message: wire.Message) -> None:
        self.send_encoded(encode(message))

    def send_encoded(self, data: bytes, kind: WSMsgType = WSMsgType.TEXT) -> None:
        """It never waits."""
        if self._unsent.qsize() >= MOST_UNSENT:
            self.drop()
        else:
            self._unsent.put_nowait((data, kind))

    def ping(self) -> None:
        """The browser answers by itself, also in a hidden tab, and cannot before it has read it."""
        if len(self._pings) >= MOST_UNANSWERED_PINGS:
            self.drop()
            return
        mark = secrets.token_bytes(8)
        self._pings[mark] = self.pinged_at = self._clock()
        self.send_encoded(mark, WSMsgType.PING)

    def close(self) -> None:
        """After what has been sent."""
        self._unsent.put_nowait((b"", WSMsgType.CLOSE))

    async def write(self) -> None:
        """Until it is closed."""
        try:
            while (frame := await self._unsent.get())[1] is not WSMsgType.CLOSE:
                await self.response.send_frame(*frame)
            await self.response.close(code=WSCloseCode.POLICY_VIOLATION)
        except ConnectionError:
            self.drop()

    async def read(self) -> AsyncIterator[wire.Request | None]:
        """None stands for a newly measured round trip. Raises a `Refusal` past a limit."""
        async for frame in self.response:
            self._spend(1)
            if frame.type is WSMsgType.PING:
                self.send_encoded(bytes(frame.data), WSMsgType.PONG)
            elif frame.type is WSMsgType.PONG:
                if sent_at := self._pings.get(bytes(frame.data)):
                    self._pings = {mark: at for mark, at in self._pings.items() if at > sent_at}
                    self._round_trips.append(self._clock() - sent_at)
                    yield None
            elif frame.type is not WSMsgType.ERROR:
                yield self._request_in(frame.data)

    def _request_in(self, data: str | bytes) -> wire.Request:
        try:
            request: wire.Request = _decode(data)
        except (msgspec.DecodeError, RecursionError, UnicodeError):
            raise Refusal("That could not be read. Reload the page.") from None
        if not isinstance(request, wire.Touch | wire.Sync):
            self._spend(_COSTLY - 1)
        return request

    def _spend(self, messages: int) -> None:
        now = self._clock()
        earned = max(0.0, now - self._credited_at) * wire.MESSAGES_A_SECOND
        self._credit = min(self._credit + earned, wire.MESSAGES_AT_ONCE) - messages
        self._credited_at = now
        if self._credit < 0:
            raise TooFast("That was too much at once. Wait a moment.")

    def drop(self) -> None:
        """At once, with whatever is unsent."""
        if transport := self._request.transport:
            transport.abort()


class TooFast(Refusal):
    """A child may drum on a screen, so the page may connect again."""
