"""What a phone loads, as a real browser counts it."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.async_api import Browser

from benchmarks import programs
from benchmarks.plan import Plan, RunFailed, Series
from edbot.language.i18n import languages
from edbot.playground.loopback import HOST
from tests.playground.player import chromium
from tests.support.ports import Port

_TRANSFERRED = """() => ["navigation", "resource"]
    .flatMap(kind => performance.getEntriesByType(kind))
    .reduce((sum, entry) => sum + entry.transferSize, 0)"""


async def weight(plan: Plan) -> Series:
    """From an empty cache to a seat in the lobby, in every language, with headers."""
    with TemporaryDirectory() as folder:
        port, room = Port(), programs.edbot(plan, "room", Path(folder, "room.log"))
        room.command = [*room.command, "--no-browser", "--host", HOST, "--port", str(port.number)]
        await room.start()
        try:
            while "Join:" not in room.last_words():
                if not room.is_running:
                    raise RunFailed(room.last_words())
                await asyncio.sleep(0.1)
            async with chromium() as browser:
                url = f"http://{HOST}:{port.number}/"
                sizes = [await _kilobytes(browser, url, code) for code in languages()]
        finally:
            await room.kill()
            port.release()
    return {"edbot": {"kB": sizes}}


async def _kilobytes(browser: Browser, url: str, language: str) -> float:
    async with await browser.new_context(locale=language) as context:
        page = await context.new_page()
        await page.goto(url)
        await page.get_by_role("button").click()
        await page.locator(".badge").wait_for()
        return float(await page.evaluate(_TRANSFERRED)) / 1000
