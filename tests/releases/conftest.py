"""Today's bot, among what a release left behind. `record.py` made each release's folder."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import make_url

from edbot.playground.botapi.keyboards import Button
from edbot.playground.botapi.messages import Message
from tests.sms.conftest import ada, bo, sms_settings, twilio  # noqa: F401
from tests.sms.conftest import bot_settings as sms_on  # noqa: F401
from tests.support import databases as db
from tests.support.bots import Bot
from tests.support.clock import Clock
from tests.support.table import read_board
from tests.support.talk import Talk

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/chats.json"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def kept_as():
    """Or "backup"."""
    return "database"


@pytest.fixture
def old_url(release, kept_as, database_url):
    url = make_url(database_url)
    if kept_as == "backup":
        db.restore(database_url, gzip.compress((release / "backup.jsonl").read_bytes()))
    elif url.get_backend_name() == "sqlite":
        with closing(sqlite3.connect(url.database)) as connection:
            connection.executescript((release / "sqlite.sql").read_text("utf-8"))
    else:
        import psycopg

        with psycopg.connect(database_url) as connection:
            connection.execute((release / "postgres.sql").read_text("utf-8"))
    return database_url


@pytest.fixture
def record(release):
    return json.loads((release / "chats.json").read_text("utf-8"))


@pytest.fixture
def people(api, record, stine, john, mia):
    """By name. The first chats in the record are theirs."""
    for name, left in record["chats"].items():
        if left["id"] == max(api.users) + 1:
            api.user(name)
    return {user.name: user for user in api.users.values()}


@pytest.fixture
def chats(api, record, people, stine):
    """By title, or by the person's name. Each holds the messages that the release left there."""
    chats = {}
    for name, left in record["chats"].items():
        if name in people:
            chat = api.private(people[name])
            chat.members.add(people[name])
        elif name == "friends":
            chat = api.friends(people["Ola"], people["Per"])
        else:
            chat = api.group(name, admins=[stine], forum=name == "forum")
            chat.members.update(people.values())
        assert chat.id == left["id"]
        for message in left["messages"]:
            put_back(chat, message)
        chat.last_message_id = left["last_message_id"]
        chats[name] = OldChat(api, chat)
    return chats


def put_back(chat, left):
    buttons = [[Button(label, data)] for data, label in left["buttons"].items()]
    buttons += [[Button(label, url=url)] for url, label in left.get("links", {}).items()]
    message = Message(chat, chat.world.bot, left["text"], buttons=buttons)
    message.topic, message.inline_id = left.get("topic"), left.get("inline_id")
    if message.topic:
        chat.open_topic(message.topic)
    chat.last_message_id = left["id"] - 1
    chat.post(message)


class OldChat(Talk):
    """Its old buttons can be tapped however today's bot has redrawn their messages."""

    def __init__(self, api, chat):
        super().__init__(api, chat)
        left = [(message, row[0]) for message in chat.messages for row in message.buttons]
        self.old_buttons = [(message, button) for message, button in left if button.data]
        self.old_links = [button for _, button in left if button.url]
        self.old_boards = [board for board in map(read_board, chat.messages) if board]

    def press_old(self, user, label):
        message, button = [old for old in self.old_buttons if old[1].text == label][-1]
        return self.chat.tap(user, message, button)

    def old_starts(self, label):
        """What Telegram sends when each link with this label is opened, oldest first."""
        links = [button.url for button in self.old_links if button.text == label]
        return ["/start " + url.partition("?start=")[2] for url in links]


@pytest.fixture
def downtime():
    return 60


@pytest.fixture
async def bot(api, old_url, record, chats, downtime, sms_on, no_errors_logged):  # noqa: F811
    clock = Clock()
    clock.skip(record["at"] + downtime - clock())
    bot = await Bot(api, old_url, clock, **sms_on).start()
    yield bot
    await bot.stop()


@pytest.fixture
def no_errors_logged(caplog):
    yield
    assert not [record for record in caplog.get_records("call") if record.levelname == "ERROR"]
