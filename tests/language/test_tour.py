"""Every kind of screen in every language, through the real bot."""

import re
import unicodedata

import pytest

from edbot.language.i18n import languages, translator
from edbot.telegram.direction import unmarked
from scripts.tour import Tour, as_text

ROOM = {1: 38, 2: 18, 3: 12, 4: 9}
"""The characters that show on a button of a 360 px phone, by how many share its row."""


def width(label):
    return sum(unicodedata.category(sign) not in ("Mn", "Cf") for sign in label.removeprefix("✓ "))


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
    rows = [list(map(unmarked, row)) for sight in sights for row in sight.labels]
    assert {label for row in rows for label in row if width(label) > ROOM[len(row)]} == set()
