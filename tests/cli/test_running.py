import asyncio
import signal
from contextlib import closing

import pytest

from edbot.store.database import Database
from tests.support import databases as db

EITHER_SIGNAL = pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT])


async def stops_cleanly(bot, how):
    code = await asyncio.wait_for(bot.stop(how), 60)
    log = bot.log.read_text()
    assert code == 0, log[-2000:]
    assert not any(word in log for word in ("Traceback", " ERROR ", "Unclosed")), log[-2000:]
    return log


@EITHER_SIGNAL
async def test_a_signal_stops_a_playing_bot_and_the_game_goes_on_later(
    spawn, database_url, club, stine, how
):
    bot = await spawn(database_url)
    board = await club.deal(stine)
    assert (await stops_cleanly(bot, how)).endswith("Stopped\n")
    await bot.start()
    assert await club.take_all(stine, board)


@EITHER_SIGNAL
async def test_a_signal_stops_a_bot_that_is_still_importing(
    api, spawn, sqlite_url, monkeypatch, how
):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    bot = await spawn(sqlite_url, wait=False)
    await api.until(lambda: "pydantic" in bot.log.read_text())
    await stops_cleanly(bot, how)


@EITHER_SIGNAL
async def test_a_signal_stops_a_bot_that_waits_to_migrate(api, spawn, postgres_url, how):
    waiting = "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND NOT granted"
    with closing(Database(postgres_url)) as database, database.connect() as connection:
        database.lock(connection)
        bot = await spawn(postgres_url, wait=False)
        await api.until(lambda: connection.exec_driver_sql(waiting).scalar())
        await stops_cleanly(bot, how)


@EITHER_SIGNAL
async def test_a_signal_stops_a_bot_that_cannot_reach_telegram(api, spawn, sqlite_url, how):
    outage = api.fail("getMe", 502, times=None)
    bot = await spawn(sqlite_url, wait=False)
    await api.until(lambda: outage.hits)
    await stops_cleanly(bot, how)


async def test_a_second_bot_on_one_file_is_refused_until_the_first_is_dead(
    api, spawn, edbot, sqlite_url, tmp_path, club, stine
):
    first = await spawn(sqlite_url)
    (tmp_path / "alias.db").symlink_to("edbot.db")
    code, _, err = await edbot(
        "run", token=api.token, api_url=api.url, database_url="sqlite:///alias.db"
    )
    assert (code, err.count("\n")) == (1, 1)
    assert "already running" in err
    board = await club.deal(stine)
    await first.kill()
    await spawn(sqlite_url)
    assert await club.take_all(stine, board)


def test_sqlite_is_durable(filled_url):
    assert db.execute(filled_url, "PRAGMA journal_mode") == [("wal",)]
    assert db.execute(filled_url, "PRAGMA synchronous") == [(2,)]
