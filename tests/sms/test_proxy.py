"""Reaching Twilio from behind a proxy."""

import pytest

from tests.support.https import Https


@pytest.fixture
async def https(twilio, monkeypatch, tmp_path):
    async with Https(twilio.url, monkeypatch, tmp_path) as https:
        monkeypatch.setattr("certifi.where", lambda: https.roots)
        monkeypatch.setenv("HTTPS_PROXY", f"http://{https.proxy}")
        yield https


@pytest.fixture
def sms_settings(https):
    return {"twilio_api_url": https.url}


async def test_a_text_goes_through_the_proxy_and_trusts_the_roots_of_certifi(
    api, bot, twilio, https, club, stine, dealt
):
    await club.close_challenge(stine)
    bot.clock.run()
    await api.until(lambda: [text for text in twilio.texts if text.via == "rest"])
    assert [head.split()[:2] for head in https.heads] == [["CONNECT", https.url[8:]]]
