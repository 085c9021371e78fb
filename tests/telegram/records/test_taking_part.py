"""Only those who took part count."""

import pytest
from sqlalchemy import update

from edbot.service.standings.recounts import rebuild
from edbot.store.models.games import Game
from tests.telegram.records import reckoning
from tests.telegram.records.past import dump
from tests.telegram.tournaments import evenings


def places(game):
    return [(player["name"], player["place"]) for player in game["players"]]


@pytest.mark.parametrize(("late_rounds", "ranked"), [(1, False), (2, False), (3, True)])
async def test_late_taps_are_taking_part_from_three_rounds(
    bot, club, stine, john, late_rounds, ranked
):
    await club.deal(stine, "rounds=5")
    for number in range(1, 6):
        board = await club.board(number)
        await club.take_all(stine, board)
        for code in (*board.right, board.wrong[0]) if number <= late_rounds else ():
            assert (await board.tap(john, code)).text.startswith("⏱")
    await club.result()
    (game,) = bot.games()
    assert (game["ranked"], game["rules_version"]) == (ranked, 3)
    assert places(game) == [("Stine", 1), ("John", 2)][: 1 + ranked]
    claimants = {claim["player"] for round in game["rounds"] for claim in round["claims"]}
    assert claimants == {player["id"] for player in game["players"]}
    assert len(bot.query("SELECT * FROM ratings")) == 2 * ranked
    assert len(bot.query("SELECT * FROM careers")) == 1 + ranked


async def test_who_never_taps_does_not_win_on_nothing(bot, club, stine, john, mia):
    await club.deal(mia, "12 minus rounds=5", [stine, john])
    for number in range(1, 6):
        board = await club.board(number)
        for miss in board.wrong[:3]:
            for player in (stine, john):
                await board.tap(player, miss)
            bot.skip(3)
        await club.take_all(stine, board)
    result = await club.result()
    (game,) = bot.games()
    assert game["players"][0]["score"] < 0
    assert places(game) == [("Stine", 1), ("John", 2)]
    assert result.text.startswith("Game over · Stine wins!")
    table = reckoning.read_table((await club.ask(mia, "/leaderboard all")).text)
    assert {name: row[:3] for name, row in table.items()} == {"Stine": (1, 1, 1), "John": (2, 0, 0)}
    counted = dump(bot)
    rebuild(bot.database)
    assert dump(bot) == counted


async def test_who_never_turns_up_is_not_in_a_tournament(bot, club, stine, john, mia):
    await evenings.begin(bot, club, stine, john, mia)
    await evenings.play_all(bot, club, (stine, john), (stine, john))
    assert evenings.table(club.messages[-1]) == ["1. Stine: 2 pts 🥇"]
    assert [places(game) for game in bot.games()] == [[("Stine", 1), ("John", 2)]] * 2


async def test_dealing_a_challenge_is_not_playing_it(bot, club, private, stine, john):
    await club.ask(stine, "/challenge")
    for player in (stine, john):
        link = (await club.press(player, "Play")).url
        private(player).say(player, "/start " + link.partition("start=")[2])
        await private(player).press(player, "Deal")
    board = await private(stine).board(1)
    await board.tap(stine, board.wrong[0])
    await club.close_challenge(stine)
    await club.result()
    assert places(bot.games()[0]) == [("Stine", 1)]


async def test_a_daily_game_drops_whoever_only_dealt(bot, private, stine, john):
    for player in (stine, john):
        private(player).say(player, "/daily")
        await private(player).press(player, "Deal")
    board = await private(stine).board(1)
    await board.tap(stine, board.right[0])
    await bot.idle()
    bot.skip(3 * 24 * 60 * 60)
    await private(john).sees("This game closed before you began")
    assert places(bot.games()[0]) == [("Stine", 1)]


async def test_a_game_begun_under_older_rules_ends_under_these(bot, club, stine, john):
    await club.deal(stine, "rounds=2", [john])
    await club.play([stine])
    bot.transact(lambda tx: tx.session.execute(update(Game).values(rules_version=2)))
    await bot.restart()
    await club.play([stine], first=2)
    await club.result()
    (game,) = bot.games()
    assert (game["rules_version"], places(game)) == (3, [("Stine", 1)])


async def test_a_rebuild_keeps_the_places_of_older_rules(bot, past, stine, john, mia):
    past.game(bot.now() - 10, stine, john, mia)
    last = bot.games()[0]["players"][-1]["id"]
    with bot.database.writing() as session:
        session.connection().exec_driver_sql(f"DELETE FROM claims WHERE player_id = {last}")
        session.execute(update(Game).values(rules_version=2))
    counted = dump(bot)
    rebuild(bot.database)
    assert dump(bot) == counted
    assert places(bot.games()[0]) == [("Stine", 1), ("John", 2), ("Mia", 3)]


@pytest.mark.parametrize(("late_rounds", "ranked"), [(2, False), (3, True)])
async def test_taps_that_are_rounds_behind_count_as_late_ones(
    bot, club, stine, john, late_rounds, ranked
):
    await club.deal(stine, "rounds=6")
    boards = []
    for number in range(1, 6):
        boards.append(await club.board(number))
        await club.take_all(stine, boards[-1])
    for board in boards[:late_rounds]:
        for code in (board.right[0], board.right[0], board.wrong[0]):
            assert (await board.tap(john, code)).text.startswith("⏱")
    await club.play([stine], first=6)
    await club.result()
    (game,) = bot.games()
    assert (game["ranked"], len(game["players"])) == (ranked, 1 + ranked)
    verdicts = [claim["verdict"] for claim in game["rounds"][0]["claims"]]
    assert verdicts == ["right"] * len(boards[0].right) + ["late"] * ranked
