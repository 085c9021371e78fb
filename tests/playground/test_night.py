"""A game night in the playground, in real time."""

import pytest
from playwright.async_api import expect

from edbot.playground import loopback
from edbot.playground.demo.launch import playground
from tests.playground.player import PHONE

pytestmark = pytest.mark.slow


async def test_a_night_is_played_from_the_card_to_the_podium(tmp_path, join):
    async with playground(loopback.HOST, 0, tmp_path) as url:
        stine = await join(url, "Stine", viewport=PHONE, has_touch=True, is_mobile=True)
        await expect(stine.messages.filter(has_text="Hello!")).to_be_visible()
        await stine.say("/night in 1m games=1 race rounds=1")
        await stine.press("I'm in")
        await stine.press("Start")
        await expect(stine.messages.filter(has_text="about to start")).to_be_visible()
        await stine.open("Group")
        await expect(stine.messages.filter(has_text="In (1): Stine")).to_be_visible()
        await expect(stine.messages.filter(has_text="Round 1")).to_be_visible(timeout=120_000)
        await stine.take_round(1)
        await expect(stine.messages.filter(has_text="Tournament over")).to_be_visible()
