"""A tap that was aimed at the board before must not hit the next."""

import asyncio
from random import Random

import pytest

from edbot.settings import Settings
from tests.support.rigging import rig
from tests.support.table import labels

TOO_SOON = "⏱ The cards had just changed, so that tap did not count."
FIRST, SECOND = "AH 2H 5S 7D 9C KD 4S", "AS 3H 5S 7D 9C KD 4S"


@pytest.fixture
def bot_settings():
    return {"settle_seconds": Settings.model_fields["settle_seconds"].default}


@pytest.fixture
def settle(bot):
    async def settle():
        await bot.idle()
        bot.skip(0.7)

    return settle


def logged(bot):
    return [verdict for (verdict,) in bot.query("SELECT verdict FROM claims ORDER BY at")]


async def test_for_seven_tenths_of_a_second_a_tap_neither_scores_nor_costs(
    bot, club, stine, john, monkeypatch
):
    rig(monkeypatch, FIRST)
    board = await club.deal(stine, "6 minus")
    await bot.idle()
    bot.skip(0.6)
    assert [(await board.tap(john, code)).text for code in ("KD", "2H")] == [TOO_SOON] * 2
    assert logged(bot) == []
    assert [player["name"] for player in bot.games()[0]["players"]] == ["Stine"]
    bot.skip(0.1)
    assert (await board.tap(john, "2H")).text.startswith("✅")


async def test_a_tap_on_the_old_board_is_late_as_ever(bot, club, stine, john, settle, monkeypatch):
    rig(monkeypatch, FIRST, SECOND)
    board = await club.deal(stine, "6")
    await settle()
    await board.tap(stine, "2H")
    await club.board(2)
    assert (await board.tap(john, "2H")).text == "⏱ Too late: Stine was first to 2♥️."


async def test_a_repost_does_not_start_it_again(bot, club, stine, settle):
    await club.deal(stine)
    await settle()
    await club.ask(stine, "/board")
    await bot.idle()
    await club.take_all(stine, await club.board(1))


async def test_a_tap_counts_where_a_restart_hides_the_moment(bot, club, stine):
    board = await club.deal(stine)
    await bot.idle()
    await bot.restart()
    await club.take_all(stine, board)


@pytest.mark.slow
async def test_a_tap_is_void_while_the_write_is_in_flight_but_not_for_ever(bot, api, club, stine):
    lobby = await club.ask(stine, "/newgame")
    await bot.idle()
    api.fail("editMessageText", delay=30, applied=True)
    await club.chat.tap(stine, lobby, "Deal")
    board = await club.board(1)
    bot.skip(9)
    assert (await board.tap(stine, board.right[0])).text == TOO_SOON
    bot.skip(1.1)
    assert (await board.tap(stine, board.right[0])).text.startswith("✅")


async def test_a_double_tap_burns_no_round_of_an_attempt(bot, private, john, settle):
    chat = private(john)
    await chat.ask(john, "/daily")
    await chat.press(john, "Deal")
    for number in (1, 2):
        board = await chat.board(number)
        assert (await board.tap(john, board.wrong[0])).text == TOO_SOON
        await settle()
        await chat.take_all(john, board)
    assert "wrong" not in logged(bot)


@pytest.mark.parametrize(("options", "label"), [("rounds=1", "Rematch"), ("dealer", "Deal")])
async def test_a_button_that_comes_where_cards_were_waits_too(
    bot, club, stine, settle, options, label
):
    board = await club.deal(stine, options)
    await settle()
    await club.take_all(stine, board)
    assert (await club.press(stine, label)).text == TOO_SOON
    await settle()
    assert not (await club.press(stine, label)).text.startswith("⏱")


