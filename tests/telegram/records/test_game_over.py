import asyncio

import pytest
from sqlalchemy import event

from edbot.service.standings import counting
from edbot.service.standings.recounts import rebuild
from edbot.store.models.telegram import Board
from edbot.telegram.delivery import boards
from tests.telegram.records.past import dump
from tests.telegram.records.reckoning import read_table


async def test_game_over_shows_rating_changes_and_new_records(bot, club, past, stine, john):
    past.game(bot.now() - 10, stine, john)
    await club.deal(stine, "rounds=6")
    await club.play([stine, stine, stine, stine, john, stine])
    text = (await club.result()).text
    assert "Stine 1093? (+40)\n\u200eJohn 907? (-40)\n? is provisional" in text
    cards = bot.games()[1]["players"][0]["cards"]
    assert f"New group records\nMost cards in a game: {cards}, by Stine" in text


async def test_a_record_is_announced_when_it_is_beaten_and_not_when_it_is_equalled(
    bot, past, stine, john
):
    now, steady = bot.now(), [2] * 5
    past.game(now - 30, stine, john, seconds=steady)
    equalled = past.game(now - 20, john, stine, seconds=steady)
    beaten = past.play(now - 10, [john] * 5 + [stine], seconds=[*steady, 1.25])
    news = "SELECT records FROM seats WHERE game_id = {} AND records IS NOT NULL ORDER BY place"
    assert not bot.query(news.format(equalled))
    told = [str(records).replace("'", '"') for (records,) in bot.query(news.format(beaten))]
    assert told == ['{"cards": 5, "streak": 2}', '{"response": 1250}']


@pytest.mark.parametrize(
    ("options", "rounds", "why"),
    [
        ("rounds=5 hints", 5, "hints were on"),
        ("rounds=2", 2, "fewer than 5 rounds were played"),
        ("rounds=12", 5, "it ended before it was past halfway"),
    ],
)
async def test_game_over_says_why_a_game_is_unranked(bot, club, stine, john, options, rounds, why):
    await club.deal(stine, options)
    await club.play([john, *[stine] * (rounds - 1)])
    if "12" in options:
        club.say(stine, "/stop")
    assert f"Unranked: {why}." in (await club.result()).text
    assert not read_table((await club.ask(stine, "/leaderboard")).text)


async def test_a_computer_has_no_row_anywhere(bot, club, stine):
    await club.deal(stine, "rounds=1 cpu=easy")
    await club.play([stine])
    assert "Unranked: a computer played." in (await club.result()).text
    assert bot.query("SELECT name FROM careers JOIN players ON id = player_id") == [("Stine",)]
    played = dump(bot)
    await asyncio.to_thread(rebuild, bot.database)
    assert dump(bot) == played


async def test_a_failure_between_the_end_and_the_rating_leaves_neither(
    bot, past, stine, john, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr(counting.totals, "save", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            past.game(bot.now(), stine, john)
    assert not bot.query("SELECT id FROM games WHERE ended_at IS NOT NULL")


KILLED_WHILE_COUNTING = """
import os, signal
from edbot import cli
from edbot.service.standings import totals
save = totals.save
def die(session, rows):
    if {saved}:
        save(session, rows)
    os.kill(os.getpid(), signal.SIGKILL)
totals.save = die
cli.main()
"""


@pytest.mark.parametrize("saved", [False, True])
async def test_a_kill_between_the_end_and_the_rating_counts_the_game_once(
    spawn, database_url, club, stine, john, saved
):
    process = await spawn(database_url, afresh=True)
    await club.deal(stine, "rounds=5")
    await club.play([stine, stine, stine, john])
    board = await club.board(5)
    await process.stop()
    usual = process.command
    process.command = [usual[0], "-c", KILLED_WHILE_COUNTING.format(saved=saved), "run"]
    await process.start()
    for code in board.right:
        board.tap(stine, code)
    assert await process.process.wait() == -9
    assert process.games()[0]["status"] == "running"
    process.command = usual
    await process.start()
    assert "Stine wins!" in (await club.result()).text
    await process.kill()
    await process.start()
    table = read_table((await club.ask(stine, "/leaderboard all")).text)
    assert {name: row[:4] for name, row in table.items()} == {
        "Stine": (1, 1, 1, 1),
        "John": (2, 0, 0, 1),
    }
    assert "Stine: 1053?" in (await club.ask(stine, "/leaderboard rating")).text


@pytest.mark.slow
async def test_a_game_of_five_hundred_is_counted_in_as_few_statements_as_one_of_two(
    bot, api, past, club, monkeypatch, turn
):
    users = [api.user(f"{'𝒲' * 30} {number}") for number in range(500)]
    statements, count = [], counting.count

    def watched(tx, game, outcome):
        tx.session.flush()
        statements.append(0)

        def note(*_):
            statements[-1] += 1

        event.listen(tx.session.connection(), "after_cursor_execute", note)
        return count(tx, game, outcome)

    monkeypatch.setattr(counting, "count", watched)
    past.game(bot.now() - 3, *users[:2])
    past.game(bot.now() - 2, *users[:2])
    past.play(bot.now() - 1, users[:6], users)
    assert statements[2] <= statements[1] + 1 < 25

    # The local Bot API refuses whatever is past Telegram's limits.
    bot.transact(lambda tx: boards.repost(tx, boards.add(tx, Board(run_id=3, chat_id=1))))
    club.say(users[-1], "/leaderboard all")
    assert len(read_table((await club.sees("All time")).text)) == 11
    assert "6 players share the win." in (await club.result()).text
    screen = await club.ask(users[-1], "/history")
    assert "470 more players" in await turn(users[-1], screen, "1")
