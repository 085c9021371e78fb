"""Every kind of screen in every language, through the real bot."""

import re

import pytest

from edbot.language.i18n import languages, translator
from scripts.tour import Tour, as_text


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


@pytest.mark.slow
@pytest.mark.parametrize("code", languages())
async def test_every_screen_is_filled_in_and_accepted(bot, api, code):
    sights = await Tour(bot, code).make()
    assert [call for call in api.calls if call.error and "not modified" not in call.error] == []
    shown = as_text(sights)
    assert re.findall(".*[{}\0\ue000-\uf8ff].*", shown) == []
    assert translator(code)("New game") in shown
    assert len(sights) > 100