async def test_the_buttons_at_an_attempts_end_wait_too(bot, club, private, stine, john, settle):
    chat = private(john)
    await club.ask(stine, "/challenge rounds=1")
    invitation = await club.press(john, "Play")
    await chat.ask(john, "/start " + invitation.url.partition("=")[2])
    await chat.press(john, "Deal")
    board = await chat.board(1)
    await settle()
    await chat.take_all(john, board)
    assert (await chat.press(john, "Home")).text == TOO_SOON
    await settle()
    assert (await chat.press(john, "Home")).text != TOO_SOON


@pytest.mark.slow
async def test_a_double_tap_on_the_daily_games_last_card_sets_no_reminder(
    bot, private, john, settle
):
    chat = private(john)
    await chat.ask(john, "/daily")
    await chat.press(john, "Deal")
    for number in range(1, 11):
        board = await chat.board(number)
        await settle()
        await board.tap(john, board.wrong[0])
    await chat.offers("Remind me at this time tomorrow")
    await bot.idle()
    voided = await chat.ask(john, "/start tomorrow")
    assert (voided.text, voided.buttons[0][0].text) == (TOO_SOON, "Reminder")
    await settle()
    assert "I will remind you" in (await chat.ask(john, "/start tomorrow")).text


async def test_a_double_tap_on_resume_hits_no_card(bot, club, stine, settle):
    await club.deal(stine)
    await settle()
    await club.ask(stine, "/pause")
    await settle()
    await club.press(stine, "🔒 Resume")
    await bot.idle()
    board = await club.board(1)
    assert (await board.tap(stine, board.wrong[0])).text == TOO_SOON
    await settle()
    await club.take_all(stine, board)


async def test_a_tap_counts_where_a_lost_answer_hides_the_moment(bot, api, club, stine):
    lobby = await club.ask(stine, "/newgame")
    await bot.idle()
    api.fail("editMessageText", drop=True, applied=True)
    await club.chat.tap(stine, lobby, "Deal")
    board = await club.board(1)
    await api.until(lambda: bot.query("SELECT id FROM sender_states WHERE failures > 0"))
    await club.take_all(stine, board)


@pytest.mark.slow
async def test_it_passes_by_itself_on_a_running_clock(bot, club, stine):
    board = await club.deal(stine)
    await bot.idle()
    assert (await board.tap(stine, board.wrong[0])).text == TOO_SOON
    bot.clock.run()
    await asyncio.sleep(0.7)
    await club.take_all(stine, board)


async def test_the_lesson_waits_at_each_new_table_but_not_after_a_miss(bot, private, john, settle):
    chat = private(john)
    lesson = await chat.ask(john, "/learn")
    await settle()
    assert (await chat.press(john, "7♣️")).text.startswith("❌")
    await bot.idle()
    assert (await chat.press(john, "4♠️")).text.startswith("✅")
    assert (await chat.press(john, "2♦️")).text == TOO_SOON
    await settle()
    assert (await chat.press(john, "5♥️")).text.startswith("✅")
    await chat.sees("Lesson 3")
    assert "K♥️" in labels(lesson)


@pytest.mark.slow
async def test_ten_players_are_never_penalised_for_a_tap_aimed_at_the_board_before(
    bot, api, club, settle
):
    """Nine are a moment behind the winner, and hit whatever has come to lie in that slot."""
    chance, players = Random(1), [api.user(f"Player {n}") for n in range(10)]
    await club.deal(players[0], "quick minus")
    strays, slot = [], 0
    for number in range(1, 11):
        board = await club.board(number)
        await bot.idle()
        waited = 0.0
        for player, delay in zip(
            players[1:], sorted(chance.uniform(0, 0.6) for _ in range(9)), strict=True
        ):
            bot.skip(delay - waited)
            waited = delay
            strays.append(await board.tap(player, list(board.buttons)[slot]))
        bot.skip(chance.uniform(1, 4))
        slot = list(board.buttons).index(board.right[-1])
        await club.take_all(chance.choice(players), board)
    await club.result()
    assert {toast.text for toast in strays} == {TOO_SOON}
    assert set(logged(bot)) == {"right"}
