import pytest

from edbot.service import notices
from edbot.store.models.notices import News
from edbot.telegram import addresses
from edbot.telegram.outbound.notices import JOB
from tests.support.table import labels
from tests.telegram.duels.duelling import DAY, HOUR, Duelling

INVITATION, REMINDER = "it is your turn", "daily game is waiting"


@pytest.fixture
def duels(bot, private):
    return Duelling(bot, private)


@pytest.fixture
async def invited_at_night(bot, duels, stine, john, private):
    await private(john).ask(john, "/settings zone UTC")
    await duels.answer(john, await duels.open(stine))
    bot.skip(13 * HOUR)
    await private(stine).press(stine, "Rematch")
    await duels.play(stine)
    assert bot.query("SELECT news FROM notices") == [("duel invitation",)]


@pytest.mark.slow
async def test_what_nobody_asked_for_waits_until_morning(invited_at_night, bot, duels, john):
    await bot.restart(downtime=9 * HOUR - 10)
    await bot.idle()
    assert not duels.told(john, INVITATION)
    bot.skip(10)
    await bot.idle()
    (call,) = duels.told(john, INVITATION)
    assert (call.silent, labels(call)) == (False, ["Beat my run", "🔕 No more of these"])
    assert not bot.query("SELECT * FROM notices")


@pytest.mark.slow
async def test_an_invitation_goes_with_its_sender(invited_at_night, bot, duels, stine, john):
    await duels.private(stine).ask(stine, "/forgetme")
    await duels.private(stine).press(stine, "Yes, forget me")
    bot.skip(9 * HOUR)
    await bot.idle()
    assert not duels.told(john, INVITATION)


def call_to_a_night(tx, club, user):
    player, group = addresses.player_for(tx, user.id, "John"), addresses.find_chat(tx, club.chat.id)
    about = {"group_id": group.id, "detail": int(tx.now)}
    notices.tell(tx, News.NIGHT_NEAR, group.id, [player.id], until=tx.now + DAY, **about)


@pytest.fixture
async def queued(bot, club, stine, john, private):
    """A call to John is in the outbox at 10:00, and the bot is down."""
    await private(john).ask(john, "/start")
    await club.ask(stine, "/settings zone UTC")
    await bot.idle()
    await bot.stop()
    bot.transact(lambda tx: call_to_a_night(tx, club, john))
    bot.transact(JOB.turn)
    assert len(bot.query("SELECT * FROM outbox")) == 1


@pytest.mark.parametrize(("held", "silent"), [(HOUR, [False]), (17 * HOUR, [True]), (DAY, [])])
async def test_it_is_judged_as_it_leaves(queued, bot, duels, john, held, silent):
    await bot.restart(downtime=held)
    await bot.idle()
    assert [call.silent for call in duels.told(john, "You have a seat")] == silent
    assert not bot.query("SELECT * FROM notices")


async def test_leaving_takes_a_call_out_of_the_queue_and_returning_allows_new_ones(
    queued, bot, club, duels, john
):
    def leave(tx):
        player = addresses.player_for(tx, john.id, "John")
        notices.note_departure(tx, addresses.find_chat(tx, club.chat.id), player.id)

    bot.transact(leave)
    assert bot.query("SELECT id FROM outbox") == []
    await bot.start()
    for move, calls in ((club.chat.join, 1), (club.chat.leave, 1), (club.chat.join, 2)):
        move(john)
        await bot.idle()
        bot.transact(lambda tx: call_to_a_night(tx, club, john))
        await bot.idle()
        assert len(duels.told(john, "You have a seat")) == calls


async def test_a_reminder_that_waits_is_withdrawn_when_it_is_turned_off(bot, duels, john):
    await duels.private(john).ask(john, "/remind 11")
    await bot.idle()
    bot.api.fail("sendMessage", 429, retry_after=90)
    bot.skip(HOUR)
    await bot.hurry_until(lambda: bot.api.counts["sendMessage", 429])
    duels.private(john).say(john, "/remind off")
    await bot.hurry_until(lambda: not bot.query("SELECT * FROM notices"))
    bot.skip(100)
    await bot.idle()
    assert duels.told(john, "reminder is off")
    assert not duels.told(john, REMINDER)


async def test_a_transaction_queues_at_most_50(bot):
    await bot.stop()

    def remind(tx):
        for number in range(1, 52):
            chat = addresses.chat_for(tx, number, is_group=False)
            notices.tell(tx, News.REMINDER, chat.id, until=tx.now + HOUR, chat_id=chat.id)

    bot.transact(remind)
    for queued in (50, 51):
        bot.transact(JOB.turn)
        assert len(bot.query("SELECT id FROM outbox")) == queued
