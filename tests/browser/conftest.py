import logging

import pytest

from tests.support.databases import migrated
from tests.support.rooms import Room, client


@pytest.fixture
def terms():
    return {}


@pytest.fixture
async def room(database_url, new_port, terms, caplog):
    """The running room. It fails the test if it logs an error."""
    async with client() as http:
        room = await Room(http, migrated(database_url), new_port(), **terms).start()
        yield room
        await room.stop()
    assert not [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]


@pytest.fixture
async def host(room):
    return await room.host()
