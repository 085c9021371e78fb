import pytest

from edbot.service import privacy
from edbot.telegram import addresses
from tests.support.erasure import be_forgotten

pytestmark = pytest.mark.database


async def test_calls_and_quiet_hours_are_handed_out_and_erased(bot, club, john, private):
    chat = private(john)
    page = await chat.ask(john, "/settings quiet 23-7")
    await chat.ask(john, "/start tomorrow")
    await club.chat.tap(john, await club.ask(john, "/help"), data="1:kn")
    await chat.chat.tap(john, page, data="1:kc:duel:0")

    def read(tx):
        player, own = addresses.player_for(tx, john.id, "John"), addresses.find_chat(tx, john.id)
        return privacy.stored_about(tx.session, player.id, own.id)

    data = bot.transact(read)
    assert data["settings"]["quiet_hours"] == ["23:00", "07:00"]
    assert data["settings"]["next_reminder_at"]
    assert (len(data["next_times"]), data["mutes"][0]["call"]) == (1, "duel")
    club.chat.leave(john)
    await bot.idle()
    assert len(bot.transact(read)["departures"]) == 1

    await be_forgotten(bot, chat, john)
    assert bot.query("SELECT player_id FROM mutes UNION SELECT player_id FROM departures") == []
    assert bot.query("SELECT id FROM chats WHERE quiet_from > 0 OR reminders_left > 0") == []
