"""Inline and guest messages, with the test playing the bot's part."""

import asyncio

import pytest
from telegram import (
    Bot,
    InlineQueryResultArticle,
    InlineQueryResultsButton,
    InputTextMessageContent,
    SwitchInlineQueryChosenChat,
)
from telegram import InlineKeyboardButton as Key
from telegram import InlineKeyboardMarkup as Keys
from telegram.error import BadRequest, RetryAfter

from edbot.playground.botapi import BotApi, Limits

JOIN = Key("Join", callback_data="join")
LINK = Key("Beat my run", url="https://t.me/bot?start=x")


def article(*keys, id="race", title="Race", text="<b>Lobby</b>"):
    content = InputTextMessageContent(text, "HTML")
    return InlineQueryResultArticle(id, title, content, Keys([keys]) if keys else None)


async def posted(client, chat, user, *keys):
    query = chat.query(user)
    await client.answer_inline_query(query.id, [article(*keys)], cache_time=0)
    return query.choose()


@pytest.fixture
def john(api):
    return api.user("John")


@pytest.fixture
def chat(api, stine, john):
    return api.friends(stine, john)


async def test_a_result_is_posted_tapped_and_edited_with_no_chat_to_see(client, chat, stine, john):
    query = chat.query(stine, "q" * 257)
    [update] = await client.get_updates()
    assert (update.inline_query.query, update.inline_query.chat_type) == ("q" * 256, "private")
    await update.inline_query.answer(
        [article(JOIN)], button=InlineQueryResultsButton("Hi", None, "a")
    )
    assert (await query).button == {"text": "Hi", "start_parameter": "a"}
    lobby = query.choose()
    chat.tap(john, lobby, "Join")
    [update] = await client.get_updates(update.update_id + 1)
    tap = update.callback_query
    assert (tap.message, tap.inline_message_id) == (None, lobby.inline_id)
    assert tap.chat_instance != str(chat.id)
    assert await tap.edit_message_text("Round 1") is True
    assert (lobby.sender, lobby.text, lobby.buttons) == (stine, "Round 1", [])
    with pytest.raises(BadRequest, match="Chat not found"):
        await client.send_message(chat.id, "Hi")


async def test_a_group_with_the_bot_also_tells_it_of_the_message(client, group, stine):
    lobby = await posted(client, group, stine, JOIN)
    await client.send_message(group.id, "Board", reply_markup=Keys([[JOIN]]))
    for message in group.messages:
        group.tap(stine, message, "Join")
    asked, told, inline, ordinary = await client.get_updates()
    assert (asked.inline_query.chat_type, told.message.via_bot.id) == ("group", client.id)
    assert inline.callback_query.chat_instance == ordinary.callback_query.chat_instance
    with pytest.raises(BadRequest, match="can't be edited"):
        await client.edit_message_text("Round 1", group.id, lobby.id)


async def test_answers_are_cached_for_everyone_unless_personal(api, client, chat, stine, john):
    await client.answer_inline_query(chat.query(stine, "a").id, [article(JOIN)])
    await client.answer_inline_query(chat.query(stine, "b").id, [article()], is_personal=True)
    api.skip(290)
    assert [bool(chat.query(john, text).update) for text in "ab"] == [False, True]
    assert chat.query(stine, "b").choose().inline_id is None
    assert chat.query(john, "a").choose().inline_id != chat.query(john, "a").choose().inline_id
    api.skip(10)
    assert chat.query(john, "a").update


@pytest.mark.parametrize(
    ("results", "refusal"),
    [
        ([article(id=str(n)) for n in range(51)], "too_much"),
        ([article(), article()], "id_duplicate"),
        ([article(id="æ" * 32 + "a")], "id_invalid"),
        ([article(title="")], "title_empty"),
        ([article(text="<b>")], "parse entities"),
        ([article(Key("a", callback_data="a" * 65))], "data_invalid"),
    ],
)
async def test_bad_results_are_refused_and_can_be_put_right(client, chat, stine, results, refusal):
    query = chat.query(stine)
    with pytest.raises(BadRequest, match=refusal):
        await client.answer_inline_query(query.id, results)
    await client.answer_inline_query(query.id, [article(id=f"{n:64}") for n in range(50)])
    assert len((await query).results) == 50


async def test_a_query_takes_one_answer_within_twenty_seconds(api, client, chat, stine):
    timely, late = chat.query(stine, "a"), chat.query(stine, "b")
    api.skip(15)
    await client.answer_inline_query(timely.id, [])
    api.skip(5)
    for query in (timely, late):
        with pytest.raises(BadRequest, match="too old"):
            await client.answer_inline_query(query.id, [])


