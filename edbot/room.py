"""`edbot room`: one room on this computer, with no token, account, internet or setting."""

import asyncio
import re
import socket
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from ipaddress import IPv4Address, ip_address
from pathlib import Path
from typing import NamedTuple

import psutil
from sqlalchemy import engine
from yarl import URL

from edbot import web
from edbot.browser import site
from edbot.browser.channel import BrowserChannel
from edbot.browser.hub import Hub, allow_sockets
from edbot.browser.rooms import Rooms
from edbot.errors import HostError
from edbot.language.i18n import languages, translator
from edbot.runtime import event_loop
from edbot.runtime.event_loop import Clock
from edbot.runtime.side_jobs import Background
from edbot.service import rooms, timers
from edbot.service.play.contests.closing import JOB as CLOSING
from edbot.service.standings import recounts
from edbot.settings import Address
from edbot.store import schema
from edbot.store.database import Database
from edbot.writer.jobs import AnyJob, Commands, Runner
from edbot.writer.queue import Writer
from edbot.writer.transaction import Tx

_VIRTUAL = (
    *("docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "lxc", "lxd"),
    *("cni", "podman", "tun", "tap", "utun", "wg", "ppp", "ipsec", "zt", "tailscale", "nordlynx"),
)
"""How the names begin of adapters that no phone can reach."""


class Terms(NamedTuple):
    listen: Address
    public_url: str | None = None
    message: str = ""
    link: str = ""


class Links(NamedTuple):
    host: str
    join: str


def run(terms: Terms, path: Path, *, open_browser: bool) -> None:
    """Serve until SIGTERM or Ctrl-C."""
    _check(terms, path)
    allow_sockets()

    async def serve(database: Database) -> None:
        async with opened(terms, database, Clock()) as links:
            print(f"Host: {links.host}\nJoin: {links.join}", flush=True)
            if open_browser:
                await asyncio.to_thread(webbrowser.open, links.host)
            await asyncio.Event().wait()

    url = engine.URL.create("sqlite", database=str(path)).render_as_string()
    with suppress(KeyboardInterrupt, asyncio.CancelledError), schema.open_for_bot(url) as database:
        for code in languages():  # or the first guest to use one would hold up the others
            translator(code)
        event_loop.settle_memory()
        event_loop.run(event_loop.until_signalled(serve(database)))


@asynccontextmanager
async def opened(terms: Terms, database: Database, clock: Clock) -> AsyncIterator[Links]:
    writer, writing, duties = Writer(database, clock), Background(), Background()
    writer.leads = True
    writer.channels.append(BrowserChannel())
    own, *sites = _sites(terms)
    entrance = Rooms(sites, terms.message, terms.link)
    hub = Hub(writer, {"room": entrance})
    routes = [site.page("/", terms.public_url), *site.routes(hub, terms.public_url)]
    jobs: list[AnyJob] = [timers.MOVES, timers.ENDINGS, CLOSING, recounts.JOB]
    nothing_waits = Commands(lambda _: asyncio.sleep(0), lambda _: None)

    def links(tx: Tx) -> Links:
        room = rooms.open_room(tx, "")
        return Links(rooms.host_link(room, own), entrance.join_link(room))

    writing.start(writer.run())
    try:
        found = await writer.submit(links)
        async with web.serving(routes, terms.listen, "--port"):
            duties.start(hub.run())
            duties.start(Runner(writer, jobs, nothing_waits).run())
            try:
                yield found
            finally:
                await duties.close()
    finally:
        await writing.close()


def ranked(adapters: dict[str, list[str]]) -> list[str]:
    """The addresses of these adapters, with the likeliest to reach a phone first."""

    def doubt(name: str, address: IPv4Address) -> tuple[bool, ...]:
        is_virtual = name.lower().startswith(_VIRTUAL) or "vpn" in name.lower()
        is_wireless = name.lower().startswith(("wl", "wi-fi", "en0"))
        unusable = (address.is_loopback, address.is_link_local, is_virtual)
        return (*unusable, not address.is_private, not is_wireless, address.packed[0] != 192)

    found = [(name, IPv4Address(each)) for name in adapters for each in adapters[name]]
    return [str(address) for _, address in sorted(found, key=lambda pair: doubt(*pair))]


def _sites(terms: Terms) -> list[str]:
    """This computer's own way to the room, and then the guests'."""
    host, port = terms.listen
    own, hosts = host, [host]
    if host in ("0.0.0.0", "::", ""):
        up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
        adapters = {
            name: [each.address for each in addresses if each.family == socket.AF_INET]
            for name, addresses in psutil.net_if_addrs().items()
            if name in up
        }
        own = "localhost"
        hosts = [each for each in ranked(adapters) if not ip_address(each).is_loopback] or [own]
    first, *others = [str(URL.build(scheme="http", host=h, port=port)) for h in (own, *hosts)]
    return [first, *([terms.public_url.rstrip("/")] if terms.public_url else []), *others]


def _check(terms: Terms, path: Path) -> None:
    for option, value in (("--public-url", terms.public_url), ("--link", terms.link)):
        if value and not re.fullmatch(r"https?://[^\s/?#]+\S*", value):
            raise HostError(f"{option} must begin with https:// or http://, unlike {value!r}.")
    if terms.public_url and not re.fullmatch(r"https?://[\w.:\[\]-]+/?", terms.public_url):
        raise HostError("--public-url must have no path, as in https://play.example.org.")
    if path.is_dir() or not path.parent.is_dir():
        raise HostError(f"--database must be a file in a folder that exists, unlike {path}.")
