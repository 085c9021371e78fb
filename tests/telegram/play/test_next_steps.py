"""Whatever happens in a game, the player is told why, and what to do next."""

import pytest

from tests.support.rigging import rig
from tests.support.table import labels

TIE = "AH 2H 2S 7D 9C KD 4S"


async def test_a_card_typed_while_frozen_is_told_why_once(bot, club, stine, monkeypatch):
    rig(monkeypatch, TIE)
    board = await club.deal(stine, "6")
    await board.tap(stine, "KD")
    told = await club.ask(stine, "2h", reply_to=board.message)
    assert told.text == "⏱ 2♥️ did not count: a wrong card had you frozen for 3 s."
    club.say(stine, "2s", reply_to=board.message)
    await bot.idle()
    assert club.messages[-1] is told


async def test_one_of_two_tied_cards_typed_alone_says_that_one_is_left(
    bot, private, john, monkeypatch
):
    rig(monkeypatch, TIE)
    chat = private(john)
    await chat.ask(john, "/newgame 6")
    await bot.idle()
    assert "There is another right card left." in (await chat.ask(john, "2h")).text


async def test_a_card_typed_under_the_lesson_answers_it_and_spares_the_daily_game(
    bot, private, john
):
    chat = private(john)
    await chat.ask(john, "/daily")
    await chat.press(john, "Deal")
    board = await chat.board(1)
    await chat.ask(john, "/learn")
    assert "❌ 7♣️ is odd" in (await chat.ask(john, "7c")).text
    assert "Name one card that lies here" in (await chat.ask(john, "king of hearts")).text
    assert (await chat.ask(john, "four of spades")).text.startswith("Lesson 2")
    assert (await chat.ask(john, "/claim 5")).text.startswith("Lesson 3")
    assert bot.query("SELECT * FROM claims") == []
    await chat.take_all(john, board)
    board = await chat.board(2)
    await bot.idle()
    for code in board.right:
        chat.say(john, code)
    await chat.board(3)


async def test_a_lesson_is_forgotten_after_a_day(bot, private, john):
    chat = private(john)
    await chat.ask(john, "/learn")
    bot.skip(24 * 60 * 60 - 10)
    assert (await chat.ask(john, "4s")).text.startswith("Lesson 2")
    bot.skip(24 * 60 * 60)
    assert "No game is running" in (await chat.ask(john, "5h")).text


async def test_a_bare_claim_asks_for_the_card(bot, club, stine, john, monkeypatch):
    rig(monkeypatch, TIE)
    await club.deal(stine, "6")
    prompt = await club.ask(john, "/claim")
    assert (prompt.prompts(john), prompt.prompts(stine)) == (True, False)
    club.say(john, "two of hearts", reply_to=prompt)
    await bot.idle()
    assert {player["name"]: player["cards"] for player in bot.games()[0]["players"]}["John"] == 1


async def test_anyone_deals_at_once_when_the_dealer_has_left(bot, club, stine, john):
    await club.take_all(john, await club.deal(stine, "dealer"))
    await club.sees("John deals")
    await club.ask(john, "/leave")
    await club.sees("Tap Deal for the next round")
    await club.press(stine, "Deal")
    await club.board(2)


async def test_a_race_after_a_solo_game_keeps_its_options(bot, private, john):
    chat = private(john)
    await chat.ask(john, "/newgame 6 jokers rounds=1")
    await chat.play([john])
    await chat.press(john, "🤖 Race me")
    await bot.idle()
    assert {"6", "jokers", "rounds=1", "cpu=medium"} <= set(bot.games()[1]["options"])


async def test_a_first_result_leads_with_the_winner_and_lists_no_zero_rating_or_record(
    bot, club, stine, john, mia
):
    await club.deal(stine, "rounds=5", others=[mia])
    await club.play([stine, john, stine, stine])
    await (board := await club.board(5)).tap(mia, board.wrong[0])
    await club.take_all(stine, board)
    result = await club.result()
    assert result.text.startswith("Game over · Stine wins!\n")
    assert "John" in result.text
    assert [word for word in ("Mia", "Rating", "record") if word in result.text] == []
    assert labels(result) == [
        "Rematch",
        "Leaderboard",
        "Rematch with crowd scoring",
        "My result",
        "🔔 Next time",
    ]


async def test_closing_a_challenge_asks_once_more(bot, club, stine, john):
    announcement = await club.ask(stine, "/challenge")
    assert announcement.marked("date_time") == ["Thu, Jun 11 10:00 UTC"]
    await club.press(stine, "🔒 Close")
    assert "Only the host or an admin" in (await club.press(john, "🔒 Close now")).text
    await club.press(stine, "🔒 Keep it open")
    await club.offers("🔒 Close")
    assert bot.games()[0]["status"] == "running"
    await club.close_challenge(stine)
    await club.result()


@pytest.mark.parametrize(("hours", "label"), [(15, "Deal"), (27, "Today's game")])
async def test_an_undealt_daily_game_leads_to_the_next_days(bot, private, john, hours, label):
    chat = private(john)
    await chat.ask(john, "/daily")
    bot.skip(hours * 60 * 60)
    await bot.idle()
    await chat.press(john, label)
    await bot.idle()
    await chat.press(john, "Deal")
    await chat.board(1)


@pytest.mark.parametrize("command", ["leaderboard", "history", "stats", "chart", "champions"])
async def test_an_empty_table_offers_a_way_on(bot, club, john, command):
    assert {"New game", "Leaderboard"} & set(labels(await club.ask(john, f"/{command}")))


async def test_a_refusal_that_is_not_about_the_words_does_not_offer_the_same_again(bot, club, john):
    assert labels(await club.ask(john, "/stop it")) == ["New game", "Help"]
    assert labels(await club.ask(john, "/leaderboard yesterday")) == ["Leaderboard"]
