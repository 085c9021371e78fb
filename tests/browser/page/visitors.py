"""People at a real `edbot room`, in a real browser. They go by what a screen reader is told."""

import asyncio
import re
import signal
from contextlib import asynccontextmanager

from axe_playwright_python.async_playwright import Axe
from playwright.async_api import expect

from edbot.playground.loopback import HOST
from tests.playground.player import ADDRESS, PATIENCE_MS
from tests.support.bots import environment
from tests.support.forks import Fork
from tests.support.ports import Port
from tests.support.proxy import Proxy

PHONE = {"viewport": {"width": 390, "height": 700}, "has_touch": True}
SMALL_PHONE = {"viewport": {"width": 320, "height": 454}, "has_touch": True}
PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
READING_TIME = 0.3  # a touch in the first 0.25 s is void

GOAL = re.compile(r"^(Lowest|Highest) ")
CARD = re.compile(r"^(\w+) of (hearts|diamonds|clubs|spades)$")
COURTS = {"jack": 11, "queen": 12, "king": 13}


class Room:
    def __init__(self, browser, folder, *options):
        self._browser, self._folder, self._options = browser, folder, options
        self._port, self._relays, self.visitors = Port(), [], []
        self.url = f"http://{ADDRESS}:{self._port.number}/"

    async def start(self):
        command = ["room", "--no-browser", "--host", HOST, "--port", str(self._port.number)]
        log = self._folder / "room.log"
        log.write_text("")
        self._process = Fork([*command, *self._options], environment(), self._folder, log, log)
        while not (link := re.search(r"^Host: .*#host=(.+)\n", log.read_text(), re.MULTILINE)):
            assert self._process.returncode is None, log.read_text()
            await asyncio.sleep(0.02)
        self.secret = link[1]

    async def kill(self):
        self._process.send_signal(signal.SIGKILL)
        await self._process.wait()

    async def close(self):
        for visitor in self.visitors:
            await visitor.page.context.close()
        await self.kill()
        for relay in self._relays:
            await relay.close()
        self._port.release()

    async def visit(self, url=None, context=None, **device):
        device = {"locale": "en-GB", "reduced_motion": "reduce"} | device
        context = context or await self._browser.new_context(**device)
        self.visitors.append(visitor := Visitor(await context.new_page()))
        await visitor.page.goto(url or self.url)
        return visitor

    async def host(self, **device):
        return await self.visit(f"{self.url}#host={self.secret}", **PROJECTOR | device)

    async def guest(self, delay=0.0, **device):
        """Behind a relay of their own, which adds `delay` seconds each way."""
        self._relays.append(relay := await Proxy(self._port.number, delay).start())
        guest = await self.visit(f"http://{ADDRESS}:{relay.port}/", **PHONE | device)
        guest.relay = relay
        await guest.page.get_by_role("button").click()
        guest.name = await guest.page.locator(".badge bdi, .me bdi").inner_text()
        return guest


@asynccontextmanager
async def opened(browser, folder, *options):
    room = Room(browser, folder, *options)
    try:
        await room.start()
        yield room
    finally:
        await room.close()


async def examine(*visitors):
    for visitor in visitors:
        found = await Axe().run(visitor.page)
        assert found.violations_count == 0, found.generate_report()
        assert await visitor.main.evaluate("main => main.scrollWidth <= main.clientWidth")


async def framed(page):
    """Whoever is at the app in this page's frame."""
    return Visitor(page, await (await page.wait_for_selector("iframe")).content_frame())


class Visitor:
    def __init__(self, page, frame=None):
        self.page, self.errors = frame or page, []
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", self.errors.append)
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page = self.page
        self.main, self.notice = page.get_by_role("main"), page.locator(".notice")
        self.cards = page.get_by_role("button", name=CARD)
        self.score = page.locator(".me .score")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    async def press(self, name):
        await self.button(name).click()

    async def see(self, heading):
        await expect(self.page.get_by_role("heading", name=heading).first).to_be_visible()

    async def choose(self, **choices):
        """The host's options, by their labels."""
        await self.press("More")
        for label, word in choices.items():
            await self.page.get_by_role("combobox", name=label).select_option(word)
        await self.press("◀ Back")

    async def read(self, number=None):
        """Wait for a round to open. Returns the names of its right cards, and of the others."""
        seen = await self.page.wait_for_function(
            """number => {
                const text = selector => document.querySelector(selector)?.textContent ?? "";
                const cards = [...document.querySelectorAll("button.card[aria-disabled=false]")];
                const isIt = !number || text(".round-number").startsWith(`Round ${number} `);
                return isIt && cards.length && [text("h1"), ...cards.map(card => card.ariaLabel)];
            }""",
            arg=number,
        )
        goal, *names = await seen.json_value()
        assert GOAL.match(goal)
        ranks = {name: CARD.match(name)[1] for name in names}
        values = {name: COURTS.get(rank) or int(rank) for name, rank in ranks.items()}
        if goal == "Highest and lowest":
            best = {min(values.values()), max(values.values())}
        else:
            fitting = [value for value in values.values() if value % 2 == ("odd" in goal)]
            best = {(min if "Lowest" in goal else max)(fitting)}
        await asyncio.sleep(READING_TIME)
        return [n for n in names if values[n] in best], [n for n in names if values[n] not in best]

    async def tap(self, card):
        await self.button(card).tap(force=True)

    async def take_round(self, number=None):
        """Returns how many cards that was."""
        right, _ = await self.read(number)
        for card in right:
            await self.tap(card)
        return len(right)

    async def figures(self):
        await self.see("Game over")
        shown = [await self.page.locator(tag).all_inner_texts() for tag in ("dt", "dd")]
        return dict(zip(*shown, strict=True))
