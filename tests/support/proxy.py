"""A wire to a server, which can be slow, be cut or fall silent."""

import asyncio
from contextlib import suppress

from edbot.playground.loopback import HOST


class Proxy:
    def __init__(self, target_port, delay=0.0):
        """`delay` is the seconds that it adds each way."""
        self._delay = delay
        self._target_port = target_port
        self._connections = {}
        self._flowing = asyncio.Event()
        self._flowing.set()
        self._doomed_commit = None

    async def start(self):
        self._server = await asyncio.start_server(self._connect, HOST, 0)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def close(self):
        self._server.close()
        self.mend()
        await asyncio.gather(*self._connections)

    def cut(self):
        """Reset every connection. New ones work."""
        for ends in self._connections.values():
            for end in ends:
                end.transport.abort()

    async def cut_after_commit(self):
        """Let the next COMMIT reach the server, and cut the connection in place of its answer."""
        self._doomed_commit = asyncio.get_running_loop().create_future()
        try:
            await self._doomed_commit
        finally:
            self._doomed_commit = None

    def silence(self):
        """Pass nothing on until `mend`, not even that one end has hung up."""
        self._flowing.clear()

    def mend(self):
        self.cut()
        self._flowing.set()

    async def _connect(self, from_bot, to_bot):
        task = asyncio.current_task()
        ends = self._connections[task] = [to_bot]
        committing = False

        def asked(data):
            nonlocal committing
            committing = b"COMMIT\0" in data  # and not the BEGIN of a READ COMMITTED
            return True

        def answered(_):
            if committing and self._doomed_commit and not self._doomed_commit.done():
                self._doomed_commit.set_result(None)
                return False
            return True

        try:
            with suppress(OSError):
                from_server, to_server = await asyncio.open_connection(HOST, self._target_port)
                ends.append(to_server)
                await asyncio.gather(
                    self._relay(from_bot, to_server, asked),
                    self._relay(from_server, to_bot, answered),
                )
        finally:
            to_bot.close()
            del self._connections[task]

    async def _relay(self, source, sink, may_pass):
        loop, under_way = asyncio.get_running_loop(), asyncio.Queue()

        async def take_in():
            with suppress(OSError):
                while data := await source.read(65536):
                    under_way.put_nowait((loop.time() + self._delay, data))
            under_way.put_nowait(None)

        reading = asyncio.create_task(take_in())
        while parcel := await under_way.get():
            due, data = parcel
            await asyncio.sleep(due - loop.time())
            await self._flowing.wait()
            if sink.is_closing() or not may_pass(data):
                break
            sink.write(data)
        reading.cancel()
        await self._flowing.wait()
        sink.close()
