"""Work is counted in SQLite's own instructions, which a busy machine does not change."""

import cProfile
import pstats
from collections import Counter
from contextlib import closing

import pytest
from sqlalchemy import event, insert

from benchmarks import histories
from edbot.service.standings.recounts import Recount, read_step
from edbot.store.database import Database
from edbot.store.models.people import Player
from tests.support.screens import GROUP_ID, Reader


def instructions(url, games):
    """In hundreds, for each screen and for a step of a recount."""
    histories.fill_history(url, games + games // 4, games, GROUP_ID)
    spent, doing = Counter(), None
    with closing(Database(url)) as database:

        @event.listens_for(database.engine, "connect")
        def watch(connection, _):
            connection.set_progress_handler(lambda: spent.update([doing]), 100)

        with database.writing() as session:
            session.execute(insert(Player), [{"name": "Passer-by"}] * games * 5)
        reader, recount = Reader(database, games), Recount(1)
        read_step(database, recount)  # the first step lists the games
        doing = "a step of a recount"
        read_step(database, recount)
        for doing in reader.screens:
            reader.draw(doing)
    del spent[None]
    return spent


@pytest.mark.slow
def test_no_screen_does_more_work_as_games_and_players_pile_up(tmp_path, monkeypatch):
    monkeypatch.setattr(histories, "_BETWEEN_GAMES", 8 * 60 * 60)  # so that both fill their pages
    few, many = (instructions(f"sqlite:///{tmp_path}/{n}.db", n) for n in (1000, 4000))
    assert len(many) > 15
    assert {name: (few[name], n) for name, n in many.items() if n > 1.5 * few[name] + 5} == {}


def calls(url, more_players):
    """Of Python functions, for each of the group's screens, once its names have been read."""
    histories.fill_history(url, 250, 200, GROUP_ID)
    histories.swell_group(url, more_players)
    made = {}
    with closing(Database(url)) as database:
        reader = Reader(database, 200)
        for name in reader.screens:
            reader.draw(name)
            with cProfile.Profile() as profile:
                reader.draw(name)
            made[name] = pstats.Stats(profile).total_calls
    return made


@pytest.mark.slow
def test_no_screen_goes_through_a_big_groups_players_one_by_one(tmp_path, monkeypatch):
    monkeypatch.setattr(histories, "_BETWEEN_GAMES", 8 * 60 * 60)  # so that a month has closed
    few, many = (calls(f"sqlite:///{tmp_path}/{n}.db", n) for n in (30, 3000))
    assert {name: (few[name], n) for name, n in many.items() if n > few[name] + 3000} == {}
