"""Typing in another language, through the real bot."""

import pytest

from tests.support.rigging import rig
from tests.support.table import labels

pytestmark = pytest.mark.slow


async def test_settings_are_named_in_danish(bot, club, stine):
    await club.ask(stine, "/settings dansk")
    assert "Oslo" in (await club.ask(stine, "/settings tidszone Oslo")).text
    assert "tidszone" in (await club.ask(stine, "/settings tidszone")).text.lower()
    assert "English" in labels(await club.ask(stine, "/settings sprog"))
    assert "Language: English" in (await club.ask(stine, "/settings sprog engelsk")).text


async def test_a_visitor_claims_in_the_language_of_their_app(bot, api, club, stine, monkeypatch):
    rig(monkeypatch, "AH 2H 2S 7D 9C KD 4S")
    board = await club.deal(stine, "6 declare dealer")
    await bot.idle()
    said = club.say(api.user("Дима", "ru"), "двойка пик", reply_to=board.message)
    assert await api.until(lambda: said.reaction) == "👍"


async def test_a_night_is_planned_in_russian(bot, club, stine):
    await club.ask(stine, "/settings русский")
    await club.ask(stine, "/settings часовой пояс Oslo")
    planned = await club.ask(stine, "/night по пятницам в 20:00, 12 карт с джокерами")
    assert "20:00" in planned.text
    assert "пятниц" in planned.text.lower()
