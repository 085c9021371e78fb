import aiohttp
import pytest

from tests.support.fleet import Fleet
from tests.support.postgres import Postgres


@pytest.fixture
async def fleet(api, postgres_url, tmp_path):
    """It fails the test if a replica logs a traceback."""
    async with Fleet(api, postgres_url, tmp_path) as fleet:
        yield fleet
    logs = "".join(replica.log.read_text() for replica in fleet.replicas)
    assert "Traceback" not in logs, logs


@pytest.fixture
def own_postgres(postgres):
    """A server that no other test uses, so that it can be stopped."""
    with Postgres() as server:
        yield server


@pytest.fixture
async def http():
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        yield session


@pytest.fixture
def get(http):
    async def get(url):
        async with http.get(url) as response:
            return response.status, await response.text()

    return get
