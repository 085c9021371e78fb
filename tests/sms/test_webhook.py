import asyncio
import subprocess
import sys

import aiohttp
import pytest
from twilio.request_validator import RequestValidator

from edbot.playground.twilio_api import WebhookError
from edbot.store.database import DatabaseAway
from tests.sms.texting import spent
from tests.support.bots import environment
from tests.support.erasure import everything_stored, holders


async def post(twilio, form, *, url=None, token=None, sent=None):
    """A delivery that the stand-in would not make: (status, body)."""
    form = {"MessageSid": "SM1", "From": "+12025550171"} | form
    validator = RequestValidator(token or twilio.auth_token)
    headers = {"X-Twilio-Signature": validator.compute_signature(url or twilio.signed_url, form)}
    data = form | (sent or {})
    async with aiohttp.request("POST", twilio.webhook_url, data=data, headers=headers) as response:
        return response.status, await response.text()


async def test_a_missing_or_wrong_signature_gets_403_and_changes_nothing(bot, twilio, ada, dealt):
    await bot.idle()
    before = everything_stored(bot)
    for signature in ("", "AAAA", "é" * 28):
        with pytest.raises(WebhookError) as refused:
            await ada.text("2h", signature=signature)
        assert refused.value.status == 403
    for how in ({"token": "another"}, {"url": twilio.webhook_url}, {"sent": {"Body": "FORGET"}}):
        assert (await post(twilio, {"Body": "2h"}, **how))[0] == 403
    assert everything_stored(bot) == before
    assert "Right, +1." in (await post(twilio, {"Body": "2h", "NewField": ""}))[1]


async def test_a_signed_request_that_is_no_text_gets_400(bot, twilio):
    for form in ({"MessageSid": ""}, {"From": ""}, {"From": "+1\x00"}):
        assert (await post(twilio, {"Body": "DAILY"} | form))[0] == 400


async def test_a_repeated_text_gets_the_same_answer_and_counts_once(bot, ada, dealt):
    replies = await asyncio.gather(*(ada.text("2h", sid="SM7") for _ in range(5)))
    await ada.text("kd")
    await bot.restart()
    assert {*replies, await ada.text("2h", sid="SM7")} == {replies[0]}
    assert replies[0].startswith("Right, +1. R2/3")
    assert bot.query("SELECT cards FROM seats") == [(2,)]
    assert spent(bot) == 4


@pytest.mark.slow
async def test_a_text_waits_out_a_short_outage_and_a_long_one_gets_503(
    bot, ada, dealt, monkeypatch
):
    def away(_connection):
        raise DatabaseAway("gone")

    bot.may_complain = True
    with monkeypatch.context() as outage:
        outage.setattr(bot.database, "lock", away)
        with pytest.raises(WebhookError, match="503"):
            await ada.text("7d")
        waiting = asyncio.create_task(ada.text("2h"))
        await asyncio.sleep(0.3)
    assert (await waiting).startswith("Right, +1. R2/3")


async def test_stop_silences_a_number_until_start(bot, ada, dealt):
    assert await ada.text("Stop") is None
    await bot.restart(downtime=2 * 24 * 60 * 60)
    assert await ada.text("2h") is None
    assert await ada.text("START") is None
    assert (await ada.board()).round == 1


@pytest.mark.parametrize(("stop", "start"), [("Stop.", "Start!"), ("STOP!!", "yes please")])
async def test_words_that_twilio_does_not_know_are_answered_by_the_bot(
    twilio, ada, dealt, stop, start
):
    assert "no more texts" in await ada.text(stop)
    assert await ada.text("DEAL") is None
    assert "Text DAILY" in await ada.text(start)
    assert (await ada.board()).round == 1
    assert twilio.inbox(ada.number, "twilio") == []


@pytest.mark.parametrize("stops", [["STOP"], ["stop please", "STOP"], ["STOP", "stop please"]])
async def test_nothing_is_played_unseen_while_twilios_opt_out_stands(bot, ada, dealt, stops):
    for text in (*stops, "yes please", "Start!", "START\nSent from my phone"):
        await ada.text(text)
    assert await ada.text("2h") is None
    assert bot.query("SELECT * FROM claims") == []
    await ada.text("yes")
    assert (await ada.board()).round == 1


@pytest.mark.parametrize("sms_settings", [{"twilio_number": "+18005550100"}])
async def test_yes_does_not_restart_a_toll_free_number(twilio, ada, dealt):
    twilio.number = "+18005550100"
    await ada.text("STOP")
    await ada.text("YES")
    assert await ada.text("DEAL") is None


async def test_stop_holds_for_a_number_that_never_played(bot, ada):
    await ada.text("UNSUBSCRIBE")
    assert await ada.text("DAILY") is None
    assert spent(bot) == 0


async def test_help_is_answered_unless_twilio_has_done_so(bot, twilio):
    assert "STOP ends all texts" in (await post(twilio, {"Body": "HELP"}))[1]
    answered = {"MessageSid": "SM2", "Body": "HELP", "OptOutType": "HELP"}
    assert "<Message" not in (await post(twilio, answered))[1]


async def test_the_hosts_own_opt_out_word_is_honoured(bot, twilio, ada):
    await post(twilio, {"Body": "AFMELD", "OptOutType": "STOP"})
    assert await ada.text("DAILY") is None


@pytest.mark.slow
async def test_a_number_and_a_name_are_each_stored_once_and_forget_erases_them(
    api, bot, club, stine, ada, code, dealt, caplog
):
    await ada.text(f"JOIN {code} Lovelace")
    await ada.text((await ada.board()).right[0])
    await club.close_challenge(stine)
    await api.until(lambda: ada.results)
    assert "Lovelace" in await ada.text("TOP")
    digits = ada.number[2:]
    assert (holders(bot, digits), holders(bot, "Lovelace")) == (["phones"], ["players"])
    assert digits not in repr([bot.games(), caplog.text, [m.text for m in club.messages]])

    assert await ada.text("FORGET") == "Your name and number are erased."
    assert not holders(bot, digits, "Lovelace")
    assert [(p["name"], p["cards"]) for p in bot.games()[0]["players"]] == [(None, 1)]


@pytest.mark.slow
async def test_forget_buys_no_second_attempt(ada, code, dealt):
    await ada.text("FORGET")
    assert await ada.text(f"JOIN {code} Ada") == "This phone has had its attempt at that game."


@pytest.mark.slow
def test_twilio_is_not_loaded_until_sms_is_on():
    loaded = "import sys, edbot.app; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", loaded], env=environment()).split()
    assert b"edbot.app" in modules
    assert not {b"twilio", b"phonenumbers", b"edbot.sms"} & set(modules)
