"""The playground's people and conversations, kept between runs in a SQLite file of their own.

Every change is written as it happens. The bot stores message ids, so even after a crash its
boards must still be there, and no id may be used twice.
"""

import json
import sqlite3
from pathlib import Path
from typing import Any

from edbot.playground.botapi import Attachment, BotApi, Button, Chat, Message, User
from edbot.playground.twilio_api import Text

KEPT_MESSAGES = 300

_SCHEMA = """
PRAGMA locking_mode = EXCLUSIVE;
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
BEGIN EXCLUSIVE;
CREATE TABLE IF NOT EXISTS facts (name TEXT PRIMARY KEY, value TEXT);
CREATE TABLE IF NOT EXISTS people (id INTEGER PRIMARY KEY, key TEXT, name TEXT, language TEXT);
CREATE TABLE IF NOT EXISTS messages (chat INTEGER, id INTEGER, fields TEXT, PRIMARY KEY (chat, id));
CREATE TABLE IF NOT EXISTS files (id TEXT PRIMARY KEY, data BLOB, filename TEXT);
CREATE TABLE IF NOT EXISTS texts (phone TEXT, body TEXT, via TEXT, sid TEXT, time REAL);
COMMIT;
"""
_PLAIN_FIELDS = (
    "text", "entities", "html", "silent", "extra", "date", "edit_date", "edits", "reaction",
    "deleted", "inline_id",
)  # fmt: skip


class Archive:
    """Holds its file locked, so that two playgrounds never share a folder."""

    def __init__(self, folder: Path) -> None:
        path = folder / "chats.db"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(path, timeout=0, isolation_level=None)
        except (OSError, sqlite3.Error) as error:
            raise DemoError(f"Cannot write to {folder}. Start from another folder.") from error
        try:
            self._db.executescript(_SCHEMA)
        except sqlite3.Error as error:
            self._db.close()
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise DemoError(f"Another playground is using {folder}. Stop it first.") from error
            raise DemoError(
                f"Cannot use {path}: {error}. Delete {folder} to start anew."
            ) from error

    def close(self) -> None:
        self._db.close()

    def remember(self, name: str, value: str) -> str:
        """The value that was first given for this name."""
        self._db.execute("INSERT OR IGNORE INTO facts VALUES (?, ?)", (name, value))
        return str(self._db.execute("SELECT value FROM facts WHERE name = ?", [name]).fetchone()[0])

    def save_person(self, key: str, user: User) -> None:
        row = (user.id, key, user.name, user.language)
        self._db.execute("REPLACE INTO people VALUES (?, ?, ?, ?)", row)

    def load_people(self, api: BotApi) -> dict[str, User]:
        """Everyone, by key. They are created in their first order, and so get their old ids."""
        rows = self._db.execute("SELECT key, name, language FROM people ORDER BY id")
        return {key: api.user(name, language) for key, name, language in rows}

    def save_admin(self, user: User, admin: bool) -> None:
        self._db.execute("REPLACE INTO facts VALUES (?, ?)", (f"admin {user.id}", str(admin)))

    def is_admin(self, user: User) -> bool:
        return self.remember(f"admin {user.id}", "True") == "True"

    def save_message(self, message: Message) -> None:
        fields = {name: getattr(message, name) for name in _PLAIN_FIELDS} | {
            "sender": message.sender.id,
            "buttons": message.buttons,
            "reply_to": message.reply_to and message.reply_to.id,
        }
        for kind, file in (("photo", message.photo), ("document", message.document)):
            if file:
                fields[kind] = file.file_id
                self._db.execute(
                    "INSERT OR IGNORE INTO files VALUES (?, ?, ?)", (file.file_id, *file)
                )
        row = (message.chat.id, message.id, json.dumps(fields))
        self._db.execute("REPLACE INTO messages VALUES (?, ?, ?)", row)
        self._db.execute(
            "DELETE FROM messages WHERE chat = ? AND id <= ?",
            (message.chat.id, message.chat.last_message_id - KEPT_MESSAGES),
        )

    def load_messages(self, api: BotApi) -> None:
        for file_id, data, filename in self._db.execute("SELECT * FROM files"):
            api.files[file_id] = Attachment(data, filename)
        for chat_id, message_id, fields in self._db.execute("SELECT * FROM messages ORDER BY id"):
            chat = api.chats[chat_id]
            message = _message(chat, message_id, json.loads(fields))
            chat.last_message_id = message_id
            if not message.sender.is_bot:
                chat.members.add(message.sender)
            if not message.deleted:
                chat.by_id[message_id] = message

    def save_text(self, text: Text) -> None:
        self._db.execute("INSERT INTO texts VALUES (?, ?, ?, ?, ?)", text)

    def load_texts(self) -> list[Text]:
        return [Text(*row) for row in self._db.execute("SELECT * FROM texts ORDER BY rowid")]


def _message(chat: Chat, message_id: int, fields: dict[str, Any]) -> Message:
    world = chat.world
    return Message(
        chat,
        world.users.get(fields["sender"], world.bot),
        id=message_id,
        buttons=[[Button(*button) for button in row] for row in fields["buttons"]],
        reply_to=chat.by_id.get(fields["reply_to"]),
        photo=world.files.get(fields.get("photo", "")),
        document=world.files.get(fields.get("document", "")),
        **{name: fields[name] for name in _PLAIN_FIELDS if name in fields},
    )


class DemoError(Exception):
    """The playground cannot start. The message is one line, and says what to do."""
