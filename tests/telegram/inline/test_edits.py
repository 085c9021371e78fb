"""How an inline message is edited, and what happens when it cannot be."""

import asyncio

import pytest

from edbot.telegram.delivery import pacing
from edbot.telegram.delivery.outcomes import Fate, Outcome
from edbot.telegram.outbound import sender
from tests.support.erasure import be_forgotten
from tests.support.table import read_board


def edits(api):
    return [call for call in api.calls if call.method == "editMessageText"]


async def after(api, bot, seconds):
    """Let that much time pass, and count the edits so far."""
    bot.skip(seconds)
    await bot.idle()
    return len(edits(api))


def spacing(bot):
    """How long each chat must wait for its next write."""
    return [at - bot.now() for (at,) in bot.query("SELECT next_write_at FROM sender_states")]


@pytest.mark.parametrize("bot_settings", [{"group_rate": 20}])
@pytest.mark.parametrize(("among_two", "seconds"), [(True, 1), (False, 3)])
async def test_two_races_in_one_chat_share_its_pace(
    api, bot, post, friends, group, stine, among_two, seconds
):
    group.remove_bot(stine)
    await bot.idle()
    chat = friends if among_two else group
    first, second = await post("", chat), await post("", chat)
    await first.press(stine, "Join")
    await first.sees("Playing: Stine")
    await bot.idle()
    await second.press(stine, "Join")
    assert max(spacing(bot)) == pytest.approx(seconds, abs=0.1)
    assert len(edits(api)) == 1
    bot.skip(seconds)
    await second.sees("Playing: Stine")


async def test_a_slow_edit_is_not_overtaken(api, bot, post, friends, stine, john):
    race = await post()
    slow = api.fail("editMessageText", chat=friends, delay=0.3)
    await race.press(stine, "Join")
    await api.until(lambda: slow.hits)
    await race.press(john, "Join")
    await bot.idle()
    assert "Playing: Stine, John" in race.message.text
    assert len(edits(api)) == 2


@pytest.mark.slow
async def test_a_deleted_race_ends_quietly_after_30_seconds(api, bot, post, friends, stine, john):
    race = await post()
    board = await race.begin(stine, john)
    await bot.idle()
    friends.delete(race.message)
    await race.take_all(john, board)
    tries = await after(api, bot, 0)
    assert await after(api, bot, 2.8) == tries
    assert await after(api, bot, 0.4) == tries + 1
    await after(api, bot, 26.3)
    assert bot.query("SELECT status FROM games") == [("running",)]
    tries = await after(api, bot, 0.7)
    assert [game["status"] for game in bot.games()] == ["abandoned"]
    assert await after(api, bot, 3600) == tries
    assert not api.counts["sendMessage", 200]


async def test_a_deleted_lobby_is_closed_and_holds_up_no_other(
    api, bot, post, friends, stine, john
):
    gone, race = await post(), await post("rounds=1")
    tap = friends.tap(stine, gone.message, "Join")
    friends.delete(gone.message)
    await tap
    await race.begin(stine, john)
    await race.play([john])
    await race.result()
    await after(api, bot, 31)
    assert bot.query("SELECT status FROM games ORDER BY id") == [("cancelled",), ("finished",)]


async def test_a_message_that_was_only_too_new_is_edited_a_little_later(api, bot, post, stine):
    race = await post()
    api.fail("editMessageText", 400, description="Bad Request: MESSAGE_ID_INVALID")
    await race.press(stine, "Join")
    await after(api, bot, 0)
    await after(api, bot, 3.1)
    assert "Playing: Stine" in race.message.text
    await after(api, bot, 60)
    api.fail("editMessageText", 400, description="Bad Request: MESSAGE_ID_INVALID")
    await race.press(stine, "Deal")
    await after(api, bot, 0)
    await after(api, bot, 3.1)
    assert read_board(race.message)


@pytest.mark.parametrize("status", [429, 502])
async def test_trouble_at_telegram_is_not_taken_for_a_deletion(api, bot, post, stine, status):
    race = await post()
    trouble = api.fail("editMessageText", status, times=None)
    await race.press(stine, "Deal")
    for tries in (1, 2, 3):
        await api.until(lambda: trouble.hits >= tries)  # noqa: B023
        await api.until(lambda: bot.query("SELECT write_token FROM sender_states") == [(None,)])
        bot.skip(20)
    trouble.cancel()
    bot.clock.run()
    await api.until(lambda: bot.skip(1) or read_board(race.message))
    assert bot.query("SELECT status FROM games") == [("running",)]


async def test_a_game_that_was_given_up_shows_its_end_to_whoever_taps(api, bot, post, stine, john):
    race = await post()
    board = await race.begin(stine, john)
    await bot.idle()
    refusal = api.fail(
        "editMessageText", 400, times=None, description="Bad Request: MESSAGE_ID_INVALID"
    )
    await race.take_all(john, board)
    await after(api, bot, 0)
    await after(api, bot, 31)
    refusal.cancel()
    await board.tap(stine, board.right[0])
    assert "abandoned" in (await race.result()).text


