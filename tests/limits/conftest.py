"""Each test here states a limit's number, and stands on both sides of it."""

import pytest

from tests.sms.conftest import ada, bo, code, dealt, twilio  # noqa: F401
from tests.support.alarms import Alarms


@pytest.fixture
async def alarms(api, bot):
    with pytest.MonkeyPatch.context() as patch:
        yield Alarms(api, patch)


@pytest.fixture
def after(bot):
    """Let that many seconds pass, and the bot do what has come due."""

    async def after(seconds):
        await bot.idle()
        bot.skip(seconds)
        await bot.idle()

    return after
