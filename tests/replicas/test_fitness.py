"""A replica that cannot do the work says so, and makes way or ends."""

import asyncio
import os
import shutil
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import make_url
from yarl import URL

from edbot.errors import HostError
from edbot.store import leadership, postgres
from edbot.store.database import Database
from edbot.telegram import client
from tests.support import databases as db
from tests.support.fleet import eventually
from tests.support.proxy import Proxy


def impatient():
    client._ASK_AFTER, client._OUT_OF_TOUCH, leadership._OUTDONE_FOR = 1.0, 3.0, 2.0


@pytest.fixture
async def pair(fleet, api):
    """A leader and a stand-by, each with a `line` of its own to the Bot API."""
    for _ in range(2):
        line = await Proxy(URL(api.url).port).start()
        url = f"http://127.0.0.1:{line.port}"
        (replica,) = await fleet.start(1, api_url=url, mode="polling", patch=impatient)
        replica.line = line
    await api.until(lambda: api.updates.polling)
    yield fleet.replicas
    for replica in fleet.replicas:
        await replica.kill()
        await replica.line.close()


@pytest.fixture
def health_becomes(get):
    async def health_becomes(replica, text):
        async def as_expected():
            return (await get(f"{replica.url}/healthz"))[1] == text

        await eventually(as_expected)

    return health_becomes


def test_health_fails_and_the_lead_passes_within_30_seconds():
    shared_outages_differ_by = client._ASK_AFTER * 1.2 + leadership._BEAT
    assert shared_outages_differ_by < leadership._OUTDONE_FOR < 30 - client._OUT_OF_TOUCH


async def test_a_leader_that_cannot_reach_telegram_hands_over_with_its_replies(
    fleet, api, pair, health_becomes, private, stine
):
    first, second = pair
    refusals = api.fail("sendMessage", 502, times=None)
    private(stine).say(stine, "/help")
    await api.until(lambda: refusals.hits)
    first.line.silence()
    first.line.cut()
    refusals.cancel()

    assert await fleet.leader(other_than=first) is second
    await private(stine).sees("Early Detection")
    await health_becomes(first, "failing: telegram\n")
    await health_becomes(second, "ok\n")
    first.line.mend()
    await health_becomes(first, "ok\n")
    assert await fleet.leader() is second


async def test_when_none_can_reach_telegram_the_leader_stays_and_keeps_its_replies(
    fleet, api, pair, health_becomes, private, stine
):
    first, second = pair
    refusals = api.fail("sendMessage", 502, times=None)
    private(stine).say(stine, "/help")
    await api.until(lambda: refusals.hits)
    outage = api.fail("*", 502, times=None)
    for replica in pair:
        replica.line.cut()
    for replica in pair:
        await health_becomes(replica, "failing: telegram\n")
    await asyncio.sleep(0.5)
    tries = refusals.hits
    await asyncio.sleep(5)
    assert refusals.hits == tries, "a reply's tries are not used up"

    refusals.cancel()
    outage.cancel()
    await private(stine).sees("Early Detection")
    await health_becomes(second, "ok\n")
    assert "no longer leads" not in first.log.read_text()
    assert "now leads" not in second.log.read_text()


@pytest.fixture
async def pooled(postgres_url, new_port):
    """Gives the database's URL through a real PgBouncer with these settings."""
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
    if not program:
        pytest.skip("PgBouncer is not installed (on Debian: apt-get install pgbouncer)")
    url, port, started = make_url(postgres_url), new_port(), []

    async def listens():
        try:
            (await asyncio.open_connection("127.0.0.1", port))[1].close()
        except OSError:
            return False
        return True

    async def pooled(settings):
        Path(folder).chmod(0o755)
        Path(folder, "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={url.port} user=edbot\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\n"
            f"unix_socket_dir =\nauth_type = any\n{settings}\n"
        )
        user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        started.append(subprocess.Popen([program, "-q", "pgbouncer.ini"], cwd=folder, user=user))
        await eventually(listens, 10)
        return str(url.set(port=port))

    with tempfile.TemporaryDirectory() as folder:
        yield pooled
        for process in started:
            process.kill()
            process.wait()


