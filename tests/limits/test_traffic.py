import asyncio

import pytest
from sqlalchemy import update

from edbot.service import traffic
from edbot.settings import Settings
from edbot.store.models.people import Chat
from edbot.store.models.telegram import Action, SenderState
from edbot.telegram import addresses
from edbot.telegram.delivery import outbox
from edbot.telegram.delivery.pacing import ChatPace
from edbot.telegram.delivery.pruning import prune_messages
from edbot.telegram.screens import Screen
from edbot.writer.queue import Writer
from tests.support.table import read_board
from tests.support.talk import Talk

MINUTE, DAY = 60, 24 * 3600


def rows(bot, table):
    return bot.query(f"SELECT count(*) FROM {table}")[0][0]


def prune_after(bot, seconds):
    bot.skip(seconds)
    bot.transact(traffic.prune)
    bot.transact(prune_messages)


def test_the_default_rates_are_telegrams_and_the_cap_500():
    settings = Settings(_env_file=None)
    assert (settings.group_rate, settings.global_rate, settings.sms_daily_cap) == (20, 30, 500)


async def test_fifteen_commands_pass_at_once_and_then_one_in_four_seconds(bot):
    def passing(tx):
        chat, start = addresses.chat_for(tx, -1, is_group=True), round(tx.now)
        for seconds in (0, 3.9, 4):
            tx.now = start + seconds
            verdicts = [traffic.admit(tx, chat, 1) for _ in range(20)]
            yield verdicts.count(traffic.Pass.GO)

    assert bot.transact(lambda tx: list(passing(tx))) == [15, 0, 1]


@pytest.mark.slow
@pytest.mark.parametrize(("seconds", "hellos"), [(28, 1), (32, 2)])
async def test_one_hello_covers_thirty_seconds(bot, club, after, seconds, hellos):
    for wait in (seconds, 0):
        club.chat.remove_bot()
        club.chat.add_bot()
        await after(wait)
    assert len(club.messages) == hellos


@pytest.mark.parametrize(("chatter", "moved"), [(7, False), (8, True)])
async def test_eight_messages_bury_a_board(bot, api, club, stine, john, chatter, moved):
    api.privacy = False
    old = await club.deal(stine)
    await bot.idle()
    for _ in range(chatter):
        club.say(john, "chatter")
    await club.take_all(stine, old)
    assert ((await club.board(2)).message is not old.message) is moved


@pytest.mark.parametrize(("chatter", "moved"), [(1, False), (2, True)])
async def test_an_answer_on_the_board_is_in_sight_two_messages_up(
    bot, api, stine, john, chatter, moved
):
    club = Talk(api, api.group("Club", supergroup=True))
    old = await club.deal(stine)
    await bot.idle()
    for _ in range(chatter):
        club.say(john, "chatter")
    club.say(stine, "/pause")
    assert (await club.offers("🔒 Resume") is not old.message) is moved


@pytest.mark.parametrize(("seconds", "deleted"), [(5 * MINUTE - 2, False), (5 * MINUTE + 2, True)])
async def test_a_board_stays_answerable_for_five_minutes_after_a_reply(
    bot, club, stine, after, seconds, deleted
):
    old = await club.deal(stine)
    club.say(stine, old.wrong[0], reply_to=old.message)
    await after(seconds)
    assert read_board(await club.ask(stine, "/board"))
    await bot.idle()
    assert old.message.deleted is deleted


@pytest.mark.parametrize(("kind", "memory"), [("tap", 15 * MINUTE), ("message", 2 * DAY)])
async def test_an_update_is_remembered_for_so_long(bot, club, stine, kind, memory):
    said = club.say(stine, "/help")
    await bot.idle()
    if kind == "tap":
        prune_after(bot, 30 * DAY)
        await club.chat.tap(stine, club.messages[0], data="1:lb:week:0:0")
        await bot.idle()
    prune_after(bot, memory - 2)
    assert rows(bot, "receipts") == 1, said
    prune_after(bot, 4)
    assert rows(bot, "receipts") == 0


