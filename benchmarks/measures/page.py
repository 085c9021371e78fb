"""What a phone loads, as a real browser counts it."""

from playwright.async_api import Browser

from benchmarks.measures import rooms
from benchmarks.plan import Plan, Series
from edbot.language.i18n import languages
from tests.playground.player import chromium

_TRANSFERRED = """() => ["navigation", "resource"]
    .flatMap(kind => performance.getEntriesByType(kind))
    .reduce((sum, entry) => sum + entry.transferSize, 0)"""


async def weight(plan: Plan) -> Series:
    """From an empty cache to a seat in the lobby, in every language, with headers."""
    async with rooms.running(plan) as (_, site), chromium() as browser:
        sizes = [await _kilobytes(browser, site.url, code) for code in languages()]
    return {"edbot": {"kB": sizes}}


async def _kilobytes(browser: Browser, url: str, language: str) -> float:
    async with await browser.new_context(locale=language) as context:
        page = await context.new_page()
        await page.goto(url)
        await page.get_by_role("button").click()
        await page.locator(".badge").wait_for()
        return float(await page.evaluate(_TRANSFERRED)) / 1000
