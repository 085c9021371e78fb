"""Coming back to updates that have waited."""

import asyncio
import json

import pytest

from edbot.telegram.features import all_routes
from edbot.telegram.routes import Changes
from edbot.writer.queue import Writer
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


def test_these_commands_change_nothing():
    def those(changes):
        return {name for name, one in all_routes().commands.items() if one.changes is changes}

    assert those(Changes.WITH_WORDS) == {"night", "remind", "settings"}
    assert those(Changes.NOTHING) >= {
        *("board", "champions", "chart", "export", "help", "history", "leaderboard", "privacy"),
        *("rules", "badges", "score", "stats"),
    }


async def test_the_first_taps_after_a_start_are_confirmed_only_once_they_have_their_toasts(
    bot, api, club, stine
):
    board, at_risk = await club.deal(stine), []
    await bot.stop()
    taps = [board.tap(api.user(f"Fan {number}"), board.wrong[0]) for number in range(20)]

    def note_confirmation(method, params):
        if method == "getUpdates":
            confirmed = (tap for tap in taps if tap.update.id < params.get("offset", 0))
            at_risk.extend(tap for tap in confirmed if not tap.toast)

    api.fault_hook = note_confirmation
    api.fail("answerCallbackQuery", delay=0.05, times=None)
    await bot.start()
    await bot.idle()
    assert not at_risk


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


@pytest.mark.slow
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


async def test_old_chatter_is_dropped_but_an_old_claim_is_judged(
    bot, api, club, stine, monkeypatch
):
    rig(monkeypatch, "AS 3H 5S 7D 9C KD 4S")
    board = await club.deal(stine, "6")
    await bot.idle()
    api.privacy = False
    api.skip(-60 * MINUTE)
    chatter, claim = club.say(stine, "Anyone?"), club.say(stine, "kd", reply_to=board.message)
    await api.until(lambda: claim.reaction)
    handled = {key.partition(":")[0] for (key,) in bot.query("SELECT key FROM receipts")}
    assert [str(each.update.id) in handled for each in (chatter, claim)] == [False, True]


async def test_waiting_commands_take_twenty_places_in_the_writers_queue_at_most(
    bot, api, stine, monkeypatch
):
    under_way, counts, submit = set(), [], Writer.submit

    def counted(writer, work, *needs):
        commit = submit(writer, work, *needs)
        if "Intake._carry_out" in repr(asyncio.current_task().get_coro()):
            under_way.add(commit)
            commit.add_done_callback(under_way.discard)
            counts.append(len(under_way))
        return commit

    await bot.stop()
    monkeypatch.setattr(Writer, "submit", counted)
    groups = [api.group(f"Group {number}", admins=[stine]) for number in range(22)]
    for group in groups:
        group.say(stine, "/settings 12")
    await bot.start()
    await api.until(lambda: all(group.bot_messages for group in groups))
    assert max(counts) == 20
