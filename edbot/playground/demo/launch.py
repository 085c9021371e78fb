"""Starting the playground's parts, and stopping them together."""

import asyncio
import errno
import signal
import socket
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from pathlib import Path

from aiohttp import web

from edbot.playground import loopback
from edbot.playground.botapi import BotApi, Limits
from edbot.playground.demo.archive import KEPT_MESSAGES, Archive, DemoError
from edbot.playground.demo.bot_process import BotProcess
from edbot.playground.demo.proxy import PUBLIC_URL
from edbot.playground.demo.room import Room
from edbot.playground.demo.site import build_site
from edbot.playground.twilio_api import TwilioApi

DEFAULT_FOLDER = Path(".edbot-demo")
TELEGRAM_LIMITS = Limits(silent_wait=8)

_EVERY_ADDRESS = ("0.0.0.0", "::")


def run_demo(host: str, port: int, open_browser: bool, folder: Path | None = None) -> None:
    """Serve the playground until Ctrl-C or SIGTERM. Raises DemoError if it cannot start."""
    with suppress(KeyboardInterrupt):
        asyncio.run(_run(host, port, open_browser, folder or DEFAULT_FOLDER))


@asynccontextmanager
async def playground(host: str, port: int, folder: Path) -> AsyncIterator[str]:
    """Run everything, and give the page's URL. Port 0 picks a free one."""
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(_listen(host, port))
        folder = folder.resolve()
        archive = stack.enter_context(closing(Archive(folder)))
        api = BotApi(TELEGRAM_LIMITS, record_calls=False, keep_messages=KEPT_MESSAGES)
        twilio = TwilioApi()
        await stack.enter_async_context(api)
        await stack.enter_async_context(twilio)
        api.token = archive.remember("token", api.token)
        api.main_app = f"{PUBLIC_URL}/app"
        settings = {
            "EDBOT_APP": "on",
            "EDBOT_TOKEN": api.token,
            "EDBOT_API_URL": api.url,
            "EDBOT_BACKUP_KEEP": "0",
            "EDBOT_DATABASE_URL": f"sqlite:///{folder / 'games.db'}",
            **twilio.connect(loopback.free_port(), PUBLIC_URL),
        }
        bot = BotProcess(api, settings, folder)
        room = Room(api, twilio, bot, archive)
        await stack.enter_async_context(bot)
        site = build_site(room, host, f"http://{settings['EDBOT_LISTEN']}")
        runner = web.AppRunner(site, access_log=None, shutdown_timeout=0.2)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        await web.SockSite(runner, listener).start()
        yield _url("localhost" if host in _EVERY_ADDRESS else host, listener.getsockname()[1])


def greeting(url: str, host: str, folder: Path) -> str:
    lines = [f"The playground is at {url} (Ctrl-C stops it).", f"Its games are kept in {folder}."]
    if not loopback.is_loopback(host):
        lines.append(
            "Warning: anyone who can reach this port can play and read the group. "
            "There is no password, so use a network that you trust."
        )
    if host in _EVERY_ADDRESS:
        name = socket.gethostname().partition(".")[0]
        lines.append(
            f"On a phone, open {url.replace('localhost', f'{name}.local')}, "
            "or the same port at this computer's IP address."
        )
    return "\n".join(lines)


async def _run(host: str, port: int, open_browser: bool, folder: Path) -> None:
    stop = asyncio.Event()
    with suppress(NotImplementedError):  # Windows has only Ctrl-C
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    async with playground(host, port, folder) as url:
        print(greeting(url, host, folder), flush=True)
        if open_browser:
            # Some browsers keep the caller waiting until they are closed.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        await stop.wait()


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise DemoError(f"There is no port {port}. Give --port a number up to 65535.")
    if not host:
        raise DemoError("--host is empty. Give it an address of this computer, or 0.0.0.0.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            problem = f"Port {port} is already in use. Choose another with --port."
        elif error.errno == errno.EACCES:
            problem = f"Port {port} needs special rights. Choose one above 1023 with --port."
        else:
            problem = f"Cannot listen on {host}. Give --host an address of this computer."
        raise DemoError(problem) from error


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
