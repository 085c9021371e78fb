"""The limits on guests, sockets and messages, and what the page may load."""

import aiohttp
import pytest

from edbot.browser import hub, rooms


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


@pytest.mark.parametrize(
    "message",
    [
        "{",
        "[" * 4000,
        '{"type": "win"}',
        '{"type": "hello"}',
        '{"type": "touch", "run": 1, "round": 1, "card": "AS", "ms": 1}',
        '{"type": "touch", "run": 99999999999999999999, "round": 1, "card": "2S", "ms": 1}',
        '{"type": "nickname", "name": "\\ud800"}',
    ],
    ids=range(7),
)
async def test_a_malformed_message_ends_only_its_own_socket(room, message):
    guest, other = await room.guests(2)
    await guest.socket.send_str(message)
    await guest.closed()
    assert guest.latest["refused"]["final"]
    await other.settle()


async def test_a_page_that_hangs_up_before_it_is_answered_is_no_error(room, monkeypatch):
    class Abandoned(hub.Socket):
        def __init__(self, *arguments):
            super().__init__(*arguments)
            self.drop()

    with monkeypatch.context() as patch:
        patch.setattr(hub, "Socket", Abandoned)
        with pytest.raises(aiohttp.ClientError):
            await room.connect()
    await (await room.guest()).settle()


async def test_a_message_may_have_8_kb(room):
    guest = await room.guest()
    await guest.socket.send_str('{"type": "sync", "sent": 1}'.ljust(8191))
    await guest.next("synced")
    await guest.socket.send_str('{"type": "sync", "sent": 1}'.ljust(8193))
    await guest.closed()
    assert guest.socket.close_code == aiohttp.WSCloseCode.MESSAGE_TOO_BIG


async def test_sixty_messages_may_come_at_once_and_twenty_a_second(room):
    guest, other = await room.guests(2)
    for seconds, allowed in ((3, 60), (1, 20)):
        room.clock.skip(seconds)
        for _ in range(allowed):
            await guest.ask("sync", "synced", sent=1)
    assert "too much" in await guest.refusal("sync", sent=1)
    await guest.closed()
    await other.settle()


async def test_a_touch_on_anothers_sprint_or_on_nothing_changes_nothing(room):
    sprinter, other = await room.guests(2)
    await sprinter.send("sprint")
    await sprinter.see_round(1)
    room.run_to(sprinter, 1)
    for run in (sprinter.table["run"], other.table["run"], 999):
        touch = {"run": run, "round": 1, "card": sprinter.right[0], "ms": 900}
        assert (await other.ask("touch", "judged", **touch))["verdict"] == "late"
    assert (await sprinter.answer(sprinter.right[0], 1000))["verdict"] == "right"


async def test_a_full_room_says_so_and_lets_its_own_back_in(room, monkeypatch):
    assert (rooms.MAX_GUESTS, hub.MAX_ONLOOKERS, hub.MAX_SOCKETS) == (500, 1000, 3000)
    monkeypatch.setattr(rooms, "MAX_GUESTS", 2)
    monkeypatch.setattr(hub, "MAX_ONLOOKERS", 1)
    monkeypatch.setattr(hub, "MAX_SOCKETS", 5)
    guest, _ = await room.guests(2)
    assert "full" in await (await room.open()).refusal("join")
    turned_away = await room.connect()
    assert "Too many" in await turned_away.refusal("hello")
    await turned_away.closed()
    await room.host()
    await room.open(guest.token)
    with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
        await room.connect()


async def test_a_fifth_tab_closes_the_oldest(room):
    guest = await room.guest()
    for _ in range(3):
        await room.open(guest.token)
    await guest.settle()
    await room.open(guest.token)
    await guest.closed()
    assert guest.latest["refused"]["final"]


async def test_a_phone_that_stops_reading_is_dropped(room, host):
    guest = await room.guest()
    guest.reading.cancel()
    await host.until(lambda: host.guests.get(guest.id, {}).get("is_here"))
    for _ in range(7):
        room.clock.skip(5)
        await host.settle()
    await host.until(lambda: not host.guests[guest.id]["is_here"])


async def test_only_the_rooms_own_page_may_connect(room):
    await room.connect(origin=room.url)
    for origin in ("http://example.org", "null", f"{room.url}0"):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await room.connect(origin=origin)


async def test_the_page_is_compressed_and_may_load_nothing_from_outside(room):
    page = await room.http.get(room.url)
    policy = page.headers["Content-Security-Policy"]
    assert page.headers["Content-Encoding"] == "gzip"
    assert policy.startswith("default-src 'none'")
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy
    assert (await room.http.get(f"{room.url}/page/..%2Frooms.py")).status == 404
    words = await room.http.get(f"{room.url}/words", headers={"Accept-Language": "xx, ar;q=0.8"})
    assert (await words.json())["direction"] == "rtl"


async def test_a_guest_hears_nothing_of_the_others_arrivals(room):
    guest = await room.guest()
    heard = len(guest.received)
    await room.guests(4)
    await guest.settle()
    assert [message["type"] for message in guest.received[heard:]] == ["today"]
