"""A replica that runs can lead, or else says that it cannot."""

import asyncio
from contextlib import closing

import pytest

from edbot.cli.check import Level, check_database
from edbot.store.database import Database
from edbot.store.leadership import Leadership
from tests.support import databases as db
from tests.support.fleet import eventually


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://edbot:open%20sesame@127.0.0.1:{port}/{name}",
        "postgresql://edbot:open%20sesame@/{name}?host=127.0.0.1:{port}",
        "postgresql://edbot@127.0.0.1:{port}/{name}?password=open%20sesame&application_name=a%20b",
    ],
)
async def test_it_leads_with_any_url_that_reaches_the_database(
    api, spawn, postgres, postgres_url, url
):
    url = url.format(port=postgres.port, name=postgres_url.rpartition("/")[2])
    bot = await spawn(url)
    await api.until(lambda: api.updates.polling)
    assert "sesame" not in bot.log.read_text()
    assert (await asyncio.to_thread(check_database, url)).level is Level.OK


async def test_health_and_check_fail_while_it_cannot_take_part(
    spawn, postgres, postgres_url, get, new_port
):
    async def health_is(*expected):
        async def as_expected():
            return await get(f"http://{address}/healthz") == expected

        await eventually(as_expected)

    name, address = postgres_url.rpartition("/")[2], f"127.0.0.1:{new_port()}"
    postgres.execute(f"CREATE ROLE {name} LOGIN")
    postgres.execute(f"ALTER DATABASE {name} OWNER TO {name}")
    db.execute(postgres_url, "REVOKE ALL ON FUNCTION pg_try_advisory_lock(bigint) FROM PUBLIC")
    url = postgres_url.replace("edbot@", f"{name}:sesame@")

    bot = await spawn(url, listen=address)
    await health_is(503, "failing: election\n")
    finding = await asyncio.to_thread(check_database, url)
    assert finding.level is Level.PROBLEM
    assert "choosing a leader" in finding.text

    db.execute(postgres_url, "GRANT ALL ON FUNCTION pg_try_advisory_lock(bigint) TO PUBLIC")
    await health_is(200, "ok\n")
    assert bot.log.read_text().count("cannot take part") == 1
    assert "sesame" not in bot.log.read_text()


@pytest.mark.lowest
async def test_it_can_be_stopped_just_as_its_session_is_lost(postgres_url):
    """The oldest psycopg then raises the session's error in place of the cancellation."""
    held_up = "FROM pg_locks WHERE relation = 'alembic_version'::regclass AND NOT granted"
    db.migrated(postgres_url)
    with closing(Database(postgres_url)) as database, database.engine.connect() as blocker:
        blocker.exec_driver_sql("LOCK alembic_version")
        election = Leadership(database, on_news=lambda: None, in_touch=lambda: True)
        standing = asyncio.create_task(election.run(asyncio.Event().wait))

        async def is_held_up():
            return blocker.exec_driver_sql(f"SELECT count(*) {held_up}").scalar()

        await eventually(is_held_up)
        blocker.exec_driver_sql(f"SELECT pg_terminate_backend(pid, 5000) {held_up}")
        blocker.rollback()
        standing.cancel()
        await asyncio.wait([standing], timeout=15)
        assert standing.cancelled()
