import pytest

from tests.support.rigging import rig
from tests.support.table import read_board

TWO_TWOS = "AH 2H 2S 7D 9C KD 4S"


@pytest.fixture
def declare(api, club):
    async def declare(user, text, board):
        said = club.say(user, text, reply_to=board.message)
        return await api.until(lambda: said.reaction)

    return declare


def scores(bot):
    return {player["name"]: player["score"] for player in bot.games()[-1]["players"]}


async def test_the_first_worked_example(bot, club, stine, john, declare, monkeypatch):
    rig(monkeypatch, TWO_TWOS)
    board = await club.deal(stine, "6 declare dealer")
    await bot.idle()
    assert await declare(stine, "Two of hearts", board) == "👍"
    assert await declare(john, "Two of spades", board) == "👍"
    assert scores(bot) == {"Stine": 1, "John": 1}
    await club.sees("Stine deals")


async def test_the_second_worked_example(bot, club, stine, john, declare, monkeypatch):
    rig(monkeypatch, "JOKER 4S 7H 10S JH KD KC")
    board = await club.deal(stine, "6 jokers")
    assert board.text.startswith("Round 1 · 🃏 Joker highest and lowest\n")
    await bot.idle()
    club.say(stine, "4 of spades", reply_to=board.message)
    club.say(stine, "King of cloves", reply_to=board.message)
    await declare(john, "King of diamonds", board)
    assert scores(bot) == {"Stine": 2, "John": 1}
    assert "✅ Stine 4♠️, Stine K♣️, John K♦️" in (await club.board(2)).text


async def test_a_miss_is_free_on_a_fresh_board_and_wrong_after_two_seconds(
    bot, club, stine, john, declare, monkeypatch
):
    rig(monkeypatch, TWO_TWOS)
    board = await club.deal(stine, "6 minus")
    await bot.idle()
    assert await declare(stine, "7d", board) == "👎"
    assert scores(bot) == {"Stine": 0}
    bot.skip(3)
    assert await declare(stine, "8 of clubs", board) == "👎"
    assert scores(bot) == {"Stine": 0}, "that card is not on the table"
    assert await declare(stine, "7d", board) == "👎"
    assert scores(bot) == {"Stine": -1}
    await club.take_all(john, board)
    assert "❌ Stine 7♦️" in (await club.board(2)).text


async def test_a_typed_claim_meets_the_newest_board_shown(
    bot, api, club, stine, john, declare, monkeypatch
):
    rig(monkeypatch, "AS 3H 5S 7D 9C KD 4S", "AC 3H 5S 7D 9C 2C 4S")
    board = await club.deal(stine, "6 minus")
    await bot.idle()
    api.fail("editMessageText", 429, retry_after=30)
    await board.tap(stine, "KD")
    bot.skip(5)
    assert await declare(john, "3h", board) == "👎"
    assert await declare(john, "5s", board) == "👎"
    assert scores(bot) == {"Stine": 1, "John": 0}


async def test_a_bare_rank_works_only_if_one_such_card_lies_there(
    bot, club, stine, declare, monkeypatch
):
    rig(monkeypatch, TWO_TWOS)
    board = await club.deal(stine, "6")
    await bot.idle()
    assert "Which one: 2♥️ / 2♠️?" in (await club.ask(stine, "/claim two")).text
    assert await declare(stine, "2h 2s", board) == "🤔"
    club.say(stine, "2♥\ufe0f!", reply_to=board.message)
    assert await declare(stine, " 2 ", board) == "👍"
    assert scores(bot) == {"Stine": 2}


async def test_chatter_is_ignored_and_leaves_no_trace(bot, api, club, stine, john, monkeypatch):
    rig(monkeypatch, TWO_TWOS)
    board = await club.deal(stine, "6 minus")
    await bot.idle()
    bot.skip(5)
    api.privacy = False
    texts = ["nice one", "kings", "7 diamonds are forever", "❤️", "blah " * 50]
    said = [club.say(john, text, reply_to=board.message) for text in texts]
    said.append(club.say(john, "7d"))
    await bot.idle()
    assert [message.reaction for message in said] == [None] * 6
    assert len(club.messages) == 1
    assert bot.query("SELECT name FROM players") == [("Stine",)]


