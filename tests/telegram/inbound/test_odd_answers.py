"""Whatever stands between us and Telegram can answer anything."""

import asyncio
import json
import logging

import pytest
from telegram.error import BadRequest, NetworkError

from edbot.errors import HostError
from edbot.telegram.client import Client, persist
from tests.support.bots import Bot
from tests.support.clock import Clock


def ok(result):
    return json.dumps({"ok": True, "result": result})


def refusal(**fields):
    return json.dumps({"ok": False, "description": "No"} | fields)


ODD = [
    *((status, "<html>No</html>") for status in (200, 400, 401, 403, 404, 429)),
    *((status, body) for status in (200, 502) for body in ("", "null", "[]", "7", "{}")),
    (200, refusal(error_code=401)),
    (200, '{"ok": true}'),
    (200, "[" * 9999),
    (400, refusal(description=7)),
    (429, refusal(parameters="soon")),
    (429, refusal(parameters={"retry_after": "soon"})),
    (400, refusal(parameters={"migrate_to_chat_id": "there"})),
    *((200, ok(result)) for result in (None, False, 7, "text", {}, [7], [{}], {"id": 1})),
]
CALLS = {
    "getUpdates": lambda client: client.next_page(None, 0),
    "getMe": lambda client: client.get_me(),
    "getWebhookInfo": lambda client: client.get_webhook_info(),
    "getChatMember": lambda client: client.get_chat_member(1, 2),
    "getChatAdministrators": lambda client: client.get_chat_administrators(1),
    "sendMessage": lambda client: client.send_message(1, "Hello"),
    "sendPhoto": lambda client: client.send_photo(1, b"picture"),
    "sendDocument": lambda client: client.send_document(1, b"file"),
    "editMessageText": lambda client: client.edit_message_text("Hello", 1, 2),
}


@pytest.fixture
async def client(api):
    client = Client(api.token, api.url)
    yield client
    await client.close_connections()


@pytest.mark.parametrize("method", CALLS)
async def test_any_odd_answer_to_any_call_is_a_passing_failure(api, client, method):
    for status, body in ODD:
        api.fail(method, status, body=body)
        with pytest.raises(NetworkError, match="not what the Bot API sends") as raised:
            await CALLS[method](client)
        assert not isinstance(raised.value, BadRequest)


@pytest.mark.parametrize(
    ("method", "status"), [("getMe", 401), ("getMe", 404), ("getUpdates", 401)]
)
async def test_a_token_that_telegram_itself_rejects_ends_the_bot(api, client, method, status):
    api.fail(method, status)
    with pytest.raises(HostError, match="rejects EDBOT_TOKEN"):
        await persist(lambda: CALLS[method](client), "call")


@pytest.mark.parametrize(
    ("status", "body"),
    [(404, "<html>"), (404, None), (502, "null"), (200, refusal()), (200, ok({"update_id": 1}))],
)
async def test_polling_goes_on_after_an_odd_answer(bot, api, club, stine, status, body):
    fault = api.fail("getUpdates", status, body=body)
    await club.ask(stine, "/help")
    await api.until(lambda: fault.hits)
    assert "Stine" in (await club.ask(stine, "/newgame")).text


@pytest.mark.parametrize("lacking", ["id", "first_name", "username"])
async def test_a_profile_that_lacks_a_field_gets_one_plain_line(api, sqlite_url, caplog, lacking):
    profile = {field: value for field, value in api.bot.to_json().items() if field != lacking}
    api.fail("getMe", 200, body=ok(profile), times=2)
    await (await Bot(api, sqlite_url).start()).stop()
    (line,) = [record for record in caplog.records if record.levelno >= logging.WARNING]
    assert "Cannot reach Telegram" in line.message
    assert "getMe" in line.message
    assert not line.exc_info


@pytest.mark.slow
@pytest.mark.parametrize("page", [[], [{"update_id": 7}]], ids=["its timeout", "its offset"])
async def test_a_server_that_ignores_a_part_of_the_poll_gets_half_a_second_between_polls(
    api, sqlite_url, page
):
    pauses = []

    class Noting(Clock):
        async def sleep(self, seconds, bell=None):
            if asyncio.current_task().get_coro().__qualname__ == "Polling.run":
                pauses.append(seconds)
            await super().sleep(min(seconds, 0.01), bell)

    api.fail("getUpdates", 200, body=ok(page), times=None)
    bot = await Bot(api, sqlite_url, Noting()).start()
    await api.until(lambda: len(pauses) > 30)
    await bot.stop()
    assert 0.4 < max(pauses) <= 0.5


async def test_updates_that_cannot_be_read_sink_no_other_on_their_page(
    bot, api, club, stine, caplog
):
    bot.may_complain = True
    await api.until(lambda: api.updates.polling)
    await bot.stop()
    api.updates.end_poll()
    await api.until(lambda: not api.updates.polling)  # or its last poll would be handed the update
    asked = club.say(stine, "/newgame").update
    broken = {"update_id": asked.id - 1, "message": {"text": "no id, date or chat"}}
    api.fail("getUpdates", 200, body=ok([None, broken, asked.to_json(), {"update_id": "x"}]))
    await bot.start()
    await club.offers("Deal")
    await bot.idle()
    assert asked.deliveries == 0, "it was taken from that page"
    assert caplog.text.count("cannot be read") == 3


async def test_half_an_emoji_in_a_name_does_not_spoil_the_page(api, client):
    page = [{"update_id": 7, "callback_query": {"from": {"first_name": "Stine \ud83c"}}}]
    api.fail("getUpdates", 200, body=ok(page))
    assert await client.next_page(None, 0) == page
