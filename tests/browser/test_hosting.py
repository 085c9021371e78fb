"""What the host alone can do, and `edbot room` itself."""

import asyncio
import os
import sys
from contextlib import closing
from pathlib import Path

import pytest

from edbot.room import ranked
from edbot.service.rooms import open_room
from edbot.store.database import Database
from edbot.writer.transaction import Tx
from tests.support.databases import execute
from tests.support.rooms import Site, client


async def test_only_the_host_has_the_say_and_the_secret(room, host):
    guest, onlooker = await room.guest(), await room.open("a wrong token")
    room.clock.skip(601)
    requests = ("deal", "choose", "pause", "stop", "arrange", "ask_csv", "close", "reopen")
    for device in (guest, onlooker):
        for kind in requests:
            assert await device.refusal(kind) == "Only the host can do that."
        assert await device.refusal("remove", guest=guest.id) == "Only the host can do that."
    assert not {"desk", "guests"} & {*guest.latest, *onlooker.latest}
    assert room.secret not in str([host.received, guest.received])


async def test_a_lobby_outlasts_the_day_and_deals_to_nobody_who_has_gone(room, host):
    await host.ask("choose", "view", games=3)
    gone = await room.guest()
    await gone.socket.close()
    await host.until(lambda: host.guests and not host.guests[gone.id]["is_here"])
    room.clock.skip(3600)
    assert await host.refusal("deal") == "Nobody has joined yet."
    assert (await room.host()).table["tournament"]["games"] == 3


async def test_a_locked_room_keeps_its_guests_and_takes_no_more(room, host):
    guest, stranger = await room.guest(), await room.open()
    await host.send("arrange", locked=True)
    await stranger.until(lambda: stranger.view["room"].get("locked"))
    assert await stranger.refusal("join") == "The host has locked the room."
    assert (await room.open(guest.token)).id == guest.id


async def test_names_are_rolled_unless_the_host_allows_typing(room, host):
    guest, other = await room.guests(2)
    first = guest.you["who"]["name"]
    assert (await guest.ask("nickname", "view"))["you"]["who"]["name"] != first
    assert "not typed" in await guest.refusal("nickname", name="Bo")
    await host.send("arrange", typed_names=True)
    await host.settle()
    await guest.send("nickname", name="  =Bo\x00 <b> ")
    await host.until(lambda: host.guests.get(guest.id, {}).get("name") == "=Bo <b>")
    assert "already" in await other.refusal("nickname", name="=bo <B>")
    for name in ("\u200b", "x" * 25):
        assert "1 to 24" in await other.refusal("nickname", name=name)
    await host.send("rename", guest=other.id, name="Mia")
    await other.until(lambda: other.you["who"]["name"] == "Mia")


async def test_a_removed_guest_loses_their_seat_and_their_name(room, host):
    guest, other = await room.guests(2)
    await room.deal(host, [guest, other])
    removed = guest.id
    await host.send("remove", guest=removed)
    assert (await guest.next("refused"))["text"] == "The host has removed you."
    await host.until(lambda: list(host.guests) == [other.id])
    assert (await room.open(guest.token)).latest["welcome"]["role"] == "onlooker"
    assert execute(room.database_url, f"SELECT name FROM players WHERE id = {removed}") == [(None,)]


@pytest.mark.parametrize("terms", [{"message": "Thank you", "link": "https://example.org"}])
async def test_closing_gives_a_csv_and_then_erases_the_names(room, host):
    guest = await room.guest()
    await host.send("rename", guest=guest.id, name="=Zebedee")
    await room.deal(host, [guest])
    room.run_to(guest, 1)
    await guest.answer(guest.wrong[0], 1000)
    assert ",'=Zebedee," in (await host.ask("close", "csv"))["content"]
    await guest.until(lambda: "closed" in guest.view["room"] and not guest.you)
    closed = {"guests": 1, "games": 1}
    assert guest.view["room"] == {
        "message": "Thank you",
        "link": "https://example.org",
        "closed": closed,
    }
    assert execute(room.database_url, "SELECT count(name) FROM players") == [(0,)]
    if room.database_url.startswith("sqlite"):
        files = Path(room.database_url.removeprefix("sqlite:///")).parent.iterdir()
        assert not [file for file in files if b"Zebedee" in file.read_bytes()]
    assert await guest.refusal("join") == await host.refusal("deal") == "This room has closed."
    await host.send("reopen")
    await host.reach("lobby")
    today = await (await room.guest()).ask("ask_today", "today")
    assert (today["guests"], today["games"], today["players"]) == (1, 0, [])


