import asyncio

import pytest
from aiohttp import web
from twilio.base.exceptions import TwilioRestException
from twilio.request_validator import RequestValidator
from twilio.rest import Client
from twilio.twiml.messaging_response import MessagingResponse

from edbot.playground import loopback
from edbot.playground.twilio_api import TwilioApi, WebhookError

PHONE = "+12025550143"


@pytest.fixture
def forms():
    return []


@pytest.fixture
async def twilio(forms):
    """A stand-in whose webhook echoes every well-signed text."""

    async def echo(request):
        form = dict(await request.post())
        signature = request.headers.get("X-Twilio-Signature", "")
        if not RequestValidator(twilio.auth_token).validate(str(request.url), form, signature):
            return web.Response(status=403)
        forms.append(form)
        twiml = MessagingResponse()
        twiml.message(form["Body"])
        return web.Response(text=str(twiml), content_type="text/xml")

    runner, _ = await loopback.serve(echo)
    async with TwilioApi() as twilio:
        twilio.connect(runner.addresses[0][1])
        yield twilio
    await runner.cleanup()


async def send(twilio, body, token=None):
    client = Client(twilio.account_sid, token or twilio.auth_token)
    client.api.base_url = twilio.url
    return await asyncio.to_thread(client.messages.create, PHONE, from_=twilio.number, body=body)


async def test_a_text_is_signed_and_can_be_repeated(twilio, forms):
    assert await twilio.text(PHONE, "2h & <2s>") == ["2h & <2s>"]
    await twilio.text(PHONE, "2h & <2s>", sid=twilio.last_sid)
    assert forms[0] == forms[1]
    with pytest.raises(WebhookError, match="403"):
        await twilio.text(PHONE, "2h", signature="wrong")


async def test_sends_need_the_accounts_credentials(twilio):
    assert (await send(twilio, "Result")).status == "queued"
    with pytest.raises(TwilioRestException) as refusal:
        await send(twilio, "Forged", token="wrong")
    assert (refusal.value.status, twilio.inbox(PHONE)) == (401, ["Result"])


async def test_stop_blocks_every_text_until_start(twilio, forms):
    await twilio.text(PHONE, " stop ")
    with pytest.raises(TwilioRestException) as refusal:
        await send(twilio, "Blocked")
    assert (refusal.value.code, twilio.inbox(PHONE, "twiml")) == (21610, [])
    await twilio.text(PHONE, "HELP")
    await twilio.text(PHONE, "Start")
    await send(twilio, "Result")
    assert [form["Body"] for form in forms] == [" stop ", "Start"]
    assert (twilio.inbox(PHONE, "rest"), len(twilio.inbox(PHONE, "twilio"))) == (["Result"], 3)


@pytest.mark.parametrize("applied", [False, True])
async def test_a_send_can_fail_before_or_after_it_takes_effect(twilio, applied):
    twilio.fail(503, applied=applied)
    with pytest.raises(TwilioRestException):
        await send(twilio, "Spoilt")
    await send(twilio, "Fine")
    assert twilio.inbox(PHONE) == ["Spoilt"] * applied + ["Fine"]


@pytest.mark.parametrize(
    ("number", "text", "is_back"),
    [
        ("+12025550100", "yes", True),
        ("+12025550100", "yes please", False),
        ("+12025550100", "Start!", False),
        ("+18005550100", "yes", False),
    ],
)
async def test_only_its_own_words_opt_in(twilio, number, text, is_back):
    twilio.number = number
    await twilio.text(PHONE, "STOP")
    await twilio.text(PHONE, text)
    assert (PHONE not in twilio.opted_out) == is_back


async def test_what_was_sent_to_a_number_can_be_listed(twilio):
    await twilio.text(PHONE, "Echo")
    await twilio.text("+12025550144", "Another's")
    await send(twilio, "Result")
    client = Client(twilio.account_sid, twilio.auth_token)
    client.api.base_url = twilio.url
    listed = await asyncio.to_thread(client.messages.list, to=PHONE)
    assert [(message.body, message.direction) for message in listed] == [
        ("Result", "outbound-api"),
        ("Echo", "outbound-reply"),
    ]
