"""Today's bot, among what a release left behind. `record.py` made each release's folder."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import make_url

from edbot.playground.botapi.model.keyboards import Button
from edbot.playground.botapi.model.messages import Message
from tests.sms.conftest import ada, bo, sms_settings, twilio  # noqa: F401
from tests.sms.conftest import bot_settings as sms_on  # noqa: F401
from tests.support import databases as db
from tests.support.bots import Bot
from tests.support.clock import Clock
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
def chats(api, record, stine, john, mia):
    """By title, or by the person's name. Each holds the messages that the release left there."""
    people = {user.name: user for user in (stine, john, mia)}
    chats = {}
    for name, left in record["chats"].items():
        chat = api.private(people[name]) if name in people else api.group(name, admins=[stine])
        assert chat.id == left["id"]
        chat.members.update([people[name]] if name in people else people.values())
        for message in left["messages"]:
            buttons = [[Button(label, data)] for data, label in message["buttons"].items()]
            chat.last_message_id = message["id"] - 1
            chat.post(Message(chat, api.bot, message["text"], buttons=buttons))
        chat.last_message_id = left["last_message_id"]
        chats[name] = OldChat(api, chat)
    return chats


class OldChat(Talk):
    """Its old buttons can be tapped however today's bot has redrawn their messages."""

    def __init__(self, api, chat):
        super().__init__(api, chat)
        self.old_buttons = [(m, row[0]) for m in self.messages for row in m.buttons]

    def press_old(self, user, label):
        message, button = [old for old in self.old_buttons if old[1].text == label][-1]
        return self.chat.tap(user, message, button)


@pytest.fixture
async def bot(api, old_url, record, chats, sms_on, no_errors_logged):  # noqa: F811
    """It starts a minute after the release stopped."""
    clock = Clock()
    clock.skip(record["at"] + 60 - clock())
    bot = await Bot(api, old_url, clock, **sms_on).start()
    yield bot
    await bot.stop()


@pytest.fixture
def no_errors_logged(caplog):
    yield
    assert not [record for record in caplog.get_records("call") if record.levelname == "ERROR"]
