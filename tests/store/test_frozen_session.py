"""PostgreSQL's process for a session can freeze while its machine goes on answering."""

import asyncio
import os
import signal
from contextlib import closing, contextmanager
from types import SimpleNamespace

import pytest

from edbot.store import postgres
from edbot.store.database import Database, DatabaseAway

WRITERS = """
    SELECT pid FROM pg_stat_activity
    WHERE application_name = 'the-bot' AND state = 'idle' AND query = 'COMMIT'
    AND state_change > clock_timestamp() - interval '0.2 s' ORDER BY state_change DESC
"""


@contextmanager
def frozen_between_transactions(url):
    """The writer's session, on this test's own server. Not while it holds the write lock."""
    pid = None
    while not pid:
        with closing(Database(url)) as database, database.writing() as session:
            if pid := session.connection().exec_driver_sql(WRITERS).scalar():
                os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(pid, signal.SIGCONT)


async def test_the_bot_gets_a_fresh_session_and_can_be_stopped_in_the_meantime(
    api, spawn, postgres_url, club, stine
):
    bot = await spawn(f"{postgres_url}?application_name=the-bot")
    board = await club.deal(stine)
    with frozen_between_transactions(postgres_url):
        tap = board.tap(stine, board.right[0])
        await api.until(lambda: "The database is back" in bot.log.read_text())
        assert (await tap).text.startswith("✅")
        assert "Hung up on a database session" in bot.log.read_text()
        with frozen_between_transactions(postgres_url):
            await asyncio.sleep(1)  # by when a timer has gone to it
            assert await asyncio.wait_for(bot.stop(), 60) == 0


def test_it_hangs_up_eight_seconds_after_the_latest_statement(postgres_url, monkeypatch):
    def query_after(seconds):
        now[0] += seconds
        database.watchdog.look(now[0])
        return connection.exec_driver_sql("SELECT 1").scalar()

    now = [0.0]
    monkeypatch.setattr(postgres, "time", SimpleNamespace(monotonic=lambda: now[0]))
    with closing(Database(postgres_url)) as database, database.watchdog.running():
        with database.connect() as connection:
            assert query_after(7.9) == query_after(7.9) == 1
        with pytest.raises(DatabaseAway), database.connect() as connection:
            query_after(8.1)
