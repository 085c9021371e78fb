"""The writer keeps records loaded between commits, and must never act on a stale one."""

import asyncio

import pytest
from sqlalchemy import text

from edbot.service import directory, traffic
from edbot.store.batching import StaleRecord
from edbot.store.models.people import Member
from edbot.telegram import addresses
from edbot.telegram.addresses import CHAT_BY_TELEGRAM_ID
from edbot.writer.queue import Writer
from edbot.writer.transaction import Tx


def count_up(tx, telegram_id=-1):
    chat = addresses.chat_for(tx, telegram_id, is_group=True)
    chat.quiet_from = (chat.quiet_from or 0) + 1
    return chat.quiet_from


async def test_it_sees_what_another_connection_has_written(writer, database):
    assert [await writer.submit(count_up) for _ in range(2)] == [1, 2]
    with database.writing() as session:
        session.execute(text("UPDATE chats SET quiet_from = 10"))
    assert await writer.submit(count_up) == 11


async def test_a_rush_is_committed_in_order_and_without_its_failed_command(writer, database):
    def spoil(tx):
        count_up(tx)
        raise ZeroDivisionError

    batch = [writer.submit(work) for work in (*[count_up] * 40, spoil, *[count_up] * 40)]
    results = await asyncio.gather(*batch, return_exceptions=True)
    assert type(results.pop(40)) is ZeroDivisionError
    assert results == list(range(1, 81))
    with database.reading() as session:
        assert session.scalar(text("SELECT quiet_from FROM chats")) == 80


async def test_the_event_loop_runs_while_a_rush_waits_for_the_write_lock(writer, database):
    with database.writing() as session:
        count_up(Tx(session, 0.0))
        batch = [writer.submit(count_up) for _ in range(40)]
        await asyncio.sleep(0.05)
        assert not any(command.done() for command in batch)
    assert await asyncio.gather(*batch) == list(range(2, 42))


async def test_a_writer_that_is_stopped_in_a_rush_stores_all_or_none_and_frees_the_lock(database):
    writer = Writer(database)
    running = asyncio.create_task(writer.run())
    loop = asyncio.get_running_loop()

    def stop(tx):
        loop.call_soon_threadsafe(running.cancel)

    for work in (*[count_up] * 40, stop):
        writer.submit(work)
    await asyncio.wait([running])
    with database.writing() as session:
        assert session.scalar(text("SELECT sum(quiet_from) FROM chats")) in (None, 40)


async def test_a_failed_command_leaves_no_trace_in_what_is_kept(writer):
    def spoil(tx):
        count_up(tx)
        traffic.keep_receipt(tx, "spoilt", 60)
        raise ZeroDivisionError

    await writer.submit(count_up)
    batch = [writer.submit(work) for work in (count_up, spoil, count_up)]
    before, spoilt, after = await asyncio.gather(*batch, return_exceptions=True)
    assert (before, type(spoilt), after) == (2, ZeroDivisionError, 3)
    assert await writer.submit(lambda tx: traffic.receipt(tx, "spoilt")) is None


async def test_a_record_that_a_plain_statement_deleted_is_gone(writer):
    held = []

    def load_and_delete(tx):
        chat, player = (
            addresses.chat_for(tx, -1, is_group=True),
            addresses.player_for(tx, 1, "Stine"),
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
        await writer.submit(lambda tx, id=telegram_id: count_up(tx, id))
    await asyncio.gather(writer.submit(count_up), writer.submit(rename))
    with database.reading() as session:
        stored = session.execute(text("SELECT quiet_from, title FROM chats ORDER BY id")).all()
    assert stored == [(2, None), (1, "Ærø \"'\\ 🎉")]


def plainly(statement):
    return lambda tx: tx.session.connection().exec_driver_sql(statement).close()


async def test_it_sees_what_a_plain_statement_of_its_own_has_written(writer):
    await writer.submit(count_up)
    await writer.submit(plainly("UPDATE chats SET quiet_from = 10"))
    assert await writer.submit(count_up) == 11


async def test_a_stale_column_is_not_written_back_with_a_neighbours_change(writer, database):
    def rename(tx):
        tx.get(CHAT_BY_TELEGRAM_ID, -2).title = "Club"

    for telegram_id in (-1, -2):
        await writer.submit(lambda tx, id=telegram_id: count_up(tx, id))
    bypass = plainly("UPDATE chats SET quiet_from = 10 WHERE telegram_id = -2")
    await asyncio.gather(*map(writer.submit, (bypass, count_up, rename)))
    with database.reading() as session:
        assert session.scalars(text("SELECT quiet_from FROM chats ORDER BY id")).all() == [2, 10]


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_it_sees_a_slow_edit_by_hand_that_took_no_lock(writer, database):
    await writer.submit(count_up)
    with database.connect() as by_hand:
        by_hand.exec_driver_sql("UPDATE chats SET quiet_from = 10")
        for _ in range(2):
            assert await writer.submit(lambda tx: tx.get(CHAT_BY_TELEGRAM_ID, -1).quiet_from) == 1
        by_hand.commit()
    assert await writer.submit(count_up) == 11


async def test_changing_a_record_from_before_another_write_is_an_error(writer, database):
    held = await writer.submit(lambda tx: addresses.chat_for(tx, -1, is_group=True))
    with database.writing() as session:
        session.execute(text("UPDATE chats SET quiet_from = 10"))
    with pytest.raises(StaleRecord):
        await writer.submit(lambda tx: setattr(held, "quiet_from", 1))


async def test_changing_a_record_whose_row_is_gone_is_an_error(writer):
    def change_the_deleted(tx):
        chat = addresses.chat_for(tx, -1, is_group=True)
        plainly("DELETE FROM chats")(tx)
        chat.quiet_from = 5

    with pytest.raises(StaleRecord):
        await writer.submit(change_the_deleted)


async def test_records_stay_loaded_while_nobody_else_writes(writer):
    def find(tx):
        return addresses.chat_for(tx, -1, is_group=True)

    assert await writer.submit(find) is await writer.submit(find)
