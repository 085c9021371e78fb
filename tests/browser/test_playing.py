"""Games in a room, and the rulings on its clock."""

import json
from contextlib import closing

import pytest

from edbot.service.history.export import exported_text
from edbot.store.database import Database
from tests.support.databases import execute


def exported(room):
    with closing(Database(room.database_url)) as database, database.reading() as session:
        return [json.loads(line) for line in "".join(exported_text(session)).splitlines()]


def logged(room):
    query = "SELECT player_id, verdict, response_ms FROM claims ORDER BY player_id, round"
    return [tuple(row) for row in execute(room.database_url, query)]


async def lagging(room, seconds):
    """A guest whose pings come back that late."""
    token = (guest := await room.guest()).token
    await guest.socket.close()
    socket = await room.http.ws_connect(f"{room.url}/socket", autoping=False)
    await socket.send_json({"type": "hello", "token": token})
    _welcome, ping, view = [await socket.receive() for _ in range(3)]
    room.clock.skip(seconds)
    await socket.pong(ping.data)
    socket.receive = _answering_pings(socket)
    device = type(guest)(socket)
    device.latest["view"] = view.json()
    await device.settle()
    return device


def _answering_pings(socket):
    receive = socket.receive

    async def without_pings():
        while (frame := await receive()).type.name == "PING":
            pass
        return frame

    return without_pings


async def play_crowd_round(room, guests, number):
    """Each is a tenth of a second slower than the one before."""
    for guest in guests:
        await guest.see_round(number)
    for at, guest in enumerate(guests):
        room.run_to(guest, 1 + at / 10)
        await guest.answer(guest.right[0], 1000 + 100 * at)


async def test_a_crowd_plays_to_a_podium_and_again(room, host):
    guests = await room.guests(6)
    await host.until(lambda: "crowd" in host.table["options"])
    await room.deal(host, guests, "rounds=5")
    for number in range(1, 6):
        await play_crowd_round(room, guests, number)
    for device in (host, *guests):
        await device.reach("over")
    assert [guest.you["place"] for guest in guests[::2]] == [1, 3, 5]
    assert guests[0].you["score"] == 5 * 94
    assert guests[2].you["result"] == {"ms": 1200, "misses": 0}
    today = await guests[0].ask("ask_today", "today")
    assert (today["players"][0]["who"]["id"], today["players"][0]["score"]) == (guests[0].id, 5)
    assert (today["guests"], today["games"]) == (6, 1)
    (game,) = exported(room)
    assert game["kind"] == "room"
    assert execute(room.database_url, "SELECT min(fastest_ms), min(fastest_touch_ms) FROM ratings")[
        0
    ] == (None, 1000)
    await room.deal(host, guests)
    assert {"rounds=5", "crowd"} <= set(host.table["options"])


async def test_the_first_finger_wins_though_its_claim_comes_second(room, host):
    near, far = await room.guest(), await lagging(room, 0.6)
    await room.deal(host, [near, far])
    card = near.right[0]
    room.run_to(near, 1.2)
    await near.touch(card, 1200)
    await near.settle()
    room.run_to(near, 1.6)
    await far.touch(card, 1000)
    await far.settle()
    assert "judged" not in near.latest | far.latest
    room.run_to(near, 1.76)
    assert (await far.next("judged"))["verdict"] == "right"
    assert far.you["who"]["name"] in (await near.next("judged"))["text"]
    assert logged(room) == [(near.id, "late", 1200), (far.id, "right", 1000)]


async def test_a_card_waits_one_second_at_most(room, host):
    near, far = await room.guest(), await lagging(room, 4)
    await room.deal(host, [near, far])
    room.run_to(near, 1)
    await near.touch(near.right[0], 1000)
    await near.settle()
    room.clock.skip(0.99)
    await near.settle()
    assert "judged" not in near.latest
    room.clock.skip(0.02)
    assert (await near.next("judged"))["verdict"] == "right"


@pytest.mark.parametrize(
    ("lag", "said", "believed"), [(0, 9000, 3000), (0, 300, 2850), (0.5, 300, 2350), (4, 300, 1000)]
)
async def test_a_time_is_believed_only_within_the_allowance(room, host, lag, said, believed):
    guest = await lagging(room, lag)
    await room.deal(host, [guest], "crowd")
    room.run_to(guest, 3)
    await guest.answer(guest.right[0], said)
    assert logged(room) == [(guest.id, "right", pytest.approx(believed, abs=2))]


