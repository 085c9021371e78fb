"""The real bot on a phone-sized screen, for someone who has read nothing."""

import re

import pytest
from playwright.async_api import expect

from edbot.playground import loopback
from edbot.playground.demo.launch import playground
from tests.playground.player import PHONE

pytestmark = pytest.mark.slow

RAW_WORD = re.compile(r"\b(no(jokers|penalty|hints|cpu)|reshuffle|minus|freeze|grab|declare)\b|\w=")


@pytest.fixture
async def stine(tmp_path, join):
    async with playground(loopback.HOST, 0, tmp_path) as url:
        yield await join(url, "Stine", viewport=PHONE, has_touch=True, is_mobile=True)


async def test_a_first_card_is_two_taps_from_start(stine):
    await stine.open("Private")
    await stine.press("Start")
    await stine.press("Play alone")
    await stine.press("Play solo")
    await stine.take_round(1)


async def test_join_and_deal_stay_on_screen_and_no_panel_shows_a_raw_word(stine):
    await stine.say("/newgame expert")
    lobby = stine.messages.filter(has_text="Playing: Stine")
    pages = [("▶", f"{number} of 5") for number in range(2, 6)]
    for label, shown in [("Game type", "for beginners"), ("More", "1 of 5"), *pages]:
        await lobby.get_by_role("button", name=label).click()
        await expect(lobby).to_contain_text(shown)
        for always in ("Join", "Deal"):
            button = lobby.get_by_role("button", name=always, exact=True)
            await expect(button).to_be_in_viewport(ratio=1)
        assert not RAW_WORD.search(await lobby.inner_text())
