"""Counting a group's games afresh while it goes on playing.

The reading is done in short steps that hold no lock. Only the differences are then written, in
slices, provided that nothing has happened in the meantime; if it has, the reading goes on.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import Any

from sqlalchemy import Select, Table, bindparam, func, select, tuple_, union, update
from sqlalchemy.orm import Session

from edbot.service.standings import outcomes, rivalries, totals
from edbot.service.standings.outcomes import Position
from edbot.service.standings.periods import Calendar
from edbot.service.standings.totals import GroupTotals
from edbot.store.database import Database
from edbot.store.models.games import Game, Seat
from edbot.store.models.people import Chat
from edbot.store.models.standings import NO_GROUP, Career, Revision
from edbot.writer.jobs import BREATHER, LongJob
from edbot.writer.queue import Writer
from edbot.writer.transaction import Tx

_STEP = 25
"""Games read at a time."""
_ROWS_AT_ONCE = 1000
_WHILE_YOU_WAIT = 200
"""A group with no more seats than this in its past is recounted in the asking transaction."""

_DUE_AT = select(Revision.due_at).where(Revision.chat_id == bindparam("chat"))
_BEGINNING: Position = (-1.0, 0)
_Change = tuple[Callable[[Session, totals.Rows], None], Table, dict[str, Any]]
"""To save, or to remove, one row of a table."""


class Recount:
    """Call `step` until it says no more, then `finish`; and all that again if that says no."""

    def __init__(self, chat_id: int, players: Sequence[int] = ()) -> None:
        """With `NO_GROUP`, it is of the games that `players` played outside groups."""
        self.chat_id = chat_id
        self.players = players
        self._basis: tuple[object, ...] | None = None
        self._totals = GroupTotals(None)
        self._queue: deque[Position] = deque()
        self._reached = _BEGINNING
        self._unwritten: deque[list[_Change]] | None = None
        """None until the reading has caught up."""
        self._wrote = False

    def step(self, session: Session) -> bool:
        """Read a little more. Returns whether there is more to do before `finish`."""
        if not self._queue:
            if (basis := self._present_basis(session)) != self._basis:
                chat = session.get(Chat, self.chat_id)
                self._totals = GroupTotals(Calendar.of(session, chat) if chat else None)
                self._basis, self._reached, self._unwritten = basis, _BEGINNING, None
            self._queue.extend((at, game) for at, game in session.execute(self._uncounted()))
        if not self._queue:
            if self._unwritten is None:
                self._unwritten = deque(self._slices(session))
            elif self._unwritten and self._wrote:
                self._unwritten.popleft()  # only now, since the writer may run `finish` twice
            self._wrote = False
            return False
        page = [self._queue.popleft() for _ in range(min(_STEP, len(self._queue)))]
        found = outcomes.read(session, [game for _, game in page], self.players)
        for position in page:
            if position in found:
                self._totals.enter(found[position])
        self._reached, self._unwritten = page[-1], None
        return True

    @property
    def changes_anything(self) -> bool:
        return bool(self._unwritten)

    def finish(self, session: Session) -> bool:
        """Write a slice, under the write lock. Returns False if more is left, or it is outdated."""
        overtaken = session.execute(self._uncounted().limit(1)).first()
        if overtaken or self._present_basis(session) != self._basis:
            return False
        if self._unwritten:
            _write(session, self._unwritten[0])
            self._wrote = True
            if len(self._unwritten) > 1:
                return False
        session.execute(update(Revision).filter_by(chat_id=self.chat_id).values(due_at=None))
        return True

    def _slices(self, session: Session) -> Iterator[list[_Change]]:
        to_save, to_remove = totals.differences(session, self._totals, self.chat_id, self.players)
        changes: list[_Change] = [
            (write, table, row)
            for write, rows in ((totals.remove, to_remove), (totals.save, to_save))
            for table in rows
            for row in rows[table]
        ]
        for start in range(0, len(changes), _ROWS_AT_ONCE):
            yield changes[start : start + _ROWS_AT_ONCE]

    def _present_basis(self, session: Session) -> tuple[object, ...]:
        """What the totals rest on, apart from the games."""
        basis = select(Chat.time_zone, Revision.number).outerjoin(Revision)
        return tuple(session.execute(basis.where(Chat.id == self.chat_id)).first() or ())

    def _uncounted(self) -> Select[float | None, int]:
        ours = select(Game.ended_at, Game.id).where(Game.chat_id == self.chat_id)
        if self.chat_id == NO_GROUP:
            seats = select(Seat.ended_at, Game.id).join_from(Seat, Game).distinct()
            ours = seats.where(Game.chat_id.is_(None), Seat.player_id.in_(self.players))
        position = ours.selected_columns
        return ours.where(outcomes.COUNTS, tuple_(*position) > self._reached).order_by(*position)


def _write(session: Session, changes: list[_Change]) -> None:
    for (write, table), alike in groupby(changes, key=lambda change: change[:2]):
        write(session, {table: [row for _, _, row in alike]})


def order(tx: Tx, chat_id: int) -> None:
    """Note that the group's past has changed, so that it is recounted in the background."""
    revision = tx.session.get(Revision, chat_id) or tx.insert(Revision(chat_id=chat_id, number=0))
    revision.number += 1
    revision.due_at = tx.now


