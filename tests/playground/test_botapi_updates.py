import asyncio

import pytest
from aiohttp import web
from telegram.error import BadRequest, Conflict

from edbot.playground import loopback
from edbot.playground.botapi import Hop
from edbot.playground.botapi.updates import UpdateQueue


def texts(updates):
    return [update.message.text for update in updates]


@pytest.fixture
def chat(api, stine):
    return api.private(stine)


class Receiver:
    """A webhook that refuses the tap data in `refused`."""

    def __init__(self):
        self.attempts, self.accepted, self.refused = [], [], set()

    async def handle(self, request):
        data = (await request.json())["callback_query"]["data"]
        self.attempts.append((data, request.path))
        self.secret = request.headers.get("X-Telegram-Bot-Api-Secret-Token")
        if data in self.refused:
            return web.Response(status=503)
        self.accepted.append(data)
        return web.Response()


@pytest.fixture
async def receiver(api):
    api.webhook.first_delay = api.webhook.max_delay = 0.01
    receiver = Receiver()
    runner, receiver.url = await loopback.serve(receiver.handle)
    yield receiver
    await runner.cleanup()


@pytest.fixture
async def board(client, group):
    await client.send_message(group.id, "Board")
    return group.messages[0]


async def test_updates_come_again_until_a_higher_offset_confirms_them(api, client, chat, stine):
    for text in "abc":
        chat.say(stine, text)
    first = await client.get_updates(limit=2)
    assert texts(first) == ["a", "b"]
    api.skip(1)
    assert texts(await client.get_updates()) == ["a", "b", "c"]
    assert texts(await client.get_updates(first[-1].update_id + 1)) == ["c"]
    assert texts(await client.get_updates()) == ["c"]


async def test_a_second_long_poll_ends_the_first_and_gets_the_news(api, client, chat, stine):
    async with type(client)(api.token, base_url=f"{api.url}/bot") as rival:
        first = asyncio.create_task(client.get_updates(timeout=30))
        await api.until(lambda: api.updates.polling)
        second = asyncio.create_task(rival.get_updates(timeout=30))
        with pytest.raises(Conflict, match="other getUpdates"):
            await first
        chat.say(stine, "a")
        assert texts(await second) == ["a"]


async def test_allowed_updates_is_kept_until_changed(client, chat, stine):
    await client.get_updates(allowed_updates=["message"])
    await client.get_updates()
    chat.edit(chat.say(stine, "a"), "b")
    assert texts(await client.get_updates()) == ["a"]


async def test_uncollected_taps_expire_before_messages(api, client, group, stine, board):
    group.tap(stine, board, data="a")
    group.say(stine, "/score")
    api.skip(151)
    assert texts(await client.get_updates()) == ["/score"]


async def test_a_tap_on_a_deleted_message_carries_an_inaccessible_one(client, group, stine, board):
    group.delete(board)
    group.tap(stine, board, data="a")
    [update] = await client.get_updates()
    assert not update.callback_query.message.is_accessible


async def test_a_confirmed_update_can_be_repeated_and_ids_can_restart(api, client, chat, stine):
    said = chat.say(stine, "a")
    [update] = await client.get_updates()
    offset = update.update_id + 1
    assert await client.get_updates(offset) == ()
    api.redeliver(said)
    assert await client.get_updates(offset) == (update,)
    api.restart_update_ids()
    chat.say(stine, "b")
    [lower] = await client.get_updates(offset)
    assert lower.update_id < update.update_id


async def test_a_failing_delivery_holds_up_only_its_own_user(
    api, client, group, stine, board, receiver
):
    await client.set_webhook(receiver.url, secret_token="s3cret")
    receiver.refused.add("first")
    group.tap(stine, board, data="first")
    group.tap(stine, board, data="second")
    group.tap(api.user("John"), board, data="john")
    await api.until(lambda: receiver.accepted and len(receiver.attempts) > 4)
    assert "503" in (await client.get_webhook_info()).last_error_message
    receiver.refused.clear()
    await api.until(lambda: not api.updates.pending)
    assert (receiver.accepted, receiver.secret) == (["john", "first", "second"], "s3cret")


async def test_switching_modes_loses_no_update(api, client, group, stine, board, receiver):
    group.tap(stine, board, data="early")
    group.tap(stine, board, data="refused")
    receiver.refused.add("refused")
    await client.set_webhook(receiver.url)
    await api.until(lambda: len(receiver.attempts) > 1)
    with pytest.raises(Conflict, match="webhook is active"):
        await client.get_updates()
    await client.delete_webhook()
    assert receiver.accepted == ["early"]
    assert [update.callback_query.data for update in await client.get_updates()] == ["refused"]


async def test_a_route_redirects_and_repeats(api, client, group, stine, board, receiver):
    api.webhook.route = lambda update: [Hop(receiver.url + "/a"), Hop(receiver.url + "/b", 0.01)]
    await client.set_webhook(receiver.url)
    group.tap(stine, board, data="tap")
    await api.until(lambda: not api.updates.pending)
    assert sorted(receiver.attempts) == [("tap", "/a"), ("tap", "/b")]


async def test_a_webhook_needs_a_web_url_and_a_plain_secret(client, receiver):
    with pytest.raises(BadRequest, match="https url"):
        await client.set_webhook(receiver.url.replace("http", "ftp"))
    with pytest.raises(BadRequest, match="unallowed characters"):
        await client.set_webhook(receiver.url, secret_token="two words")


async def test_an_offset_repeated_within_half_a_second_gets_one_update():
    now = 0.0
    queue = UpdateQueue(lambda: now)
    for _ in range(3):
        queue.push("message", {}, ("chat", 1))
    sizes = []
    for now in (0.0, 0.49, 1.0):  # noqa: B007
        sizes.append(len(await queue.poll(0, limit=100, timeout=0)))
    assert sizes == [3, 1, 3]
