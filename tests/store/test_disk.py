"""SQLite's files: a disk that is full, and a write-ahead log that must not grow or remember."""

import resource
from contextlib import closing

import aiohttp
import pytest

from edbot.store.database import Database
from edbot.store.models.traffic import Receipt
from tests.support.fleet import eventually


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux limits another process")
async def test_health_fails_for_as_long_as_the_disk_is_full(
    spawn, sqlite_url, club, stine, new_port
):
    def leave_room(size):
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    async def healthy():
        async with aiohttp.request("GET", f"http://{address}/healthz") as response:
            return response.status == 200

    async def failing():
        return not await healthy()

    address = f"127.0.0.1:{new_port()}"
    bot = await spawn(sqlite_url, listen=address)
    board = await club.deal(stine)
    # Room for the health check's own few pages, and so for a false recovery, but not for 256 KB.
    leave_room(250_000)
    await eventually(failing)
    tap = board.tap(stine, board.right[0])
    assert [await healthy() for _ in range(5)] == [False] * 5
    assert "The database is back" not in bot.log.read_text()

    leave_room(resource.RLIM_INFINITY)
    await eventually(healthy)
    assert (await tap).text.startswith("✅")
    assert bot.log.read_text().count("The database is back") == 1


@pytest.mark.slow
def test_a_large_transaction_leaves_the_log_at_eight_megabytes(filled_url, tmp_path):
    with closing(Database(filled_url)) as database:
        for key, size in (("large", 10 * 2**20), ("small", 1)):
            with database.writing() as session:
                session.add(Receipt(key=key, answer="x" * size, expires_at=0))
        assert (tmp_path / "edbot.db-wal").stat().st_size == 8 * 2**20