def revise(tx: Tx, chat_id: int) -> None:
    """Like `order`, but a short past is recounted here and now."""
    order(tx, chat_id)
    past = select(Game.seat_count).where(Game.chat_id == chat_id, outcomes.COUNTS)
    some = past.limit(_WHILE_YOU_WAIT + 1).subquery()
    if (tx.session.scalar(select(func.sum(some.c.seat_count))) or 0) <= _WHILE_YOU_WAIT:
        carry_out(tx, Recount(chat_id))


def carry_out(tx: Tx, recount: Recount) -> None:
    """All in this transaction, so only for a short past."""
    while recount.step(tx.session) or not recount.finish(tx.session):
        pass


def is_due(session: Session, chat_id: int) -> bool:
    return session.connection().scalar(_DUE_AT, {"chat": chat_id}) is not None


def read_step(database: Database, recount: Recount) -> bool:
    with database.reading() as session:
        return recount.step(session)


async def _recount(writer: Writer, chat_id: int) -> None:
    recount, done = Recount(chat_id), False
    while not done:
        while await asyncio.to_thread(read_step, writer.database, recount):
            await asyncio.sleep(BREATHER)
        done = await writer.submit(lambda tx: recount.finish(tx.session))


JOB = LongJob(name="recounting", due=select(Revision.chat_id, Revision.due_at), advance=_recount)
"""An order is stored, so one that a restart cuts short is begun again."""


_PLAYERS_AT_ONCE = 200


def rebuild(database: Database) -> int:
    """Mend whatever differs, a group at a time. Returns how many games were counted."""
    for recount in _recounts(database):
        _rebuild_one(database, recount)
        if recount.players:
            _mend_rivalries(database, recount.players)
    with database.reading() as session:
        return session.scalar(select(func.count()).where(outcomes.COUNTS)) or 0


def _recounts(database: Database) -> Iterator[Recount]:
    played_alone = select(Seat.player_id).join(Game).where(Game.chat_id.is_(None))
    said_to_have = select(Career.player_id).where(Career.chat_id == NO_GROUP)
    with database.reading() as session:
        groups = session.scalars(select(Chat.id).where(Chat.is_group)).all()
        players = sorted(session.scalars(union(played_alone, said_to_have)))
    yield from map(Recount, groups)
    for start in range(0, len(players), _PLAYERS_AT_ONCE):
        yield Recount(NO_GROUP, players[start : start + _PLAYERS_AT_ONCE])


def _mend_rivalries(database: Database, players: Sequence[int]) -> None:
    with database.reading() as session:
        if rivalries.are_right(session, players):
            return
    with database.writing() as session:
        rivalries.recount(session, players)


def _rebuild_one(database: Database, recount: Recount) -> None:
    while True:
        while read_step(database, recount):
            pass
        if not recount.changes_anything:
            return
        with database.writing() as session:
            if recount.finish(session):
                return
