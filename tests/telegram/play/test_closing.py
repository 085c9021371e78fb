"""A daily game too big for one transaction. Its close is stopped after every one of them."""

import json
from contextlib import closing as closed
from contextlib import suppress

import pytest
from sqlalchemy import insert, text

from benchmarks.entrants import close_now, fill_daily
from edbot.rules.cards import face_up
from edbot.rules.options import Options
from edbot.service import directory, timers, tournaments
from edbot.service.history.export import exported_text
from edbot.service.play import endings
from edbot.service.play.contests import attempts, closing, daily, opening
from edbot.service.standings.ratings import Skill
from edbot.service.standings.recounts import Recount, read_step, rebuild
from edbot.store.database import Database
from edbot.store.models.games import Game, Run
from edbot.store.models.people import Player
from edbot.store.models.standings import NO_GROUP
from edbot.telegram import addresses
from edbot.writer.transaction import Tx
from tests.support.bots import Bot
from tests.support.fleet import Fleet, eventually
from tests.telegram.records.past import dump

pytestmark = pytest.mark.database

DAY = 24 * 3600
ENTRANTS = 1100


class Killed(BaseException):
    pass


class DyingWriter:
    """Commits one transaction, and takes with it all that the leader had in mind."""

    def __init__(self, bot):
        self.bot, self.clock, self.database = bot, bot.now, bot.database

    async def submit(self, work):
        self.bot.transact(work)
        raise Killed


@pytest.fixture
async def stopped(api, database_url):
    """A bot that is down."""
    bot = Bot(api, database_url)
    await bot.start()
    await bot.stop()
    yield bot
    await bot.stop()


def shut(bot, entrants, half_played=()):
    game_id = fill_daily(bot.database_url, entrants, half_played, bot.now())
    bot.skip(2 * DAY)

    def fire(tx):
        timers.fire(tx, attempts.shared_run(tx, tx.session.get(Game, game_id)).id)

    bot.transact(fire)


def uncount(bot):
    for statement in ("UPDATE seats SET ended_at = NULL", "DELETE FROM careers"):
        bot.transact(lambda tx, statement=statement: tx.session.execute(text(statement)))


async def step(bot):
    (game,) = bot.transact(lambda tx: closing.JOB.find(tx.session, tx.now))
    with suppress(Killed):
        await closing.JOB.advance(DyingWriter(bot), game.id)


def progress(bot):
    """Whether it has ended, and how many are placed, counted, and still hold their play."""
    (row,) = bot.query(
        "SELECT (SELECT count(ended_at) FROM games), count(place), count(ended_at),"
        " (SELECT count(play) FROM runs) FROM seats"
    )
    return tuple(row)


def games_counted(bot):
    figures = [row[0] for row in bot.query("SELECT CAST(figures AS TEXT) FROM careers")]
    return [json.loads(one)["games"] for one in figures]


@pytest.mark.slow
async def test_it_counts_once_and_exports_whole_wherever_it_is_killed(stopped):
    bot, seen = stopped, []
    shut(bot, ENTRANTS)
    # As if none had been finished, so that all are left to the sweep.
    uncount(bot)
    (before,) = bot.games()
    while bot.query("SELECT id FROM games WHERE swept_to IS NOT NULL"):
        await step(bot)
        seen.append(progress(bot))
        if len(seen) in (1, 4):
            (game,) = bot.games()
            assert game["status"] == ("running" if len(seen) == 1 else "finished")
            assert (game["players"], game["rounds"]) == (before["players"], before["rounds"])
            totals = dump(bot)
            rebuild(bot.database)
            assert dump(bot) == totals
    sweep = [(1, 1100, swept, 1100 - swept) for swept in (200, 400, 600, 800, 1000, 1100)]
    assert seen == [(0, 1000, 0, 1100), (0, 1100, 0, 1100), (1, 1100, 0, 1100), *sweep]
    assert games_counted(bot) == [1] * ENTRANTS
    totals = dump(bot)
    rebuild(bot.database)
    assert dump(bot) == totals


