import pytest

from edbot.service.traffic import prune
from edbot.store.models.people import Chat
from edbot.telegram.delivery import pruning
from tests.support.talk import Talk

pytestmark = pytest.mark.database

DAY = 24 * 60 * 60


def chats_left(bot):
    bot.transact(prune)
    bot.transact(lambda tx: pruning.prune_chats_after(tx, 0))
    return {telegram_id for (telegram_id,) in bot.query("SELECT telegram_id FROM chats")}


@pytest.mark.slow
async def test_a_chat_that_never_played_or_chose_anything_goes_after_30_days(
    bot, api, club, stine, john, private
):
    looked, chose = (Talk(api, api.group(title, admins=[stine])) for title in ("Looked", "Chose"))
    await club.deal(stine, "rounds=1")
    await club.play([stine])
    await chose.ask(stine, "/settings 6")
    for talk, user in ((looked, john), (private(john), john), (private(stine), stine)):
        await talk.ask(user, "/help")
    await bot.idle()
    await bot.stop()
    bot.skip(30 * DAY - 60)
    assert len(chats_left(bot)) == 5
    bot.skip(120)
    assert chats_left(bot) == {club.chat.id, chose.chat.id, stine.id}
    await bot.start()
    assert await looked.deal(john)


@pytest.mark.slow
async def test_the_bot_prunes_them_500_at_a_time(bot, api):
    await bot.stop()
    bot.transact(lambda tx: tx.session.add_all(Chat(is_group=True) for _ in range(1100)))
    assert bot.transact(lambda tx: pruning.prune_chats_after(tx, 0)) == 500
    await bot.start()
    await api.until(lambda: len(bot.query("SELECT id FROM chats")) <= 100)
