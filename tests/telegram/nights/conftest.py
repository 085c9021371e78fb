import pytest

from tests.telegram.nights.fridays import say


@pytest.fixture
async def oslo(bot, club, stine):
    """The club keeps Oslo's time, where it is Wednesday noon."""
    await say(bot, club, stine, "/settings Europe/Oslo")