@pytest.mark.slow
@pytest.mark.parametrize(("entrants", "ended"), [(30, 1), (31, 0)])
async def test_a_small_contest_ends_as_it_is_sealed(stopped, entrants, ended):
    shut(stopped, entrants)
    assert progress(stopped)[:3] == (ended, ended * entrants, entrants)


@pytest.mark.slow
async def test_a_rebuild_that_the_sweep_overtakes_reads_again(stopped):
    shut(stopped, 501)
    uncount(stopped)
    for _ in range(3):
        await step(stopped)
    assert progress(stopped)[:3] == (1, 501, 200)
    stopped.transact(lambda tx: tx.session.execute(text("DELETE FROM careers WHERE player_id = 1")))
    recount = Recount(NO_GROUP, [1, 201])
    for is_current in (False, True):
        while read_step(stopped.database, recount):
            pass
        await step(stopped)
        assert stopped.transact(lambda tx: recount.finish(tx.session)) is is_current
    assert games_counted(stopped) == [1] * 501


@pytest.mark.slow
@pytest.mark.parametrize("ended", [False, True])
async def test_in_mid_close_a_player_sees_all_of_their_result_or_none(
    stopped, stine, private, monkeypatch, ended
):
    shut(stopped, 501, [stine.id])
    for _ in range(1 + ended):
        await step(stopped)
    assert progress(stopped)[:3] == (ended, 502, 501)
    monkeypatch.setattr(closing.LongJob, "find", lambda *_: [])
    await stopped.start()
    chat = private(stine)
    assert "no games" in (await chat.ask(stine, "/stats")).text
    assert "No game has ended" in (await chat.ask(stine, "/history")).text
    monkeypatch.undo()
    await stopped.idle()
    assert games_counted(stopped) == [1] * 502
    assert "Games: 1 " in (await chat.ask(stine, "/stats")).text
    assert " of 502" in (await chat.ask(stine, "/history")).text


@pytest.mark.slow
async def test_a_full_challenge_ends_in_slices_and_adds_up_as_if_at_once(
    bot, club, stine, monkeypatch
):
    def play(tx, player_id, game, misses):
        run = attempts.enter(tx, game, player_id)
        attempts.begin(tx, run)
        while run.active_at is not None:
            round = run.play.round
            cards = [c for c in face_up(round.table) if c not in round.takers]
            card = next(c for c in cards if (c in round.right) is (round.number > misses))
            attempts.grab(tx, run, card, round.number, 0.0)

    def fill(tx):
        game = tx.session.get(Game, 1)
        for number in range(45):
            play(tx, addresses.player_for(tx, 100 + number, f"P{number}").id, game, number % 6)

    parts, count_seats = [], endings.count_seats
    monkeypatch.setattr(closing, "_SWEPT_AT_ONCE", 20)
    monkeypatch.setattr(closing, "_PLACES_AT_ONCE", 20)
    monkeypatch.setattr(
        endings, "count_seats", lambda *args: (parts.append(len(args[2])), count_seats(*args))
    )
    await club.ask(stine, "/challenge rounds=5")
    await bot.stop()
    bot.transact(fill)
    bot.skip(DAY)
    await bot.start()
    assert "Challenger badge" in (await club.sees("Game over")).text
    await bot.idle()
    assert parts == [20, 20, 5]
    assert games_counted(bot) == [1] * 45
    skills = bot.query("SELECT mu, sigma FROM ratings ORDER BY player_id")
    announced = bot.query("SELECT rating FROM seats ORDER BY player_id")
    assert [(Skill(*skill).rating,) for skill in skills] == announced
    assert bot.query("SELECT sum(points) FROM standings GROUP BY span") == [(45 * 44 / 2,)] * 3


@pytest.mark.slow
async def test_a_half_played_board_goes_out_unasked_and_its_cards_come_too_late(
    bot, api, stine, private
):
    chat = private(stine)
    await chat.ask(stine, "/daily")
    await chat.press(stine, "Deal")
    board = await chat.board(1)
    await bot.stop()
    shut(bot, 40)
    ((run_id,),) = bot.query("SELECT run_id FROM boards WHERE message_id IS NOT NULL")

    def claim_in_good_time(tx):
        run = tx.session.get(Run, run_id)
        return attempts.grab(tx, run, run.play.round.right[0], 1, 0.0).verdict

    assert bot.transact(claim_in_good_time) == "late"
    for _ in range(3):
        await step(bot)
    assert bot.query("SELECT priority FROM boards WHERE stale_since IS NOT NULL") == [(2,)]
    await bot.start()
    await chat.sees("0 cards")
    assert "Too late" in (await board.tap(stine, board.right[0])).text


