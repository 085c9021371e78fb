"""The playground's pretend phone, in Chromium, against the real bot."""

import pytest
from playwright.async_api import expect

from edbot.playground.demo.launch import playground
from tests.playground.player import DESKTOP, NoBrowserError, Player, chromium
from tests.sms.texting import read_board

pytestmark = pytest.mark.slow


@pytest.fixture
async def tab(tmp_path):
    try:
        async with chromium() as browser, playground("127.0.0.1", 0, tmp_path) as url:
            yield await Player(await browser.new_page(viewport=DESKTOP)).join(url, "Stine")
    except NoBrowserError as missing:
        pytest.skip(str(missing))


async def test_the_phone_joins_plays_and_gets_the_result(tab):
    newest = tab.phone.locator(".message .text").last
    await expect(tab.messages.last).to_contain_text("Hello!")  # or boards could overtake it
    await tab.say("/challenge sms rounds=1")
    await tab.phone.get_by_role("button", name="JOIN").click()
    await expect(newest).to_contain_text("you are in, Stine")
    await tab.phone.get_by_role("button", name="DEAL").click()
    await expect(newest).to_contain_text("R1/1")
    right = read_board(await newest.inner_text()).right
    await tab.say(" ".join(right).lower(), tab.phone)
    await expect(newest).to_contain_text(f"Right, +{len(right)}. Done!")
    await tab.press("Close")
    await tab.press("Close now")
    await expect(newest).to_contain_text("Game over")
    await expect(tab.messages.last).to_contain_text(f"1. Stine SMS: {len(right)}")
    assert tab.errors == []
