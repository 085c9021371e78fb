"""What Telegram will not let us write, or is slow to."""

import logging

import pytest

from edbot.runtime import metrics
from edbot.store.models.telegram import Action
from edbot.telegram import addresses
from edbot.telegram.delivery import outbox
from edbot.telegram.screens import Button, Screen
from tests.support.haste import hasten
from tests.support.rigging import rig
from tests.support.table import labels
from tests.support.talk import Talk
from tests.telegram.nights.fridays import DAY, cards, plan, say


async def test_a_send_that_stalls_and_then_succeeds_gives_one_lobby(
    bot, api, club, stine, monkeypatch
):
    stall = api.fail("sendMessage", delay=35)
    club.say(stine, "/newgame")
    await api.until(lambda: stall.hits)
    await hasten(monkeypatch, 36)
    await bot.idle()
    assert club.messages == [await club.offers("Join")]


async def test_an_unanswered_send_is_repeated_after_60_s(bot, api, club, stine, monkeypatch):
    stall = api.fail("sendMessage", 504, delay=70)
    club.say(stine, "/newgame")
    await api.until(lambda: stall.hits)
    await hasten(monkeypatch, 55)
    assert bot.query("SELECT failures FROM sender_states") == [(0,)]
    await hasten(monkeypatch, 6)
    await api.until(lambda: bot.query("SELECT failures FROM sender_states") == [(1,)], 3)
    bot.skip(1)
    await club.offers("Join")
    await hasten(monkeypatch, 10)


@pytest.mark.parametrize(
    ("right", "command", "label"),
    [("photos", "/chart", "Photos"), ("documents", "/export", "Files")],
)
async def test_a_file_that_may_not_be_sent_is_explained_in_text(
    bot, club, stine, john, right, command, label
):
    await club.deal(stine, "rounds=6")
    await club.play([stine, john] * 3)
    await club.result()
    club.chat.forbidden = {right}
    reply = await club.ask(stine, command)
    assert "not allowed to send" in reply.text
    assert label in reply.text
    assert reply.reply_to.text == command


async def test_where_reactions_are_off_typed_claims_get_their_signs_in_one_message(
    bot, api, club, stine, john, mia, monkeypatch
):
    rig(monkeypatch, "AH 2H 2S 7D 9C KD 4S")
    board = await club.deal(stine, "6")
    await bot.idle()
    club.chat.reactions = False
    bot.skip(3)
    api.fail("sendMessage", 429, retry_after=2)
    club.say(john, "7d", reply_to=board.message)
    await api.until(lambda: api.counts["sendMessage", 429])
    await api.until(lambda: bot.query("SELECT id FROM outbox WHERE attempts = 0"))
    club.say(mia, "2h", reply_to=board.message)
    await api.until(lambda: "2h" in str(bot.query("SELECT content FROM outbox")))
    bot.skip(2)
    assert (await club.sees("👍")).text == "👎 John: 7d\n👍 Mia: 2h"


async def test_the_signs_are_of_the_last_ten_claims_and_quote_24_characters(bot, api, club, stine):
    board = await club.deal(stine)
    await bot.idle()
    club.chat.reactions = False
    api.fail("sendMessage", 429, retry_after=100)
    club.say(stine, "/help")
    await api.until(lambda: api.counts["sendMessage", 429])
    for _ in range(12):
        club.say(stine, "two of hearts ten of clubs", reply_to=board.message)
    await api.until(
        lambda: len(bot.query("SELECT 1 FROM receipts WHERE substr(key, 1, 5) = 'sign:'")) == 12
    )
    bot.skip(100)
    assert (await club.sees("🤔")).text.splitlines() == ["🤔 Stine: two of hearts ten of cl…"] * 10


async def test_a_challenge_whose_topic_was_deleted_posts_its_result_in_general(bot, api, stine):
    forum = api.group("Forum", admins=[stine], forum=True)
    topic = forum.open_topic()
    await Talk(api, forum, topic).ask(stine, "/challenge 1h")
    await bot.idle()
    forum.delete_topic(topic)
    bot.skip(3601)
    result = await Talk(api, forum).result()
    await bot.idle()
    assert forum.bot_messages == [result]


