"""One limit holds for whatever is typed to the bot."""

import pytest

from tests.sms.conftest import ada, bot_settings, sms_settings, twilio  # noqa: F401

TOO_LONG = "I read up to 256 characters"
# ﷺ is 18 characters once it is normalised.
LENGTHS = pytest.mark.parametrize(
    ("text", "refused"),
    [("x" * 256, False), ("x" * 257, True), ("ﷺ" * 14, False), ("ﷺ" * 15, True)],
    ids=["256", "257", "252 normalised", "270 normalised"],
)


@LENGTHS
async def test_a_command_takes_256_characters(bot, club, stine, text, refused):
    for command in ("/settings", "/night", "/stats"):
        assert (TOO_LONG in (await club.ask(stine, f"{command} {text}")).text) == refused


@LENGTHS
async def test_so_does_a_reply_that_names_a_zone(bot, club, stine, text, refused):
    question = await club.ask(stine, "/settings zone")
    assert (TOO_LONG in (await club.ask(stine, text, reply_to=question)).text) == refused


@LENGTHS
async def test_so_does_an_sms(bot, ada, text, refused):  # noqa: F811
    assert (TOO_LONG in await ada.text(text)) == refused


@pytest.mark.parametrize(("count", "refused"), [(14, False), (15, True)])
async def test_so_does_an_inline_query(api, bot, stine, john, count, refused):
    (result,) = (await api.friends(stine, john).query(stine, "ﷺ" * count)).results
    assert (TOO_LONG in result.description) == refused
