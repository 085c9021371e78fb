import pytest

from tests.support.table import labels
from tests.telegram.records.past import Past


@pytest.fixture
def past(bot, group):
    return Past(bot, group)


@pytest.fixture
def turn(bot):
    """Tap a button, and return the message's text once the bot has dealt with it."""

    async def turn(user, message, label=None, *, data=None):
        assert data or label in labels(message), (label, labels(message))
        turn.toast = (await message.chat.tap(user, message, label, data=data)).text
        await bot.idle()
        return message.text

    return turn
