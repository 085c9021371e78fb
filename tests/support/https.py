"""A stand-in behind HTTPS, and a proxy that leads to it and nowhere else."""

import asyncio
import os
import ssl
from contextlib import AsyncExitStack, suppress
from urllib.parse import urlsplit

import trustme

from edbot.playground.loopback import HOST


class Https:
    """An async context manager. `heads` holds the requests that the proxy got."""

    def __init__(self, plain_url, monkeypatch, folder):
        self.heads = []
        self._plain_port = urlsplit(plain_url).port
        self._stack = AsyncExitStack()
        self._context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        authority, self.roots = trustme.CA(), str(folder / "roots.pem")
        authority.issue_cert(HOST).configure_cert(self._context)
        authority.cert_pem.write_to_path(self.roots)
        for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
            monkeypatch.delenv(name)

    async def __aenter__(self):
        self._port = await self._listen(self._unwrap, self._context)
        self.url = f"https://{HOST}:{self._port}"
        self.proxy = f"{HOST}:{await self._listen(self._tunnel, None)}"
        return self

    async def __aexit__(self, *_):
        await self._stack.aclose()

    async def _listen(self, serve, context):
        server = await asyncio.start_server(serve, HOST, 0, ssl=context)
        self._stack.callback(server.close)
        return server.sockets[0].getsockname()[1]

    async def _unwrap(self, reader, writer):
        await _join(reader, writer, self._plain_port)

    async def _tunnel(self, reader, writer):
        self.heads.append((await reader.readuntil(b"\r\n\r\n")).decode())
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        await _join(reader, writer, self._port)


async def _join(reader, writer, port):
    far_reader, far_writer = await asyncio.open_connection(HOST, port)
    await asyncio.gather(_pump(reader, far_writer), _pump(far_reader, writer))


async def _pump(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()