async def test_a_closed_lobby_is_kept_for_a_day(bot, club, stine):
    await club.ask(stine, "/newgame")
    club.say(stine, "/stop")
    await bot.idle()
    prune_after(bot, DAY - 2)
    assert rows(bot, "games") == 1
    prune_after(bot, 4)
    assert rows(bot, "games") == 0


async def test_an_unsent_message_is_kept_for_a_week(bot, group):
    def post(tx):
        chat = addresses.chat_for(tx, group.id, is_group=True)
        outbox.post(tx, chat, Action.SEND, Screen("Hi").stored())

    await bot.stop()
    bot.transact(post)
    prune_after(bot, 7 * DAY - 2)
    assert rows(bot, "outbox") == 1
    prune_after(bot, 4)
    assert rows(bot, "outbox") == 0


async def waits_between_failures(bot, fault, tries):
    """Skips each wait, and returns them in seconds."""
    settled = "SELECT next_write_at FROM sender_states WHERE write_token IS NULL AND failures > 0"
    waits = []
    for number in range(1, tries + 1):
        due = await bot.api.until(lambda n=number: fault.hits >= n and bot.query(settled))
        waits.append(due[0][0] - bot.now())
        bot.skip(waits[-1])
    return waits


@pytest.mark.slow
async def test_a_message_gets_eight_tries_at_most_15_seconds_apart(bot, api, club, stine):
    bot.clock.stand_still()
    fault = api.fail("sendMessage", 502, times=None)
    club.say(stine, "/help")
    waits = await waits_between_failures(bot, fault, 8)
    await bot.idle()
    assert waits == pytest.approx([0.5, 1, 2, 4, 8, 15, 15, 15], abs=0.01)
    assert fault.hits == 8


async def test_a_board_gets_500_tries(bot, api, club, stine):
    bot.clock.stand_still()
    fault = api.fail("sendMessage", 502, times=None)
    club.say(stine, "/newgame")
    await api.until(lambda: bot.query("SELECT 1 FROM sender_states WHERE failures = 1"))
    bot.transact(lambda tx: tx.session.execute(update(SenderState).values(failures=498)))
    await waits_between_failures(bot, fault, 3)
    await bot.idle()
    assert fault.hits == 1 + 2


async def test_an_admin_check_gets_two_tries(bot, api, club, stine, john):
    await club.deal(john)
    fault = api.fail("getChatMember", 502, times=None)
    await club.ask(stine, "/stop")
    assert fault.hits == 2


@pytest.mark.slow
async def test_no_update_is_left_out_of_a_backlog_of_several_pages(bot, api, club, stine):
    await club.ask(stine, "/newgame")
    await bot.stop()
    taps = [club.chat.tap(stine, club.messages[0], data="1:b") for _ in range(101)]
    await bot.start()
    assert len(await asyncio.gather(*(tap.wait() for tap in taps))) == 101


def test_a_private_chat_gets_three_times_as_many_writes():
    assert [ChatPace(20).interval(Chat(is_group=kind)) for kind in (True, False)] == [3, 1]


async def test_a_supergroups_hello_waits_a_second_for_word_of_a_move(bot, api):
    bot.clock.stand_still()
    group = api.group("Club", admins=[api.user("Stine")], supergroup=True)
    group.bot_status = "left"
    group.add_bot()
    ((due_at,),) = await api.until(lambda: bot.query("SELECT due_at FROM sender_states"))
    assert due_at - bot.now() == pytest.approx(1, abs=0.01)


async def test_the_writer_leaves_out_no_command_of_several_batches(bot):
    writer = Writer(bot.database)
    done = [writer.submit(lambda _, number=number: number) for number in range(1001)]
    writing = asyncio.create_task(writer.run())
    assert await asyncio.gather(*done) == list(range(1001))
    writing.cancel()
    await asyncio.wait([writing])
