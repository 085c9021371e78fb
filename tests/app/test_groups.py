"""A group's game in the app, from its lobby to its result."""

import pytest

from edbot.service import access
from tests.support.apps import dismissal, table_of
from tests.support.table import labels
from tests.telegram.test_owner import Desk

pytestmark = pytest.mark.database


def writes(api):
    kinds = ("sendMessage", "editMessageText", "deleteMessage")
    return sum(count for (method, _), count in api.counts.items() if method in kinds)


async def test_a_game_costs_six_writes_however_people_come_and_pause(
    bot, api, app, club, stine, win
):
    await bot.idle()
    before = writes(api)
    lobby = await club.ask(stine, "/newgame app rounds=6")
    phones = [await app.enter(stine, table_of(lobby))]
    for number in range(4):
        await phones[0].until(lambda: len(phones[0].view["app"].get("here", ())) == len(phones))
        bot.skip(15)
        await bot.idle()
        assert "At the table: Stine" in lobby.text
        user = api.user(f"Guest {number}")
        await club.chat.tap(user, lobby, "Join")
        phones.append(await app.enter(user, table_of(lobby)))
    assert "who else has come" in lobby.text
    host = phones[0]
    for games in (3, 1):
        await host.send("choose", games=games)
        await host.until(lambda n=games: host.table.get("tournament", {}).get("games", 1) == n)
        await bot.idle()
    await host.send("deal")
    await club.sees("The game is on")
    await host.send("resume")
    await win(host, [1, 2])
    for _ in range(9):
        club.say(stine, "/nothing")
    for command, phase in (("/pause", "paused"), ("/resume", "playing")):
        club.say(stine, command)
        await host.reach(phase)
    await win(host, [3, 4, 5, 6])
    assert await club.result() is lobby
    await bot.idle()
    assert writes(api) - before == 6
    (game,) = bot.games()
    assert "app" in game["options"]


async def test_it_is_ranked_and_a_rematch_works_inside(bot, club, gather, stine, john, win):
    lobby, host, other = await gather(stine, john, command="/newgame app rounds=6")
    assert "Only the host" in await other.refusal("deal")
    await club.chat.tap(stine, lobby, "Deal")
    await win(host, [1, 2, 3, 4, 5])
    await win(other, [6])
    await club.result()
    table = await club.ask(john, "/leaderboard")
    assert "Stine" in table.text
    await other.reach("over")
    await other.send("deal")
    await host.reach("lobby")
    await other.send("deal")
    await host.see_round(1)
    assert await club.sees("The game is on") is not lobby
    await other.send("stop")
    await host.until(lambda: host.table["phase"] != "playing")


@pytest.mark.parametrize("has_main_app", [False])
async def test_with_no_main_app_the_way_leads_through_the_private_chat(
    api, app, club, private, stine, john
):
    lobby = await club.ask(stine, "/newgame")
    await club.press(stine, "📱 Play in the app")
    toast = await club.press(john, "Open the table")
    offer = await private(john).ask(john, f"/start {toast.url.partition('=')[2]}")
    phone = await app.knock(api.launch_data(john), table_of(offer))
    assert phone.you["who"]["name"].startswith("John")
    await club.chat.tap(stine, lobby, "Play in the chat")
    assert "Go back to the chat" in await dismissal(phone)


async def test_a_forwarded_link_shows_nothing_until_join(app, club, gather, stine, john, private):
    lobby, host = await gather(stine)
    await app.enter(john)  # known to the bot, but not in the group
    told = await app.refusal(john, table_of(lobby))
    assert "Tap Join" in told
    assert told == await app.refusal(john, "999") == await app.refusal(john, "x")
    await host.send("deal")
    await club.sees("The game is on")
    await club.press(john, "Join")
    await (await app.enter(john, table_of(lobby))).see_round(1)
    assert "in the app" in (await club.ask(stine, "/claim 2h")).text


async def test_a_round_waits_until_someone_has_the_table_open(bot, app, club, stine):
    lobby = await club.ask(stine, "/newgame app")
    await club.chat.tap(stine, lobby, "Deal")
    await club.sees("The game is on")
    bot.skip(100)
    phone = await app.enter(stine, table_of(lobby))
    await phone.see_round(1)
    assert phone.round["turns_at"] / 1000 > bot.now()


async def test_leaving_the_group_closes_the_table(app, gather, group, stine, john):
    lobby, _, other = await gather(stine, john)
    group.leave(john)
    assert "Tap Join" in await dismissal(other)
    assert "Tap Join" in await app.refusal(john, table_of(lobby))


async def test_a_hidden_name_and_a_block_reach_open_sockets(app, club, gather, stine, john):
    lobby, host, other = await gather(stine, john)
    await club.ask(stine, "/player John")
    await club.press(stine, "Hide name")
    await host.until(lambda: f"№{other.id}" in [who["name"] for who in host.view["app"]["here"]])
    await club.press(stine, "Block from playing")
    assert "blocked" in await dismissal(other)
    assert "blocked" in await app.refusal(john, table_of(lobby))


