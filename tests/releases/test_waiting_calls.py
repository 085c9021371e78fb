"""What revision 0018 left waiting to be sent."""

import json
from contextlib import closing

import pytest
from sqlalchemy import text

from edbot.playground.botapi.messages import Message
from edbot.store import schema
from edbot.store.database import Database
from tests.support.bots import Bot
from tests.support.clock import START

HOUR = 3600


@pytest.fixture
def left_waiting(database_url, john):
    def leave(*statements, call=None, button="1:kn", priority=3, not_before=None):
        content = {"text": "As worded", "keyboard": [[["Go", button, None, None]]]}
        content |= {"call": call, "group": 2} if call else {}
        chats = (
            "INSERT INTO chats (id, is_group, telegram_id, title, defaults, time_zone,"
            " next_write_at, boards_in_a_row, failures) VALUES"
            f" (1, false, {john.id}, NULL, '', 'UTC', 0, 0, 0),"
            " (2, true, -5, 'Den', '', 'UTC', 0, 0, 0)"
        )
        player = f"INSERT INTO players (id, name, telegram_id) VALUES (1, 'John', {john.id})"
        outgoing = text(
            "INSERT INTO outbox (chat_id, topic, action, content, urgent, priority, not_before,"
            " attempts, created_at) VALUES (1, 0, 'send', :content, false, :priority, :at, 0, :now)"
        ).bindparams(priority=priority, at=not_before, now=START)
        with closing(Database(database_url)) as database, database.engine.begin() as connection:
            schema.upgrade(connection, "0018")
            for statement in (chats, player, *statements):
                connection.exec_driver_sql(statement)
            connection.exec_driver_sql(
                str(
                    outgoing.bindparams(content=json.dumps(content)).compile(
                        connection, compile_kwargs={"literal_binds": True}
                    )
                )
            )

    return leave


@pytest.fixture
def heard(api, database_url, john, private):
    async def after(downtime):
        private(john).chat.members.add(john)
        private(john).say(john, "/help")
        bot = Bot(api, database_url)
        bot.skip(downtime)
        try:
            await (await bot.start()).idle()
        finally:
            await bot.stop()
        return " ".join(message.text for message in private(john).messages)

    return after


NIGHT = (
    "INSERT INTO nights (chat_id, topic, games, options, starts_at, empty_nights, version)"
    f" VALUES (2, 0, 1, '', {int(START) + 600}, 0, 0)"
)


@pytest.mark.parametrize(
    ("nights", "downtime", "is_sent"), [([NIGHT], 60, True), ([NIGHT], 600, False), ([], 60, False)]
)
async def test_a_nights_call_holds_until_it_starts(left_waiting, heard, nights, downtime, is_sent):
    left_waiting(*nights, call="night")
    words = await heard(downtime)
    assert ("You have a seat" in words, "As worded" in words) == (is_sent, False)


@pytest.mark.parametrize(("downtime", "is_sent"), [(HOUR, True), (3 * HOUR, False)])
async def test_a_reminder_holds_for_3_hours(left_waiting, heard, downtime, is_sent):
    left_waiting(button="1:dp", priority=2)
    assert ("daily game is waiting" in await heard(downtime)) == is_sent


async def test_a_result_goes_out_as_it_was_worded(left_waiting, heard):
    left_waiting(button="1:vr:1-seal:2")
    assert "As worded" in await heard(HOUR)


@pytest.mark.parametrize(
    ("action", "shown", "words"),
    [
        ("send", "card", "Nobody is in yet"),
        ("edit", "card", "Nobody is in yet"),
        ("edit", "begun", "Game night is over"),  # no tournament is running there
        ("send", "missed", "Game night was skipped"),
    ],
)
async def test_a_nights_message_is_drawn(api, left_waiting, heard, stine, action, shown, words):
    den = api.group("Den", admins=[stine])
    old = den.post(Message(den, api.bot, "As drawn"))
    left_waiting(
        f"UPDATE chats SET telegram_id = {den.id}, due_at = {START} WHERE id = 2",
        NIGHT,
        f"UPDATE nights SET message_id = {old.id if shown == 'card' else 'NULL'}",
        "INSERT INTO outbox (chat_id, topic, action, message_id, content, urgent, attempts,"
        f" created_at) VALUES (2, 0, '{action}', {old.id if action == 'edit' else 'NULL'},"
        f" '{json.dumps({'night': shown})}', false, 0, {START})",
    )
    await heard(60)
    (drawn,) = (message for message in den.messages if words in message.text)
    assert (drawn is old, old.deleted) == (action == "edit", (action, shown) == ("send", "card"))
