import asyncio

import pytest

from tests.support.table import labels

USUAL = ["8", "nojokers", "replace", "full", "freeze", "race", "auto", "both"]


def unusual(bot):
    return [word for word in bot.games()[-1]["options"] if word not in USUAL]


@pytest.mark.parametrize(
    ("typed", "title", "options"),
    [
        ("quick", "Quick game", ["rounds=10"]),
        ("classic", "Classic game", []),
        ("EASY", "Easy game", ["6", "hints"]),
        ("expert", "Expert game", ["12", "jokers", "minus"]),
        ("rounds=7 expert", "Expert game", ["12", "jokers", "rounds=7", "minus"]),
        ("quick cpu easy", "Quick game", ["rounds=10", "cpu=easy"]),
    ],
)
async def test_a_preset_overrides_the_defaults_and_other_words_override_it(
    bot, club, stine, typed, title, options
):
    await club.ask(stine, "/settings party dealer")
    assert title in (await club.ask(stine, f"/newgame {typed}")).text
    await club.press(stine, "Deal")
    await club.board(1)
    assert unusual(bot) == options


async def test_a_lobby_names_only_what_differs_from_its_preset(bot, club, stine):
    lobby = await club.ask(stine, "/newgame expert")
    assert len(lobby.text.splitlines()) == 4
    await club.ask(stine, "/newgame 8")
    lobby = await club.sees("8 cards lie on the table.")
    assert "Expert game" in lobby.text
    assert "Joker" not in lobby.text


@pytest.mark.parametrize(("rounds", "name"), [(20, "Quick game"), (21, "Classic game")])
async def test_a_game_of_up_to_20_rounds_is_called_quick(bot, club, stine, rounds, name):
    assert name in (await club.ask(stine, f"/newgame rounds={rounds}")).text


@pytest.mark.slow
async def test_join_and_deal_head_every_panel_and_none_has_more_than_12_buttons(bot, club, stine):
    lobby, texts = await club.ask(stine, "/newgame"), set()
    for label in ["Game type", "More", *"▶▶▶▶▶"]:
        await club.press(stine, label)
        await bot.idle()
        assert labels(lobby)[:2] == ["Join", "Deal"]
        assert len(labels(lobby)) <= 12
        texts.add(lobby.text)
    assert len(texts) == 6
    assert (await club.press(stine, "Easy")).text.startswith("Easy game: 6 cards")
    await club.offers("Game type")
    assert "Easy game" in lobby.text


@pytest.mark.parametrize(
    ("saved", "data", "options"),
    [
        (None, "1:gn", ["rounds=10"]),
        (None, "1:g", ["rounds=10"]),
        ("jokers", "1:gn", ["jokers", "rounds=10"]),
        ("jokers full", "1:gn", ["jokers"]),
        ("classic", "1:gn", []),
    ],
)
async def test_new_game_opens_the_saved_defaults_or_else_a_quick_game(
    bot, club, stine, saved, data, options
):
    message = await club.ask(stine, f"/settings {saved or ''}")
    await club.chat.tap(stine, message, data=data)
    await club.press(stine, "Deal")
    await club.board(1)
    assert unusual(bot) == options


@pytest.mark.parametrize(
    ("typed", "taps", "options"),
    [
        (["/start"], ["Play alone", "Play solo"], ["rounds=10"]),
        (["/start"], ["Play alone", "🤖 Race me"], ["rounds=10", "cpu=medium"]),
        (["/settings 12", "/start"], ["Play alone", "Play solo"], ["12", "rounds=10"]),
        (["/settings rounds=5", "/start"], ["Play alone", "Play solo"], ["rounds=5"]),
        (["/newgame jokers", "/stop"], ["🤖 Race me"], ["jokers", "rounds=10", "cpu=medium"]),
        (["/help"], ["New game"], ["rounds=10"]),
        (["/newgame"], [], []),
    ],
)
async def test_a_button_deals_a_short_game_and_the_command_a_whole_one(
    bot, private, john, typed, taps, options
):
    chat = private(john)
    for text in typed:
        chat.say(john, text)
        await bot.idle()
    for label in taps:
        await chat.press(john, label)
    await bot.idle()
    assert unusual(bot) == options


@pytest.mark.parametrize("preset", ["Quick", "Classic", "Easy", "Expert", "Big group"])
async def test_picking_a_game_type_keeps_the_teams(bot, club, stine, john, preset):
    lobby = await club.ask(stine, "/newgame teams rounds=3")
    await club.press(john, "Join")
    for label in ("Game type", preset):
        await club.press(stine, label)
    await club.offers("Game type")
    assert "two even teams" in lobby.text
    await club.press(stine, "Deal")
    await club.board(1)
    assert "teams" in unusual(bot)


async def test_party_is_behind_more(bot, club, stine):
    lobby, party = await club.ask(stine, "/newgame"), []
    for label in ("Game type", "More", "▶", "▶"):
        party.append("All score" in labels(lobby))
        await club.press(stine, label)
        await bot.idle()
    assert not any(party)
    assert "All score" in labels(lobby)


async def test_two_quick_taps_are_two_steps(bot, club, stine):
    lobby = await club.ask(stine, "/newgame")
    await asyncio.gather(*(club.chat.tap(stine, lobby, "🤖 Computer").wait() for _ in range(2)))
    await club.sees("CPU (medium)")
    for label in ("Game type", "More", "−1 round", "Deal"):
        await club.press(stine, label)
    await club.board(1)
    assert unusual(bot) == ["rounds=47", "cpu=medium"]


async def test_options_for_an_open_lobby_apply_or_are_told_why_not(bot, club, stine, john, mia):
    await club.ask(john, "/newgame quick")
    club.say(mia, "/newgame 12")
    await club.sees("only its host or an admin can change it")
    club.say(stine, "/newgame 6 jokers")
    await club.sees("6 cards lie on the table.")
    await club.press(john, "Deal")
    await club.board(1)
    club.say(john, "/newgame 12")
    await club.sees("A game is on, so those options were not used.")
    assert unusual(bot) == ["6", "jokers", "rounds=10"]
