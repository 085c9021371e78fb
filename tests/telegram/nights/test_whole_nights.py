"""From the card to the podium: with a crowd at Telegram's limits, and with the bot being killed."""

import asyncio
import time
from collections import Counter
from contextlib import closing
from random import Random

import pytest

from edbot.playground.botapi import Limits
from edbot.store.database import Database
from tests.campaigns.players.screens import is_write
from tests.support.bots import Bot, stored_games
from tests.support.fleet import Fleet
from tests.support.table import read_board
from tests.telegram.nights.fridays import time_on
from tests.telegram.tournaments.evenings import showing

pytestmark = pytest.mark.slow

REAL_PACE = {"group_rate": 20, "global_rate": 30, "settle_seconds": 0.7}
STEP = 0.5


@pytest.fixture
async def paced_bot(api, sqlite_url):
    bot = Bot(api, sqlite_url, **REAL_PACE)
    bot.clock.run()
    yield await bot.start()
    await bot.stop()


@pytest.mark.parametrize("limits", [Limits()])
async def test_a_night_of_30_at_telegrams_limits(api, paced_bot, club, private, stine):
    """Both clocks keep real time, and skip ahead together."""
    bot, chance = paced_bot, Random(13)
    usual_seconds = {api.user(f"Player {n}"): 1.2 + n / 10 for n in range(30)}

    async def let_pass(seconds):
        for _ in range(round(seconds / STEP)):
            api.skip(STEP)
            bot.skip(STEP)
            await asyncio.sleep(0.02)

    for player in usual_seconds:
        await private(player).ask(player, "/start")
    card = await club.ask(stine, "/night in 3m")
    starts_at = time_on(card)
    for player in usual_seconds:
        await club.chat.tap(player, card, "I'm in")
        await let_pass(1)
    await let_pass(10)
    assert club.messages == [card]
    assert "In (30)" in card.text

    seen, planned, right = set(), [], set()
    while not showing(club, "Tournament over"):
        board = next(filter(None, map(read_board, reversed(club.messages))), None)
        if board and (board.message.id, board.round) not in seen:
            assert seen or 0 <= bot.now() - starts_at < 30
            seen.add((board.message.id, board.round))
            game = sum(round == 1 for _, round in seen) - 1
            for player, usual in usual_seconds.items():
                code = chance.choice(board.right if chance.random() < 0.85 else board.wrong)
                planned.append((bot.now() + usual * chance.uniform(0.8, 1.3), player, board, code))
        now = bot.now()
        taps = [(who, board.tap(who, code)) for at, who, board, code in planned if at <= now]
        planned = [plan for plan in planned if plan[0] > now]
        right |= {(game, who.name) for who, tap in taps if (await tap).text.startswith("✅")}
        await let_pass(STEP)

    assert not [call for call in api.counts if call[1] == 429]
    assert (len(seen), len(right)) == (5 * 10, 5 * 30)
    scores = [player["score"] for game in bot.games() for player in game["players"]]
    assert len(scores) == 5 * 30
    assert min(scores) > 0
    assert all(len(showing(private(player), "🌙")) == 1 for player in usual_seconds)


async def night_with_kills(api, club, private, admin, players, url, kill):
    """Each step ends in a kill just as Telegram takes a write, which may not be recorded yet."""
    writes = Counter()
    api.subscribe(lambda event: writes.update([is_write(event)]))

    async def step(act):
        before = writes[True]
        await act()
        await api.until(lambda: writes[True] > before)
        await kill()

    def hurry(*statements):
        async def act():
            with closing(Database(url)) as database, database.writing() as session:
                for statement in statements:
                    session.connection().exec_driver_sql(statement.format(now=int(time.time())))

        return act

    for player in players:
        await private(player).ask(player, "/start")
    await club.ask(admin, "/settings Europe/Oslo")
    await step(lambda: club.ask(admin, "/night in 1h games=2 race rounds=1"))
    for player in players:
        await step(lambda player=player: club.press(player, "I'm in"))
    await step(hurry("UPDATE nights SET starts_at = {now} + 500, due_at = {now}"))
    # Made weekly, so that a second start would have a night to come from.
    await step(hurry("UPDATE nights SET starts_at = {now}, due_at = {now}, repeats = 'w4-2000'"))
    for game in (1, 2):
        board = read_board(await club.sees(f"Game {game} · round 1 of 1"))
        await step(lambda board=board: club.take_all(players[0], board))
        if game == 1:
            await club.sees("after game 1 of 2")
            in_break = "WHERE deals_at IS NOT NULL"
            await step(hurry(f"UPDATE runs SET deals_at = {{now}}, deadline = {{now}} {in_break}"))
    await club.sees("Tournament over")
    await kill()
    await club.ask(admin, "/night")

    games = stored_games(url)
    assert [game["status"] for game in games] == ["finished"] * 2
    assert len({game["tournament"] for game in games}) == 1
    assert len(showing(club, "Tournament over")) == 1
    assert all(showing(private(player), "🌙") for player in players)


async def test_it_starts_once_and_has_one_podium_whenever_it_is_killed(
    api, spawn, sqlite_url, club, private, stine, john, mia
):
    process = await spawn(sqlite_url)

    async def kill():
        await process.kill()
        await process.start()

    await night_with_kills(api, club, private, stine, [john, mia], sqlite_url, kill)
    assert "Traceback" not in process.log.read_text()


async def test_so_it_does_with_three_replicas_whose_leader_is_killed(
    api, postgres_url, tmp_path, club, private, stine, john, mia
):
    async with Fleet(api, postgres_url, tmp_path) as fleet:
        await fleet.start(3)
        leader = await fleet.leader()

        async def kill():
            nonlocal leader
            await leader.kill()
            killed, leader = leader, await fleet.leader(other_than=leader)
            await killed.start()

        await night_with_kills(api, club, private, stine, [john, mia], postgres_url, kill)
    assert not any("Traceback" in replica.log.read_text() for replica in fleet.replicas)
