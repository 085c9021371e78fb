import pytest
from telegram import Bot

from edbot.playground.botapi import BotApi


@pytest.fixture
def limits():
    return None


@pytest.fixture
async def api(limits):
    async with BotApi(limits) as api:
        yield api


@pytest.fixture
async def client(api):
    """The real library's client, pointed at the local server."""
    async with Bot(api.token, base_url=f"{api.url}/bot") as client:
        yield client


@pytest.fixture
def stine(api):
    return api.user("Stine")


@pytest.fixture
def group(api, stine):
    return api.group("Club", admins=[stine])
