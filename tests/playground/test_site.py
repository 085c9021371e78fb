from unittest.mock import AsyncMock

import aiohttp
import pytest
from aiohttp import web
from playwright.async_api import expect

from edbot.playground import loopback
from edbot.playground.demo.launch import is_own_host


@pytest.fixture
async def session():
    async with aiohttp.ClientSession() as session:
        yield session


@pytest.mark.parametrize(
    ("path", "headers", "status"),
    [
        ("", {}, 200),
        ("", {"Host": "localhost:8000"}, 200),
        ("", {"Host": "other.test"}, 403),
        ("", {"Host": "other.test", "Origin": "http://other.test"}, 403),
        ("playground/js/main.js", {"Origin": "http://other.test"}, 403),
        ("playground/socket", {"Origin": "null"}, 403),
        ("playground/socket", {}, 403),
        ("files/unknown", {}, 404),
    ],
)
async def test_only_the_page_itself_is_answered(site, session, path, headers, status):
    async with session.get(site.url + path, headers=headers) as response:
        assert response.status == status
        assert "default-src 'self'" in response.headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("header", "on_loopback", "on_every_address"),
    [
        ("[::1]:8000", True, True),
        ("LOCALHOST", True, True),
        ("192.0.2.7:8000", False, True),
        ("localhost.other.test:8000", False, False),
        ("", False, False),
    ],
)
def test_opening_up_admits_addresses_but_no_foreign_names(header, on_loopback, on_every_address):
    assert is_own_host(header, "127.0.0.1") == on_loopback
    assert is_own_host(header, "0.0.0.0") == on_every_address


async def test_another_sites_page_cannot_open_the_socket(site, browser):
    script = f"""<script>
        const socket = new WebSocket("{site.url.replace("http", "ws")}playground/socket");
        socket.onopen = () => document.title = "admitted";
        socket.onerror = () => document.title = "refused";
    </script>"""

    async def other_site(request):
        return web.Response(text=script, content_type="text/html")

    runner, url = await loopback.serve(other_site)
    page = await browser.new_page()
    await page.goto(url)
    await expect(page).to_have_title("refused")
    await runner.cleanup()


async def test_bad_requests_get_a_reason_and_change_nothing(site, session):
    async def reason(request):
        await socket.send_json(request)
        while (news := await socket.receive_json())["type"] != "refusal":
            pass
        return news["text"]

    async with session.ws_connect(
        site.url + "playground/socket", origin=site.url.rstrip("/")
    ) as socket:
        assert "not understand" in await reason({"type": "restart"})
        assert "not understand" in await reason([])
        assert "name is missing" in await reason({"type": "join", "name": "  "})
        assert "64 characters" in await reason({"type": "join", "name": "a" * 65})
        await socket.send_json({"type": "join", "name": " Stine \ud83c "})
        say = {"type": "say", "chat": "group", "text": "Hi"}
        assert "no such chat" in await reason(say | {"chat": "other"})
        assert "text is missing" in await reason(say | {"text": 7})
        assert "4096 characters" in await reason(say | {"text": "a" * 4097})
        assert "gone" in await reason({"type": "tap", "chat": "group", "message": 9, "data": "a"})
    assert [user.name for user in site.room.people.values()] == ["Stine ?"]
    assert not any(message.text for message in site.group.messages)


@pytest.mark.parametrize(
    ("peer", "may"), [("127.0.0.1", True), ("::1", True), ("192.0.2.7", False)]
)
async def test_only_this_computer_may_restart_the_bot(site, session, monkeypatch, peer, may):
    site.room.bot.restart = AsyncMock()
    monkeypatch.setattr(web.BaseRequest, "remote", peer)
    async with session.ws_connect(
        site.url + "playground/socket", origin=site.url.rstrip("/")
    ) as socket:
        for request in ({"type": "join", "name": "Bo"}, {"type": "restart"}, {"type": "?"}):
            await socket.send_json(request)
        while (news := await socket.receive_json())["type"] != "refusal":
            pass
    assert site.room.bot.restart.await_count == may
    assert ("Only the computer" in news["text"]) != may
