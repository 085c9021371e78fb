"""A flood of commands holds up no claim, and loses none of its own."""

import pytest

from edbot.telegram.inbound import inbox
from edbot.telegram.inbound.dispatch import Dispatch
from tests.support.talk import Talk

pytestmark = pytest.mark.database


@pytest.fixture
def handled(monkeypatch):
    """The kinds of update, in the order in which they reach their handlers."""
    kinds, handle = [], Dispatch.handle

    def noting(self, tx, incoming, *admin, **how):
        kinds.append("tap" if incoming.tap else "command")
        return handle(self, tx, incoming, *admin, **how)

    monkeypatch.setattr(Dispatch, "handle", noting)
    return kinds


def strangers_start(api, count):
    chats = [api.private(user) for user in [api.user(f"Stranger {n}") for n in range(count)]]
    for chat in chats:
        chat.say(chat.user, "/start")
    return chats


@pytest.mark.slow
@pytest.mark.parametrize(("commands", "place"), [(25, 25), (26, 0)])
async def test_a_tap_overtakes_more_than_25_commands(
    bot, api, club, stine, handled, commands, place
):
    board = await club.deal(stine)
    await bot.idle()
    handled.clear()
    chats = strangers_start(api, commands)
    assert (await board.tap(stine, board.right[0])).text.startswith("✅")
    await bot.idle()
    assert handled.index("tap") == place
    assert [len(chat.bot_messages) for chat in chats] == [1] * commands


@pytest.mark.slow
async def test_no_command_is_carried_out_until_a_flood_has_been_fetched(
    bot, api, club, stine, handled
):
    board = await club.deal(stine)
    await bot.idle()
    handled.clear()
    for _ in range(300):
        club.say(stine, "/help")
    await board.tap(stine, board.right[0])
    assert handled[0] == "tap"


@pytest.mark.slow
async def test_a_flood_of_exactly_one_page_waits_out_no_long_poll(bot, api, stine):
    await api.until(lambda: api.updates.polling)
    chats = strangers_start(api, 100)
    await api.until(lambda: any(chat.bot_messages for chat in chats), 20)


async def test_after_a_break_a_tap_overtakes_commands_that_are_spread_over_pages(
    bot, api, club, stine, john, handled
):
    board = await club.deal(stine)
    await bot.idle()
    await bot.stop()
    handled.clear()
    api.privacy, chats = False, []
    for _ in range(3):
        chats += strangers_start(api, 2)
        api.skip(-3600)
        for _ in range(98):
            club.say(john, "Is the bot down?")
        api.skip(3600)
    waiting = board.tap(stine, board.right[0])
    await bot.start()
    assert (await waiting).text.startswith("✅")
    await bot.idle()
    assert handled.index("tap") == 0
    assert [len(chat.bot_messages) for chat in chats] == [1] * 6


@pytest.mark.slow
async def test_a_chats_own_commands_and_taps_keep_their_order(bot, api, club, stine, john):
    lobby = await club.ask(stine, "/newgame")
    await bot.idle()
    strangers_start(api, 30)
    club.say(stine, "/stop")
    assert "has closed" in (await club.chat.tap(john, lobby, "Join")).text


@pytest.mark.slow
async def test_what_was_put_aside_outlives_a_restart(bot, api, john, monkeypatch):
    # Until its offset has moved once, a poll may get the flood's first command alone.
    await Talk(api, api.private(john)).ask(john, "/start")
    await bot.idle()
    with monkeypatch.context() as patch:
        patch.setattr(inbox, "oldest", lambda *_, **__: [])
        chats = strangers_start(api, 30)
        await api.until(lambda: not api.updates.pending)
        await bot.stop()
    assert not any(chat.bot_messages for chat in chats)
    await bot.start()
    await Talk(api, api.private(john)).ask(john, "/help")
    await bot.idle()
    assert [len(chat.bot_messages) for chat in chats] == [1] * 30