async def test_plain_text_claims_in_private(bot, api, private, john):
    chat = private(john)
    chat.say(john, "/newgame")
    board = await chat.board(1)
    await bot.idle()
    said = chat.say(john, board.right[0].lower())
    assert await api.until(lambda: said.reaction) == "👍"
    assert "100 characters" in (await chat.ask(john, "2h" + " " * 100 + "x")).text


async def test_the_game_carries_on_where_reactions_are_off(bot, club, stine):
    club.chat.reactions = False
    board = await club.deal(stine, "declare")
    await bot.idle()
    assert "type your card" in (await board.tap(stine, board.right[0])).text
    for code in board.right:
        club.say(stine, f"/claim {code}")
    await club.board(2)


async def test_a_grab_game_takes_no_typed_claims(bot, club, stine):
    board = await club.deal(stine, "grab")
    assert "you tap your card" in (await club.ask(stine, f"/claim {board.right[0]}")).text
    assert scores(bot) == {"Stine": 0}


async def test_an_unreadable_or_overlong_claim_is_explained(bot, club, stine):
    assert "No cards are on the table" in (await club.ask(stine, "/claim 2h")).text
    await club.deal(stine)
    assert "could not read a card" in (await club.ask(stine, "/claim banana")).text
    assert "100 characters" in (await club.ask(stine, "/claim " + "x" * 101)).text


async def test_a_reply_to_a_retired_board_still_counts(bot, api, club, stine, declare):
    board = await club.deal(stine)
    api.fail("deleteMessage", 429, retry_after=30)
    await club.ask(stine, "/board")
    assert await declare(stine, board.right[0], board) == "👍"


async def test_claims_are_never_throttled(bot, club, stine, declare, monkeypatch):
    rig(monkeypatch, TWO_TWOS)
    board = await club.deal(stine, "6 nopenalty")
    await bot.idle()
    for _ in range(40):
        club.say(stine, "/claim 7d")
    assert await declare(stine, "/claim 2h", board) == "👍"


async def test_a_reply_proves_its_round_shown_before_telegram_has_said_so(
    bot, api, club, stine, declare
):
    first = await club.deal(stine)
    await bot.idle()
    api.fail("editMessageText", 429, retry_after=60, applied=True)
    await club.take_all(stine, first)
    second = await club.board(2)
    assert await declare(stine, second.right[0], second) == "👍"


async def test_of_several_boards_in_private_a_typed_card_meets_the_lowest(bot, api, john, private):
    chat = private(john)
    await chat.ask(john, "/newgame")
    await chat.ask(john, "/daily")
    await chat.press(john, "Deal")
    solo = read_board(await chat.ask(john, "/newgame"))
    await bot.idle()
    said = chat.say(john, solo.right[0])
    assert await api.until(lambda: said.reaction) == "👍"
    assert [game["players"][0]["cards"] for game in bot.games()] == [1, 0]


@pytest.mark.parametrize("options", ["declare", "both"])
async def test_a_board_that_people_reply_to_stays_answerable_when_it_moves(
    bot, club, stine, john, declare, options
):
    first = await club.deal(stine, options)
    await bot.idle()
    for _ in range(8):
        club.say(john, "hmm", reply_to=first.message)
    for code in first.right:
        await declare(stine, code, first)
    second = await club.board(2)
    await bot.idle()
    if options == "declare":
        assert first.message.text == first.text
        assert await declare(john, second.right[0], first) == "👎"
        assert await declare(john, second.right[0], second) == "👍"
    else:
        assert "moved further down" in first.message.text
        assert not first.message.buttons
        assert await declare(john, second.right[0], first) == "👍"


