"""A person at the playground's page, in a real browser."""

import asyncio
import re
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

from playwright.async_api import async_playwright, expect

PATIENCE = 60  # seconds; it only turns a hang into a failure that says what was awaited
PATIENCE_MS = PATIENCE * 1000
READING_TIME = 1.5  # no person is quicker, and a tap in a board's first moment is void
ADDRESS = "room.test"  # the loopback, by a name that is no secure context, as a laptop's is not
PHONE = {"width": 360, "height": 720}
DESKTOP = {"width": 1280, "height": 780}

CARD = re.compile(r"^(\d+|[JQK])[♠♥♦♣]")
COURTS = {"J": 11, "Q": 12, "K": 13}


class NoBrowserError(Exception):
    pass


@asynccontextmanager
async def chromium():
    """The system's Chromium, or else the one that Playwright has downloaded."""
    expect.set_options(timeout=PATIENCE_MS)
    async with async_playwright() as playwright:
        # The shell has no windows of its own to draw, and so takes a third of the CPU time.
        names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
        path = next(filter(None, map(shutil.which, names)), playwright.chromium.executable_path)
        if not Path(path).exists():
            raise NoBrowserError("Chromium is not installed")
        flags = ["--font-render-hinting=none"]  # or the shell's text is wider than a phone's
        flags += [f"--host-resolver-rules=MAP {ADDRESS} 127.0.0.1", "--no-proxy-server"]
        async with await playwright.chromium.launch(executable_path=path, args=flags) as browser:
            yield browser


class Player:
    def __init__(self, page):
        self.page = page
        self.errors = []
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", self.errors.append)
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.chat = page.locator(":is(#group, #private, #friend):visible")
        self.phone = page.locator("#sms")
        self.toast = page.locator("#toast")
        self.messages = self.chat.locator(".message")
        self.board = self.messages.filter(has=page.get_by_role("button", name=CARD)).last

    async def join(self, url, name):
        await self.page.goto(url)
        await self.page.get_by_label("Your name").fill(name)
        await self.page.keyboard.press("Enter")
        await expect(self.page.locator("#door")).to_be_hidden()
        return self

    async def say(self, text, chat=None):
        box = (chat or self.chat).get_by_role("textbox")
        await box.fill(text)
        await box.press("Enter")

    async def press(self, label):
        await self.chat.get_by_role("button", name=label).last.click()

    async def open(self, chat):
        await self.page.get_by_role("navigation").get_by_role("button", name=chat).click()

    async def see_round(self, number):
        await expect(self.board.locator(".text")).to_have_text(re.compile(rf"^Round {number}\b"))

    async def right_cards(self):
        """The labels of the cards that meet the goal in the board's first line."""
        # One reading, since the board may be edited or reposted between two.
        text, *keys = await self.board.evaluate(
            "board => [...board.querySelectorAll('.text, .keyboard button')]"
            ".map(node => node.textContent)"
        )
        goal, labels = text.splitlines()[0], filter(CARD.match, keys)
        ranks = {label: CARD.match(label)[1] for label in labels}
        values = {label: COURTS.get(rank) or int(rank) for label, rank in ranks.items()}
        fitting = [value for value in values.values() if value % 2 == ("odd" in goal)]
        best = (min if "lowest" in goal else max)(fitting or values.values())
        return [label for label, value in values.items() if value == best]

    async def take_round(self, number):
        """Wait for the round, and win one card in it."""
        await self.see_round(number)
        card = (await self.right_cards())[0]
        await asyncio.sleep(READING_TIME)
        await self.board.get_by_role("button", name=card, exact=True).click()
        await expect(self.toast).to_contain_text(re.compile(f"^✅.*{card}"))
