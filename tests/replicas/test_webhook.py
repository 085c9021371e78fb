import asyncio
import gzip
import json
from io import BytesIO

import pytest

from edbot.store.postgres import WRITE_LOCK
from tests.support.fleet import SECRET, eventually

HEADER = "X-Telegram-Bot-Api-Secret-Token"


@pytest.fixture
async def replica(fleet, api):
    (replica,) = await fleet.start(1)
    await api.until(lambda: api.webhook.url)
    return replica


@pytest.fixture
def post(http, replica):
    async def post(body, headers=None):
        data = json.dumps(body).encode() if isinstance(body, dict) else body
        data = BytesIO(data) if isinstance(data, bytes) else data
        headers = {HEADER: SECRET} if headers is None else headers
        async with http.post(replica.hop().url, data=data, headers=headers) as response:
            return response.status, await response.read()

    return post


@pytest.fixture
def undelivered(api, replica):
    """Makes an update, and leaves its delivery to the test."""

    def undelivered(act):
        api.webhook.stop()
        return act().update.to_json()

    return undelivered


async def handled(fleet):
    return (await fleet.query("SELECT count(*) FROM receipts"))[0][0]


async def test_the_bot_registers_its_address_and_plays_a_game(api, replica, club, stine):
    assert api.webhook.url == "https://bot.example/telegram"
    await club.deal(stine, "rounds=2")
    await club.play([stine, stine])
    await club.result()
    assert not any(method == "getUpdates" for method, _ in api.counts)


async def test_a_missing_or_wrong_secret_gets_403_and_changes_nothing(
    fleet, post, undelivered, group, stine
):
    update = undelivered(lambda: group.say(stine, "/newgame"))
    for secret in ("", "wrong", SECRET[:-1], SECRET + "x", SECRET.upper(), "hemmelig-nøgle"):
        assert (await post(update, {HEADER: secret}))[0] == 403, secret
    assert (await post(update, {}))[0] == 403
    assert await handled(fleet) == 0
    assert (await post(update))[0] == 200
    assert await handled(fleet) == 1


async def test_a_body_over_one_megabyte_gets_413_whether_or_not_it_says_its_length(post):
    async def streamed(body):
        yield body

    largest = b'{"update_id": 1}'.ljust(1_000_000)
    for send in (bytes, streamed):
        assert (await post(send(largest)))[0] == 200
        assert (await post(send(largest + b" ")))[0] == 413


async def test_a_malformed_body_gets_400(fleet, post):
    bodies = [
        *(b"", b"{", b"null", b"7", b'"text"', b"[]", b"[{}]", b"{}", b"\xff\xfe\x00", b"[" * 9999),
        {"update_id": "7"},
        {"update_id": 2**63},
    ]
    for body in bodies:
        assert (await post(body))[0] == 400, body
    assert await handled(fleet) == 0


async def test_an_update_that_cannot_be_read_gets_200_or_it_would_come_for_a_day(
    fleet, replica, post
):
    bodies = [
        {"update_id": 7, "message": "hello"},
        {"update_id": 7, "message": {"text": "no id, date or chat"}},
        {"update_id": 7, "callback_query": {"id": "1"}},
    ]
    for body in bodies:
        assert (await post(body))[0] == 200, body
    assert await handled(fleet) == 0
    assert replica.log.read_text().count("Skipped update 7, which cannot be read") == 3


async def test_a_compressed_body_gets_400_be_it_whole_or_damaged(post):
    headers = {HEADER: SECRET, "Content-Encoding": "gzip"}
    for body in (gzip.compress(b'{"update_id": 7}'), b"not gzip"):
        assert (await post(body, headers))[0] == 400


async def test_a_delivery_that_breaks_off_is_no_error(fleet, replica, post):
    _, wire = await asyncio.open_connection("127.0.0.1", replica.port.number)
    head = f"POST /telegram HTTP/1.1\r\nHost: bot\r\n{HEADER}: {SECRET}\r\nContent-Length: 99\r\n"
    wire.write(f"{head}\r\n{{".encode())
    await post({"update_id": 1})
    wire.close()
    await post({"update_id": 2})
    assert "ERROR" not in replica.log.read_text()


async def test_200_and_the_toast_wait_for_the_commit(fleet, post, undelivered, club, stine):
    board = await club.deal(stine)
    taps = []
    update = undelivered(lambda: taps.append(board.tap(stine, board.right[0])) or taps[0])
    async with fleet.connect() as connection:
        await connection.execute("SELECT pg_advisory_lock(%s)", [WRITE_LOCK])
        answer = asyncio.create_task(post(update))
        await connection.execute("SELECT pg_sleep(1)")
        assert not answer.done()
        assert not taps[0].answers
    assert await answer == (200, b""), "the toast goes through the Bot API"
    assert await fleet.query("SELECT verdict FROM claims") == [("right",)]
    assert (await taps[0]).text.startswith("✅")


async def test_a_commit_whose_answer_is_lost_gets_503_and_then_its_first_verdict(
    fleet, api, replica, club, stine
):
    board = await club.deal(stine)
    (other,) = await fleet.start(1)
    fleet.serving = [other]
    await api.until(lambda: not api.updates.pending)
    cut = asyncio.create_task(other.wire.cut_after_commit())
    tap = board.tap(stine, board.right[0])
    await cut
    assert (await tap).text.startswith("✅")
    assert tap.update.deliveries == 2
    assert "503" in api.webhook.to_json()["last_error_message"]
    assert fleet.games()[0]["players"][0]["score"] == 1


async def test_an_overloaded_bot_answers_503_at_once_and_recovers(fleet, replica, post):
    async def accepted():
        return (await post({"update_id": 0}))[0] == 200

    # On a busy machine, the wait for the database can run out before the flood has arrived.
    for _ in range(4):
        replica.wire.silence()
        flood = [asyncio.create_task(post({"update_id": number})) for number in range(1600)]
        first = await next(asyncio.as_completed(flood))
        replica.wire.mend()
        assert {status for status, _ in await asyncio.gather(*flood)} <= {200, 503}
        await eventually(accepted)
        if first != (503, b"The database is away."):
            break
    assert first == (503, b"Overloaded.")


async def test_a_database_that_has_fallen_silent_gets_503(replica, post):
    replica.wire.silence()
    assert await post({"update_id": 1}) == (503, b"The database is away.")


async def test_switching_modes_both_ways_loses_no_tap(fleet, api, replica, club, stine):
    await club.deal(stine, "rounds=3")
    taken = 0
    for number, mode in enumerate(["polling", "webhook", "polling"], 1):
        board = await club.board(number)
        await replica.stop()
        taps = [board.tap(stine, card) for card in board.right]
        replica.settings["mode"] = mode
        await replica.start()
        assert [(await tap).text[0] for tap in taps] == ["✅"] * len(taps)
        assert bool(api.webhook.url) == (mode == "webhook")
        taken += len(taps)
    await club.result()
    assert fleet.games()[0]["players"][0]["score"] == taken
