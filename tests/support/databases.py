"""Databases in the states that a host meets, and ways to see that one has not changed."""

import io
import shutil
from contextlib import closing
from datetime import date
from pathlib import Path

from sqlalchemy import MetaData, select, text

from edbot.rules.options import Options
from edbot.store import backup, schema
from edbot.store.database import Database
from edbot.store.models import metadata
from tests.support import shortcuts

ODD_NAMES = ["a_b <b>", "tab\tline\nslash\\N", "😀 \u2028 Ærø", "'); --", "", None]

_HISTORY = {
    "players": [{"name": name} for name in [*ODD_NAMES, "Gone"]],
    "chats": [
        {
            "is_group": True,
            "telegram_id": -1004000000000123,
        }
    ],
    "sender_states": [{"id": 1, "due_at": 1798189388.1234567}],
    "members": [{"chat_id": 1, "player_id": 1}],
    "games": [
        {
            "kind": "daily",
            "status": "cancelled",
            "options": Options(),
            "seed": "seed",
            "day": date(2024, 2, 29),
            "created_at": 0.1,
        }
    ],
    "outbox": [
        {
            "chat_id": 1,
            "topic": 0,
            "action": "send",
            "content": {"text": "a\nb æ", "more": [None, 1.5]},
            "urgent": True,
            "created_at": 1e9,
        }
    ],
}

_NEXT_MIGRATION = """
from alembic import op

revision = "9000"
down_revision = "{head}"


def upgrade():
    recreate = "always" if op.get_bind().dialect.name == "sqlite" else "auto"
    keep = {{"sqlite_autoincrement": True}}
    with op.batch_alter_table("players", recreate=recreate, table_kwargs=keep) as players:
        players.alter_column("name", new_column_name="nickname")
    op.execute("UPDATE players SET nickname = 'Dr ' || nickname")
    {last_step}
"""


def execute(url, statement):
    """Commits it, and returns its rows."""
    with closing(Database(url)) as database, database.writing() as session:
        result = session.execute(text(statement))
        return result.all() if result.returns_rows else None


def insert(url, table, rows):
    with closing(Database(url)) as database, database.writing() as session:
        session.execute(metadata().tables[table].insert(), rows)


def migrated(url):
    with closing(Database(url)) as database:
        shortcuts.migrate(database)
    return url


def add_history(url):
    """Ten rows: players 1 to 6, a group and its member, a game and a message. Player 7 is gone."""
    for table, rows in _HISTORY.items():
        insert(url, table, rows)
    execute(url, "DELETE FROM players WHERE name = 'Gone'")
    return url


def add_players(url, count):
    insert(url, "players", [{"name": f"Player {number}"} for number in range(count)])


def next_player_id(url):
    return execute(url, "INSERT INTO players (telegram_id) VALUES (NULL) RETURNING id")[0].id


def from_the_future(url):
    execute(migrated(url), "UPDATE alembic_version SET version_num = '9999'")
    return url


def contents(url):
    """Every row of every table."""
    with closing(Database(url)) as database, database.connect() as connection:
        found = MetaData()
        found.reflect(connection)
        return {
            name: sorted(map(repr, connection.execute(select(table))))
            for name, table in found.tables.items()
        }


def files_in(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir() if path.is_file()}


def saved(url):
    file = io.BytesIO()
    with closing(Database(url)) as database:
        backup.save(database, file, lambda *_: None)
    return file.getvalue()


def restore(url, content, loading=lambda *_: None):
    with closing(Database(url)) as database:
        return backup.restore(database, io.BytesIO(content), lambda *_: None, loading)


def install_next_release(monkeypatch, folder, last_step="pass"):
    """Add a migration that rebuilds `players`, renames a column and changes its rows."""
    scripts = shutil.copytree(
        schema.alembic_config().get_main_option("script_location"), folder / "next" / "migrations"
    )
    script = _NEXT_MIGRATION.format(head=schema.revisions()[-1], last_step=last_step)
    (scripts / "versions" / "9000_next.py").write_text(script)
    monkeypatch.setattr(schema, "_PACKAGE", scripts.parent)
