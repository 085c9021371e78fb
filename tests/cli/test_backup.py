import gzip
import hashlib
import io
import json
import os
import subprocess
import sys
from contextlib import closing
from datetime import date

import pytest
from sqlalchemy import JSON

from edbot.errors import HostError
from edbot.store import backup, schema
from edbot.store.database import Database
from edbot.store.models import metadata
from tests.support import databases as db
from tests.support.bots import Bot, environment, stored_games
from tests.support.rigging import rig


async def test_a_game_in_progress_moves_to_postgres_and_back_and_its_buttons_still_work(
    api, edbot, club, stine, john, mia, sqlite_url, postgres_url, tmp_path, monkeypatch
):
    rig(monkeypatch, "AH 2H 2S 7D 9C KD 4S", "AS 3H 5S 7D 9C KD 4S", "AS 3H 5S 7D 9C KC 4S")
    back = f"sqlite:///{tmp_path}/back.db"

    async def move(bot, home):
        await bot.idle()
        assert (await edbot("backup", "b.gz", database_url=bot.database_url))[0] == 0
        await bot.stop()
        code, out, err = await edbot("restore", "b.gz", database_url=home)
        assert (code, out.startswith("Restored"), err) == (0, True, "")
        assert stored_games(home) == bot.games()
        return await Bot(api, home, bot.clock).start()

    bot = await Bot(api, sqlite_url).start()
    try:
        first = await club.deal(stine, "6 rounds=3")
        assert (await first.tap(stine, "2H")).text.startswith("✅")
        bot = await move(bot, postgres_url)
        assert "Stine was first" in (await first.tap(john, "2H")).text
        assert (await first.tap(john, "2S")).text.startswith("✅")
        second = await club.board(2)
        bot = await move(bot, back)
        assert (await second.tap(mia, "KD")).text.startswith("✅")
        await club.play([stine], first=3)
        await club.result()
    finally:
        await bot.stop()
    scores = {player["name"]: player["score"] for player in stored_games(back)[0]["players"]}
    assert scores == {"Stine": 2, "John": 1, "Mia": 1}


def test_values_and_used_ids_survive_both_moves(filled_url, postgres_url, tmp_path):
    back = f"sqlite:///{tmp_path}/back.db"
    db.add_players(filled_url, 4500)  # several batches
    db.execute(filled_url, "DELETE FROM players WHERE id > 4400")
    db.restore(postgres_url, db.saved(filled_url))
    db.restore(back, db.saved(postgres_url))
    assert db.contents(filled_url) == db.contents(postgres_url) == db.contents(back)
    assert [db.next_player_id(url) for url in (filled_url, postgres_url, back)] == [4508] * 3
    assert db.execute(back, "PRAGMA journal_mode") == [("wal",)]


def test_an_emptied_table_keeps_its_used_ids(sqlite_url, postgres_url, tmp_path):
    back = f"sqlite:///{tmp_path}/back.db"
    db.add_players(db.migrated(sqlite_url), 3)
    db.execute(sqlite_url, "DELETE FROM players")
    db.restore(postgres_url, db.saved(sqlite_url))
    db.restore(back, db.saved(postgres_url))
    assert [db.next_player_id(url) for url in (postgres_url, back)] == [4, 4]


@pytest.mark.slow
def test_every_column_is_of_a_type_that_the_format_holds():
    columns = [c for table in schema.tables_at(schema.revisions()[-1]) for c in table.columns]
    kinds = {column.type.python_type for column in columns if not isinstance(column.type, JSON)}
    assert kinds == {bool, int, float, str, date}


def test_the_file_is_as_documented(filled_url):
    *lines, last = gzip.decompress(db.saved(filled_url)).splitlines(keepends=True)
    header, *body = map(json.loads, lines)
    assert json.loads(last) == {"sha256": hashlib.sha256(b"".join(lines)).hexdigest()}
    assert list(header) == ["edbot_backup", "release", "revision", "created_at", "rows"]
    assert (header["edbot_backup"], header["revision"]) == (1, schema.revisions()[-1])
    assert header["rows"] == sum(isinstance(line, list) for line in body) == 11
    headings = {line["table"]: line for line in body if isinstance(line, dict)}
    assert headings.keys() == metadata().tables.keys()
    assert headings["players"]["last_id"] == 7
    first_game = body[body.index(headings["games"]) + 1]
    game = dict(zip(headings["games"]["columns"], first_game, strict=True))
    assert game["day"] == "2024-02-29"
    assert game["voided"] is False


