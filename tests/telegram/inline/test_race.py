"""A live race in an inline message."""

import asyncio

import pytest

from edbot.store.models.telegram import Priority
from tests.support.inline import Posted
from tests.support.table import labels

DAY = 24 * 60 * 60


async def test_two_friends_race_in_their_own_chat(api, bot, post, friends, stine, john):
    race = await post()
    posted = labels(race.message)
    await race.press(stine, "Join")
    await race.sees("Playing: Stine")
    assert labels(race.message) == posted == ["Join", "Deal", "Game type", "🤖 Computer"]
    await race.press(john, "Deal")
    board = await race.board(1)
    await board.tap(stine, board.wrong[0])
    await race.play([john] * 10)
    result = await race.result()
    assert "John wins!" in result.text
    assert friends.messages == [race.message]
    (game,) = bot.games()
    assert (game["kind"], game["status"], len(game["rounds"])) == ("inline", "finished", 10)
    assert [player["name"] for player in game["players"]] == ["John", "Stine"]
    assert not api.counts["sendMessage", 200]


async def test_one_result_posted_in_two_chats_makes_two_games(api, bot, friends, stine, john, mia):
    query = friends.query(stine, "rounds=1")
    await query
    here = Posted(api, query.choose(0))
    query.chat = api.friends(stine, mia)
    there = Posted(api, query.choose(0))
    for board in (await here.begin(stine, john), await there.begin(stine, mia)):
        await board.tap(stine, board.wrong[0])
    await here.play([john])
    await there.play([mia])
    assert "John wins!" in (await here.result()).text
    assert "Mia wins!" in (await there.result()).text
    assert len(bot.games()) == 2


async def test_first_taps_that_come_together_make_one_game(bot, post, friends, stine, john):
    race = await post()
    taps = [friends.tap(user, race.message, "Join") for user in (stine, john, john)]
    toasts = await asyncio.gather(*(tap.wait() for tap in taps))
    assert [toast.text for toast in toasts] == ["You are in.", "You are in.", "You are in already."]
    await race.sees("Playing: Stine, John")
    assert bot.query("SELECT count(*) FROM games") == [(1,)]


async def test_a_first_tap_on_deal_joins_and_deals(bot, post, stine, john):
    race = await post("rounds=1")
    await race.press(stine, "Deal")
    board = await race.board(1)
    await board.tap(stine, board.wrong[0])
    await race.play([john])
    assert "John wins!" in (await race.result()).text
    assert len(bot.games()[0]["players"]) == 2


@pytest.mark.parametrize(
    ("label", "shown"), [("Game type", "for beginners"), ("🤖 Computer", "Stine, 🤖")]
)
async def test_a_first_tap_that_changes_the_game_joins_too(bot, post, stine, label, shown):
    race = await post()
    await race.press(stine, label)
    assert "Playing: Stine" in (await race.sees(shown)).text


async def test_a_race_can_be_played_again_with_crowd_scoring(bot, post, group, stine, john, mia):
    race = await post("rounds=1", group)
    await race.press(mia, "Join")
    await race.begin(stine, john)
    await race.play([john])
    await race.press(stine, "Rematch with crowd scoring")
    board = await race.begin(john, stine)
    await board.tap(john, board.right[0])
    await board.tap(stine, board.wrong[0])
    await bot.idle()
    bot.skip(30)
    assert "1st of 2" in (await race.press(john, "My result")).text


async def test_a_redelivered_claim_counts_once(api, bot, post, stine, john):
    race = await post("rounds=2")
    board = await race.begin(stine, john)
    tap = board.tap(john, board.right[0])
    await tap
    api.redeliver(tap)
    await api.until(lambda: len(tap.answers) == 2)
    assert tap.answers[0].text == tap.answers[1].text
    assert bot.query("SELECT count(*) FROM claims") == [(1,)]


async def test_a_card_works_only_under_its_own_message(bot, post, friends, stine, john):
    race, other = await post(), await post()
    board = await race.begin(stine, john)
    data = board.buttons[board.right[0]].data
    assert "out of date" in (await friends.tap(john, other.message, data=data)).text
    assert "out of date" in (await friends.tap(john, race.message, data=data[:-1] + "x")).text


@pytest.mark.slow
async def test_rematch_is_played_in_the_same_message(bot, post, friends, stine, john):
    race = await post("6 rounds=1")
    old = await race.begin(stine, john)
    await race.play([john])
    result = await race.result()
    taps = [friends.tap(user, result, "Rematch") for user in (stine, john)]
    await asyncio.gather(*(tap.wait() for tap in taps))
    await race.sees("Playing: Stine, John")
    await race.press(john, "Deal")
    assert len((await race.board(1)).buttons) == 6
    assert (await old.tap(stine, old.right[0])).text.startswith("⏱")
    board = await race.board(1)
    await board.tap(john, board.wrong[0])
    await race.play([stine])
    assert "Stine wins!" in (await race.result()).text
    assert friends.messages == [race.message]
    assert len(bot.games()) == 2