@pytest.mark.slow
@pytest.mark.parametrize("ended", [False, True])
async def test_a_big_game_is_exported_in_pieces_that_make_plain_json(stopped, ended):
    shut(stopped, 40)
    if ended:
        await step(stopped)
    with stopped.database.reading() as session:
        pieces = list(exported_text(session))
    line = "".join(pieces)
    assert line == json.dumps(json.loads(line), ensure_ascii=False) + "\n"
    assert max(map(len, pieces)) < len(line) / 3
    assert len(json.loads(line)["players"]) == 40


@pytest.mark.slow
def test_refreshing_a_groups_table_does_no_more_work_among_more_entrants(sqlite_url, tmp_path):
    def instructions(url, entrants):
        fill_daily(url, entrants, now=DAY)
        spent = []
        with closed(Database(url)) as database, database.writing() as session:
            tx = Tx(session, DAY)
            chat = addresses.chat_for(tx, -1, is_group=True)
            directory.note_member(tx, chat.id, 1)
            sqlite = session.connection().connection.driver_connection
            sqlite.set_progress_handler(lambda: spent.append(1), 10)
            assert [placed.player for placed in daily.group_table(tx, chat)] == [1]
        return len(spent)

    assert instructions(f"sqlite:///{tmp_path}/many.db", 400) <= instructions(sqlite_url, 1) + 5


def open_challenge(tx, chat):
    opening.open_challenge(
        tx, addresses.venue_for(tx, chat, 0), None, Options(rounds=1), 60, sms=False
    )


def start_tournament(tx, chat):
    tournaments.start(
        tx,
        addresses.venue_for(tx, chat, 0),
        tournaments.Terms(),
        [addresses.player_for(tx, 7, "Ada").id],
    )


@pytest.mark.parametrize("begin", [open_challenge, start_tournament])
async def test_games_that_expire_together_end_five_to_a_transaction(stopped, begin):
    def begin_seven(tx):
        for group in range(1, 8):
            begin(tx, addresses.chat_for(tx, -group, is_group=True))

    stopped.transact(begin_seven)
    stopped.skip(601)
    ended = []
    for _ in range(3):
        ended.append(stopped.query("SELECT count(ended_at) FROM games")[0][0])
        stopped.transact(timers.MOVES.turn)
        stopped.transact(timers.ENDINGS.turn)
    assert sorted(set(ended)) == [0, 5, 7]


async def test_a_recount_writes_a_thousand_rows_at_a_time(stopped):
    def invent_careers(tx):
        addresses.chat_for(tx, -1, is_group=True)
        tx.session.execute(insert(Player), [{"name": "Nobody"}] * 1001)
        tx.session.execute(text("INSERT INTO careers SELECT 1, id, '{}' FROM players"))

    stopped.transact(invent_careers)
    recount, left = Recount(1), []
    for is_done in (False, True):
        while read_step(stopped.database, recount):
            pass
        assert stopped.transact(lambda tx: recount.finish(tx.session)) is is_done
        left += stopped.query("SELECT count(*) FROM careers")[0]
    assert left == [1, 0]


async def test_two_replicas_close_it_once_though_the_leader_is_killed(api, postgres_url, tmp_path):
    game_id = fill_daily(postgres_url, 2500)
    async with Fleet(api, postgres_url, tmp_path) as fleet:
        await fleet.start(2)
        leader = await fleet.leader()
        with closed(Database(postgres_url)) as database:
            close_now(database, game_id)
        await eventually(lambda: fleet.query("SELECT 1 FROM careers LIMIT 1"))
        await leader.kill()
        await eventually(lambda: fleet.query("SELECT 1 FROM games WHERE swept_to IS NULL"))
        counted = "SELECT figures ->> 'games', count(*) FROM careers GROUP BY 1"
        assert await fleet.query(counted) == [("1", 2500)]
