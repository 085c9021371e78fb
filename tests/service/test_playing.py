"""Every way to play, through snapshots and claims alone."""

import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from edbot.errors import Refusal
from edbot.rules.options import parse_options
from edbot.rules.state import Verdict
from edbot.service import duels, tournaments
from edbot.service.directory import Asker
from edbot.service.nights import planning, schedule
from edbot.service.play import control, lobbies, results
from edbot.service.play.contests import attempts
from edbot.service.standings import tournament_tables
from edbot.store.models.games import Game, Kind, Phase, Status, Tournament
from edbot.store.models.notices import News
from edbot.writer.transaction import CHAT
from tests.service.world import World, right, wrong
from tests.support import shortcuts


@pytest.fixture
def world(sqlite_url):
    with closing(shortcuts.quick_database(sqlite_url)) as database:
        shortcuts.migrate(database)
        yield World(database)


def deal(world, words, players):
    def open_and_deal(tx, venue):
        run = lobbies.open_game(tx, venue, players[0], parse_options(words))
        for player in players[1:]:
            lobbies.join(tx, run, player)
        lobbies.deal(tx, run, Asker(players[0], lambda: False))
        return run.id

    return world.at_venue(open_and_deal)


def places(world, run_id):
    final = world.in_run(run_id, lambda tx, run: results.final(tx.session, run.game_id))
    return [(placed.place, placed.player) for placed in final]


def test_a_race_goes_to_whoever_is_first(world):
    ada, bo = world.players(2)
    run = deal(world, "rounds=5", [ada, bo])
    world.play_out(run, bo, ada)
    assert places(world, run) == [(1, bo), (2, ada)]
    assert world.current() is None


def test_a_claim_in_mid_round_is_a_change_that_anyone_can_see(world):
    ada, bo = world.players(2)
    run = deal(world, "rounds=5", [ada, bo])
    round, before = world.show(run), world.look(run)
    world.changed.clear()
    assert world.claim(run, bo, wrong(round), round).verdict is Verdict.WRONG
    after = world.look(run, ada)
    assert world.changed == [run]
    assert after.version > before.version
    assert after.round.claims == ((bo, wrong(round), Verdict.WRONG),)


def test_a_crowd_sees_no_answer_but_its_own_until_the_round_closes(world):
    ada, bo, cy = players = world.players(3)
    run = deal(world, "crowd rounds=1", players)
    round = world.show(run)
    card = right(round)[0]
    assert world.claim(run, ada, card, round).points == 100
    seen = world.look(run, bo).round
    assert (seen.table, seen.claims, seen.answered) == (round.table, (), 1)
    assert world.look(run, ada).round.claims == ((ada, card, Verdict.RIGHT),)
    world.wait(4)
    assert world.claim(run, bo, card, round).points == 75
    world.claim(run, cy, wrong(round), round)
    world.wait(0)
    assert places(world, run) == [(1, ada), (2, bo), (3, cy)]


def test_a_paused_game_shows_no_cards_and_takes_no_claim(world):
    ada, bo = world.players(2)
    run = deal(world, "rounds=5", [ada, bo])
    round = world.show(run)
    world.in_run(run, lambda tx, run: control.pause(tx, run, Asker(ada, lambda: False)))
    paused = world.look(run, bo).round
    assert (paused.flip, set(paused.table)) == (None, {None})
    with pytest.raises(Refusal, match=r"The game is paused\.$"):
        world.claim(run, bo, right(round)[0], round)


def test_a_tournament_deals_itself_after_each_break(world):
    ada, bo = world.players(2)
    terms = tournaments.Terms(2, parse_options("crowd rounds=5"))
    series = world.at_venue(lambda tx, venue: tournaments.start(tx, venue, terms, [ada, bo]).id)
    world.play_out(world.current(), ada, bo)
    pause = world.look(world.current())
    assert (pause.phase, pause.tournament_game, pause.players) == (Phase.WAITING, 2, [ada, bo])
    world.wait(pause.deals_at - world.now)
    world.play_out(world.current(), ada, bo)
    ended = world.do(lambda tx: tx.session.get(Tournament, series))
    assert ended.status is Status.FINISHED
    assert world.do(lambda tx: tournament_tables.table(tx.session, ended)).winners == [ada]


def test_a_night_calls_those_who_are_in_and_seats_them(world):
    ada, bo, cy = world.players(3)
    terms, starts_at = tournaments.Terms(1, parse_options("rounds=5")), int(world.now) + 3600

    def plan_and_answer(tx, venue):
        planning.ask_for_delay(tx, venue, terms, 3600, tx.now)
        for player in (ada, bo, cy):
            schedule.answer(tx, tx.get(CHAT, venue.chat_id), starts_at, player, player != cy)

    world.at_venue(plan_and_answer)
    world.wait(3000)
    assert set(world.notices()) == {(News.NIGHT_NEAR, ada), (News.NIGHT_NEAR, bo)}
    assert world.current() is None
    world.wait(600)
    run = world.current()
    assert world.look(run).players == [ada, bo]
    world.play_out(run, ada, bo)
    assert places(world, run) == [(1, ada), (2, bo)]


def test_the_end_of_a_duels_attempt_queues_its_notices(world):
    ada, bo = world.players(2)
    duel = world.do(lambda tx: duels.new_game(tx, Kind.DUEL, ada).id)

    def play(player):
        def begin(tx):
            run = attempts.enter(tx, tx.session.get(Game, duel), player)
            attempts.begin(tx, run)
            return run.id

        world.play_out(world.do(begin), player)

    play(ada)
    assert world.notices() == [(News.DUEL_LINK, ada)]
    play(bo)
    assert set(world.notices()) == {(News.DUEL_LINK, ada), (News.DUEL_RESULT, ada)}


@pytest.mark.slow
def test_all_of_this_imports_no_channel():
    loaded = "import sys, tests.service.test_playing; print(*sys.modules)"
    printed = subprocess.check_output(
        [sys.executable, "-c", loaded], cwd=Path(__file__).parents[2], text=True
    )
    channels = ("edbot.telegram", "edbot.sms", "edbot.browser", "telegram", "twilio")
    assert "edbot.service.play.claims" in printed.split()
    assert [name for name in printed.split() if name.startswith(channels)] == []
