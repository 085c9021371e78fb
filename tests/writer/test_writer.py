"""The writer keeps records loaded between commits, and must never act on a stale one."""

import asyncio
from contextlib import closing, suppress

import pytest
from sqlalchemy import text

from edbot.service.people import directory
from edbot.service.traffic import receipts
from edbot.store import schema
from edbot.store.database import Database
from edbot.store.models.people import Member
from edbot.writer.lookups import CHAT_BY_TELEGRAM_ID
from edbot.writer.queue import Writer


@pytest.fixture
def database(database_url):
    with closing(Database(database_url)) as database:
        schema.migrate(database)
        yield database


@pytest.fixture
async def writer(database):
    writer = Writer(database)
    running = asyncio.create_task(writer.run())
    yield writer
    running.cancel()
    with suppress(asyncio.CancelledError):
        await running


def fail_once_more(tx, telegram_id=-1):
    chat = directory.chat_for(tx, telegram_id, is_group=True)
    chat.failures += 1
    return chat.failures


async def test_it_sees_what_another_connection_has_written(writer, database):
    assert [await writer.submit(fail_once_more) for _ in range(2)] == [1, 2]
    with database.writing() as session:
        session.execute(text("UPDATE chats SET failures = 10"))
    assert await writer.submit(fail_once_more) == 11


async def test_a_failed_command_leaves_no_trace_in_what_is_kept(writer):
    def spoil(tx):
        fail_once_more(tx)
        receipts.keep(tx, "spoilt", 60)
        raise ZeroDivisionError

    await writer.submit(fail_once_more)
    batch = [writer.submit(work) for work in (fail_once_more, spoil, fail_once_more)]
    before, spoilt, after = await asyncio.gather(*batch, return_exceptions=True)
    assert (before, type(spoilt), after) == (2, ZeroDivisionError, 3)
    assert await writer.submit(lambda tx: receipts.recall(tx, "spoilt")) is None


async def test_a_record_that_a_plain_statement_deleted_is_gone(writer):
    held = []

    def load_and_delete(tx):
        chat, player = (
            directory.chat_for(tx, -1, is_group=True),
            directory.player_for(tx, 1, "Stine"),
        )
        directory.note_member(tx, chat.id, player.id)
        held.append(tx.session.get_one(Member, (chat.id, player.id)))
        tx.session.execute(text("DELETE FROM members"))
        return chat.id, player.id

    key = await writer.submit(load_and_delete)
    assert await writer.submit(lambda tx: tx.session.get(Member, key)) is None


async def test_rows_that_changed_different_columns_each_keep_their_own(writer, database):
    def rename(tx):
        tx.get(CHAT_BY_TELEGRAM_ID, -2).title = "Ærø \"'\\ 🎉"

    for telegram_id in (-1, -2):
        await writer.submit(lambda tx, id=telegram_id: fail_once_more(tx, id))
    await asyncio.gather(writer.submit(fail_once_more), writer.submit(rename))
    with database.reading() as session:
        stored = session.execute(text("SELECT failures, title FROM chats ORDER BY id")).all()
    assert stored == [(2, None), (1, "Ærø \"'\\ 🎉")]