@pytest.mark.parametrize("round_robin", [0, 1])
async def test_a_pooler_in_transaction_mode_is_refused(api, edbot, pooled, round_robin):
    url = await pooled(f"pool_mode = transaction\nserver_round_robin = {round_robin}")
    with closing(Database(url)) as other, other.reading(), other.reading(), other.reading():
        pass  # so that the pooler has several sessions to choose from
    settings = {"database_url": url, "token": api.token, "api_url": api.url}
    code, _, err = await edbot("run", **settings)
    assert (code, err.count("\n"), "pooler in transaction mode" in err) == (1, 1, True)
    code, out, _ = await edbot("check", **settings)
    assert (code, "pooler in transaction mode" in out) == (1, True)


async def test_a_pooler_in_session_mode_serves(spawn, pooled, private, stine):
    await spawn(await pooled("pool_mode = session"))
    assert await private(stine).ask(stine, "/start")


async def test_a_bot_that_finds_a_newer_schema_ends_with_one_line(
    api, spawn, database_url, private, stine
):
    bots = [await spawn(database_url) for _ in range(1 if "sqlite" in database_url else 2)]
    await api.until(lambda: api.updates.polling)
    db.execute(database_url, "UPDATE alembic_version SET version_num = '9999'")
    private(stine).say(stine, "/start")
    for bot in bots:
        assert await asyncio.wait_for(bot.process.wait(), 30) == 1
        *before, last = bot.log.read_text().splitlines()
        assert last.startswith("edbot: The database is from a newer release of edbot (schema 9999)")
        assert not [line for line in before if " ERROR " in line or "Traceback" in line]
    assert len(api.updates.pending) == 1
    assert db.execute(database_url, "SELECT id FROM players") == []


def refused_migration(url):
    before = db.contents(url)
    with pytest.raises(HostError, match=r"^Nothing was migrated: a bot is running on .+ first\.$"):
        db.migrated(url)
    return db.contents(url)["alembic_version"] == before["alembic_version"]


@pytest.mark.parametrize("reaches_telegram", [True, False])
async def test_a_migration_is_refused_until_the_replica_has_stopped(
    api, spawn, postgres_url, tmp_path, monkeypatch, reaches_telegram
):
    outage = api.fail("getMe", 502, times=0 if reaches_telegram else None)
    bot = await spawn(postgres_url, wait=False)
    await api.until(lambda: api.updates.polling or outage.hits)
    db.install_next_release(monkeypatch, tmp_path)
    assert await asyncio.to_thread(refused_migration, postgres_url)
    await bot.stop()
    assert db.execute(db.migrated(postgres_url), "SELECT * FROM alembic_version") == [("9000",)]


@pytest.mark.parametrize(
    ("name", "statements"),
    [
        ("leader", [f"SELECT pg_try_advisory_lock({postgres.LEADER_LOCK})", "SELECT 1"]),
        ("stand-by", [f"SELECT pg_try_advisory_lock({postgres.LEADER_LOCK})"]),
        ("", ["BEGIN", "ROLLBACK"]),
    ],
    ids=["leading", "standing by", "waiting for Telegram"],
)
def test_so_it_is_beside_a_session_like_those_of_release_1_1(
    postgres_url, tmp_path, monkeypatch, name, statements
):
    from psycopg import connect

    db.migrated(postgres_url)
    db.install_next_release(monkeypatch, tmp_path)
    with connect(postgres_url, autocommit=True, application_name=name) as replica:
        with connect(postgres_url, autocommit=True, application_name="psql") as other:
            if name == "stand-by":
                other.execute("SELECT pg_advisory_lock(%s)", [postgres.LEADER_LOCK])
            for statement in statements:
                replica.execute(statement)
            other.execute("SELECT pg_advisory_unlock_all()")
        assert refused_migration(postgres_url)


def test_a_hosts_own_session_holds_up_no_migration(postgres_url, tmp_path, monkeypatch):
    from psycopg import connect

    db.migrated(postgres_url)
    db.install_next_release(monkeypatch, tmp_path)
    with connect(postgres_url, application_name="psql") as host:
        host.execute("SELECT * FROM players")
        host.commit()
        assert db.execute(db.migrated(postgres_url), "SELECT nickname FROM players") == []
