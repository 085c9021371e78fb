"""Button data is whatever the tapper's app sends, so no value may hurt."""

import asyncio
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from edbot.telegram.features import all_routes

pytestmark = pytest.mark.database

ROUTES = all_routes()
VALUES = ["", "0", "1", "2", "3", "99", "9" * 15, "9" * 19, "-1", "²", "2H", "off", "jokers", "\0"]


@pytest.mark.slow
@given(
    st.text(max_size=64) | st.from_regex(r"1:[a-z]{1,2}(:[0-9A-Za-z=]{0,6}){0,5}", fullmatch=True)
)
def test_any_data_is_a_press_with_all_its_values_or_none(data):
    press = ROUTES.press(data)
    assert press is None or len(press.values) == len(press.route.kind.fields)


@pytest.mark.slow
async def test_no_button_with_any_values_raises(bot, club, stine, private):
    """The `bot` fixture fails this test on any logged error."""
    chance, chat = Random(1), private(stine)
    await club.ask(stine, "/challenge")
    await club.ask(stine, "/newgame")
    await chat.ask(stine, "/daily")
    await chat.ask(stine, "/newgame")
    taps = []
    for kind, route in ROUTES.buttons.items():
        # Being forgotten would take her waiting taps with it.
        for talk in (club,) if kind == "f" else (club, chat):
            for _ in range(12):
                values = [chance.choice(VALUES) for _ in route.kind.fields]
                if route.names_run:
                    values[0] = chance.choice("12345")
                data = ":".join(["1", kind, *values])[:64]
                taps.append(talk.chat.tap(stine, talk.chat.messages[0], data=data).wait(120))
    for toast in await asyncio.gather(*taps):
        assert "went wrong" not in toast.text
