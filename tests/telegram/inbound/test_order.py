"""Neither an erasure nor a job is upset by a command that had to wait."""

import json
from datetime import datetime
from zoneinfo import ZoneInfo

import aiohttp
import pytest

from edbot.playground.faults import Fault
from tests.support.erasure import assert_no_trace, confirm_erasure
from tests.telegram.inbound.test_floods import strangers_start
from tests.telegram.nights import fridays
from tests.telegram.nights.conftest import oslo  # noqa: F401
from tests.telegram.nights.fridays import FRIDAY, MINUTE

SECRET = "a-secret-of-the-usual-length"


@pytest.fixture(params=["polling"])
def bot_settings(request, api, new_port):
    if request.param == "polling":
        return {}
    address = f"127.0.0.1:{new_port()}"
    where = {"listen": address, "public_url": f"http://{address}"}
    return {"mode": "webhook", "webhook_secret": SECRET, **where}


by_webhook = pytest.mark.parametrize("bot_settings", ["webhook"], indirect=True)


@pytest.fixture
async def question(bot, private, john):
    """John has played, and is asked whether he is sure."""
    await private(john).ask(john, "/newgame")
    question = await private(john).ask(john, "/forgetme")
    await bot.idle()
    return question


async def go_down_at(bot, api, moment):
    await fridays.wait_until(bot, moment)
    await bot.stop()
    api.skip(bot.now() - api.date())


async def deliver(bot, said):
    """As Telegram does when it tries a failed delivery again."""
    url, headers = bot.api.webhook.url, {"X-Telegram-Bot-Api-Secret-Token": SECRET}
    async with aiohttp.ClientSession(headers=headers) as http:
        await http.post(url, data=json.dumps(said.update.to_json()), raise_for_status=True)
    bot.api.updates.forget(said.update)


@pytest.mark.parametrize(("strangers", "restart"), [(0, True), (30, False), (120, True)])
async def test_a_command_sent_before_an_erasure_stores_nobody(
    bot, api, club, john, question, strangers, restart
):
    if restart:
        await bot.stop()
    strangers_start(api, strangers // 2)
    club.say(john, "/newgame")
    confirming = question.chat.tap(john, question, "Yes, forget me")
    strangers_start(api, strangers // 2)
    if restart:
        await bot.start()
    assert "You are forgotten" in (await confirming).text
    await bot.idle()
    assert_no_trace(bot, john)
    assert not any("John" in message.text for message in club.messages)


@by_webhook
async def test_nor_does_one_that_telegram_delivers_after_it(bot, api, club, john, question):
    api.updates.courier, courier = None, api.updates.courier
    held_up = club.say(john, "/newgame")
    api.updates.courier = courier
    await confirm_erasure(bot, question, john)
    await deliver(bot, held_up)
    await bot.idle()
    assert_no_trace(bot, john)
    assert "John" in (await club.ask(john, "/newgame")).text


async def test_a_command_sent_after_an_erasure_is_carried_out(bot, api, private, john, question):
    strangers_start(api, 30)
    private(john).say(john, "/score")
    question.chat.tap(john, question, "Yes, forget me")
    private(john).say(john, "/remind 8")
    await bot.idle()
    assert bot.query("SELECT reminder_hour FROM chats WHERE reminder_hour > 0") == [(8,)]


@pytest.mark.usefixtures("oslo")
@pytest.mark.parametrize("strangers", [0, 120])
async def test_a_night_that_was_turned_off_during_downtime_does_not_start(
    bot, api, club, stine, john, strangers
):
    await fridays.plan(bot, club, stine, "friday 20:00", stine, john)
    await go_down_at(bot, api, FRIDAY - 5 * MINUTE)
    strangers_start(api, strangers)
    club.say(stine, "/night off")
    api.fault_hook = lambda method, _: Fault(delay=0.2) if method == "getChatMember" else None
    await bot.restart(downtime=6 * MINUTE)
    await bot.idle()
    assert (fridays.tournaments(bot), bot.query("SELECT starts_at FROM nights")) == (0, [(None,)])


@by_webhook
@pytest.mark.parametrize("is_delivered", [True, False])
async def test_a_night_waits_two_minutes_for_what_telegram_has_yet_to_deliver(
    bot, api, club, stine, john, is_delivered
):
    await fridays.say(bot, club, stine, "/settings Europe/Oslo")
    await fridays.plan(bot, club, stine, "friday 20:00", stine, john)
    await go_down_at(bot, api, FRIDAY - 5 * MINUTE)
    api.updates.courier = None
    off = club.say(stine, "/night off")
    await bot.restart(downtime=6 * MINUTE)
    bot.skip(118)
    asked = api.counts["getWebhookInfo", 200]
    await bot.hurry_until(lambda: api.counts["getWebhookInfo", 200] > asked + 5)
    assert not fridays.tournaments(bot)
    if is_delivered:
        await deliver(bot, off)
    else:
        api.fail("getWebhookInfo", 502, times=None)
        api.updates.forget(off.update)
        bot.skip(2)
    await bot.idle()
    assert fridays.tournaments(bot) == (not is_delivered)


async def test_a_round_ends_while_an_older_command_waits(bot, api, club, stine, john):
    board = await club.deal(john, "6 jokers")
    api.fail("getChatMember", delay=600, times=None)
    club.say(stine, "/export")
    await api.until(lambda: bot.query("SELECT id FROM inbox"))
    await board.tap(john, board.right[0])
    bot.skip(10)
    await club.board(2)
    assert bot.query("SELECT id FROM inbox")


@pytest.mark.usefixtures("oslo")
@pytest.mark.parametrize(
    ("typed", "meant"),
    [("tomorrow 20:00", (11, 20, 0)), ("tomorrow", (11, 20, 0)), ("in 30 minutes", (11, 0, 28))],
)
async def test_a_night_is_counted_from_when_it_was_typed(bot, api, club, stine, typed, meant):
    zone = ZoneInfo("Europe/Oslo")
    await go_down_at(bot, api, datetime(2026, 6, 10, 23, 58, tzinfo=zone).timestamp())
    club.say(stine, f"/night {typed}")
    await bot.restart(downtime=3 * MINUTE)
    await bot.idle()
    if typed == "tomorrow":
        await fridays.tap(bot, club.messages[-1], stine, "20:00")
    ((starts_at,),) = bot.query("SELECT starts_at FROM nights")
    assert datetime.fromtimestamp(starts_at, zone).timetuple()[2:5] == meant


async def test_a_delay_that_downtime_has_used_up_plans_no_night(bot, api, club, stine):
    await go_down_at(bot, api, FRIDAY)
    club.say(stine, "/night in 30 minutes")
    await bot.restart(downtime=31 * MINUTE)
    await club.sees("passed while I was offline")
    assert bot.query("SELECT * FROM nights") == []
