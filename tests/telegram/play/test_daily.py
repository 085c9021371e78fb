from datetime import UTC, datetime
from urllib.parse import unquote

import pytest

DAY = 24 * 3600


@pytest.fixture(autouse=True)
def morning(bot):
    """06:00 UTC."""
    bot.skip(DAY - bot.now() % DAY + 6 * 3600)


@pytest.fixture
def play(private):
    async def play(user, misses=0):
        chat = private(user)
        offer = await chat.ask(user, "/daily")
        await chat.press(user, "Deal")
        tables = []
        for number in range(1, 11):
            board = await chat.board(number)
            tables.append((board.flip, *board.buttons))
            if number <= misses:
                await board.tap(user, board.wrong[0])
            else:
                await chat.take_all(user, board)
        await chat.api.until(lambda: "Streak" in offer.text)
        return tables, offer

    return play


async def test_everyone_gets_the_same_ten_rounds_once_and_a_result_without_spoilers(
    bot, stine, john, play, private
):
    hers, _ = await play(stine)
    his, result = await play(john, misses=2)
    assert hers == his
    assert "❌❌" + "✅" * 8 in result.text
    assert not set(result.text) & set("♥♦♣♠")
    assert result.text in unquote(result.buttons[0][0].url)
    assert (await private(john).ask(john, "/daily")).text == result.text
    (game,) = bot.games()
    assert (game["kind"], game["chat_id"], len(game["rounds"])) == ("daily", None, 10)


async def test_each_day_has_a_new_deal_and_a_missed_day_ends_the_streak(bot, stine, play):
    first, result = await play(stine)
    assert "Streak: 1 day" in result.text
    bot.skip(DAY)
    second, result = await play(stine)
    assert "Streak: 2 days" in result.text
    assert first != second
    bot.skip(2 * DAY)
    assert "Streak: 1 day" in (await play(stine))[1].text
    statuses = ["finished", "finished", "running"]
    await bot.api.until(lambda: [game["status"] for game in bot.games()] == statuses)


async def test_a_group_sees_the_table_of_those_who_play_there(bot, club, stine, john, mia, play):
    assert "Nobody here has played" in (await club.ask(stine, "/daily")).text
    assert (await club.press(john, "Play")).url.endswith("?start=daily")
    await play(john)
    await play(stine, misses=9)
    await play(mia)
    await club.press(stine, "Refresh")
    table = await club.sees("1. John")
    assert "2. Stine" in table.text
    assert "Mia" not in table.text


async def test_the_reminder_is_opt_in_and_comes_once_at_the_players_own_hour(
    bot, stine, john, mia, private, play
):
    await private(mia).ask(mia, "/start")
    for user in (stine, john):
        await private(user).ask(user, "/settings Tokyo")
        assert "17:00 (Asia/Tokyo)" in (await private(user).ask(user, "/remind 5 PM")).text
    await play(john)
    bot.skip(2 * 3600)
    await private(stine).sees("is waiting for you")
    await bot.idle()
    reminded = [u for u in (stine, john, mia) for m in private(u).messages if "waiting" in m.text]
    assert reminded == [stine]
    upcoming = {at for (at,) in bot.query("SELECT remind_at FROM chats") if at}
    assert [datetime.fromtimestamp(at, UTC).hour for at in upcoming] == [8]

    await private(stine).press(stine, "Change reminder")
    assert "is off" in (await private(stine).press(stine, "No reminder")).text
    assert "0 to 23" in (await private(stine).ask(stine, "/remind 25")).text
