"""The files of a SQLite database: who may read them, and how long a migration's copy stays."""

import logging
import os
import sqlite3
from contextlib import closing

import pytest

from edbot.cli.check import Level, check_database
from edbot.errors import HostError
from edbot.store import schema
from edbot.store.database import Database
from tests.support import databases as db
from tests.support.bots import Bot

DAY = 24 * 60 * 60


@pytest.fixture(autouse=True)
def _usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def modes(folder):
    return {path.name: path.stat().st_mode & 0o777 for path in folder.glob("edbot.db*")}


async def test_a_new_database_is_announced_once_and_is_its_owners_alone(api, spawn, tmp_path):
    bot = await spawn("sqlite:///edbot.db")
    await api.until(lambda: api.updates.polling and (tmp_path / "edbot.db-shm").exists())
    ends = ("", "-wal", "-shm", ".lock")
    assert modes(tmp_path) == {f"edbot.db{end}": 0o600 for end in ends}
    await bot.stop()
    await bot.start()
    told = f"Creating a new, empty database at {tmp_path.resolve()}/edbot.db\n"
    assert bot.log.read_text().count(told) == 1


def test_files_that_others_could_read_are_closed_to_them(filled_url, tmp_path):
    (tmp_path / "edbot.db.schema-0003.bak").touch()
    with closing(Database(filled_url)) as other, other.reading() as session:
        session.connection().exec_driver_sql("SELECT * FROM players")
        for path in tmp_path.iterdir():
            path.chmod(0o664)
        with schema.open_for_bot(filled_url):
            assert list(modes(tmp_path).values()) == [0o600] * 5


@pytest.mark.slow
def test_a_restored_database_is_its_owners_alone(filled_url, tmp_path):
    (tmp_path / "new").mkdir()
    db.restore(f"sqlite:///{tmp_path}/new/edbot.db", db.saved(filled_url))
    assert set(modes(tmp_path / "new").values()) == {0o600}


async def test_a_migrations_copy_goes_after_seven_days_of_running(
    api, sqlite_url, tmp_path, caplog
):
    async def run_for(seconds):
        until = bot.now() + seconds
        bot.skip(seconds)
        await bot.hurry_until(lambda: seen_since(until))

    def seen_since(moment):
        return bot.query(f"SELECT 1 FROM uptimes WHERE seen_at >= {moment}")

    def warnings():
        return [text for _, level, text in caplog.record_tuples if level == logging.WARNING]

    copy, theirs = tmp_path / "edbot.db.schema-0018.bak", tmp_path / "edbot.db.mine.bak"
    copy.touch()
    theirs.touch()
    bot = await Bot(api, sqlite_url).start()
    try:
        await api.until(warnings)
        await run_for(4 * DAY)
        await bot.restart(downtime=30 * DAY)
        await api.until(lambda: len(warnings()) == 2)
        await run_for(3 * DAY - 3600)
        assert copy.exists()
        await run_for(3600)
        await api.until(lambda: not copy.exists())
    finally:
        await bot.stop()
    first, second = warnings()
    assert (str(copy) in first, "after 7 more" in first, "after 3 more" in second) == (True,) * 3
    assert theirs.exists()


def test_sqlite_before_3_35_is_refused(filled_url, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 35, 0))
    Database(filled_url).close()
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(HostError, match=r"too old\. Install SQLite 3\.35 or later"):
        Database(filled_url)
    assert check_database(filled_url).level is Level.PROBLEM