async def test_a_touch_in_the_first_quarter_second_is_void(room, host):
    guest = await room.guest()
    await room.deal(host, [guest], "minus")
    assert (await guest.answer(guest.right[0], 900))["verdict"] == "void"
    room.run_to(guest, 0.3)
    assert (await guest.answer(guest.wrong[0], 249))["verdict"] == "void"
    missed = await guest.answer(guest.wrong[0], 251)
    assert (missed["verdict"], missed["points"]) == ("wrong", -1)
    assert (await guest.answer(guest.right[0], 300))["verdict"] == "frozen"


async def test_a_slip_after_a_touch_does_not_undo_it(room, host):
    guest = await room.guest()
    await room.deal(host, [guest])
    room.run_to(guest, 1)
    await guest.touch(guest.right[0], 950)
    assert (await guest.answer(guest.wrong[0], 1000))["verdict"] == "wrong"
    room.clock.skip(0.2)
    await guest.until(lambda: guest.latest["judged"]["verdict"] == "right")


async def test_in_a_crowd_the_quickest_takes_the_card_and_nobody_is_shown_it(room, host):
    near, far, slow = await room.guest(), await lagging(room, 1.5), await room.guest()
    await room.deal(host, [near, far, slow], "crowd")
    card, heard = near.right[0], len(slow.received)
    room.run_to(near, 2)
    assert (await near.answer(card, 2000))["points"] == 88
    assert (await far.answer(card, 800))["points"] == 95
    await host.until(lambda: host.latest.get("progress", {}).get("answered") == 2)
    assert len(slow.received) == heard
    assert "taken" not in host.round
    await slow.answer(slow.wrong[0], 2000)
    await host.see_round(2)
    assert [each["who"]["id"] for each in host.table["last"]["taken"]] == [far.id]
    assert [verdict for _, verdict, _ in logged(room)] == ["shared", "right", "wrong"]


async def test_a_claim_that_is_sent_again_counts_once_in_any_tab(room, host):
    guest, other = await room.guests(2)
    await room.deal(host, [guest, other], "crowd")
    room.run_to(guest, 1)
    first = await guest.answer(guest.right[0], 1000)
    tab = await room.open(guest.token)
    assert tab.you["claims"] == {first["card"]: "right"}
    assert await tab.ask("touch", "judged", **guest.touched) == first
    assert (await tab.answer(tab.wrong[0], 1000))["verdict"] == "repeated"
    assert len(logged(room)) == 1


async def test_a_latecomer_plays_the_next_round(room, host):
    guest = await room.guest()
    await room.deal(host, [guest], "crowd teams")
    room.run_to(guest, 1)
    late = await room.guest()
    assert late.you["waits"]
    assert (await late.answer(late.right[0], 500))["verdict"] == "late"
    await guest.answer(guest.right[0], 1000)
    await late.see_round(2)
    room.run_to(late, 1)
    assert (await late.answer(late.right[0], 1000))["points"] == 94
    assert (await room.open(late.token)).you["team"] != guest.you["team"]


async def test_a_relaxed_round_waits_twenty_seconds_and_pays_in_full(room, host):
    quick, slow, absent = await room.guests(3)
    await room.deal(host, [quick, slow, absent], "relaxed")
    room.run_to(quick, 1)
    await quick.answer(quick.right[0], 1000)
    room.run_to(quick, 19.9)
    assert (await slow.answer(slow.right[0], 19900))["points"] == 100
    room.clock.skip(0.3)
    await host.see_round(2)


async def test_the_computer_races_by_the_same_clock(room, host):
    guest = await room.guest()
    await room.deal(host, [guest], "cpu=hard")
    for _ in range(40):
        room.clock.skip(0.3)
        await guest.settle()
        if taken := guest.round.get("taken") or guest.table.get("last", {}).get("taken"):
            break
    assert taken[0]["who"]["computer"] == "hard"


