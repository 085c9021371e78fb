import pytest

from edbot.service.standings import recounts
from tests.telegram.records.past import Past

NAMES = {"foxes": "🦊 Foxes", "owls": "🦉 Owls"}


def sides(bot):
    return {player["name"]: player["team"] for player in bot.games()[-1]["players"]}


async def test_the_two_best_rated_are_parted(bot, club, stine, guests):
    ann, bo, cy, di, _ = guests
    Past(bot, club.chat).play(bot.now(), [ann] * 4 + [bo] * 3 + [cy], [ann, bo, cy, di])
    await club.deal(ann, "teams", [bo, cy, di])
    side = sides(bot)
    assert side["Ann"] == side["Di"] != side["Bo"] == side["Cy"]


@pytest.mark.slow
async def test_a_latecomer_joins_the_smaller_team_which_scores_its_mean(
    bot, club, stine, john, mia, guests
):
    board = await club.deal(stine, "party teams rounds=2", [john, mia])
    assert "🦊 Foxes 0 · 🦉 Owls 0" in board.text.splitlines()
    before = list(sides(bot).values())
    smaller = min(NAMES, key=before.count)
    assert (await board.tap(guests[0], board.right[0])).text.endswith(NAMES[smaller])
    bot.skip(3)
    board = await club.board(2)
    assert f"{NAMES[smaller]} 1" in board.text
    assert f"Ann: 2 · 1 card · {NAMES[smaller]}" in (await club.ask(john, "/score")).text
    await bot.restart()
    for user in (stine, john, mia):
        await board.tap(user, board.wrong[0])
    await board.tap(guests[0], board.right[0])
    running = sides(bot)
    bot.skip(3)
    result = await club.result()
    assert result.text.startswith(f"Game over · {NAMES[smaller]} win!\n")
    assert "\n1. Ann: " in result.text
    assert f"{NAMES[smaller]} 2" in result.text
    assert sides(bot) == running
    await club.ask(john, "/history")
    await club.press(john, "1")
    page = await club.offers("Replay")
    assert (page.text.count("win!"), page.text.count("wins!")) == (1, 0)


@pytest.mark.slow
async def test_teams_can_be_chosen_by_tapping_and_played_alone(bot, club, stine):
    await club.ask(stine, "/newgame rounds=1")
    for label in ("Game type", "More", *"▶▶▶▶", "Two teams", "Deal"):
        await club.press(stine, label)
        await bot.idle()
    assert "🦊 Foxes 0 · 🦉 Owls –" in (await club.board(1)).text
    await club.play([stine])
    assert "win!" not in (await club.result()).text


@pytest.mark.slow
async def test_a_crowd_in_teams_is_rated_by_person_and_a_rebuild_finds_the_same(
    bot, club, stine, john, mia
):
    await club.deal(stine, "crowd teams rounds=5", [john, mia])
    for number in range(1, 6):
        board = await club.board(number)
        await bot.idle()
        for user in (mia, john, stine):
            bot.skip(0.5)
            await board.tap(user, board.right[0])
        bot.skip(2)
    assert "\n1. Mia: " in (await club.result()).text
    own = (await club.press(john, "My result")).text
    assert own.startswith("2nd of 3 · 470 pts · 5 of 5 right · 1.0 s on average · rating ")
    assert own.endswith(NAMES[sides(bot)["John"]])

    def totals():
        tables = ("standings", "ratings", "careers")
        return [sorted(map(str, bot.query(f"SELECT * FROM {table}"))) for table in tables]

    counted = totals()
    assert recounts.rebuild(bot.database) == 1
    assert totals() == counted