@pytest.mark.slow
def test_a_backup_is_one_snapshot_and_holds_up_no_writer(database_url, tmp_path):
    before = db.contents(db.add_history(db.migrated(database_url)))

    def write_meanwhile(done, total):
        db.add_players(database_url, 1)
        db.execute(database_url, "DELETE FROM outbox")

    file, copy = io.BytesIO(), f"sqlite:///{tmp_path}/copy.db"
    with closing(Database(database_url)) as database:
        backup.save(database, file, write_meanwhile)
    db.restore(copy, file.getvalue())
    assert db.contents(copy) == before != db.contents(database_url)


def test_an_older_database_is_saved_without_being_migrated(filled_url, tmp_path, monkeypatch):
    before, revision = db.files_in(tmp_path), schema.revisions()[-1]
    db.install_next_release(monkeypatch, tmp_path)
    header = json.loads(gzip.decompress(db.saved(filled_url)).splitlines()[0])
    assert header["revision"] == revision
    assert db.files_in(tmp_path) == before


async def test_the_file_is_private_and_nothing_else_is_left(edbot, filled_url, tmp_path):
    (tmp_path / "b.gz").write_text("last week's")
    code, out, err = await edbot("backup", "b.gz")
    assert (code, out, err) == (0, "Saved 11 rows of sqlite:///edbot.db to b.gz\n", "")
    assert (tmp_path / "b.gz").stat().st_mode & 0o777 == 0o600
    assert db.files_in(tmp_path).keys() == {"b.gz", "edbot.db"}


@pytest.mark.parametrize("failure", [KeyboardInterrupt(), OSError(28, "No space left on device")])
def test_a_failed_backup_leaves_the_last_one_in_place(filled_url, tmp_path, failure):
    def fail(done, total):
        raise failure

    (tmp_path / "b.gz").write_text("last week's")
    before = db.files_in(tmp_path)
    with (
        closing(Database(filled_url)) as database,
        pytest.raises((KeyboardInterrupt, HostError)),
        backup.private_file(tmp_path / "b.gz", database) as file,
    ):
        backup.save(database, file, fail)
    assert db.files_in(tmp_path) == before


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("edbot.db", "belongs to a database"),
        ("folder/../edbot.db-wal", "belongs to a database"),
        ("soft", "belongs to a database"),
        ("hard", "belongs to a database"),
        ("folder", "not an ordinary file"),
        ("pipe", "not an ordinary file"),
        ("nowhere/b.gz", "No such file or directory"),
    ],
)
def test_a_backup_goes_over_nothing_that_matters(filled_url, tmp_path, name, why):
    (tmp_path / "soft").symlink_to("edbot.db")
    (tmp_path / "hard").hardlink_to(tmp_path / "edbot.db")
    (tmp_path / "folder").mkdir()
    os.mkfifo(tmp_path / "pipe")
    before = db.files_in(tmp_path)
    with (
        pytest.raises(HostError, match=why),
        backup.private_file(tmp_path / name, Database(filled_url)) as file,
    ):
        file.write(b"backup")
    assert db.files_in(tmp_path) == before


@pytest.mark.slow
def test_a_backup_can_be_piped_into_a_restore_with_bars_on_stderr(filled_url, tmp_path):
    def edbot(command, url, content=None):
        return subprocess.run(
            [sys.executable, "-m", "edbot", command, "-"],
            input=content,
            cwd=tmp_path,
            env=environment(database_url=url) | {"FORCE_COLOR": "1", "TERM": "xterm"},
            capture_output=True,
            check=True,
        )

    copy = f"sqlite:///{tmp_path}/copy.db"
    saving = edbot("backup", filled_url)
    loading = edbot("restore", copy, saving.stdout)
    assert db.contents(copy) == db.contents(filled_url)
    assert all(part in saving.stderr for part in (b"Saving", b"100%", b"11/11"))
    assert all(part in loading.stderr for part in (b"Checking", b"Loading", b"11/11"))
