"""The page as a Mini App, served by the real bot, inside what Telegram's clients put around it."""

import json
import re
from pathlib import Path
from urllib.parse import quote, urlencode

import pytest
from playwright.async_api import expect

from edbot.language.i18n import translator
from edbot.playground.loopback import HOST
from tests.browser.page.visitors import SMALL_PHONE, Visitor, examine, framed
from tests.support.ports import Port

SCRIPT = Path(__file__).parents[3] / "node_modules/@twa-dev/sdk/src/telegram-web-apps.js"
LIGHT = {"bg_color": "#ffffff", "text_color": "#000000", "hint_color": "#999999"}
DARK = {"bg_color": "#17212b", "text_color": "#f5f5f5", "hint_color": "#708499"}
WEB = "https://web.telegram.org/"  # never fetched: the test answers for it
FILLING = "position: fixed; inset: 0; width: 100%; height: 100%; border: 0"

# Each kind of client hears in its own way. Neither keeps cookies or storage.
BRIDGES = {
    "web": "onmessage = ({ data }) => top === window && posted.push(JSON.parse(data))",
    "native": """window.TelegramWebviewProxy = {
        postEvent: (eventType, data) => posted.push({ eventType, eventData: JSON.parse(data) })
    }""",
    "windows": "window.external = { notify: (data) => posted.push(JSON.parse(data)) }",
    "throwing": "window.TelegramWebviewProxy = { postEvent() { throw Error('Unsupported') } }",
}
NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get() { throw Error("Denied") } })
}"""


class Telegram:
    def __init__(self, browser, url):
        self.browser, self.url, self.visitors, self.loaded = browser, url, [], []

    async def open(self, data, client="native", version="8.0", theme=LIGHT, page=None):
        """`page` is HTML to open in the app's place."""
        launch = {"Data": data, "Version": version, "ThemeParams": json.dumps(theme)}
        fragment = urlencode({f"tgWebApp{k}": v for k, v in launch.items()}, quote_via=quote)
        address = f"{self.url}/app#{fragment}"
        tab = await self.browser.new_page(**SMALL_PHONE, locale="en-GB", reduced_motion="reduce")
        await tab.context.grant_permissions(["local-network-access"])  # the bot is on loopback
        tab.on("request", lambda request: self.loaded.append(request.url))
        await tab.add_init_script(f"window.posted = []; {BRIDGES[client]}; {NO_STORAGE}")
        if page:
            await tab.route(
                "**/app",
                lambda route: route.fulfill(body=page, content_type="text/html; charset=utf-8"),
            )
        if client == "web":
            frame = f'<iframe src="{address}" style="{FILLING}">'
            await tab.route(WEB, lambda route: route.fulfill(body=frame, content_type="text/html"))
        await tab.goto(WEB if client == "web" else address)
        visitor = await framed(tab) if client == "web" else Visitor(tab)
        visitor.tab, visitor.client = tab, client
        self.visitors.append(visitor)
        return visitor


@pytest.fixture
async def telegram(api, browser, spawn, tmp_path):
    api.main_app = "https://bot.test/app"
    port = Port()
    listen = f"{HOST}:{port.number}"
    await spawn(f"sqlite:///{tmp_path}/db", app="on", public_url="https://bot.test", listen=listen)
    yield (telegram := Telegram(browser, f"http://{listen}"))
    port.release()
    assert [url for url in telegram.loaded if not url.startswith((telegram.url, WEB))] == []
    errors = [str(error) for visitor in telegram.visitors for error in visitor.errors]
    assert [error for error in errors if not re.search("WebSocket conn|favicon", error)] == []


async def posts(visitor):
    await visitor.tab.evaluate("new Promise(done => setTimeout(done, 50))")  # a frame's are queued
    return await visitor.tab.evaluate("posted")


async def tell(visitor, event, data):
    await visitor.tab.evaluate(
        "event => frames[0].postMessage(JSON.stringify(event), '*')"
        if visitor.client == "web"
        else "event => Telegram.WebView.receiveEvent(event.eventType, event.eventData)",
        {"eventType": event, "eventData": data},
    )


_BY_TELEGRAMS_SCRIPT = """color => {
    const app = Telegram.WebApp;
    app.ready(); app.expand(); app.disableVerticalSwipes(); app.close();
    app.setBackgroundColor(color); app.setBottomBarColor(color);
    try { app.setHeaderColor(color) } catch {}
    app.HapticFeedback.impactOccurred("light");
    app.HapticFeedback.notificationOccurred("success");
    app.HapticFeedback.notificationOccurred("error");
}"""
_BY_THE_PAGE = """async () => {
    const device = await import("/page/device.js");
    ["touch", "right", "wrong"].forEach(device.buzz);
    device.closeApp();
}"""


