import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import text

from edbot.store import schema
from edbot.store.database import Database
from edbot.store.models import metadata
from tests.support import databases as db


@pytest.mark.slow
def test_the_head_matches_the_models(database_url):
    with closing(Database(db.migrated(database_url))) as database, database.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata()) == []


@pytest.mark.slow
def test_the_head_matches_the_models_in_what_alembic_does_not_compare(sqlite_url, tmp_path):
    def traits(url):
        words = ("AUTOINCREMENT", "WITHOUT ROWID")
        return {
            name: ([word for word in words if word in sql], sql.partition(" WHERE ")[2])
            for name, sql in db.execute(url, "SELECT name, sql FROM sqlite_master")
            if sql and name != "alembic_version"
        }

    modelled = f"sqlite:///{tmp_path}/models.db"
    with closing(Database(modelled)) as database:
        metadata().create_all(database.engine)
    assert traits(db.migrated(sqlite_url)) == traits(modelled)


def test_the_migrations_form_one_line():
    assert len(ScriptDirectory.from_config(schema.alembic_config()).get_heads()) == 1


@pytest.mark.parametrize("command", ["run", "export", "backup b.gz"])
async def test_a_newer_database_is_refused_untouched(api, edbot, database_url, tmp_path, command):
    before = db.contents(db.from_the_future(database_url)), db.files_in(tmp_path)
    code, out, err = await edbot(
        *command.split(), database_url=database_url, token=api.token, api_url=api.url
    )
    assert (code, out, err.count("\n")) == (1, "", 1)
    assert "from a newer release of edbot (schema 9999)" in err
    (tmp_path / "edbot.db.lock").unlink(missing_ok=True)
    assert (db.contents(database_url), db.files_in(tmp_path)) == before
    assert not api.calls


@pytest.mark.slow
def test_sqlite_is_copied_before_a_migration(filled_url, tmp_path, monkeypatch):
    (tmp_path / "edbot.db").chmod(0o600)
    copy = tmp_path / f"edbot.db.schema-{schema.revisions()[-1]}.bak"
    with closing(Database(filled_url)) as other, other.connect():  # keeps this change in the WAL
        db.add_players(filled_url, 1)
        before = db.contents(filled_url)
        db.migrated(filled_url)
        assert not copy.exists(), "there was nothing to migrate"
        db.install_next_release(monkeypatch, tmp_path)
        db.migrated(filled_url)
    assert db.contents(f"sqlite:///{copy}") == before != db.contents(filled_url)
    assert copy.stat().st_mode & 0o777 == 0o600


def test_a_migration_keeps_children_and_used_ids(database_url, tmp_path, monkeypatch):
    db.add_history(db.migrated(database_url))
    db.install_next_release(monkeypatch, tmp_path)
    assert len(db.contents(db.migrated(database_url))["members"]) == 1
    assert db.next_player_id(database_url) == 8


@pytest.mark.slow
def test_a_failed_migration_changes_nothing(database_url, tmp_path, monkeypatch):
    before = db.contents(db.add_history(db.migrated(database_url)))
    db.install_next_release(monkeypatch, tmp_path, last_step="1 / 0")
    with pytest.raises(ZeroDivisionError):
        db.migrated(database_url)
    assert db.contents(database_url) == before


def test_a_migration_that_a_reader_holds_up_lets_others_write_meanwhile(
    postgres_url, tmp_path, monkeypatch, caplog
):
    db.migrated(postgres_url)
    db.install_next_release(monkeypatch, tmp_path)
    with ThreadPoolExecutor() as pool, closing(Database(postgres_url)) as database:
        with database.reading() as export:
            export.execute(text("SELECT * FROM players"))
            migration = pool.submit(db.migrated, postgres_url)
            while "waits for a reader" not in caplog.text and not migration.done():
                time.sleep(0.05)
            with database.writing() as session:
                session.execute(text("INSERT INTO players (name) VALUES ('Mia')"))
        migration.result()
    assert len(db.execute(postgres_url, "SELECT nickname FROM players")) == 1


@pytest.mark.parametrize("command", ["export", "rebuild", "restore b.gz"])
async def test_another_programs_database_is_left_alone(edbot, filled_url, tmp_path, command):
    (tmp_path / "b.gz").write_bytes(db.saved(filled_url))
    theirs = f"sqlite:///{tmp_path}/theirs.db"
    db.execute(theirs, "CREATE TABLE recipes (name TEXT)")
    code, _, err = await edbot(*command.split(), database_url=theirs)
    assert (code, err.count("\n")) == (1, 1)
    assert db.execute(theirs, "SELECT name FROM sqlite_master") == [("recipes",)]


async def test_an_export_says_that_it_has_migrated(edbot, database_url):
    with closing(Database(database_url)) as database, schema.changing(database) as connection:
        schema.upgrade(connection, schema.revisions()[0])
    code, out, err = await edbot("export", database_url=database_url)
    assert (code, out, err[:8]) == (0, "", "Migrated")


@pytest.mark.parametrize("encoding", ["LATIN1", "SQL_ASCII"])
async def test_a_database_that_cannot_hold_every_name_is_refused(api, edbot, postgres, encoding):
    name = encoding.lower()
    postgres.execute(f"CREATE DATABASE {name} ENCODING '{encoding}' TEMPLATE template0")
    settings = {"database_url": postgres.url(name), "token": api.token, "api_url": api.url}
    code, _, err = await edbot("run", **settings)
    assert (code, err.count("\n"), encoding in err) == (1, 1, True)
    assert "Fix: Make one with: createdb" in (await edbot("check", **settings))[1]


@pytest.mark.parametrize("url", ["taken.db", "e.db?timeout=soon"])
async def test_a_database_that_refuses_us_gets_one_line(api, edbot, tmp_path, url):
    db.execute(f"sqlite:///{tmp_path}/taken.db", "CREATE TABLE players (name TEXT)")
    settings = {"database_url": f"sqlite:///{url}", "token": api.token, "api_url": api.url}
    code, _, err = await edbot("run", **settings)
    assert (code, err.count("\n"), err[:7]) == (1, 1, "edbot: ")
