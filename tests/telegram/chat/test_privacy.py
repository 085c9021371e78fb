import json

import pytest

from tests.support.erasure import assert_no_trace, be_forgotten, everything_stored

pytestmark = pytest.mark.database


@pytest.fixture
def zebulon(api):
    return api.user("Zebulon Quist")


@pytest.mark.slow
async def test_after_forgetme_no_column_holds_the_name_or_the_id(
    bot, api, club, stine, zebulon, private
):
    await club.deal(zebulon, "rounds=5")
    await club.play([zebulon, zebulon, zebulon, stine, zebulon])
    await club.result()
    before = bot.games()[0]["players"]
    bot.skip(40 * 24 * 3600)  # so that its week and month are closed periods
    await club.ask(stine, "/champions")

    board = await club.deal(zebulon, others=[stine])
    await club.take_all(zebulon, board)
    await board.tap(stine, board.right[0])  # a remembered toast that names him
    chat = private(zebulon)
    await chat.ask(zebulon, "/newgame")
    await chat.ask(zebulon, "/daily")
    await chat.ask(zebulon, "/remind 8")
    await chat.ask(zebulon, "/forgetme")
    await bot.idle()
    api.fail("sendMessage", 429, retry_after=500, times=2)
    club.say(stine, "/score")  # unsent messages, about him and to him
    chat.say(zebulon, "/score")
    await api.until(lambda: api.counts["sendMessage", 429] == 2)
    assert "Zebulon" in everything_stored(bot)

    confirmation = await chat.offers("Yes, forget me")
    button = confirmation.buttons[0][0]
    for _ in range(2):
        assert "You are forgotten" in (await chat.chat.tap(zebulon, confirmation, button)).text
        assert_no_trace(bot, zebulon)
        assert "Zebulon" not in everything_stored(bot)

    nameless = [player | {"name": None} if player["place"] == 1 else player for player in before]
    assert bot.games()[0]["players"] == nameless
    bot.skip(500)
    assert "Former player" in (await club.sees("Scores")).text
    await club.play([stine], first=2)
    club.say(stine, "/stop")
    await club.sees("stopped")


async def test_forgetme_erases_nothing_until_it_is_confirmed(bot, club, zebulon, private):
    await club.ask(zebulon, "/newgame")
    assert "in private" in (await club.ask(zebulon, "/forgetme")).text
    await private(zebulon).ask(zebulon, "/forgetme")
    await private(zebulon).press(zebulon, "Cancel")
    await private(zebulon).sees("Nothing was erased")
    assert bot.query("SELECT name FROM players") == [("Zebulon Quist",)]


async def test_mydata_holds_their_data_and_nobody_elses(bot, api, club, stine, zebulon, private):
    board = await club.deal(stine)
    await board.tap(stine, board.wrong[0])
    await club.take_all(zebulon, board)
    chat = private(zebulon)
    assert "/forgetme" in (await chat.ask(zebulon, "/privacy")).text
    chat.say(zebulon, "/mydata")
    document = await api.until(lambda: chat.messages[-1].document)
    data = json.loads(document.data)
    assert (data["player"]["name"], data["player"]["telegram_id"]) == (zebulon.name, zebulon.id)
    assert [(game["kind"], game["group"]) for game in data["games"]] == [("live", "Club")]
    assert sorted(claim["card"] for claim in data["claims"]) == sorted(board.right)
    ((seed,),) = bot.query("SELECT seed FROM games")
    assert seed not in document.data.decode()
    assert b"Stine" not in document.data


async def test_looking_stores_nobody(bot, api, club, stine, zebulon, private):
    await club.deal(stine)
    for command in ("/leaderboard", "/stats", "/history", "/score", "/privacy", "/help"):
        await club.ask(zebulon, command)
    stored = everything_stored(bot)
    assert ("Zebulon" in stored, str(zebulon.id) in stored) == (False, False)

    chat = private(zebulon)
    chat.say(zebulon, "/mydata")
    document = await api.until(lambda: chat.messages[-1].document)
    assert json.loads(document.data)["player"] is None
    assert "Zebulon" not in everything_stored(bot)


@pytest.mark.parametrize("rival", [False, True])
async def test_nobody_makes_a_ranked_game_out_of_two_lives(
    bot, club, stine, zebulon, private, rival
):
    await club.deal(zebulon, "rounds=5", others=[stine])
    await club.play([zebulon, stine if rival else zebulon])
    for round in (3, 4):
        await be_forgotten(bot, private(zebulon), zebulon)
        await club.play([zebulon], first=round)
    await club.play([zebulon], first=5)
    await club.result()
    assert bot.games()[0]["ranked"] is rival


async def test_an_excluded_player_is_told_so_and_stays_hidden_once_forgotten(
    bot, club, stine, zebulon, private
):
    await club.deal(zebulon, "rounds=5")
    await club.play([zebulon] * 4 + [stine])
    await club.result()
    await club.ask(stine, "/exclude Zebulon")
    own = (await private(zebulon).ask(zebulon, "/leaderboard")).text
    await be_forgotten(bot, private(zebulon), zebulon)
    bot.skip(8 * 24 * 3600)
    for command in ("/leaderboard all", "/leaderboard rating", "/champions week"):
        shown = (await club.ask(stine, command)).text
        assert "Former player" not in shown
        assert "Stine" in shown or "champions" in command
    assert ("Club" in own, "excluded" in own, "No ranked games" in own) == (True, True, False)


async def test_forgetme_by_a_stranger_stores_nothing(bot, zebulon, private):
    answer = await private(zebulon).ask(zebulon, "/forgetme")
    await bot.idle()
    assert "nothing to erase" in answer.text
    assert answer.buttons[0][0].text == "Home"
    assert bot.query("SELECT id FROM players UNION ALL SELECT id FROM chats") == []
    assert str(zebulon.id) not in everything_stored(bot)


async def test_settings_are_erased_without_making_a_player(bot, zebulon, private):
    await private(zebulon).ask(zebulon, "/remind 8")
    await be_forgotten(bot, private(zebulon), zebulon)
    assert bot.query("SELECT id FROM players") == []
    assert str(zebulon.id) not in everything_stored(bot)