async def test_a_tap_on_an_old_board_draws_the_present_one_again(api, bot, post, stine, john):
    race = await post()
    old = await race.begin(stine, john)
    await race.take_all(john, old)
    await race.board(2)
    drawn = await after(api, bot, 0)
    await after(api, bot, 4.8)
    await old.tap(stine, old.right[0])
    assert await after(api, bot, 0.4) == drawn
    await old.tap(stine, old.right[0])
    assert await after(api, bot, 0) == drawn + 1


@pytest.mark.parametrize("outdated", ["card", "Rematch"])
async def test_a_tap_on_the_game_before_draws_the_rematch_again(
    api, bot, post, friends, stine, john, outdated
):
    race = await post("rounds=1")
    board = await race.begin(stine, john)
    await race.take_all(john, board)
    result = await race.result()
    button = board.buttons[board.right[0]] if outdated == "card" else result.buttons[0][0]
    await race.press(stine, "Rematch")
    await race.press(stine, "Deal")
    await bot.idle()
    race.message.text = "An edit of the game before, which landed late"
    await after(api, bot, 5.2)
    await friends.tap(stine, race.message, button)
    await bot.idle()
    assert read_board(race.message)


async def test_a_tap_on_an_old_dealers_button_draws_the_round_again(
    api, bot, post, friends, stine, john
):
    race = await post("dealer")
    await race.take_all(john, await race.begin(stine, john))
    deal = (await race.offers("Deal")).buttons[-1][0]
    await friends.tap(john, race.message, deal)
    await race.board(2)
    drawn = await after(api, bot, 0)
    await after(api, bot, 5.2)
    await friends.tap(john, race.message, deal)
    assert await after(api, bot, 0) == drawn + 1


async def test_a_tap_on_a_closed_lobby_draws_the_game_after_it_again(
    api, bot, post, friends, stine, john
):
    race = await post()
    await race.press(stine, "Join")
    await after(api, bot, 15 * 60 + 1)
    new_game = (await race.offers("New game")).buttons[0][0]
    await friends.tap(stine, race.message, new_game)
    await race.begin(john, stine)
    drawn = await after(api, bot, 0)
    await after(api, bot, 5.2)
    await friends.tap(john, race.message, new_game)
    assert await after(api, bot, 0) == drawn + 1


@pytest.fixture
async def overtaken(api, bot, post, friends, stine, john, monkeypatch):
    """Rematch is tapped under a result, before the bot has heard what became of that edit."""
    race, perform = await post("rounds=1"), sender.perform
    heard = asyncio.get_running_loop().create_future()

    async def slow_to_hear(client, write):
        outcome = await perform(client, write)
        return await heard if "Game over" in write.screen.text else outcome

    monkeypatch.setattr(sender, "perform", slow_to_hear)
    await race.take_all(john, await race.begin(stine, john))
    await race.press(stine, "Rematch")
    return race, heard


async def test_a_game_whose_last_edit_failed_after_its_rematch_can_be_forgotten(
    api, bot, overtaken, private, john
):
    race, heard = overtaken
    heard.set_result(Outcome(Fate.FAILED))
    await api.until(lambda: bot.skip(1) or "Playing: Stine" in race.message.text)
    await be_forgotten(bot, private(john), john)
    await bot.idle()
    kept = bot.query(
        "SELECT inline_id FROM runs LEFT JOIN boards ON runs.id = run_id ORDER BY runs.id"
    )
    assert kept == [(None,), (race.message.inline_id,)]


async def test_a_replaced_senders_late_result_does_not_stay_on_top_of_the_rematch(
    api, bot, overtaken
):
    race, heard = overtaken
    result = race.message.text
    bot.transact(pacing.reclaim)  # as the next leader does
    await api.until(lambda: bot.skip(1) or "Playing: Stine" in race.message.text)
    await bot.idle()
    race.message.text, drawn = result, race.message.edits
    heard.set_result(Outcome(Fate.DONE))
    await api.until(lambda: race.message.edits > drawn)
    assert "Playing: Stine" in race.message.text


async def test_a_race_survives_being_killed_between_any_two_steps(
    api, database_url, spawn, post, friends, stine, john
):
    process = await spawn(database_url)

    async def crash():
        await process.kill()
        await process.start()

    race = await post("rounds=3")
    await crash()
    await race.press(stine, "Join")
    await crash()
    await race.press(john, "Deal")
    taken = 0
    for number in (1, 2, 3):
        await crash()
        board = await race.board(number)
        await process.kill()
        taps = [board.tap(john, code) for code in board.right]
        await process.start()
        assert all([(await tap).text.startswith("✅") for tap in taps])
        taken += len(taps)
    await crash()
    await race.press(john, "Rematch")
    await crash()
    await race.sees("Playing: John")
    (game,) = process.games()
    assert [(p["name"], p["cards"]) for p in game["players"]] == [("John", taken)]
    assert friends.messages == [race.message]
