import gzip
import hashlib
import io
import json
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from edbot.errors import HostError
from edbot.store.backup import archive
from edbot.store.backup.archive import ArchiveReader, BadBackup
from tests.support import databases as db

FIRST_RELEASE = Path(__file__).with_name("first-release.backup.jsonl")

JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**65), 2**65) | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


@pytest.fixture(scope="module")
def good(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('source')}/edbot.db"
    return db.saved(db.add_history(db.migrated(url)))


def lines_of(content):
    return [json.loads(line) for line in gzip.decompress(content).splitlines()[:-1]]


def sealed(lines):
    """With a correct checksum, whatever the lines are."""
    body = "".join(json.dumps(line) + "\n" for line in lines).encode()
    seal = json.dumps({"sha256": hashlib.sha256(body).hexdigest()})
    return gzip.compress(body + seal.encode() + b"\n")


def edited(content, old, new):
    text = json.dumps(lines_of(content))
    assert old in text
    return sealed(json.loads(text.replace(old, new)))


def read(content):
    reader = ArchiveReader(io.BytesIO(content))
    return [reader.header, *reader.parts()]


@pytest.mark.slow
def test_a_backup_from_the_first_release_still_restores(database_url):
    assert db.restore(database_url, gzip.compress(FIRST_RELEASE.read_bytes())) == 10
    names = db.execute(database_url, "SELECT name FROM players WHERE id < 7 ORDER BY id")
    assert [row.name for row in names] == db.ODD_NAMES
    assert db.next_player_id(database_url) > 7


@pytest.mark.slow
@pytest.mark.parametrize("already_migrated", [False, True])
def test_a_later_release_migrates_what_it_restores(
    good, database_url, tmp_path, monkeypatch, already_migrated
):
    db.install_next_release(monkeypatch, tmp_path)
    db.restore(db.migrated(database_url) if already_migrated else database_url, good)
    joined = "SELECT nickname FROM players JOIN members ON player_id = id"
    assert db.execute(database_url, joined) == [("Dr a_b <b>",)]
    assert db.next_player_id(database_url) == 8


@pytest.mark.slow
def test_a_database_with_rows_is_refused(good, database_url):
    db.add_players(db.migrated(database_url), 1)
    before = db.contents(database_url)
    with pytest.raises(
        HostError, match=r"is not empty, as it already has data, in the table players"
    ):
        db.restore(database_url, good)
    assert db.contents(database_url) == before


@pytest.mark.slow
def test_a_database_with_games_is_said_to_have_them(good, filled_url):
    with pytest.raises(HostError, match="it already has games"):
        db.restore(filled_url, good)


@pytest.mark.slow
def test_other_programs_tables_are_neither_restored_beside_nor_saved(good, database_url):
    db.execute(db.migrated(database_url), "CREATE TABLE jottings (text TEXT)")
    with pytest.raises(HostError, match="in the table jottings"):
        db.restore(database_url, good)
    assert "jottings" in db.contents(database_url)
    assert b"jottings" not in gzip.decompress(db.saved(database_url))


async def test_an_unplayed_database_is_refused_only_while_its_bot_runs(
    good, api, spawn, edbot, database_url, tmp_path
):
    (tmp_path / "b.gz").write_bytes(good)
    bot = await spawn(database_url)
    await api.until(lambda: api.updates.polling and api.short_descriptions)
    code, _, err = await edbot("restore", "b.gz", database_url=database_url)
    assert (code, "running on" in err) == (1, True)
    await bot.stop()
    assert (await edbot("restore", "b.gz", database_url=database_url))[0] == 0


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda good: good[:-3], "cut short"),
        (lambda good: gzip.compress(gzip.decompress(good).replace(b"a_b", b"a-b")), "checksum"),
        (lambda good: b"Some notes", "not an edbot backup"),
        (lambda good: b"SQLite format 3\0", "is a SQLite database, not a backup"),
        (gzip.decompress, "has been unpacked"),
        (lambda good: edited(good, '"edbot_backup": 1', '"edbot_backup": 2'), "newer release"),
        (lambda good: edited(good, '"revision": "', '"revision": "99'), "newer release"),
    ],
)
async def test_a_bad_file_gets_one_line_and_leaves_no_file(good, edbot, tmp_path, spoil, why):
    (tmp_path / "b.gz").write_bytes(spoil(good))
    code, out, err = await edbot("restore", "b.gz")
    assert (code, out, err.count("\n")) == (1, "", 1)
    assert err.startswith("edbot: Nothing was restored: ")
    assert why in err
    assert db.files_in(tmp_path).keys() == {"b.gz"}


@pytest.mark.slow
@pytest.mark.parametrize("player", ["99", "null", "[1]"])
@pytest.mark.parametrize("already_migrated", [False, True])
def test_a_row_that_the_database_refuses_undoes_everything(
    good, database_url, tmp_path, player, already_migrated
):
    before = db.contents(db.migrated(database_url)) if already_migrated else {}
    with pytest.raises(HostError, match="Nothing was"):
        db.restore(database_url, edited(good, "null}, [1, 1", f"null}}, [1, {player}"))
    assert already_migrated or not (tmp_path / "edbot.db").exists()
    assert db.contents(database_url) == before


def test_a_long_restore_is_not_taken_for_a_frozen_replica(filled_url, postgres_url):
    db.add_players(filled_url, 25 * archive.BATCH_ROWS)
    starting = []

    def slowly(done, total):
        starting[:] = starting or [pool.submit(db.migrated, postgres_url)]
        time.sleep(0.12)

    with ThreadPoolExecutor() as pool:
        rows = db.restore(postgres_url, db.saved(filled_url), slowly)
    assert starting[0].result() == postgres_url
    assert db.execute(postgres_url, "SELECT count(*) + 5 FROM players") == [(rows,)]


@pytest.mark.slow
def test_a_file_cut_at_any_byte_is_refused(good):
    text = gzip.decompress(good)
    cuts = [good[:n] for n in range(len(good))]
    for cut in cuts + [gzip.compress(text[:n]) for n in range(len(text) - 1)]:
        with pytest.raises(BadBackup):
            read(cut)


def test_an_endless_line_is_refused(good, monkeypatch):
    monkeypatch.setattr(archive, "MAX_LINE", 1000)
    with pytest.raises(BadBackup, match="no end"):
        read(edited(good, "a_b", "a" * 1000))


@pytest.mark.slow
@settings(max_examples=500)
@given(at=st.floats(0, 1), length=st.integers(0, 8), junk=st.binary(max_size=8), raw=st.booleans())
def test_damaged_bytes_are_refused_or_change_nothing(good, at, length, junk, raw):
    content = good if raw else gzip.decompress(good)
    start = int(at * len(content))
    content = content[:start] + junk + content[start + length :]
    try:
        parts = read(content if raw else gzip.compress(content))
    except BadBackup:
        return
    assert parts == read(good)


@pytest.mark.slow
@settings(max_examples=60, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_a_sealed_file_of_nonsense_restores_or_is_refused_cleanly(good, tmp_path_factory, data):
    lines = lines_of(good)
    holder = data.draw(st.sampled_from([lines, *lines]))
    places = list(holder) if isinstance(holder, dict) else range(len(holder))
    holder[data.draw(st.sampled_from(places))] = data.draw(JSON_VALUES)
    path = tmp_path_factory.mktemp("fuzz") / "edbot.db"
    try:
        db.restore(f"sqlite:///{path}", sealed(lines))
    except HostError:
        assert not path.exists()
    else:
        assert db.execute(f"sqlite:///{path}", "SELECT count(*) FROM players") == [(6,)]
