import asyncio
import json

import pytest

from edbot.playground.faults import Fault
from edbot.service.standings import recounts
from tests.support import databases as db
from tests.support.bots import Bot
from tests.telegram.tournaments.evenings import begin, play, showing, sit_out_break, table

pytestmark = pytest.mark.database

PODIUM = "Tournament over"


async def test_a_kill_during_each_write_of_its_endings_leaves_one_podium(
    api, spawn, database_url, club, stine, john
):
    process = await spawn(database_url)
    cut_short, doomed = set(), asyncio.Queue()

    def lose_the_answer(method, params):
        start = params.get("text", "").removeprefix("<b>")[:9]
        is_ending = start.startswith(("🏁", "🏆", "Game over", "Tournamen"))
        if method in ("sendMessage", "editMessageText") and is_ending and start not in cut_short:
            cut_short.add(start)
            doomed.put_nowait(start)
            return Fault(applied=True, delay=5)
        return None

    async def kill_during(writes):
        for _ in range(writes):
            await doomed.get()
            await process.kill()
            await process.start()

    await club.ask(stine, "/tournament games=2 race rounds=1")
    await club.press(john, "Join")
    await club.press(stine, "Deal")
    api.fault_hook = lose_the_answer
    board = await club.board(1)
    await board.tap(john, board.wrong[0])
    await club.take_all(stine, board)
    await kill_during(2)  # the notice, and the result with the break
    db.execute(database_url, "UPDATE runs SET deals_at = 1, deadline = 1 WHERE deals_at > 0")
    await club.sees("Game 2 · ")
    board = await club.board(1)
    await board.tap(john, board.wrong[0])
    await club.take_all(stine, board)
    await kill_during(2)  # the podium's notice, and the podium
    await club.ask(stine, "/history")
    assert [table(podium) for podium in showing(club, PODIUM)] == [["1. Stine: 2 pts 🥇"]]
    assert [game["tournament"] for game in process.games()] == [1, 1]


@pytest.mark.slow
async def test_it_goes_on_from_a_backup_made_in_a_break(bot, api, club, stine, john, tmp_path):
    await begin(bot, club, stine, john)
    await play(bot, club, stine, john)
    await bot.stop()
    url = f"sqlite:///{tmp_path}/restored.db"
    db.restore(url, db.saved(bot.database_url))
    restored = await Bot(api, url, bot.clock).start()
    try:
        recounts.rebuild(restored.database)
        await sit_out_break(restored)
        await play(restored, club, stine, john)
    finally:
        await restored.stop()
    assert [table(podium) for podium in showing(club, PODIUM)] == [["1. Stine: 2 pts 🥇"]]


@pytest.mark.slow
async def test_mydata_names_each_games_tournament(bot, api, club, private, stine, john):
    await begin(bot, club, stine, john, terms="games=1")
    await play(bot, club, stine, john)
    private(john).say(john, "/mydata")
    document = await api.until(lambda: private(john).messages[-1].document)
    assert [game["tournament"] for game in json.loads(document.data)["games"]] == [1]


async def test_downtime_is_not_idleness(bot, club, stine, john):
    await begin(bot, club, stine, john)
    await bot.idle()
    await bot.restart(downtime=22 * 60)
    for seconds, podiums in ((598, 0), (4, 1)):
        await bot.idle()
        bot.skip(seconds)
        await bot.idle()
        assert len(showing(club, PODIUM)) == podiums
    assert "nobody was playing" in showing(club, PODIUM)[0].text


@pytest.mark.parametrize("in_a_break", [True, False])
@pytest.mark.parametrize(("minutes", "ends"), [(59, False), (71, True), (3 * 7 * 24 * 60, True)])
async def test_after_an_hour_of_downtime_it_ends_and_says_why(
    bot, club, stine, john, in_a_break, minutes, ends
):
    await begin(bot, club, stine, john)
    await play(bot, club, stine, john, rounds=5 if in_a_break else 2)
    await bot.restart(downtime=minutes * 60)
    await bot.idle()
    podiums = showing(club, PODIUM)
    assert ["offline for too long" in podium.text for podium in podiums] == [True] * ends
    assert len(bot.query("SELECT id FROM games WHERE started_at > 0")) == 1 + (in_a_break > ends)
