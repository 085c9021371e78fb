import asyncio
from contextlib import closing, suppress

import pytest

from edbot.store import schema
from edbot.store.database import Database
from edbot.writer.queue import Writer
from tests.support.clock import Clock


@pytest.fixture
def database(database_url):
    with closing(Database(database_url)) as database:
        schema.migrate(database)
        yield database


@pytest.fixture
async def writer(database):
    writer = Writer(database, Clock())
    running = asyncio.create_task(writer.run())
    yield writer
    running.cancel()
    with suppress(asyncio.CancelledError):
        await running
