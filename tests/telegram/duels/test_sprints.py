import pytest

from tests.support.table import labels
from tests.telegram.duels.duelling import DAY


@pytest.mark.slow
async def test_a_sprint_from_the_home_screen_ends_in_a_time_and_counts_at_once(
    bot, duels, private, stine
):
    chat = private(stine)
    await chat.ask(stine, "/start")
    await chat.press(stine, "Play alone")
    await chat.press(stine, "Sprint")
    result = await duels.play(stine, misses=1, seconds=3)
    assert "30.0 s · 9 of 10 · your first time to beat\n❌" + "✅" * 9 in result.text
    assert labels(result) == ["Again", "Play a friend"]
    assert "30.0 s · sprint" in (await chat.ask(stine, "/history")).text
    assert "Games: 1 (0 ranked)" in (await chat.ask(stine, "/stats")).text
    (game,) = bot.games()
    assert (game["kind"], game["status"], game["ranked"]) == ("sprint", "finished", False)


@pytest.mark.slow
async def test_the_best_has_the_fewest_misses_and_then_the_least_time(duels, stine, john):
    await duels.sprint(john, seconds=1)
    await duels.sprint(stine, misses=1, seconds=1)
    for misses, seconds, expected in [
        (0, 3, "30.0 s · 10 of 10 · your best yet"),
        (0, 2.79, "27.9 s · 10 of 10 · your best by 2.1 s"),
        (0, 2.79, "level with your best"),
        (0, 4, "40.0 s · 10 of 10 · 12.1 s behind your best"),
        (2, 1, "10.0 s · 8 of 10 · your best is 27.9 s · 10 of 10"),
    ]:
        assert expected in (await duels.sprint(stine, misses=misses, seconds=seconds)).text


@pytest.mark.slow
async def test_again_tapped_twice_makes_one_sprint_with_a_new_deal(bot, duels, private, stine):
    result = await duels.sprint(stine)
    for _ in range(2):
        await private(stine).chat.tap(stine, result, "Again")
    assert bot.query("SELECT count(*) FROM games") == [(2,)]
    await duels.play(stine, rounds=1)
    first, second = bot.games()
    assert [r["table"] for r in first["rounds"]] != [r["table"] for r in second["rounds"]]


@pytest.mark.slow
async def test_a_sprint_that_spans_a_restart_has_no_time(bot, duels, private, stine):
    result = await duels.sprint(stine, rounds=4)
    await bot.restart(downtime=30)
    await private(stine).play([stine] * 6, first=5)
    await bot.idle()
    assert "\n10 of 10 · no time" in result.text


@pytest.mark.slow
async def test_an_unfinished_sprint_waits_for_a_day(bot, duels, stine):
    board = await duels.sprint(stine, rounds=2)
    bot.skip(DAY - 5)
    await bot.idle()
    assert board.text.startswith("Round 3")
    bot.skip(10)
    await bot.idle()
    assert board.text.splitlines()[0] == "This game closed before you finished."
    assert labels(board) == ["Sprint"]


@pytest.mark.slow
async def test_a_finished_sprint_is_passed_on_as_it_is_and_counts_once(
    bot, duels, private, stine, john
):
    chat = private(stine)
    result = await duels.sprint(stine, seconds=2)
    bot.skip(30 * DAY)
    for _ in range(2):
        await chat.chat.tap(stine, result, data=f"1:vp:{bot.games()[0]['id']}")
    comparison = await duels.answer(john, await chat.sees("challenges you"), misses=1)
    assert duels.tables[john] == duels.tables[stine]
    assert "Stine wins the duel!" in comparison.text
    assert "20.0 s · 10 of 10" in result.text
    assert {"Again", "QR code"} <= set(labels(result))
    assert [game["kind"] for game in bot.games()] == ["duel"]
    bot.skip(8 * DAY)
    await bot.idle()
    assert "Games: 1 " in (await chat.ask(stine, "/stats")).text
    assert "your best by 10.0 s" in (await duels.sprint(stine, seconds=1)).text


async def test_words_after_the_command_are_not_dropped_in_silence(bot, private, stine):
    chat = private(stine)
    chat.say(stine, "/sprint 12 jokers")
    await chat.sees("takes no options")
    await chat.offers("Deal")


async def test_a_solo_result_offers_to_play_a_friend_on_a_new_deal(bot, private, stine):
    chat = private(stine)
    await chat.ask(stine, "/newgame rounds=1")
    await chat.play([stine])
    await chat.chat.tap(stine, await chat.result(), "Play a friend")
    assert "Duel" in (await chat.offers("Deal")).text


@pytest.mark.slow
@pytest.mark.parametrize("bot_settings", [{"settle_seconds": 0.7}])
async def test_a_double_tap_on_the_last_card_does_not_land_on_again(bot, duels, private, stine):
    result = await duels.sprint(stine, seconds=1)
    assert "just changed" in (await private(stine).chat.tap(stine, result, "Again")).text
    assert bot.query("SELECT count(*) FROM games") == [(1,)]


@pytest.mark.slow
@pytest.mark.parametrize("command", ["/sprint", "/duel"])
async def test_one_that_was_never_dealt_is_not_exported(bot, duels, private, stine, command):
    offer = await private(stine).ask(stine, command)
    assert bot.games() == []
    bot.skip(8 * DAY)
    await bot.idle()
    assert "closed before you began" in offer.text
    assert bot.games() == []
    await private(stine).ask(stine, command)
    await duels.play(stine, rounds=0)
    assert [len(game["players"]) for game in bot.games()] == [1]