@pytest.mark.skipif(not SCRIPT.exists(), reason="Telegram's script comes with `npm install`")
async def test_it_posts_and_reads_what_telegrams_own_script_does(api, telegram, stine):
    async def compare(client, version, events):
        data, script = api.launch_data(stine), f"<script>{SCRIPT.read_text('utf-8')}</script>"
        ours = await telegram.open(data, client, version)
        theirs = await telegram.open(data, client, version, page=script)
        await ours.see("Race the computer")
        await ours.page.evaluate(_BY_THE_PAGE)
        await theirs.page.evaluate(_BY_TELEGRAMS_SCRIPT, "#083b2b")
        assert await theirs.page.evaluate("Telegram.WebApp.initData") == data
        posted, expected = await posts(ours), await posts(theirs)
        assert [post for post in posted if post not in expected] == []
        assert len({post["eventType"] for post in posted}) == events

        for visitor in (ours, theirs):
            await tell(visitor, "theme_changed", {"theme_params": DARK})
            await tell(
                visitor, "safe_area_changed", {"top": 40, "bottom": 20, "left": 1, "right": 2}
            )
            await tell(
                visitor, "content_safe_area_changed", {"top": 9, "bottom": 0, "left": 3, "right": 0}
            )
            await posts(visitor)
        read = ("colorScheme", "safeAreaInset", "contentSafeAreaInset")
        scheme, screen, frame = [await theirs.page.evaluate(f"Telegram.WebApp.{x}") for x in read]
        await expect(ours.page.locator("html")).to_have_css("color-scheme", scheme)
        await expect(ours.page.locator(".panel").first).to_have_css(
            "background-color", "rgb(23, 33, 43)"
        )
        for side in ("top", "right", "bottom", "left"):
            margin = f"{screen[side] + frame[side]}px"
            await expect(ours.page.locator("body")).to_have_css(f"padding-{side}", margin)

    await compare("web", "8.0", 12)
    await compare("native", "7.10", 9)
    await compare("native", "7.6", 7)
    await compare("windows", "6.0", 4)


async def test_a_group_plays_and_a_reload_in_mid_round_loses_nothing(
    api, telegram, group, stine, john, mia
):
    group.say(stine, "/newgame app rounds=2")
    lobby = await api.until(lambda: group.bot_messages[-1].buttons and group.bot_messages[-1])
    await group.tap(john, lobby, "Join")
    link = next(button.url for row in lobby.buttons for button in row if "table" in button.text)
    table = link.partition("startapp=")[2]
    host = await telegram.open(api.launch_data(stine, table), "throwing")
    await host.see(group.title)
    guest = await telegram.open(api.launch_data(john, table), "web", theme=DARK)
    await expect(host.page.locator(".company li")).to_have_text(["Stine", "John"])
    await expect(guest.main).to_contain_text("The host deals soon.")
    stranger = await telegram.open(api.launch_data(mia, table))
    await expect(stranger.page.get_by_role("alert")).to_contain_text("Tap Join")
    await stranger.press("Back to the chat")
    assert (await posts(stranger))[-1]["eventType"] == "web_app_close"
    unsigned = await telegram.open("")
    await expect(unsigned.page.get_by_role("alert")).to_contain_text("Open it again from Telegram")
    await examine(host, guest, stranger)

    await host.press("Deal")
    taken = await guest.take_round(1)
    await guest.read(2)
    async with guest.page.expect_navigation():
        await tell(guest, "reload_iframe", None)
    await guest.read(2)
    await expect(guest.score).to_have_text(f"Points {taken}")
    taken += await guest.take_round(2)
    assert (await guest.figures())["Points"] == str(taken)
    assert {"type": "notification", "notification_type": "success"} in [
        post.get("eventData") for post in await posts(guest)
    ]
    await host.press("Rematch")
    await host.press("Pause")
    await guest.see("Paused")
    await host.press("Stop the game")
    await guest.see("Game over")
    await examine(guest)


async def test_alone_in_ones_own_language_an_unsent_touch_outlasts_a_reload(api, telegram, stine):
    player = await telegram.open(api.launch_data(stine))
    await player.press("Sprint")
    right, _ = await player.read(1)
    await player.page.evaluate("WebSocket.prototype.send = () => {}")
    await player.tap(right[0])
    await player.page.reload()
    await expect(player.score).to_have_text("Points 1")
    await player.press("Stop the game")
    await player.see("Race the computer")
    await examine(player)
    await player.press("Game type")
    await player.press("Easy game")
    await expect(player.button("Easy game")).to_have_attribute("aria-pressed", "true")
    await expect(player.button("◀ Back")).to_be_in_viewport(ratio=1)
    await examine(player)
    await player.press("◀ Back")
    await expect(player.page.get_by_role("button", pressed=True)).to_have_count(1)
    await player.press("Hard")
    await player.press("Deal")
    await player.press("Pause")
    await player.see("Paused")

    api.private(stine).say(stine, "/settings deutsch")
    await api.until(lambda: api.private(stine).bot_messages)
    await player.page.reload()
    await player.see(translator("de")("⏸ Paused"))
    await expect(player.page.locator("html")).to_have_attribute("lang", "de")
