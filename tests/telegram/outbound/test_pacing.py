"""These run on Telegram's limits, scaled up where only the order matters."""

import asyncio
from itertools import pairwise

import pytest

from edbot.playground.botapi import Limits
from tests.support.table import read_board
from tests.support.talk import Talk

WRITES = ("sendMessage", "editMessageText", "deleteMessage")


@pytest.fixture
def limits():
    return Limits(group_rate=300, global_rate=10)


@pytest.fixture
def bot_settings(limits):
    return {"group_rate": limits.group_rate, "global_rate": limits.global_rate}


@pytest.fixture
def bot(bot):
    bot.clock.run()
    return bot


def writes(api):
    return [call for call in api.calls if call.method in WRITES]


def play_instantly(api, user):
    def on_event(event):
        if event.kind in ("sent", "edited") and (board := read_board(event.message)):
            for code in board.right:
                board.tap(user, code)

    api.subscribe(on_event)


@pytest.mark.slow
async def test_instant_players_get_one_evenly_paced_write_a_round(bot, api, club, stine):
    play_instantly(api, stine)
    await club.deal(stine, "rounds=12")
    await club.result()
    await bot.idle()
    made = writes(api)
    assert [call.status for call in made] == [200] * 16, "a lobby, 12 rounds, and 3 to end"
    assert min(b.time - a.time for a, b in pairwise(made)) >= 0.199


@pytest.mark.slow
async def test_a_waiting_reply_gets_every_fourth_write_and_topics_take_turns(bot, api, stine):
    forum = api.group("Forum", admins=[stine], forum=True)
    topics = [Talk(api, forum, topic) for topic in (11, 22, 33)]
    boards = [await topic.deal(stine, "rounds=6") for topic in topics]
    await bot.idle()
    play_instantly(api, stine)
    before = len(writes(api))
    for board in boards:
        for code in board.right:
            board.tap(stine, code)
    for topic in (44, 55, 66, 77):
        forum.say(stine, "/help", topic=topic)
    for topic in topics:
        await topic.result()
    made = writes(api)[before:]
    replies = [n for n, call in enumerate(made) if call.params.get("message_thread_id", 0) > 33]
    assert len(replies) == 4
    assert max(b - a for a, b in pairwise([-1, *replies])) == 4
    edited = [call.params["message_id"] for call in made if call.method == "editMessageText"]
    assert len(set(edited[:3])) == 3


@pytest.mark.slow
async def test_more_games_than_the_allowance_carries_all_get_their_turns(bot, api, stine):
    play_instantly(api, stine)
    talks = [Talk(api, api.group(f"Group {n}")) for n in range(15)]
    await asyncio.gather(*(talk.deal(stine, "rounds=2") for talk in talks))
    await asyncio.gather(*(talk.result() for talk in talks))
    assert {call.status for call in writes(api)} == {200}


async def test_a_429_holds_back_only_its_own_chat_even_across_a_restart(
    bot, api, club, stine, private
):
    api.fail("sendMessage", 429, retry_after=100, chat=club.chat)
    club.say(stine, "/help")
    await api.until(lambda: writes(api))
    await bot.restart()
    await private(stine).ask(stine, "/help")
    assert club.messages == []
    bot.skip(100)
    await club.sees("/newgame")
