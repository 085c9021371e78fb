"""A ban from the whole bot holds by text too."""

import pytest

from edbot.service import access
from edbot.store.models.people import Player
from tests.sms.texting import link_code
from tests.support.erasure import be_forgotten

pytestmark = pytest.mark.database


async def test_a_linked_phone_stays_banned_after_erasure(bot, twilio, private, john, ada, bo):
    await ada.text(f"LINK {await link_code(private(john), john)}")
    unused = await link_code(private(john), john)
    bot.transact(lambda tx: access.ban(tx, tx.session.get(Player, 1)))
    assert not await ada.text("DAILY")
    assert "Linked" not in await bo.text(f"LINK {unused}")
    await be_forgotten(bot, private(john), john)
    assert bot.query("SELECT number FROM phones") == []
    assert not await ada.text("DAILY")
    assert await bo.text("DAILY")
