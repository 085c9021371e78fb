"""Which messages are said to the bot."""

import pytest

from tests.support.rigging import rig

pytestmark = pytest.mark.database


@pytest.fixture
async def board(bot, club, stine, monkeypatch):
    rig(monkeypatch, "AS 3H 5S 7D 9C KD 4S")
    return await club.deal(stine, "6")


async def test_a_forward_is_no_command_and_no_claim(bot, api, club, board, stine):
    api.privacy = False
    club.say(stine, f"/stop@{api.username}", forwarded=True)
    club.say(stine, "/claim kd", forwarded=True)
    club.say(stine, "kd", reply_to=board.message, forwarded=True)
    await bot.idle()
    (game,) = bot.games()
    assert (game["status"], game["rounds"][0]["claims"]) == ("running", [])


async def test_a_forward_in_private_is_no_claim(bot, stine, private, monkeypatch):
    rig(monkeypatch, "AS 3H 5S 7D 9C KD 4S")
    await private(stine).ask(stine, "/newgame 6")
    await private(stine).board(1)
    private(stine).say(stine, "kd", forwarded=True)
    await bot.idle()
    assert bot.games()[0]["rounds"][0]["claims"] == []


async def test_a_command_in_a_caption_is_one(bot, club, stine):
    assert "12" in (await club.ask(stine, "/newgame 12", as_caption=True)).text


async def test_another_caption_is_no_claim(bot, club, board, stine):
    club.say(stine, "kd", reply_to=board.message, as_caption=True)
    await bot.idle()
    assert bot.games()[0]["rounds"][0]["claims"] == []


@pytest.mark.parametrize("words", ["@{bot} kd", "@{BOT}, king of diamonds", "kd @{bot}"])
async def test_a_claim_may_address_the_bot(api, club, board, stine, words):
    text = words.format(bot=api.username, BOT=api.username.upper())
    claim = club.say(stine, text, reply_to=board.message)
    assert await api.until(lambda: claim.reaction) == "👍"


async def test_words_to_someone_else_are_no_claim(bot, api, club, board, stine):
    club.say(stine, f"@{api.username}_fan kd", reply_to=board.message)
    await bot.idle()
    assert bot.games()[0]["rounds"][0]["claims"] == []
