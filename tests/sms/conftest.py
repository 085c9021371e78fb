import pytest

from edbot.playground.twilio_api import TwilioApi
from edbot.rules.cards import table
from edbot.rules.deals import Deal
from edbot.rules.flips import Flip
from edbot.service.play.contests import opening
from tests.sms.texting import Handset, open_challenge

DAY = 24 * 60 * 60
ROUNDS = (
    "AH 2H 2S 7D 9C KD 4S",
    "AS 3H 5S 7D 9C KD 4S",
    "JOKER 4S 7H 10S JH KD KC",
)


@pytest.fixture
async def twilio():
    async with TwilioApi() as twilio:
        yield twilio


@pytest.fixture
def sms_settings():
    return {}


@pytest.fixture
def bot_settings(twilio, sms_settings, new_port):
    variables = twilio.connect(new_port(), "https://bot.example/game")
    return {
        name.removeprefix("EDBOT_").lower(): variables[name] for name in variables
    } | sms_settings


@pytest.fixture
def ada(twilio):
    return Handset(twilio, "+12025550171")


@pytest.fixture
def bo(twilio):
    return Handset(twilio, "+12025550172")


@pytest.fixture
async def code(bot, club, stine, monkeypatch):
    """Of an open challenge, whose three rounds are `ROUNDS`."""
    deals = [Deal(Flip(flip), table(cards)) for flip, cards in (r.split(" ", 1) for r in ROUNDS)]
    with monkeypatch.context() as patch:
        patch.setattr(opening, "fresh_deals", lambda *_: deals)
        return await open_challenge(club, stine, "7d 6 jokers rounds=3")


@pytest.fixture
async def dealt(ada, code):
    """Ada has joined that challenge, and is looking at its first round."""
    await ada.text(f"JOIN {code} Ada")
    return await ada.board()
