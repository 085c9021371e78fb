import pytest

from edbot.rules import crowd
from tests.support.table import read_board


async def test_every_right_answer_scores_by_its_time_and_is_told_its_standing(
    bot, club, stine, john, mia
):
    board = await club.deal(stine, "crowd rounds=2", [john, mia])
    await bot.idle()
    bot.skip(0.96)
    assert (await board.tap(john, board.right[0])).text.startswith("✅ +94 · 94 · 1st, 94 ahead of")
    bot.skip(1.6)
    assert (await board.tap(stine, board.right[0])).text == "✅ +84 · 84 · 2nd, 10 behind John"
    missed = (await board.tap(mia, board.wrong[0])).text
    assert missed.startswith("❌")
    assert missed.endswith("+0 · 0 · 3rd, 84 behind Stine")
    assert "One answer a round" in (await board.tap(mia, board.right[0])).text
    bot.skip(1)
    board = await club.board(2)
    await board.tap(mia, board.wrong[0])
    bot.skip(8)
    assert "John wins!" in (await club.result()).text
    (game,) = bot.games()
    assert "crowd" in game["options"]
    assert [(p["name"], p["score"], p["cards"]) for p in game["players"]] == [
        ("John", 94, 1),
        ("Stine", 84, 0),
        ("Mia", 0, 0),
    ]


@pytest.mark.parametrize("words", ["crowd declare", "declare big group"])
async def test_a_crowd_cannot_declare(bot, club, stine, words):
    assert "could be copied" in (await club.ask(stine, f"/newgame {words}")).text


async def test_typing_is_refused_and_costs_no_answer(bot, club, stine):
    board = await club.deal(stine, "crowd")
    assert "could be copied" in (await club.ask(stine, f"/claim {board.right[0]}")).text
    assert (await board.tap(stine, board.right[0])).text == "✅ +100 · 100"


async def test_a_round_is_one_write_and_no_repost_gives_the_answer_away(
    bot, api, club, stine, john
):
    board = await club.deal(stine, "crowd", [john])
    await bot.idle()
    edits = api.counts["editMessageText", 200]
    await board.tap(stine, board.right[0])
    await board.tap(john, board.right[0])
    bot.skip(3)
    board = await club.board(2)
    await bot.idle()
    assert api.counts["editMessageText", 200] == edits + 1
    await board.tap(stine, board.right[0])
    again = read_board(await club.ask(john, "/board"))
    assert list(again.buttons) == list(board.buttons)
    assert "47 cards left" in again.text


@pytest.mark.slow
async def test_after_a_restart_a_first_answer_stands_and_the_next_scores_75(bot, club, stine, john):
    board = await club.deal(stine, "crowd", [john])
    await bot.idle()
    await board.tap(stine, board.wrong[0])
    await bot.restart(downtime=60)
    assert "One answer a round" in (await board.tap(stine, board.right[0])).text
    assert (await board.tap(john, board.right[0])).text.startswith("✅ +75")
    bot.skip(3)
    await club.board(2)


async def test_a_round_stops_waiting_for_someone_who_leaves(bot, club, stine, john):
    board = await club.deal(stine, "crowd dealer", [john])
    await bot.idle()
    await board.tap(stine, board.right[0])
    await club.ask(john, "/leave")
    bot.skip(3)
    await club.sees("Stine deals")
    await club.press(stine, "Deal")
    await club.board(2)


async def test_the_computer_answers_once_a_round(bot, club, stine):
    await club.deal(stine, "crowd 12 jokers cpu=hard rounds=3")
    for number in (1, 2, 3):
        board = await club.board(number)
        await bot.idle()
        await board.tap(stine, board.right[0])
        bot.skip(8)
    await club.result()
    (game,) = bot.games()
    everyone = sorted(player["id"] for player in game["players"])
    assert [sorted(c["player"] for c in each["claims"]) for each in game["rounds"]] == [
        everyone
    ] * 3


@pytest.mark.parametrize("bot_settings", [{"settle_seconds": 0.7}])
async def test_a_tap_meant_for_the_last_board_is_not_the_one_answer(bot, club, stine):
    board = await club.deal(stine, "crowd")
    await bot.idle()
    assert "just changed" in (await board.tap(stine, board.wrong[0])).text
    bot.skip(0.8)
    assert (await board.tap(stine, board.right[0])).text.startswith("✅ +95")


async def test_a_relaxed_round_waits_twenty_seconds_pays_in_full_and_is_unranked(
    bot, club, stine, john, mia
):
    board = await club.deal(stine, "relaxed rounds=1", [john, mia])
    await bot.idle()
    bot.skip(1)
    assert (await board.tap(john, board.right[0])).text.startswith("✅ +100")
    bot.skip(18)
    await bot.idle()
    assert (await board.tap(mia, board.right[0])).text.startswith("✅ +100")
    bot.skip(1.1)
    assert "Unranked: it was a relaxed game." in (await club.result()).text
    assert {"crowd", "relaxed"} <= set(bot.games()[0]["options"])


async def test_a_tap_is_timed_when_it_is_fetched_and_not_when_its_turn_comes(
    bot, api, club, stine, monkeypatch
):
    board, judge = await club.deal(stine, "crowd"), crowd.judge
    await bot.idle()

    def slowly(*claim):
        bot.clock.take(0.1)
        return judge(*claim)

    monkeypatch.setattr(crowd, "judge", slowly)
    bot.skip(0.96)
    taps = [board.tap(api.user(f"Fan {number}"), board.right[0]) for number in range(30)]
    assert {(await tap).text.split()[1] for tap in taps} == {"+94"}
