"""Healthy replicas side by side."""

from contextlib import closing
from itertools import pairwise

import pytest

from edbot.playground.botapi import Limits
from edbot.store import schema
from edbot.store.database import Database
from tests.support.talk import Talk

WRITES = ("sendMessage", "editMessageText", "deleteMessage")


@pytest.mark.parametrize("outdated", [False, True], ids=["empty", "outdated"])
async def test_replicas_can_all_start_at_once(fleet, club, stine, outdated):
    if outdated:
        with closing(Database(fleet.database_url)) as database, database.connect() as connection:
            schema.upgrade(connection, schema.revisions()[0])
            connection.commit()
    replicas = await fleet.start(5)
    await club.deal(stine, "rounds=2")
    await club.play([stine, stine])
    await club.result()
    assert await fleet.query("SELECT * FROM alembic_version") == [(schema.revisions()[-1],)]
    assert [replica.process.returncode for replica in replicas] == [None] * 5


async def test_any_replica_takes_any_tap(fleet, club, stine):
    replicas = await fleet.start(3)
    await club.deal(stine, "rounds=3")
    for number, replica in enumerate(replicas, 1):
        fleet.serving = [replica]
        await club.take_all(stine, await club.board(number))
    await club.result()


async def test_a_card_that_thirty_tap_on_three_replicas_has_one_owner(fleet, api, club, stine):
    await fleet.start(3)
    crowd = [api.user(f"Player {number}") for number in range(30)]
    await club.deal(stine, "rounds=4")
    told = {}
    for number in range(1, 5):
        board = await club.board(number)
        taps = {card: [board.tap(user, card) for user in crowd] for card in board.right}
        for card in taps:
            toasts = [await tap for tap in taps[card]]
            (told[card],) = [u.name for u, t in zip(crowd, toasts, strict=True) if "✅" in t.text]
    await club.result()
    (game,) = fleet.games()
    names = {player["id"]: player["name"] for player in game["players"]}
    claims = [claim for round in game["rounds"] for claim in round["claims"]]
    assert {c["card"]: names[c["player"]] for c in claims if c["verdict"] == "right"} == told
    assert sum(player["score"] for player in game["players"]) == len(told)


async def test_an_update_that_reaches_every_replica_counts_once(fleet, api, club, stine):
    replicas = await fleet.start(3)
    api.webhook.route = lambda _: [replica.hop() for replica in replicas]
    board = await club.deal(stine)
    tap = board.tap(stine, board.right[0])
    await api.until(lambda: len(tap.answers) == 3)
    assert [answer.text[0] for answer in tap.answers] == ["✅"] * 3
    await club.ask(stine, "/score")
    await club.ask(stine, "/rules")
    assert sum("Scores" in message.text for message in club.messages) == 1
    assert fleet.games()[0]["players"][0]["score"] == 1


async def test_a_timer_fires_once(fleet, club, stine):
    await fleet.start(3)
    board = await club.deal(stine, "party")
    await club.take_all(stine, board)
    await club.board(2)
    await club.ask(stine, "/score")
    assert board.message.edits == 2, "the deal, and the second round"
    assert len(fleet.games()[0]["rounds"]) == 2


async def test_a_chat_has_one_write_under_way_and_keeps_its_pace(fleet, api, club, stine):
    await fleet.start(3, group_rate=200)
    asked_at = []

    def note(method, _):
        if method in WRITES:
            asked_at.append(api.now())

    api.fault_hook, api.round_trip = note, 0.2
    for number in range(6):
        club.say(stine, f"/nonsense{number}@{api.username}")
    await api.until(lambda: len(club.messages) == 6)
    assert min(after - before for before, after in pairwise(asked_at)) >= 0.2 + 60 / 200 - 0.01


@pytest.mark.parametrize("limits", [Limits(global_rate=10)])
@pytest.mark.parametrize("replicas", [3, 1], ids=["by a standby", "by one that has just started"])
async def test_the_global_rate_holds_across_replicas_and_a_takeover(fleet, api, replicas):
    await fleet.start(replicas, global_rate=10)
    users = [api.user(f"Player {number}") for number in range(40)]
    chats = [Talk(api, api.private(user)) for user in users]
    for user, chat in zip(users, chats, strict=True):
        chat.say(user, "/help")
    await api.until(lambda: api.counts["sendMessage", 200] >= 20)
    leader = await fleet.leader()
    await leader.stop()
    await leader.start()
    await api.until(lambda: all(chat.messages for chat in chats))
    assert api.counts["sendMessage", 429] == 0
    assert api.counts["sendMessage", 200] == 40
