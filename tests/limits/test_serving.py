"""What the bot's own HTTP server takes, and how long it keeps a caller waiting."""

import asyncio
import json
import threading
from io import BytesIO

import aiohttp
import pytest

from edbot.playground.twilio_api import WebhookError
from edbot.writer.queue import Writer

SECRET = "a-secret-of-the-usual-length"


@pytest.fixture
def bot_settings(twilio, new_port):
    variables = twilio.connect(new_port())
    settings = {name.removeprefix("EDBOT_").lower(): variables[name] for name in variables}
    return settings | {"mode": "webhook", "webhook_secret": SECRET}


@pytest.fixture
async def call(bot):
    """GET a path, or POST a body there. Returns the status."""

    async def call(path, body=None):
        method, data = ("POST", BytesIO(body.encode())) if body else ("GET", None)
        async with http.request(method, bot.settings["public_url"] + path, data=data) as response:
            return response.status

    async with aiohttp.ClientSession(headers={"X-Telegram-Bot-Api-Secret-Token": SECRET}) as http:
        yield call


@pytest.fixture
def update(api, bot, club, stine):
    api.webhook.stop()
    return json.dumps(club.say(stine, "/help").update.to_json())


@pytest.fixture
def stalled(bot, monkeypatch):
    """The database lets nothing begin."""
    over, lock = threading.Event(), bot.database.lock
    monkeypatch.setattr(bot.database, "lock", lambda *a, **k: over.wait() and lock(*a, **k))
    yield
    over.set()


async def test_health_fails_after_three_seconds(call, alarms, stalled):
    answer = asyncio.create_task(call("/healthz"))
    await alarms.ring(3, until=answer.done)
    assert answer.result() == 503


async def test_an_update_is_turned_away_after_eight_seconds(call, update, alarms, stalled):
    answer = asyncio.create_task(call("/telegram", update))
    await alarms.ring(8, until=answer.done)
    assert answer.result() == 503


async def test_a_text_is_turned_away_after_eight_seconds(ada, alarms, stalled):
    answer = asyncio.create_task(ada.text("RULES"))
    await alarms.ring(8, until=answer.done)
    with pytest.raises(WebhookError, match="503"):
        answer.result()


async def test_a_body_may_have_a_million_bytes(call, update):
    assert [await call("/telegram", update.ljust(n)) for n in (10**6, 10**6 + 1)] == [200, 413]


async def test_a_backlog_of_a_thousand_is_overload(call, update, monkeypatch):
    for backlog, status in ((1000, 503), (999, 200)):
        monkeypatch.setattr(Writer, "backlog", backlog)
        assert await call("/telegram", update) == status


async def test_the_webhook_takes_100_connections_and_is_looked_at_every_30_seconds(
    bot, api, alarms
):
    await bot.restart()
    assert {c.params["max_connections"] for c in api.calls if c.method == "setWebhook"} == {100}
    await alarms.ring(30, until=lambda: api.counts["getWebhookInfo", 200])