async def test_a_query_that_nobody_fetches_is_dropped_after_30_s(api, client, chat, stine):
    chat.query(stine)
    api.skip(25)
    assert await client.get_updates()
    api.skip(5)
    assert not await client.get_updates()


async def test_only_the_kinds_of_update_asked_for_arrive(api, client, chat, stine):
    await client.get_updates(allowed_updates=["message", "callback_query"])
    chat.query(stine)
    chat.say(stine, f"@{api.username}")
    assert not await client.get_updates()


async def test_inline_edits_have_errors_of_their_own(client, chat, stine):
    lobby = await posted(client, chat, stine, JOIN)
    with pytest.raises(BadRequest, match="not modified"):
        await client.edit_message_text(
            lobby.html, None, None, lobby.inline_id, "HTML", reply_markup=Keys([[JOIN]])
        )
    with pytest.raises(BadRequest, match="Invalid inline message identifier"):
        await client.edit_message_text("Hi", inline_message_id="nonsense")
    chat.delete(lobby)
    with pytest.raises(BadRequest, match="Message_id_invalid"):
        await client.edit_message_text("Hi", inline_message_id=lobby.inline_id)


@pytest.mark.slow
async def test_a_slow_inline_edit_is_overtaken(api, client, chat, stine):
    lobby = await posted(client, chat, stine, JOIN)
    slow = api.fail("editMessageText", chat=chat, delay=1)
    first = asyncio.create_task(client.edit_message_text("1", inline_message_id=lobby.inline_id))
    await api.until(lambda: slow.hits)
    async with Bot(api.token, base_url=f"{api.url}/bot") as second:
        await second.edit_message_text("2", inline_message_id=lobby.inline_id)
    await first
    assert lobby.text == "1"


async def test_inline_edits_share_their_chats_allowance():
    async with (
        BotApi(Limits(group_rate=2)) as api,
        Bot(api.token, base_url=f"{api.url}/bot") as client,
    ):
        group = api.group("Club")
        lobby = await posted(client, group, api.user("Stine"), JOIN)
        await client.send_message(group.id, "Hello")
        await client.edit_message_text("1", inline_message_id=lobby.inline_id)
        with pytest.raises(RetryAfter):
            await client.edit_message_text("2", inline_message_id=lobby.inline_id)


async def test_a_mention_summons_the_bot_as_a_guest(api, client, chat, stine, john):
    chat.say(stine, "/newgame")
    chat.say(stine, f"@{api.username} quick")
    [update] = await client.get_updates()
    summons = update.guest_message
    assert summons.chat.id == john.id
    sent = await client.answer_guest_query(summons.guest_query_id, article(JOIN))
    [lobby] = chat.bot_messages
    assert chat.tap(john, lobby, "Join").to_json()["inline_message_id"] == sent.inline_message_id
    with pytest.raises(BadRequest, match="too old"):
        await client.answer_guest_query(summons.guest_query_id, article(JOIN))


async def test_both_modes_can_be_switched_off(api, client, chat, stine):
    assert (client.bot.supports_inline_queries, client.bot.supports_guest_queries) == (True, True)
    api.inline_mode = api.guest_mode = False
    me = await client.get_me()
    assert (me.supports_inline_queries, me.supports_guest_queries) == (False, False)
    assert chat.say(stine, f"@{api.username}").update is None
    with pytest.raises(ValueError, match="Inline mode is off"):
        chat.query(stine)


async def test_switch_buttons_come_back_as_they_were_sent(client, group):
    chosen = SwitchInlineQueryChosenChat("duel", allow_user_chats=True, allow_group_chats=True)
    row = [
        Key("Any", switch_inline_query=""),
        Key("Here", switch_inline_query_current_chat="easy"),
        Key("Some", switch_inline_query_chosen_chat=chosen),
    ]
    sent = await client.send_message(group.id, "Play", reply_markup=Keys([row]))
    assert sent.reply_markup.to_dict() == Keys([row]).to_dict()
    assert [key.inline_query for key in group.messages[0].buttons[0]] == ["", "easy", "duel"]


async def test_one_callback_button_costs_a_forward_its_keyboard(client, group, chat, stine):
    again = Key("Again", switch_inline_query="")
    for row in ([LINK], [LINK, JOIN], [LINK, again]):
        await client.send_message(group.id, "Duel", reply_markup=Keys([row]))
    await posted(client, group, stine, LINK, again)
    forwards = [chat.forward(stine, message) for message in group.messages]
    assert [sum(map(len, each.buttons)) for each in forwards] == [1, 0, 0, 2]
    twice = group.forward(stine, forwards[0])
    assert twice.buttons == forwards[0].buttons
    assert twice.to_json()["forward_origin"]["sender_user"]["id"] == client.id
