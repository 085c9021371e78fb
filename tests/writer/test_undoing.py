"""A refusal leaves nothing behind, and costs its neighbours in the batch nothing."""

import asyncio
from contextlib import suppress

import pytest
from sqlalchemy import event, text
from sqlalchemy.exc import IntegrityError

from edbot.errors import Refusal
from edbot.service import directory, traffic
from edbot.store.models import metadata
from edbot.store.models.people import Member, Player
from edbot.store.models.telegram import Action
from edbot.telegram import addresses
from edbot.telegram.addresses import PLAYER_BY_TELEGRAM_ID
from edbot.telegram.delivery import outbox


def chat(tx):
    return addresses.chat_for(tx, -1, is_group=True)


def count(tx):
    chat(tx).quiet_from = (chat(tx).quiet_from or 0) + 1
    return chat(tx).quiet_from


def refused(change):
    def work(tx):
        try:
            with tx.undone_by(Refusal):
                change(tx)
                raise Refusal("No.")
        except Refusal as refusal:
            return refusal.message

    return work


def everything(database):
    with database.reading() as session:
        return {name: session.execute(t.select()).all() for name, t in metadata().tables.items()}


@pytest.fixture(autouse=True)
async def _stine_is_a_member(writer):
    await writer.submit(
        lambda tx: directory.note_member(tx, chat(tx).id, addresses.player_for(tx, 1, "Stine").id)
    )


CHANGES = {
    "a busy record": count,
    "another record": lambda tx: addresses.player_for(tx, 1, "Renamed"),
    "an inserted record": lambda tx: addresses.player_for(tx, 2, "John"),
    "an added record": lambda tx: outbox.post(tx, chat(tx), Action.SEND, {}),
    "a deleted record": lambda tx: tx.session.delete(tx.session.get(Member, (1, 1))),
    "a put row": lambda tx: traffic.keep_receipt(tx, "key", 60),
    "a plain statement": lambda tx: tx.session.connection().execute(text("DELETE FROM members")),
    "a flushed change": lambda tx: (count(tx), tx.session.flush()),
}


@pytest.mark.parametrize("change", CHANGES)
async def test_every_kind_of_change_is_undone(writer, database, change):
    def look(tx):
        john = tx.find(PLAYER_BY_TELEGRAM_ID, 2)
        stine = tx.get(PLAYER_BY_TELEGRAM_ID, 1)
        return chat(tx).quiet_from, stine.name, john, traffic.receipt(tx, "key")

    before = everything(database)
    told, seen = await asyncio.gather(writer.submit(refused(CHANGES[change])), writer.submit(look))
    assert (told, seen) == ("No.", (None, "Stine", None, None))
    assert await writer.submit(look) == seen
    assert everything(database) == before


async def test_the_neighbours_count_once_and_run_at_most_twice(writer):
    runs = []
    batch = [runs.append, *[count, refused(count)] * 3]
    assert (await asyncio.gather(*map(writer.submit, batch)))[1:] == [1, "No.", 2, "No.", 3, "No."]
    assert len(runs) == 2


async def test_what_is_done_regardless_stands_once(writer):
    def both(tx):
        count(tx)
        tx.even_if_undone(lambda: count(tx))

    await writer.submit(refused(both))
    assert await writer.submit(count) == 2


async def test_a_refusal_with_nothing_to_undo_costs_no_savepoint_and_no_second_run(writer):
    statements, runs = [], []

    def listen(tx):
        runs.append(tx)
        event.listen(tx.session.line, "after_cursor_execute", lambda *s: statements.append(s[2]))

    def harmless(tx):
        tx.session.execute(text("DELETE FROM outbox"))  # which flushes the neighbour's change
        addresses.player_for(tx, 1, "Stine")
        chat(tx).title = None
        tx.even_if_undone(lambda: count(tx))

    await asyncio.gather(*map(writer.submit, (listen, count, refused(harmless))))
    assert len(runs) == 1
    assert not [sql for sql in statements if "SAVEPOINT" in sql]
    assert await writer.submit(count) == 3


async def test_a_broken_command_beside_a_refusal_gets_the_blame(writer):
    def broken(tx):
        with tx.undone_by(Refusal):
            count(tx)
            raise ZeroDivisionError

    batch = map(writer.submit, (refused(count), broken, count))
    told, error, counted = await asyncio.gather(*batch, return_exceptions=True)
    assert (told, type(error), counted) == ("No.", ZeroDivisionError, 1)


async def test_a_bad_statement_in_the_block_is_not_taken_for_an_outage(writer):
    twin = text("INSERT INTO players (telegram_id) VALUES (1)")
    with pytest.raises(IntegrityError):
        await writer.submit(refused(lambda tx: tx.session.execute(twin)))


async def test_a_record_that_was_undone_leaves_its_id_free(writer):
    def add_twice(tx):
        with suppress(Refusal), tx.undone_by(Refusal):
            undone = addresses.player_for(tx, 7, "Mia").id
            raise Refusal("No.")
        assert tx.session.get(Player, undone) is None
        with suppress(Refusal), tx.undone_by(Refusal):
            addresses.player_for(tx, 7, "Mia")
            raise Refusal("No.")
        return addresses.player_for(tx, 8, "John").name

    assert await writer.submit(add_twice) == "John"