async def test_a_ban_closes_the_table(bot, app, gather, private, stine, john):
    lobby, host, other = await gather(stine, john)
    bot.transact(lambda tx: access.add_owner(tx, host.id))
    await Desk(private(stine), stine).ban("player", "John")
    assert "banned" in await dismissal(other)
    assert "banned" in await app.refusal(john)
    assert "banned" in await app.refusal(john, table_of(lobby))


async def test_erasure_closes_the_table_and_takes_the_name_off_it(
    bot, api, app, gather, private, stine, john, win
):
    _, host, other = await gather(stine, john)
    await host.send("deal")
    await win(other, [1, 2])
    await host.until(lambda: host.table["phase"] == "over" and "John" in str(host.view))
    api.date = lambda: int(bot.now())
    opened_with = api.launch_data(john)
    bot.skip(5)
    asked = await private(john).ask(john, "/forgetme")
    await private(john).press(john, labels(asked)[0])
    assert "erased" in await dismissal(other)
    await host.until(lambda: "John" not in str(host.view))
    assert "Open it again" in await dismissal(await app.knock(opened_with), unseen=True)


async def test_a_tournament_goes_from_game_to_game(bot, club, gather, stine, john, win):
    _, host, other = await gather(stine, john, command="/tournament app games=2 race rounds=1")
    await host.send("deal")
    await win(host, [1])
    await other.reach("break")
    await bot.idle()
    assert "Open the table" in labels(await club.sees("after game 1"))
    bot.skip(30)
    await win(other, [1])
    await host.until(lambda: host.table["tournament"].get("is_over"))
    assert ["app" in game["options"] for game in bot.games()] == [True, True]


async def test_a_night_gives_a_minute_to_open_the_table(bot, app, club, stine, john):
    await club.ask(stine, "/settings timezone UTC")
    card = await club.ask(stine, "/night in 2h app")
    assert "In the app" in card.text
    for user in (stine, john):
        await club.chat.tap(user, card, labels(card)[0])
    bot.skip(2 * 60 * 60 + 60)
    phone = await app.enter(john, table_of(await club.sees("within a minute")))
    bot.skip(60)
    await phone.see_round(1)


@pytest.mark.parametrize("command", ["/stop", "/leave"])
async def test_a_night_can_be_called_off_in_that_minute(bot, club, stine, command):
    card = await club.ask(stine, "/night in 2h app")
    await club.chat.tap(stine, card, labels(card)[0])
    bot.skip(2 * 60 * 60 + 1)
    lobby = await club.sees("within a minute")
    club.say(stine, command)
    await bot.idle()
    assert "closed without a deal" in lobby.text
    await club.sees("Game night is over")
    assert bot.query("SELECT tournament_id FROM past_nights") == [(None,)]


async def test_a_night_is_over_if_that_minute_became_hours_of_downtime(bot, club, stine):
    card = await club.ask(stine, "/night in 2h app")
    await club.chat.tap(stine, card, labels(card)[0])
    bot.skip(2 * 60 * 60 + 1)
    lobby = await club.sees("within a minute")
    await bot.restart(downtime=2 * 60 * 60)
    await bot.idle()
    assert "closed without a deal" in lobby.text
    await club.sees("Game night is over")


async def test_choosing_the_app_leaves_the_usual_game_quick(bot, club, stine):
    await club.ask(stine, "/settings app")
    await club.ask(stine, "/help")
    await club.press(stine, "New game")
    assert "Open the table" in labels(await club.sees("Early Detection · Quick"))


async def test_the_default_holds_for_any_game_type_and_falls_back(bot, club, stine):
    await club.ask(stine, "/settings app")
    for command in ("/newgame expert", "/tournament"):
        assert "Open the table" in labels(await club.ask(stine, command))
        club.say(stine, "/stop")
        await bot.idle()
    bot.settings["app"] = "off"
    await bot.restart()
    for command in ("/newgame app", "/tournament app", "/night fri 20:00 app", "/settings app"):
        bot.skip(60)
        assert "has not turned the app on" in (await club.ask(stine, command)).text
    board = await club.deal(stine)
    assert (await board.tap(stine, board.right[0])).text.startswith("✅")


@pytest.mark.parametrize("saved", ["", "declare"])
async def test_the_settings_have_a_button_for_the_app(bot, club, stine, john, saved):
    settings = await club.ask(stine, f"/settings {saved}")
    assert "Only an admin" in (await club.press(john, "In the app")).text
    assert "You play in the app" in (await club.press(stine, "In the app")).text
    await club.offers("✓ In the app")
    await bot.stop()
    await bot.start()
    assert "Open the table" in labels(await club.ask(john, "/newgame"))
    await club.chat.tap(stine, settings, "✓ In the app")
    await club.offers("In the app")
    assert "You play here in the chat." in settings.text
