import pytest


async def test_every_right_answer_scores_by_its_time_and_is_told_its_standing(
    bot, club, stine, john, mia
):
    board = await club.deal(stine, "crowd rounds=2", [john, mia])
    await bot.idle()
    bot.skip(0.96)
    assert (await board.tap(john, board.right[0])).text.startswith("✅ +94 · 94 · 1st, 94 ahead of")
    bot.skip(1.6)
    assert (await board.tap(stine, board.right[0])).text == "✅ +84 · 84 · 2nd, 10 behind John"
    missed = (await board.tap(mia, board.wrong[0])).text
    assert missed.startswith("❌")
    assert missed.endswith("+0 · 0 · 3rd, 84 behind Stine")
    assert "One answer a round" in (await board.tap(mia, board.right[0])).text
    bot.skip(1)
    board = await club.board(2)
    await board.tap(mia, board.wrong[0])
    bot.skip(8)
    assert "John wins!" in (await club.result()).text
    (game,) = bot.games()
    assert "crowd" in game["options"]
    assert [(p["name"], p["score"], p["cards"]) for p in game["players"]] == [
        ("John", 94, 1),
        ("Stine", 84, 0),
        ("Mia", 0, 0),
    ]


@pytest.mark.parametrize("words", ["crowd declare", "declare big group"])
async def test_a_crowd_cannot_declare(bot, club, stine, words):
    assert "could be copied" in (await club.ask(stine, f"/newgame {words}")).text
