import pytest
from telegram.error import NetworkError, RetryAfter

from edbot.playground.botapi import BotApi, Fault, Limits, Message
from edbot.playground.botapi.errors import Allowance


@pytest.fixture
def limits():
    return Limits(group_rate=3)


def admitted(chats, times):
    allowance = Allowance(Limits())
    return sum(not allowance.spend(chat, time) for chat, time in zip(chats, times, strict=True))


def test_the_windows_slide():
    assert admitted([-1] * 60, range(60)) == 20
    assert admitted([-1] * 60, range(0, 180, 3)) == 60
    assert admitted([-1] * 40, [59] * 20 + [61] * 20) == 20


def test_a_private_chat_takes_one_a_second_and_a_short_burst():
    assert admitted([1] * 120, range(120)) == 120
    assert admitted([1] * 20, [0] * 20) == 8


def test_all_chats_share_thirty_a_second():
    assert admitted(range(1, 51), [0] * 50) == 30


@pytest.mark.filterwarnings("ignore::telegram.warnings.PTBDeprecationWarning")
async def test_sends_edits_and_deletes_count_but_toasts_and_reactions_do_not(
    api, client, group, stine
):
    said = group.say(stine, "2h")
    sent = await client.send_message(group.id, "Board")
    tap = group.tap(stine, group.messages[-1], data="a")
    await sent.edit_text("Edited")
    await sent.delete()
    await client.answer_callback_query(tap.id)
    await client.set_message_reaction(group.id, said.id, "👍")
    with pytest.raises(RetryAfter) as refusal:
        await client.send_message(group.id, "Too much")
    await client.send_message(api.group("Other").id, "Fine")
    api.skip(refusal.value.retry_after)
    await client.send_message(group.id, "Fine")
    assert [call.status for call in api.calls if call.status != 200] == [429]


@pytest.mark.parametrize("applied", [False, True])
@pytest.mark.parametrize("fault", [{"status": 502}, {"drop": True}])
async def test_a_fault_hits_one_chat_once(api, client, group, fault, applied):
    api.fail("sendMessage", chat=group, applied=applied, **fault)
    await client.send_message(api.group("Other").id, "Fine")
    with pytest.raises(NetworkError):
        await client.send_message(group.id, "Spoilt")
    await client.send_message(group.id, "Fine")
    assert [message.text for message in group.messages] == ["Spoilt"] * applied + ["Fine"]


async def test_a_hook_sees_every_call(api, client):
    api.fault_hook = lambda method, params: Fault(500) if method == "getMe" else None
    await client.get_webhook_info()
    with pytest.raises(NetworkError):
        await client.get_me()


async def test_a_long_run_can_bound_its_history(api, client):
    api.record_calls, api.keep_messages, api.calls = False, 2, []
    group = api.group("Club")
    for text in "abc":
        await client.send_message(group.id, text)
    assert [message.text for message in group.messages] == ["b", "c"]
    assert (api.calls, api.counts["sendMessage", 200]) == ([], 3)


async def test_a_vain_wait_shows_the_condition_and_the_chat():
    api = BotApi()
    group = api.group("Club")
    group.post(Message(group, api.bot, "Lobby"))
    with pytest.raises(TimeoutError, match=r"(?s)IndexError.*messages\[1\].*Lobby"):
        await api.until(lambda: group.messages[1], timeout=0)