@pytest.mark.parametrize("rounds_behind", [1, 2])
async def test_a_reply_to_an_earlier_board_is_late_and_free(
    bot, club, stine, john, declare, rounds_behind
):
    boards = [await club.deal(stine, "12 declare minus", [john])]
    for number in range(2, rounds_behind + 2):
        await bot.idle()
        for code in boards[-1].right:
            await declare(stine, code, boards[-1])
        boards.append(await club.board(number))
    await bot.idle()
    bot.skip(2.5)
    first, newest = boards[0], boards[-1]
    on_both = next(code for code in newest.wrong if code in first.buttons)
    assert await declare(john, first.right[0], first) == "👌"
    assert await declare(john, on_both, first) == "👎"
    assert scores(bot)["John"] == 0
    assert await declare(john, on_both, newest) == "👎"
    assert scores(bot)["John"] == -1


async def test_a_card_typed_too_late_for_one_game_costs_nothing_in_another(bot, api, john, private):
    chat = private(john)
    await chat.ask(john, "/daily")
    await chat.press(john, "Deal")
    daily = await chat.board(1)
    await chat.take_all(john, read_board(await chat.ask(john, "/newgame rounds=1")))
    await chat.result()
    assert "cost you nothing" in (await chat.ask(john, daily.wrong[0])).text
    assert bot.games()[0]["rounds"][0]["claims"] == []
    await daily.tap(john, daily.wrong[0])
    second = await chat.board(2)
    await bot.idle()
    said = chat.say(john, second.right[0])
    assert await api.until(lambda: said.reaction) == "👍"


async def test_the_next_board_names_who_typed_too_late(
    bot, club, stine, john, declare, monkeypatch
):
    rig(monkeypatch, TWO_TWOS)
    board = await club.deal(stine, "6 declare")
    await bot.idle()
    for user, code in [(stine, "2h"), (john, "2h"), (stine, "2s")]:
        await declare(user, code, board)
    assert "⏱ John 2♥️" in (await club.board(2)).text


async def test_a_claim_in_a_pause_is_told_of_the_pause(bot, club, stine, monkeypatch):
    rig(monkeypatch, TWO_TWOS)
    await club.deal(stine, "6")
    club.say(stine, "/pause")
    await club.sees("Paused")
    assert "is paused" in (await club.ask(stine, "/claim 7")).text


async def test_text_under_an_undealt_game_is_pointed_to_the_button(bot, john, private):
    await private(john).ask(john, "/daily")
    assert "Tap Deal" in (await private(john).ask(john, "deal")).text


async def test_a_card_that_is_merely_second_is_told_from_a_wrong_one(
    bot, club, stine, john, mia, declare, monkeypatch
):
    rig(monkeypatch, TWO_TWOS, "AS 3H 5S 7D 9C KD 4S")
    board = await club.deal(stine, "6 declare")
    await bot.idle()
    bot.skip(3)
    said = [(stine, "2h"), (john, "2h"), (mia, "7d"), (mia, "2s"), (stine, "2s")]
    assert [await declare(user, code, board) for user, code in said] == list("👍👌👎😴👍")
    await club.board(2)
    await bot.idle()
    late = club.say(john, "/claim 2s")
    await bot.api.until(lambda: late.reaction)
    assert late.reaction == "👌"


async def test_two_cards_in_one_message_are_explained_once(bot, club, stine, declare, monkeypatch):
    rig(monkeypatch, TWO_TWOS)
    board = await club.deal(stine, "6 declare minus")
    await bot.idle()
    for _ in range(2):
        assert await declare(stine, "2h 2s", board) == "🤔"
        await bot.idle()
    assert sum("send each by itself" in message.text for message in club.messages) == 1
    assert scores(bot) == {"Stine": 0}


@pytest.mark.parametrize("text", ["7d", "hmm"])
@pytest.mark.parametrize("options", ["declare", "both"])
async def test_four_replies_bring_the_cards_back_unless_they_may_be_tapped(
    bot, club, stine, john, declare, monkeypatch, options, text
):
    rig(monkeypatch, TWO_TWOS)
    first = await club.deal(stine, f"6 nopenalty {options}")
    await bot.idle()
    for replies in range(1, 5):
        club.say(john, text, reply_to=first.message)
        await bot.idle()
        newest = read_board(club.chat.messages[-1])
        assert bool(newest) == (replies == 4 and options == "declare")
    assert (await club.board(1)).buttons.keys() == first.buttons.keys()
    assert await declare(john, "2h", first) == "👍"
    assert await declare(john, "2s", newest or first) == "👍"
