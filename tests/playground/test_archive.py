from contextlib import closing
from types import SimpleNamespace

import pytest

from edbot.playground.botapi import Attachment, BotApi, Button, Message
from edbot.playground.demo import DemoError
from edbot.playground.demo.archive import Archive
from edbot.playground.demo.club import Club
from edbot.playground.twilio_api import Text, TwilioApi


def room_on(archive):
    return Club(BotApi(), TwilioApi(), SimpleNamespace(), archive)


def test_the_next_run_has_the_same_people_and_messages_and_reuses_no_id(tmp_path):
    with closing(Archive(tmp_path)) as archive:
        first = room_on(archive)
        keys = [first.admit(name, "da") for name in ("Stine", "John")]
        john, group = first.people[keys[1]], first.group
        board = Message(group, first.api.bot, "Round 1", buttons=[[Button("2♥", "a")]])
        board.document = Attachment(b"a,b", "games.csv")
        group.say(john, "/claim 2h", reply_to=group.post(board))
        group.delete(group.say(john, "Oops"))
        first.api.private(john).say(john, "/start")
        archive.save_text(Text("+12025550102", "stop", "phone", "SM1", 0))
    with closing(Archive(tmp_path)) as archive:
        second = room_on(archive)
        assert [each.to_json() for each in second.group.messages] == [
            each.to_json() for each in group.messages
        ]
        assert second.group.bot_messages[0].document == board.document
        assert second.people[keys[1]].to_json() == john.to_json()
        assert second.group.say(second.people[keys[0]], "Hi").id == group.last_message_id + 1
        assert second.api.private(john).messages[0].text == "/start"
        assert second.twilio.opted_out == {second.phone_of(second.people[keys[1]])}


def test_a_folder_serves_one_playground_at_a_time(tmp_path):
    Archive(tmp_path).close()
    with closing(Archive(tmp_path)), pytest.raises(DemoError, match="Another playground"):
        Archive(tmp_path)


def test_a_damaged_archive_is_named_and_left_alone(tmp_path):
    (tmp_path / "chats.db").write_text("not a database")
    with pytest.raises(DemoError, match=r"chats\.db"):
        Archive(tmp_path)
    assert (tmp_path / "chats.db").read_text() == "not a database"
