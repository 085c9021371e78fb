"""Whole games through the bot, refereed from what the players see."""

from collections import Counter
from random import Random

import pytest

from tests.support.table import labels, read_board

VARIANTS = [
    "",
    "6 jokers reshuffle minus grab",
    "12 jokers nopenalty declare",
    "6 party minus rounds=4",
    "12 reshuffle dealer rounds=48",
]


@pytest.mark.slow
@pytest.mark.parametrize("options", VARIANTS)
async def test_a_whole_game_ends_with_the_scores_that_the_table_saw(
    bot, api, club, stine, john, mia, options
):
    words, chance = options.split(), Random(options)
    people = [stine, john, mia]
    scores, taken = Counter({user.name: 0 for user in people}), []

    async def claim(board, user, code):
        if "declare" not in words:
            return (await board.tap(user, code)).text[0] == "✅"
        said = club.say(user, code, reply_to=board.message)
        return await api.until(lambda: said.reaction) == "👍"

    async def following(number):
        def shown():
            message = club.messages[-1]
            board = read_board(message)
            waits = "Deal" in labels(message) or message.text.startswith("Game over")
            return message if waits or (board and board.round == number) else None

        return await api.until(shown)

    board = await club.deal(stine, options, others=[john, mia])
    shape = [len(row) for row in board.message.buttons]
    while board:
        await bot.idle()
        assert [len(row) for row in board.message.buttons] == shape
        assert f"{48 - len(taken)} card" in board.text
        assert board.right, "a flip without an answer is never shown"
        slow, *quick = chance.sample(people, 3)
        if board.wrong and chance.random() < 0.4:
            assert not await claim(board, slow, board.wrong[0])
            scores[slow.name] -= "minus" in words
        takers = [chance.choice(quick) for _ in board.right]
        for user, code in zip(takers, board.right, strict=True):
            assert await claim(board, user, code)
            scores[user.name] += 2 if "party" in words else 1
            taken.append(code)
        if "party" in words:
            (other,) = set(quick) - {takers[0]}
            assert await claim(board, other, board.right[0])
            scores[other.name] += 1
            bot.skip(3)
        message = await following(board.round + 1)
        if "Deal" in labels(message):
            await club.press(takers[0], "Deal")
            message = (await club.board(board.round + 1)).message
        before, board = board, read_board(message)
        if board and "reshuffle" not in words:
            assert set(before.wrong) <= set(board.buttons)

    (game,) = bot.games()
    assert game["status"] == "finished"
    assert len(set(taken)) == len(taken) == (48 if "rounds=4" not in words else len(taken))
    assert len(game["rounds"]) == (4 if "rounds=4" in words else before.round)
    for player in game["players"]:
        score = scores[player["name"]]
        place = 1 + sum(other > score for other in scores.values())
        assert (player["score"], player["place"]) == (score, place)
        assert f"{place}. {player['name']}: {score}" in message.text


@pytest.mark.slow
async def test_tapping_every_button_loses_to_a_slower_accurate_player(bot, club, stine, john):
    await club.deal(stine, "rounds=15")
    for number in range(1, 16):
        board = await club.board(number)
        for tap in [board.tap(john, code) for code in board.buttons]:
            await tap
        bot.skip(1.5)
        for tap in [board.tap(stine, code) for code in board.right]:
            await tap
    players = {player["name"]: player["score"] for player in bot.games()[0]["players"]}
    assert players["Stine"] > 2 * players["John"]