@pytest.mark.parametrize("terms", [{"public_url": "https://play.example.org"}])
async def test_the_host_picks_another_of_the_addresses(room, host):
    assert host.latest["desk"]["addresses"] == ["https://play.example.org/", f"{room.url}/"]
    await host.send("arrange", address="https://elsewhere.example.org/")
    assert (await host.ask("arrange", "desk", address=f"{room.url}/"))["address"] == f"{room.url}/"


def test_wi_fi_ranks_above_cables_vpns_and_containers():
    adapters = {
        "lo": ["127.0.0.1"],
        "docker0": ["172.17.0.1"],
        "VirtualBox Host-Only Network": ["192.168.56.1"],
        "utun3": ["10.8.0.2"],
        "eth1": ["169.254.3.4"],
        "eth0": ["192.168.1.9"],
        "wlp3s0": ["10.0.4.7"],
    }
    assert ranked(adapters)[:2] == ["10.0.4.7", "192.168.1.9"]


@pytest.mark.slow
async def test_the_command_survives_a_kill_and_its_file_can_be_exported(tmp_path, new_port, edbot):
    port = new_port()

    async def start():
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "edbot", "room", "--no-browser"),
            *("--host", "127.0.0.1", "--port", str(port)),
            cwd=tmp_path,
            env=os.environ | {"EDBOT_DATABASE_URL": "nonsense", "PYTHONPATH": str(Path.cwd())},
            stdout=asyncio.subprocess.PIPE,
        )
        return process, [(await process.stdout.readline()).decode().strip() for _ in range(2)]

    process, lines = await start()
    try:
        async with client() as http:
            site = Site(http, f"http://127.0.0.1:{port}", lines[0].partition("#host=")[2])
            assert lines == [f"Host: {site.url}/#host={site.secret}", f"Join: {site.url}/"]
            host, (guest, _) = await site.host(), await site.guests(2)
            await host.send("choose", word="crowd")
            await host.send("deal")
            await guest.see_round(1)
            await asyncio.sleep(1.6)
            points = (await guest.answer(guest.right[0], 400))["points"]
            process.kill()
            await process.wait()
            process, again = await start()
            host, guest = await site.host(), await site.open(guest.token)
            assert (again, guest.you["score"]) == (lines, points)
            await host.send("stop")
            await guest.reach("over")
    finally:
        process.terminate()
    assert await process.wait() == 0
    _, out, _ = await edbot("export", database_url=f"sqlite:///{tmp_path}/edbot-room.db")
    assert '"kind":"room"' in out.replace(" ", "")


async def test_two_rooms_in_one_database_know_nothing_of_each_other(room, host):
    with closing(Database(room.database_url)) as database, database.writing() as session:
        secret = open_room(Tx(session, room.clock()), "other").secret
    guest, other_host, stray = await room.guest(), await room.connect(), await room.connect()
    await other_host.ask("hello", "guests", room="other", token=secret)
    await stray.ask("hello", "view", room="other", token=guest.token)
    assert (other_host.guests, stray.latest["welcome"]["role"]) == ({}, "onlooker")
    assert other_host.latest["desk"]["address"] == f"{room.url}/r/other"
    assert await other_host.refusal("remove", guest=guest.id) == "That guest has left."
    await other_host.ask("close", "csv")
    await room.deal(host, [guest])
    assert (guest.you["who"]["name"] != "", stray.table["phase"]) == (True, "lobby")