@pytest.mark.parametrize(("after", "priority"), [(290, Priority.LIVE), (310, Priority.ANSWER)])
async def test_a_prompt_rematch_is_as_pressing_as_a_board(bot, post, stine, john, after, priority):
    race = await post("rounds=1")
    await race.begin(stine, john)
    await race.play([john])
    await race.result()
    await bot.idle()
    bot.skip(after)
    await race.press(john, "Rematch")
    assert bot.query(
        "SELECT priority FROM boards JOIN runs ON runs.id = run_id WHERE phase = 'waiting'"
    ) == [(priority,)]


@pytest.mark.parametrize("bot_settings", [{"settle_seconds": 0.7}])
async def test_a_tap_meant_for_the_last_board_is_void(bot, post, stine, john):
    race = await post("rounds=1")
    board = await race.begin(stine, john)
    assert "just changed" in (await board.tap(john, board.wrong[0])).text
    await bot.idle()
    bot.skip(0.8)
    await race.take_all(john, board)
    assert "just changed" in (await race.press(john, "Rematch")).text
    await bot.idle()
    bot.skip(0.8)
    assert "new game" in (await race.press(john, "Rematch")).text


async def test_whoever_has_joined_may_change_the_game_but_not_to_typing(
    bot, post, friends, stine, john
):
    race = await post()
    await race.press(stine, "Join")
    await race.sees("Playing: Stine")
    assert "Join first" in (await race.press(john, "Game type")).text
    await race.press(john, "Join")
    await race.press(john, "Game type")
    await race.press(john, "Easy")
    await race.sees("Easy game")
    refused = await friends.tap(john, race.message, data="1:w:1:declare")
    assert "cannot see what is typed" in refused.text


async def test_a_lobby_that_is_never_dealt_is_pruned_and_still_offers_a_game(
    api, bot, post, stine, john
):
    race = await post()
    await race.press(stine, "Join")
    bot.skip(15 * 60 + 1)
    await race.sees("closed without a deal")
    await bot.idle()
    await bot.restart(downtime=31 * DAY)
    await api.until(lambda: bot.query("SELECT count(*) FROM chats") == [(0,)])
    assert bot.query("SELECT count(*) FROM games") == [(0,)]
    await race.press(john, "New game")
    await race.sees("Playing: John")


async def test_a_race_in_a_group_leaves_the_groups_own_game_and_tables_alone(
    bot, post, club, group, stine, john
):
    own = await club.deal(stine, "rounds=5")
    race = await post("rounds=5", group)
    await race.begin(stine, john)
    await race.play([john, stine, john, john, john])
    await race.result()
    assert (await own.tap(stine, own.right[0])).text.startswith("✅")
    assert "John" not in (await club.ask(stine, "/leaderboard")).text
    assert "John" not in (await club.ask(stine, "/history")).text
    assert bot.query("SELECT count(*) FROM chats") == [(1,)]


async def test_a_result_posted_in_the_bots_own_chat_gets_no_reply(api, bot, post, stine):
    await post("", api.private(stine))
    await bot.idle()
    assert not api.private(stine).bot_messages


async def test_a_race_keeps_its_language_when_another_is_posted_in_its_chat(api, bot, stine):
    dane = api.user("Dorte", language="da")
    chat, races = api.friends(stine, dane), []
    for user in (stine, dane):
        query = chat.query(user, "rounds=1")
        await query
        races.append(Posted(api, query.choose(0)))
        await races[-1].press(user, labels(races[-1].message)[0])
    english, danish = races
    await english.press(dane, "Join")
    await english.sees("Playing: Stine, Dorte")
    await bot.idle()
    assert "Playing" not in danish.message.text
    await english.press(stine, "Deal")
    await english.play([stine])
    await english.result()
    await english.press(dane, "Rematch")
    await english.sees("Playing: Dorte")


async def test_toasts_are_in_the_races_language_for_an_app_in_none_of_ours(api, bot, stine):
    dane, finn = api.user("Dorte", language="da"), api.user("Aino", language="fi")
    chat, races = api.group("Where no command was given"), []
    for user in (stine, dane):
        query = chat.query(user, "rounds=2")
        await query
        races.append(Posted(api, query.choose(0)))
        await races[-1].press(user, labels(races[-1].message)[0])
    english = races[0]
    assert "You" in (await english.press(finn, "Join")).text
    await english.press(stine, "Deal")
    board = await english.board(1)
    assert "yours" in (await board.tap(finn, board.right[0])).text
