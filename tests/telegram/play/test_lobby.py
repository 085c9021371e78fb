import asyncio

import pytest

from edbot.service.play import games
from tests.support.table import labels, read_board
from tests.support.talk import Talk

DEFAULTS = ["8", "nojokers", "replace", "full", "freeze", "race", "auto", "both"]


async def test_a_lobby_shows_its_players_and_options(bot, club, stine, john):
    lobby = await club.ask(john, "/NewGame  Jokers, ROUNDS = 5")
    assert labels(lobby) == ["Join", "Deal", "Game type", "🤖 Computer"]
    assert lobby.text.splitlines() == [
        "🃏 Early Detection · Quick game",
        "5 rounds, about a minute. First to tap a right card takes it.",
        "A Joker may ask for the highest and the lowest.",
        "Playing: John",
        "🔒 John or an admin picks the game and deals.",
    ]
    assert (await club.press(stine, "Join")).text == "You are in."
    assert (await club.press(stine, "Join")).text == "You are in already."
    await club.sees("Playing: John, Stine")
    assert bot.games() == [], "a lobby is no game yet"


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("jokrs", "“jokrs”. Did you mean “jokers”?"),
        ("6 12", "“12” conflicts with “6”"),
        ("rounds=49", "“rounds=49” won't do: rounds go from 1 to 48"),
        ("<b>x", "“<b>x”"),
    ],
)
async def test_a_bad_option_is_named_and_opens_nothing(bot, club, stine, words, told):
    assert told in (await club.ask(stine, f"/newgame {words}")).text
    assert bot.query("SELECT id FROM games") == []


async def test_only_the_host_or_an_admin_deals_in_the_first_minute(bot, club, john, mia, api):
    await club.ask(john, "/newgame")
    await club.press(mia, "Join")
    assert (await club.press(mia, "Deal")).text.startswith("The host deals.")
    bot.skip(60)
    assert (await club.press(api.user("Bystander"), "Deal")).text.startswith("Join first")
    await club.press(mia, "Deal")
    await club.board(1)


async def test_an_admin_deals_at_once_without_taking_a_seat(bot, club, stine, john):
    await club.ask(john, "/newgame")
    await club.press(stine, "Deal")
    await club.board(1)
    assert [player["name"] for player in bot.games()[0]["players"]] == ["John"]


@pytest.mark.slow
async def test_every_option_can_be_set_by_tapping(bot, club, john, mia):
    await club.ask(john, "/newgame")
    assert "Only the host or an admin" in (await club.press(mia, "Game type")).text
    await club.press(john, "Game type")
    words = ["12", "jokers", "reshuffle", "rounds=5", "minus", "party", "dealer", "grab", "hints"]
    taps = "More|5 rounds|+1 round|▶|12 cards|Jokers|Hints|▶|All score|Lose a point|▶|Tap only"
    for label in f"{taps}|Players deal|New tables|▶|Hard|Done|Deal".split("|"):
        await club.press(john, label)
        await bot.idle()
    await club.board(1)
    words[3] = "rounds=6"
    assert bot.games()[0]["options"] == [*words, "cpu=hard"]


async def test_an_undealt_lobby_expires_and_fifty_taps_on_it_send_nothing(bot, api, club, stine):
    lobby = await club.ask(stine, "/newgame")
    buttons = [button for row in lobby.buttons for button in row]
    bot.skip(15 * 60)
    await club.sees("This lobby closed")
    await bot.idle()
    writes = api.counts["sendMessage", 200], api.counts["editMessageText", 200]
    taps = [club.chat.tap(stine, lobby, buttons[n % len(buttons)]).wait() for n in range(50)]
    assert all("has closed" in toast.text for toast in await asyncio.gather(*taps))
    await bot.idle()
    assert (api.counts["sendMessage", 200], api.counts["editMessageText", 200]) == writes


async def test_newgame_during_a_game_brings_its_board_back(bot, api, club, stine, john):
    old = await club.deal(stine)
    new = read_board(await club.ask(john, "/newgame 12"))
    assert (new.round, new.buttons.keys()) == (1, old.buttons.keys())
    await api.until(lambda: old.message.deleted)
    assert len(bot.games()) == 1


async def test_a_rematch_keeps_the_options_and_seats_all_who_ask(bot, club, stine, john):
    await club.deal(stine, "6 rounds=1")
    await club.play([stine])
    result = await club.result()
    await asyncio.gather(*[club.chat.tap(u, result, "Rematch").wait() for u in (john, stine, john)])
    lobby = await club.sees("Playing: John, Stine")
    assert "1 round, about a minute" in lobby.text
    assert "6 cards lie on the table" in lobby.text
    await bot.idle()
    assert club.messages == [result, lobby]


async def test_a_private_start_offers_a_solo_game_and_a_link(bot, api, private, john):
    chat = private(john)
    welcome = await chat.ask(john, "/start")
    await chat.press(john, "Play a friend")
    await chat.offers("Add to a group")
    (add,) = [button for row in welcome.buttons for button in row if button.url]
    assert add.text == "Add to a group"
    assert add.url.startswith(f"https://t.me/{api.username}?startgroup=")
    for label in ("◀ Back", "Play alone", "Play solo"):
        await chat.press(john, label)
    await chat.board(1)
    (game,) = bot.games()
    assert (game["kind"], game["chat_id"]) == ("solo", None)


async def test_the_bot_says_one_hello(bot, api, club, stine):
    club.chat.remove_bot()
    club.chat.add_bot(by=stine, start="hello")
    await club.sees("Hello!")
    await bot.idle()
    assert len(club.messages) == 1


async def test_a_full_game_refuses_the_next_player(bot, club, stine, john, mia, monkeypatch):
    assert games.MAX_PLAYERS == 500
    monkeypatch.setattr(games, "MAX_PLAYERS", 2)
    board = await club.deal(stine, others=[john])
    assert "This game is full" in (await board.tap(mia, board.right[0])).text
    await club.take_all(john, board)


@pytest.mark.slow
async def test_games_in_two_topics_keep_to_them_across_a_restart(bot, api, stine, john):
    forum = api.group("Forum", admins=[stine], forum=True)
    cards, chat = Talk(api, forum, 11), Talk(api, forum, 22)
    await cards.deal(stine, "rounds=2")
    await chat.deal(john, "rounds=2")
    await cards.play([stine])
    await bot.restart()
    await chat.ask(john, "/board")
    await chat.play([john, john])
    await cards.ask(stine, "/score")
    await cards.play([stine], first=2)
    assert "Stine" in (await cards.result()).text
    assert "John" in (await chat.result()).text
    await cards.press(stine, "Rematch")
    await cards.offers("Join")
    sent = [call.params for call in api.calls if call.method == "sendMessage"]
    assert {params.get("message_thread_id") for params in sent} == {11, 22}


async def test_a_thread_of_replies_is_no_topic(bot, api, stine):
    talk = Talk(api, api.group("Big", admins=[stine], supergroup=True))
    await talk.ask(stine, "/newgame", reply_to=talk.say(stine, "anyone?"))
    assert "Nothing is dealt yet" in (await talk.ask(stine, "/score")).text


async def test_an_anonymous_admin_opens_a_lobby_whose_first_player_hosts(bot, club, stine, john):
    assert "nobody yet" in (await club.ask(stine, "/newgame", anonymous=True)).text
    await club.press(john, "Join")
    await club.press(john, "Deal")
    await club.board(1)
    assert [player["name"] for player in bot.games()[0]["players"]] == ["John"]
