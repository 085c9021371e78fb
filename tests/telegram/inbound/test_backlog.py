"""Coming back to updates that have waited."""

import json

import pytest

from edbot.telegram.handlers import all_routes
from edbot.telegram.inbound.backlog import LOOK_UPS, LOOK_UPS_WHEN_BARE
from tests.support.rigging import rig

MINUTE = 60


@pytest.fixture
def said_ago(api, club, stine):
    def said_ago(seconds, *texts):
        api.skip(-seconds)
        for text in texts:
            club.say(stine, text)
        api.skip(seconds)

    return said_ago


def test_every_look_up_is_a_command():
    assert all_routes().commands.keys() >= LOOK_UPS | LOOK_UPS_WHEN_BARE


async def test_old_look_ups_are_dropped_and_what_changes_something_is_kept(bot, club, said_ago):
    await bot.stop()
    said_ago(20 * 60 * MINUTE, "/help", "/settings", "/settings 12", "/leaderboard week", "/chart")
    said_ago(16 * MINUTE, "/stats", "/newgame")
    await bot.start()
    await bot.idle()
    assert len(club.messages) == 2
    assert all("12" in message.text for message in club.messages)


@pytest.mark.parametrize(
    ("age", "up_for", "answers"), [(14.8, 0, 1), (15.1, 0, 0), (600, 9.9, 0), (600, 10.1, 1)]
)
async def test_a_look_up_is_stale_after_15_minutes_and_only_within_10_of_a_break(
    bot, api, club, said_ago, age, up_for, answers
):
    await api.until(lambda: api.updates.polling)
    bot.skip(up_for * MINUTE)
    said_ago(age * MINUTE, "/help")
    await bot.idle()
    assert len(club.messages) == answers


async def test_a_page_that_the_server_cut_short_does_not_let_a_timer_overtake_a_tap(
    bot, api, club, stine, john, monkeypatch
):
    rig(monkeypatch, "AH 2H 2S 7D 9C KD 4S")
    board = await club.deal(stine, "6")
    await board.tap(stine, "2H")
    await bot.idle()
    await bot.stop()
    first = club.say(john, "/help").update
    waiting = board.tap(john, "2S")
    api.fail("getUpdates", 200, body=json.dumps({"ok": True, "result": [first.to_json()]}))
    held_up = api.fail("getUpdates", delay=1.5)
    await bot.restart(downtime=120)
    await api.until(lambda: held_up.hits)
    bot.skip(60)
    assert (await waiting).text.startswith("✅")
