"""SQLite's write-ahead log keeps every version of a row until it is emptied."""

import pytest

from edbot.service import privacy
from edbot.telegram import addresses

pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def named(name):
    return lambda tx: addresses.player_for(tx, 1, name).id


@pytest.fixture
def in_log(tmp_path):
    return lambda: b"Stine" in (tmp_path / "edbot.db-wal").read_bytes()


async def test_a_forgotten_name_is_in_no_file(writer, tmp_path):
    await writer.submit(named("Mia"))
    player_id = await writer.submit(named("Stine"))
    await writer.submit(lambda tx: privacy.forget(tx, player_id))
    assert not [file for file in tmp_path.glob("edbot.db*") if b"Stine" in file.read_bytes()]


async def test_a_reader_only_puts_the_emptying_off(writer, database, in_log):
    await writer.submit(named("Mia"))
    player_id = await writer.submit(named("Stine"))
    with database.reading() as session:
        session.connection().exec_driver_sql("SELECT * FROM players").all()
        await writer.submit(lambda tx: privacy.forget(tx, player_id))
        assert in_log()
    await writer.submit(lambda tx: None)
    assert not in_log()


async def test_it_is_emptied_every_minute(writer, in_log):
    await writer.submit(named("Mia"))
    writer.clock.skip(59)
    await writer.submit(named("Stine"))
    assert in_log()
    writer.clock.skip(1)
    await writer.submit(lambda tx: None)
    assert not in_log()