async def test_a_pause_hides_the_cards_and_a_stop_keeps_a_touched_one(room, host):
    guest = await room.guest()
    await room.deal(host, [guest])
    card, turned_at = guest.right[0], guest.round["turns_at"]
    room.run_to(guest, 1)
    await host.send("pause")
    await guest.reach("paused")
    assert not guest.round
    await host.send("resume")
    await guest.reach("playing")
    assert guest.round["turns_at"] > turned_at
    room.run_to(guest, 1)
    await guest.touch(card, 1000)
    await guest.settle()
    await host.send("stop")
    await guest.reach("over")
    assert (guest.you["cards"], guest.latest["judged"]["verdict"]) == (1, "right")


@pytest.mark.parametrize(("paused_at", "timed"), [(-0.5, 1000), (0.5, None)])
async def test_a_pause_before_the_ace_turns_leaves_the_round_timed(room, host, paused_at, timed):
    guest = await room.guest()
    await room.deal(host, [guest], "crowd")
    room.run_to(guest, paused_at)
    for request, phase in (("pause", "paused"), ("resume", "playing")):
        await host.send(request)
        await guest.reach(phase)
    room.run_to(guest, 1)
    await guest.answer(guest.right[0], 1000)
    assert execute(room.database_url, "SELECT response_ms FROM claims") == [(timed,)]


async def test_a_tournament_breaks_and_ends_on_its_podium(room, host):
    guests = await room.guests(2)
    await host.send("choose", games=2)
    await room.deal(host, guests, "rounds=1")
    await play_crowd_round(room, guests, 1)
    await host.reach("break")
    assert host.table["tournament"]["rows"][0]["who"]["id"] == guests[0].id
    await guests[1].reach("break")
    room.clock.skip(30.1)
    await play_crowd_round(room, guests, 1)
    await guests[1].until(lambda: guests[1].table["tournament"].get("is_over"))
    assert guests[1].you["tournament_place"] == 2
    await host.send("choose", games=1)
    await host.until(lambda: host.table["phase"] == "lobby" and "tournament" not in host.table)


async def test_a_restart_keeps_the_links_the_seats_and_the_round(room, host):
    early, late = await room.guests(2)
    await room.deal(host, [early, late], "crowd")
    room.run_to(early, 1)
    await early.answer(early.right[0], 1000)
    links = room.links
    await room.stop()
    room.clock.skip(60)
    await room.start()
    early, late = await room.open(early.token), await room.open(late.token)
    room.clock.skip(5)
    assert (room.links, early.you["score"]) == (links, 94)
    assert (await late.answer(late.right[0], 1000))["points"] == 75


async def test_visitors_sprint_on_one_tablet_against_the_days_best(room, host):
    tablet = await room.guest()
    for ms, place in ((900, 1), (1500, 2)):
        await tablet.send("sprint")
        for number in range(1, 11):
            await tablet.see_round(number)
            room.run_to(tablet, ms / 1000)
            for card in tablet.right:
                await tablet.answer(card, ms)
        await tablet.reach("over")
        assert (tablet.you["place"], tablet.you["result"]["ms"]) == (place, 10 * ms)
        await tablet.send("next_visitor")
        await tablet.reach("lobby")
    today = await tablet.ask("ask_today", "today")
    assert [(row["place"], row["ms"]) for row in today["sprints"]] == [(1, 9000), (2, 15000)]
    assert (await host.ask("ask_csv", "csv"))["content"].count(",sprint,") == 2
    await tablet.send("sprint")
    await tablet.see_round(1)
    await host.send("deal")
    await tablet.until(lambda: tablet.round and not tablet.table.get("is_sprint"))


async def test_a_verdict_is_in_the_guests_own_language(room, host):
    guest = await room.guest(language="da")
    await room.deal(host, [guest])
    room.run_to(guest, 1)
    assert "lige" in (await guest.answer(guest.wrong[0], 1000))["text"]


async def test_in_a_party_all_who_are_right_score_and_the_first_deals(room, host):
    first, second = await room.guests(2)
    await room.deal(host, [first, second], "party dealer")
    card = first.right[0]
    room.run_to(first, 1)
    await first.touch(card, 1000)
    await first.settle()
    room.run_to(first, 2)
    assert (await first.next("judged"))["points"] == 2
    assert "taken" not in (await room.open(second.token)).round
    assert (await second.answer(card, 2000))["points"] == 1
    room.run_to(first, 4.2)
    await second.until(lambda: second.table.get("dealer"))
    assert first.you["who"]["name"] in await second.refusal("deal")
    await first.send("deal")
    await second.see_round(2)
