import pytest

from edbot.rules.computer import Move
from tests.support.table import read_board


@pytest.fixture
def let_it_think(bot, api):
    async def let_it_think():
        """Run the clock until the computer has nothing more in mind."""
        soon = lambda: bot.query(f"SELECT id FROM runs WHERE deadline < {bot.now() + 600}")  # noqa: E731
        await bot.idle()
        while soon():
            bot.skip(20)
            await api.until(
                lambda: not bot.query(f"SELECT 1 FROM runs WHERE deadline < {bot.now()}")
            )
            await bot.idle()

    return let_it_think


@pytest.mark.slow
async def test_the_computer_is_marked_races_across_a_restart_and_waits_for_people(
    bot, club, stine, let_it_think
):
    await club.ask(stine, "/newgame")
    await club.press(stine, "🤖 Computer")
    await club.sees("Stine, 🤖 CPU (easy)")
    await club.press(stine, "Deal")
    await club.board(1)
    await bot.restart()
    await let_it_think()
    board = await club.board()
    assert board.round == 3, "two rounds without a person, and no more"
    assert "🏆 🤖 CPU (easy)" in board.text
    (computer,) = [player for player in bot.games()[0]["players"] if player["computer"]]
    assert computer["cards"] >= 2

    await club.take_all(stine, board)
    await let_it_think()
    assert (await club.board()).round == 6


async def test_the_computer_never_finishes_a_game_that_the_people_have_left(
    bot, john, private, let_it_think
):
    chat = private(john)
    message = await chat.ask(john, "/newgame cpu=hard rounds=2")
    await let_it_think()
    assert read_board(message).round == 2
    chat.say(john, "/leave")
    await chat.result()
    (game,) = bot.games()
    assert (game["kind"], game["status"], game["ranked"]) == ("solo", "stopped", False)


@pytest.mark.parametrize("said", [["/start"], ["/newgame", "/stop"]])
async def test_a_newcomer_and_a_solo_player_are_offered_a_race(bot, john, private, said):
    chat = private(john)
    for text in said:
        chat.say(john, text)
    if said == ["/start"]:
        await chat.press(john, "Play alone")
    await chat.press(john, "🤖 Race me")
    assert "🤖 CPU (medium)" in (await chat.board(1)).text


async def test_a_computer_that_is_late_with_a_mistake_sleeps_out_its_freeze(
    bot, api, club, stine, monkeypatch
):
    def slip_then_take(level, seed, round):
        wrong = next(card for card in round.table if card not in round.right)
        return [Move(100, wrong), Move(103.5, round.right[0])]

    monkeypatch.setattr("edbot.rules.computer.plan", slip_then_take)
    await club.deal(stine, "cpu=easy")
    await bot.idle()
    bot.skip(200)
    both = "SELECT at, deadline FROM claims, runs WHERE verdict = 'wrong'"
    ((slipped_at, deadline),) = await api.until(lambda: bot.query(both))
    assert deadline >= slipped_at + 3


async def test_the_last_round_waits_for_a_person_and_then_the_computer_still_has_to_think(
    bot, club, stine, let_it_think
):
    first = await club.deal(stine, "cpu=hard rounds=2")
    await club.take_all(stine, first)
    board = await club.board(2)
    await first.tap(stine, first.wrong[0])  # late, so no claim in this round
    assert "🤖 waits" in board.text
    await let_it_think()
    bot.skip(60)
    await board.tap(stine, board.wrong[0])
    ((tapped_at, thinks_until),) = bot.query("SELECT active_at, deadline FROM runs")
    assert thinks_until >= tapped_at + 0.9
    await let_it_think()
    await club.result()
