"""One game's phones, spread over replicas."""

import asyncio
import time

from edbot.store.postgres import CHANGES
from tests.support.apps import PUBLIC_URL, App, table_of


async def take(phone, *, after=0.5, ms=500):
    await asyncio.sleep(phone.round["turns_at"] / 1000 + after - time.time())
    return [await phone.answer(card, ms) for card in phone.right]


async def test_a_game_is_shared_and_outlives_the_leader(api, fleet, http, club, stine, john):
    api.main_app = f"{PUBLIC_URL}/app"
    await fleet.start(3, app="on")
    leader = await fleet.leader()
    first, second, third = (
        App(http, replica.url, api)
        for replica in sorted(fleet.replicas, key=lambda r: r is not leader)
    )
    lobby = await club.ask(stine, "/newgame app rounds=2")
    await club.chat.tap(john, lobby, "Join")
    table = table_of(lobby)
    host, other = await first.enter(stine, table), await second.enter(john, table)
    await host.until(lambda: len(host.view["app"]["here"]) == 2)

    left_behind, other = other, await third.enter(john, table)
    await left_behind.socket.close()
    await host.send("deal")
    await other.see_round(1)
    assert len(await fleet.query("SELECT 1 FROM presences WHERE until > 0")) == 2
    assert {verdict["verdict"] for verdict in await take(other)} == {"right"}
    await host.see_round(2)
    assert host.table["last"]["taken"][0]["who"]["id"] == other.id

    fleet.serving.remove(leader)
    await leader.kill()
    await host.closed()
    host = await second.enter(stine, table)
    await host.see_round(2)
    assert {verdict["verdict"] for verdict in await take(host)} == {"right"}
    await other.reach("over")
    await club.result()
    times = await fleet.query("SELECT response_ms FROM claims WHERE round = 1 AND position = 1")
    assert times[0][0] >= 500


async def test_a_game_in_the_chat_tells_no_replica_of_its_taps(fleet, club, stine):
    await fleet.start(1, app="on")
    await club.deal(stine, "rounds=1")
    async with fleet.connect() as connection:
        await connection.execute(f"LISTEN {CHANGES}")
        await club.play([stine])
        await club.result()
        assert not [news async for news in connection.notifies(timeout=0.1)]
        await club.ask(stine, "/newgame app")
        assert [news async for news in connection.notifies(timeout=10, stop_after=1)]
