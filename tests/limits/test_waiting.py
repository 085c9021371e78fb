"""How long the bot waits for Telegram and for its database."""

import asyncio
import threading
from contextlib import closing
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
from telegram import WebhookInfo
from telegram.error import NetworkError

from edbot.cli import check as checks
from edbot.cli.check import Level
from edbot.store import schema
from edbot.store.database import Database, DatabaseAway
from edbot.telegram import client
from edbot.telegram.inbound.polling import Polling
from edbot.telegram.outbound.sender import Sender
from tests.support import databases as db
from tests.support.bots import Bot

pytestmark = pytest.mark.database


@pytest.fixture
def failed_writes(bot):
    return lambda: bot.query("SELECT 1 FROM sender_states WHERE failures > 0")


async def test_a_poll_waits_25_seconds(bot, api, club, stine):
    await club.ask(stine, "/help")
    club.say(stine, "/score")
    await bot.idle()
    assert {c.params.get("timeout", 0) for c in api.calls if c.method == "getUpdates"} == {0, 25}


@pytest.mark.parametrize(
    ("command", "method", "seconds"),
    [("/help", "sendMessage", 60), ("/mydata", "sendDocument", 120)],
)
async def test_a_write_is_given_up_after_so_long(
    api, private, john, alarms, failed_writes, command, method, seconds
):
    fault = api.fail(method, delay=600)
    private(john).say(john, command)
    await api.until(lambda: fault.hits)
    await alarms.ring(seconds, until=failed_writes)


async def test_an_edit_is_given_up_after_15_seconds(api, club, stine, john, alarms, failed_writes):
    await club.ask(stine, "/newgame")
    fault = api.fail("editMessageText", delay=600)
    await club.press(john, "Join")
    await api.until(lambda: fault.hits)
    await alarms.ring(15, until=failed_writes)


@pytest.mark.slow
async def test_an_admin_check_is_given_up_after_five_seconds(api, club, stine, john, alarms):
    await club.deal(john)
    api.fail("getChatMember", delay=600, times=None)
    club.say(stine, "/stop")
    await alarms.ring(5, until=lambda: "did not tell me" in club.messages[-1].text)


@pytest.mark.slow
async def test_a_toast_gets_four_tries(bot, api, club, stine, alarms, caplog):
    caplog.set_level("DEBUG", "edbot")
    lobby = await club.ask(stine, "/newgame")
    fault = api.fail("answerCallbackQuery", 502, times=None)
    club.chat.tap(stine, lobby, "Join")
    await alarms.ring(1.5, until=lambda: "not delivered" in caplog.text)
    assert fault.hits == 4


@pytest.mark.slow
async def test_a_toast_sits_out_five_seconds_and_no_more(bot, api, club, stine, alarms, caplog):
    caplog.set_level("DEBUG", "edbot")
    lobby = await club.ask(stine, "/newgame")
    api.fail("answerCallbackQuery", 429, retry_after=5)
    tap = asyncio.create_task(club.chat.tap(stine, lobby, "Join").wait())
    await alarms.ring(5, until=tap.done)
    api.fail("answerCallbackQuery", 429, retry_after=6)
    club.chat.tap(stine, lobby, "Join")
    await api.until(lambda: "not delivered" in caplog.text)


def test_a_needed_call_backs_off_to_five_seconds_and_warns_every_twentieth_time(caplog):
    pauses, warned = [], []
    for failures in range(41):
        caplog.clear()
        pauses.append(client.pause_after(NetworkError("cut"), failures, "try"))
        warned += [failures] * len(caplog.records)
    assert pauses == [0.1, 0.2, 0.4, 0.8, 1.6, 3.2] + [5] * 35
    assert warned == [0, 20, 40]


@pytest.mark.parametrize(("part", "seconds"), [(Polling, 60), (Sender, 15)])
def test_a_part_counts_as_silent_after_so_long(monkeypatch, part, seconds):
    now = 1000
    monkeypatch.setattr("time.monotonic", lambda: now)
    idle = part(*[None] * (part.__init__.__code__.co_argcount - 1))
    now += seconds - 0.1
    assert idle.alive
    now += 0.2
    assert not idle.alive


async def test_the_drawing_process_is_kept_for_ten_seconds(api, private, john, alarms):
    def drawing():
        return {thread for thread in threading.enumerate() if thread.name.startswith("drawing")}

    before = drawing()
    await private(john).ask(john, "/mydata")
    (started,) = drawing() - before
    await alarms.ring(10, until=lambda: not started.is_alive())


def test_a_database_server_gets_ten_seconds_to_start(monkeypatch):
    slept = []

    def away(_):
        raise DatabaseAway("starting")

    monkeypatch.setattr(schema, "migrate", away)
    monkeypatch.setattr(
        schema, "time", SimpleNamespace(monotonic=lambda: sum(slept), sleep=slept.append)
    )
    with pytest.raises(DatabaseAway), schema.open_for_bot("postgresql://127.0.0.1/never-reached"):
        pass
    assert 10 <= sum(slept) <= 10.5


@pytest.mark.parametrize(("minutes", "level"), [(9.5, Level.PROBLEM), (10.5, Level.NOTE)])
def test_a_delivery_error_is_a_problem_for_ten_minutes(minutes, level):
    when = datetime.now(UTC) - timedelta(minutes=minutes)
    assert checks._deliveries(WebhookInfo("", False, 0, when, "Refused")).level is level


async def test_a_leader_is_deposed_after_two_and_a_half_silent_seconds(
    api, postgres_url, monkeypatch
):
    from psycopg import AsyncConnection

    execute, limits = AsyncConnection.execute, []

    async def watched(connection, statement, *arguments, **how):
        if "pg_try_advisory_lock" in statement:
            limits.append(await (await execute(connection, "SHOW idle_session_timeout")).fetchone())
        return await execute(connection, statement, *arguments, **how)

    monkeypatch.setattr(AsyncConnection, "execute", watched)
    await (await Bot(api, postgres_url).start()).stop()
    assert set(limits) == {("2500ms",)}


def test_a_migration_waits_a_second_for_a_table_and_then_gives_others_three(
    postgres_url, tmp_path, monkeypatch
):
    db.migrated(postgres_url)
    only_patient_for_a_second = (
        "assert op.get_bind().exec_driver_sql('SHOW lock_timeout').scalar() == '1s'"
    )
    db.install_next_release(monkeypatch, tmp_path, only_patient_for_a_second)
    pauses = []
    with closing(Database(postgres_url)) as database, database.connect() as reader:

        def pause(seconds):
            pauses.append(seconds)
            reader.rollback()

        reader.exec_driver_sql("SELECT * FROM players")
        monkeypatch.setattr(schema, "time", SimpleNamespace(sleep=pause))
        schema.migrate(database)
    assert pauses == [3]
