import re
from contextlib import closing
from functools import partial
from types import SimpleNamespace

import pytest
from aiohttp.test_utils import TestServer
from telegram import Bot
from telegram.request import HTTPXRequest

from edbot.playground.demo.archive import Archive
from edbot.playground.demo.club import Club
from edbot.playground.demo.launch import build_site
from edbot.playground.twilio_api import TwilioApi
from tests.playground.player import DESKTOP, PATIENCE, Player


@pytest.fixture
async def client(api):
    """The real library's client, pointed at the local server."""
    waits = {f"{step}_timeout": PATIENCE for step in ("connect", "read", "write", "media_write")}
    async with Bot(api.token, base_url=f"{api.url}/bot", request=HTTPXRequest(**waits)) as client:
        yield client


@pytest.fixture
async def join(browser):
    """Opens a tab and gives a name. Any script or policy error on a page fails the test."""
    window, players = await browser.new_context(viewport=DESKTOP, locale="en-GB"), []

    async def join(url, name, **device):
        context = await browser.new_context(locale="en-GB", **device) if device else window
        players.append(Player(await context.new_page()))
        return await players[-1].join(url, name)

    yield join
    errors = [str(error) for player in players for error in player.errors]
    # A page outlives its server, so failed connections are expected.
    assert [error for error in errors if not re.search("WebSocket conn|net::ERR_", error)] == []


@pytest.fixture
async def site(api, tmp_path):
    """The page's server with no bot behind it, so that a test can play the bot's part."""
    api.answer_deadline = float("inf")
    api.until = partial(api.until, timeout=PATIENCE)
    async with TwilioApi() as twilio:
        with closing(Archive(tmp_path)) as archive:
            room = Club(api, twilio, SimpleNamespace(state="running", problem="", pid=1), archive)
            async with TestServer(build_site(room, "127.0.0.1", api.url)) as server:
                yield SimpleNamespace(url=str(server.make_url("/")), room=room, group=room.group)
