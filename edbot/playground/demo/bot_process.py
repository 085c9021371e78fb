"""The real bot as a child process, cut off from the host's own settings."""

import asyncio
import json
import os
import sys
from asyncio.subprocess import DEVNULL, PIPE, STDOUT, Process
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal, Self

import segno
from aiohttp import ClientError, ClientSession, ClientWebSocketResponse, WSMsgType, web

from edbot.playground import loopback
from edbot.playground.botapi import BotApi

State = Literal["starting", "restarting", "running", "stopped"]

_GRACE_SECONDS = 5
# Waits on a pipe from the playground. If that closes unannounced, the playground was killed
# outright and could not stop the bot itself.
_WATCHDOG = """
import os, signal, sys
if not sys.stdin.read():
    os.kill(int(sys.argv[1]), getattr(signal, "SIGKILL", signal.SIGTERM))
"""


class BotProcess:
    """Runs from entering the context to leaving it."""

    def __init__(self, api: BotApi, settings: dict[str, str], folder: Path) -> None:
        self.state: State = "starting"
        self.problem = ""  # why it stopped by itself
        self.on_change: Callable[[], None] = lambda: None
        self._api = api
        self._environment = isolated_environment(settings)
        self._log = folder / "bot.log"
        self._empty_folder = folder / "empty"  # the bot starts here, so it finds no .env
        self._turn = asyncio.Lock()

    @property
    def pid(self) -> int:
        return self._process.pid

    async def __aenter__(self) -> Self:
        self._log.write_text("")
        self._empty_folder.mkdir(exist_ok=True)
        await self._start("starting")
        return self

    async def __aexit__(self, *exception: object) -> None:
        async with self._turn:
            await self._end(grace=_GRACE_SECONDS)

    async def restart(self) -> None:
        """Kill the bot without warning, as a power cut would, and start it again."""
        if not self._turn.locked():
            async with self._turn:
                await self._end(grace=0)
                await self._start("restarting")

    async def _start(self, state: State) -> None:
        # Sessions of their own keep the terminal's Ctrl-C from both: the playground stops them.
        with self._log.open("ab") as log:
            self._process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "edbot", "run"),
                cwd=self._empty_folder,
                env=self._environment,
                stdin=DEVNULL,
                stdout=log,
                stderr=STDOUT,
                start_new_session=True,
            )
        watchdog = await asyncio.create_subprocess_exec(
            *(sys.executable, "-I", "-S", "-c", _WATCHDOG, str(self.pid)),
            stdin=PIPE,
            stderr=DEVNULL,
            start_new_session=True,
        )
        self._expected_exit = False
        self._set(state)
        self._life = asyncio.create_task(self._follow(self._process, watchdog))

    async def _follow(self, process: Process, watchdog: Process) -> None:
        await self._api.until(
            lambda: self._api.updates.polling or process.returncode is not None, float("inf")
        )
        if process.returncode is None:
            self._set("running")
        code = await process.wait()
        self._api.updates.end_poll()
        await watchdog.communicate(b"dismissed")
        if not self._expected_exit:
            last_words = self._log.read_text(errors="replace").strip().rpartition("\n")[2]
            self._set("stopped", last_words if code > 0 else f"Its exit code was {code}.")
            print(f"The bot stopped: {self.problem} (see {self._log})", file=sys.stderr)

    async def _end(self, grace: float) -> None:
        self._expected_exit = True
        with suppress(ProcessLookupError):
            if grace:
                self._process.terminate()
                await asyncio.wait([self._life], timeout=grace)
            self._process.kill()
        await asyncio.shield(self._life)

    def _set(self, state: State, problem: str = "") -> None:
        self.state, self.problem = state, problem
        self.on_change()


def isolated_environment(settings: dict[str, str]) -> dict[str, str]:
    """This process's environment, with `settings` as the only EDBOT_ variables, and no proxy."""
    kept = {
        name: value for name, value in os.environ.items() if not name.upper().startswith("EDBOT_")
    }
    checkout = Path(__file__).parents[3]
    if (checkout / "pyproject.toml").exists():  # possibly not installed
        kept["PYTHONPATH"] = os.pathsep.join(filter(None, [str(checkout), kept.get("PYTHONPATH")]))
    return kept | dict.fromkeys(("NO_PROXY", "no_proxy"), loopback.HOST) | settings


PUBLIC_URL = "https://playground.invalid"

_PAGES = ("/app", "/r/{code}", "/page/{path:.+}", "/words")
_TELEGRAM_WEB = "https://web.telegram.org"
_NOT_RUNNING = "The bot is not running."

Socket = web.WebSocketResponse | ClientWebSocketResponse


def add_proxy(site: web.Application, bot_url: str) -> None:
    client = web.AppKey("client", ClientSession)

    async def connected(site: web.Application) -> AsyncIterator[None]:
        async with ClientSession(bot_url) as site[client]:
            yield

    async def page(request: web.Request) -> web.Response:
        asked = {name: request.headers.get(name, "") for name in ("Host", "Accept-Language")}
        try:
            async with site[client].get(request.rel_url, headers=asked) as answer:
                body = await answer.read()
        except ClientError:
            raise web.HTTPBadGateway(text=_NOT_RUNNING) from None
        headers = {"Content-Type": answer.headers["Content-Type"]}
        if policy := answer.headers.get("Content-Security-Policy"):
            headers["Content-Security-Policy"] = policy.replace(_TELEGRAM_WEB, "'self'")
        return web.Response(body=body, status=answer.status, headers=headers)

    async def socket(request: web.Request) -> web.WebSocketResponse:
        try:
            bot = await site[client].ws_connect("/socket", autoping=False)
        except ClientError:
            raise web.HTTPBadGateway(text=_NOT_RUNNING) from None
        phone = web.WebSocketResponse(autoping=False, compress=False)
        async with bot:
            await phone.prepare(request)
            await asyncio.gather(
                _relay(phone, bot, str),
                _relay(bot, phone, lambda text: _readdressed(text, f"http://{request.host}")),
            )
        return phone

    site.cleanup_ctx.append(connected)
    site.add_routes([web.get("/socket", socket), *(web.get(path, page) for path in _PAGES)])


async def _relay(source: Socket, target: Socket, change: Callable[[str], str]) -> None:
    """Pings too, since the bot measures a phone's delay by them."""
    with suppress(ConnectionError):
        async for frame in source:
            if frame.type is WSMsgType.TEXT:
                await target.send_str(change(frame.data))
            elif frame.type in (WSMsgType.PING, WSMsgType.PONG):
                await target.send_frame(bytes(frame.data), frame.type)
    await target.close()


def _readdressed(text: str, origin: str) -> str:
    """A room's projector must show an address that guests can reach."""
    if PUBLIC_URL not in text:
        return text
    message = json.loads(text.replace(PUBLIC_URL, origin))
    if "qr" in message:
        message["qr"] = segno.make_qr(message["address"]).svg_data_uri(light="#fff", omitsize=True)
    return json.dumps(message)