@pytest.mark.parametrize("told", [True, False], ids=["we are told", "we find out"])
async def test_someone_who_blocks_the_bot_gets_nothing_until_they_come_back(
    bot, api, john, private, caplog, told
):
    def call(tx):
        chat = addresses.find_chat(tx, john.id)
        outbox.post(tx, chat, Action.SEND, Screen("Come and play").stored())

    chat = private(john)
    await chat.ask(john, "/remind 12")
    await bot.idle()
    if told:
        chat.chat.block()
    else:
        chat.chat.bot_status = "kicked"
    await bot.idle()
    bot.skip(2 * 60 * 60 + 60)
    await api.until(
        lambda: bot.query("SELECT reminder_hour, remind_at FROM chats") == [(None, None)]
    )
    bot.transact(call)
    await bot.idle()
    assert api.counts["sendMessage", 403] == (0 if told else 1)
    assert not [record for record in caplog.records if record.levelno >= logging.WARNING]
    chat.chat.bot_status = "member"
    assert await chat.ask(john, "/help")


@pytest.mark.parametrize(
    ("command", "method", "status", "description", "told"),
    [
        ("/chart", "sendPhoto", 400, "CHAT_SEND_PHOTOS_FORBIDDEN", "turn on Photos"),
        ("/chart", "sendPhoto", 403, "CHAT_SEND_MEDIA_FORBIDDEN", "turn on Photos"),
        ("/export", "sendDocument", 400, "CHAT_SEND_DOCS_FORBIDDEN", "turn on Files"),
        ("/export", "sendDocument", 400, "NEVER_SEEN_BEFORE", "would not take that file"),
        ("/export", "sendDocument", 413, "Request Entity Too Large", "would not take that file"),
    ],
)
async def test_a_refused_file_is_told_in_text_whatever_the_wording(
    bot, api, club, stine, john, command, method, status, description, told
):
    await club.deal(stine, "rounds=6")
    await club.play([stine, john] * 3)
    await club.result()
    api.fail(method, status, description=description, times=None)
    club.say(stine, command)
    await api.until(lambda: told in club.messages[-1].text or bot.skip(1))
    assert club.messages[-1].reply_to.text == command


def sent_plain():
    return metrics.REGISTRY.get_sample_value("edbot_plain_texts_total")


async def post(bot, talk, screen):
    def posting(tx):
        outbox.post(tx, addresses.find_chat(tx, talk.chat.id), Action.SEND, screen.stored())

    bot.transact(posting)
    await bot.idle()
    return talk.messages[-1]


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<b>Tom &amp; &lt;i&gt;", "Tom & <i>"),
        ("<b>1 < 2</b>", "1 < 2"),
        (f'<tg-time unix="1" format="t">{"x" * 32}</tg-time>', "x" * 32),
        ("<b>a</b> " * 101, " ".join("a" * 101)),
    ],
    ids=["unclosed", "stray", "date", "many"],
)
async def test_refused_markup_goes_again_as_plain_text(bot, club, stine, caplog, html, text):
    await club.ask(stine, "/help")
    before = sent_plain()
    message = await post(bot, club, Screen(html, [[Button("Go", "go")]]))
    assert (message.text, labels(message)) == (text, ["Go"])
    assert sent_plain() == before + 1
    assert caplog.text.count("went as plain text") == 1


async def test_a_refused_button_does_not_take_the_text_with_it(bot, club, stine):
    await club.ask(stine, "/help")
    message = await post(bot, club, Screen("<b>Hello</b>", [[Button("Go", "x" * 65)]]))
    assert (message.text, message.buttons) == ("Hello", [])


async def test_a_board_that_is_refused_in_unknown_words_is_played_in_plain(bot, api, club, stine):
    await club.ask(stine, "/newgame")
    api.fail("editMessageText", 400, description="NEVER_SEEN_BEFORE")
    await club.press(stine, "Deal")
    board = await club.board(1)
    assert (await board.tap(stine, board.right[0])).text.startswith("✅")


async def test_a_muted_bot_does_not_try_plain_text(bot, api, club, stine):
    club.chat.forbidden = {"text messages"}
    club.say(stine, "/help")
    await bot.idle()
    assert api.counts["sendMessage", 400] == 1


async def test_a_card_too_old_to_delete_is_blanked_without_a_warning(bot, api, club, stine, caplog):
    old = await plan(bot, club, stine, "in 2h")
    old.date -= 3 * DAY
    new = await say(bot, club, stine, "/night")
    assert api.counts["deleteMessage", 400] == 1
    assert cards(club) == [new]
    assert "moved further down" in old.text
    assert not [record for record in caplog.records if record.levelno >= logging.WARNING]
