import pytest


@pytest.mark.slow
async def test_a_big_result_has_a_podium_three_awards_and_a_toast_for_each(
    bot, club, stine, john, guests
):
    ann, bo, cy, di, _ = guests
    await club.deal(stine, "crowd rounds=4", guests)
    for number in range(1, 5):
        board = await club.board(number)
        await bot.idle()
        for user, is_right in ((ann, number < 4), (bo, True), (cy, number > 2), (di, number == 1)):
            bot.skip(0.8)
            await board.tap(user, (board.right if is_right else board.wrong)[0])
        await board.tap(stine, board.wrong[0])
        bot.skip(5)
    result = await club.result()
    assert result.text.splitlines()[:6] == [
        "Game over · Bo wins!",
        "",
        "1. Bo: 360 🥇",
        "2. Ann: 285 🥈",
        "3. Cy: 170 🥉",
        "4. Di: 80",
    ]
    awards = (
        "⚡ Fastest: Ann, 0.8 s on average\n🎯 Most accurate: Bo, 100% (4 of 4)\n"
        "🌱 Most improved: Cy, +85 a round in the second half\n"
    )
    assert awards in result.text
    await club.press(ann, "Full result")
    full = await club.sees("5. Stine: 0")
    assert awards in full.text
    assert "🏅 Face in the crowd badge: Bo, Ann, Cy and 1 more" in full.text
    assert result.text.startswith("Game over")
    assert [(await club.press(user, "My result")).text for user in (ann, stine, john)] == [
        "2nd of 5 · 285 pts · 3 of 4 right · 0.8 s on average",
        "5th of 5 · 0 pts · 0 of 4 right",
        "You did not play in this game.",
    ]
    history = await club.ask(stine, "/history")
    await club.chat.tap(stine, history, data="1:hr:1:1:1")
    await club.sees("+90 · 1.6 s")


@pytest.mark.slow
@pytest.mark.parametrize(("players", "is_big"), [(5, False), (6, True)])
async def test_a_race_has_a_big_result_from_six_players(bot, club, stine, guests, players, is_big):
    board = await club.deal(stine, "race rounds=1")
    for guest in guests[: players - 1]:
        await board.tap(guest, board.wrong[0])
    await club.play([stine])
    assert ("Most accurate" in (await club.result()).text) == is_big


@pytest.mark.slow
async def test_a_podium_holds_five_however_many_are_level(bot, club, stine, john, guests):
    board = await club.deal(stine, "party rounds=1", guests)
    for user in (stine, john, *guests):
        await board.tap(user, board.right[0])
    bot.skip(3)
    result = (await club.result()).text
    assert result.count("🥈") == 4
    assert "…and 2 more players" in result
    await club.press(john, "Full result")
    assert (await club.sees("📜")).text.count("🥈") == 6


@pytest.mark.slow
async def test_a_winner_who_was_never_first_to_a_card_has_won(bot, club, stine, john, mia):
    await club.deal(stine, "crowd rounds=2", [john, mia])
    for number, first in enumerate((john, mia), 1):
        board = await club.board(number)
        for user in (first, stine):
            await board.tap(user, board.right[0])
        bot.skip(8)
    assert "Stine wins!" in (await club.result()).text
    assert "Stine" in (await club.ask(stine, "/history")).text
    assert "Wins: 1" in (await club.ask(stine, "/stats")).text
