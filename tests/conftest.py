import gc
import importlib.util
import logging
import os
from functools import partial
from pathlib import Path
from random import Random

import pytest
from hypothesis import settings

from edbot.playground.botapi import BotApi
from tests.support.bots import Bot, BotProcess
from tests.support.databases import add_history, migrated
from tests.support.forks import ForkedBot, can_fork, run_edbot
from tests.support.ports import Port
from tests.support.postgres import Postgres, find_programs
from tests.support.shortcuts import DrawingThread
from tests.support.talk import Talk

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

SLOW_FIXTURES = {
    "browser",
    "compose",
    "draw",
    "drawing_process",
    "edbot",
    "postgres",
    "spawn",
    "wheel",
}
"""They start another process, or measure a picture."""
DATABASE_FOLDERS = [
    Path(__file__).parent / name
    for name in ("cli", "releases", "replicas", "store", "telegram/records", "writer")
]
"""All their tests count as marked `database`."""

_ON_POSTGRES = pytest.StashKey[bool]()


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="count a skipped test as failed")


def pytest_configure(config):
    config.addinivalue_line("markers", "database: depends on the database, so CI runs it on both")
    config.addinivalue_line("markers", "repeat: a run on PostgreSQL that CI leaves out")
    config.addinivalue_line("markers", "lowest: CI runs it on the oldest dependencies allowed")


def pytest_itemcollected(item):
    uses = set(item.fixturenames)
    if hasattr(item, "callspec") and item.callspec.params.get("database_url") == "postgres":
        uses.add("postgres")
        # Its run on SQLite meets the newest dependencies, so this one can meet the oldest.
        item.add_marker("repeat" if _only_repeats(item) else "lowest")
    if uses & SLOW_FIXTURES:
        item.add_marker("slow")
    elif not uses & {"bot", "database_url"} and not item.get_closest_marker("slow"):
        item.add_marker("lowest")  # cheap enough to run on both


def _only_repeats(item):
    """Whether SQLite's run of this test will do. Each file's first meets PostgreSQL anyway."""
    is_first = _ON_POSTGRES not in item.parent.stash
    item.parent.stash[_ON_POSTGRES] = True
    return not (
        is_first
        or item.get_closest_marker("database")
        or any(map(item.path.is_relative_to, DATABASE_FOLDERS))
        or any("database_url" in mark.args[0] for mark in item.iter_markers("parametrize"))
    )


def pytest_collection_finish():
    gc.freeze()  # or every full sweep would walk through all that has been imported
    gc.set_threshold(20_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", f"{report.longrepr[2]} (and --no-skips is on)"
    return report


@pytest.fixture(autouse=True)
def _no_host_settings(monkeypatch):
    """A developer's own token or database must never reach a test."""
    for name in [name for name in os.environ if name.startswith("EDBOT_")]:
        monkeypatch.delenv(name)


@pytest.fixture(autouse=True)
def _same_deals_every_time(monkeypatch, request):
    chance = Random(request.node.nodeid)
    monkeypatch.setattr("secrets.token_hex", lambda size: chance.randbytes(size).hex())


@pytest.fixture(autouse=True)
def _no_needless_waits(monkeypatch, request):
    if "drawing_process" not in request.fixturenames:
        monkeypatch.setattr("edbot.runtime.worker.ProcessPoolExecutor", DrawingThread)


@pytest.fixture
def drawing_process():
    """Pictures and files are made in a real second process, and not on a thread."""


@pytest.fixture(scope="session")
def postgres():
    if not find_programs() or not importlib.util.find_spec("psycopg"):
        pytest.skip("PostgreSQL is not installed (on Debian: apt-get install postgresql)")
    with Postgres() as server:
        yield server


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path}/edbot.db"


@pytest.fixture(scope="session")
def migrated_postgres(postgres):
    return migrated(postgres.new_database())


@pytest.fixture
def postgres_url(postgres, request):
    """Empty, unless the `bot` fixture would only migrate it: a copy is quicker."""
    is_copy = "bot" in request.fixturenames and "release" not in request.fixturenames
    url = postgres.new_database(request.getfixturevalue("migrated_postgres") if is_copy else None)
    yield url
    postgres.drop_database(url)


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    """A new database of each kind in turn."""
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
def edbot(tmp_path):
    """Runs a real command in the test's folder: (exit code, stdout, stderr)."""
    return partial(run_edbot, cwd=tmp_path)


@pytest.fixture
def filled_url(sqlite_url):
    """A SQLite database of this release, with a little history."""
    return add_history(migrated(sqlite_url))


@pytest.fixture
def new_port():
    """Gives ports that stay this test's, also while their servers are down."""
    ports = []

    def new_port():
        ports.append(Port())
        return ports[-1].number

    yield new_port
    for port in ports:
        port.release()


@pytest.fixture
def limits():
    return None


@pytest.fixture
async def api(limits):
    async with BotApi(limits) as api:
        yield api


@pytest.fixture
def bot_settings():
    return {}


@pytest.fixture
async def bot(api, database_url, bot_settings, caplog):
    """The running bot. It fails the test if it logs an error, unless `bot.may_complain` is set."""
    bot = await Bot(api, database_url, **bot_settings).start()
    bot.may_complain = False
    yield bot
    await bot.stop()
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert bot.may_complain or not errors


@pytest.fixture
async def spawn(api, tmp_path):
    """Starts `edbot run` processes, and kills what is left of them.

    They are forked, unless `afresh` asks for a new interpreter.
    """
    processes = []

    async def spawn(database_url, *, wait=True, afresh=False, **settings):
        kind = ForkedBot if can_fork() and not afresh else BotProcess
        processes.append(kind(api, database_url, tmp_path, f"bot{len(processes)}", **settings))
        return await processes[-1].start(wait=wait)

    yield spawn
    for process in processes:
        await process.kill()


@pytest.fixture
async def browser():
    from tests.playground.player import NoBrowserError, chromium  # slow to import

    try:
        async with chromium() as browser:
            yield browser
    except NoBrowserError as missing:
        pytest.skip(str(missing))


@pytest.fixture
def stine(api):
    """The group's admin."""
    return api.user("Stine")


@pytest.fixture
def john(api):
    return api.user("John")


@pytest.fixture
def mia(api):
    return api.user("Mia")


@pytest.fixture
def group(api, stine):
    return api.group("Club", admins=[stine])


@pytest.fixture
def club(api, group):
    return Talk(api, group)


@pytest.fixture
def private(api):
    return lambda user: Talk(api, api.private(user))
