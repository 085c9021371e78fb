"""The session of a write transaction: it writes in few statements, and knows what it changed."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, cast

from sqlalchemy import Connection, Table, event
from sqlalchemy.orm import Session

from edbot.store import bulk
from edbot.store.bulk import How, Row
from edbot.store.models.base import Base
from edbot.store.models.busy import Edits, StaleRecord

_WRITES = re.compile(r'\b(?:INSERT\s+INTO|UPDATE|DELETE\s+FROM)\s+"?(\w+)', re.IGNORECASE)


class BatchSession(Session):
    """A session that spares the busiest tables the ORM's flush, which costs more than a tap does.

    That flush takes a statement for every row whose changed columns differ from the row before.
    """

    def __init__(self, connection: Connection) -> None:
        self._edits = Edits()
        super().__init__(connection, expire_on_commit=False)
        self.info[Edits] = self._edits
        self.line = connection
        self.bypassed: set[str] = set()
        """The tables that plain statements have changed, which loaded records may not show."""
        self._appended: dict[type[Base], list[Row]] = defaultdict(list)
        self._put: dict[type[Base], dict[object, Row]] = defaultdict(dict)
        self._changes = 0
        self._in_bulk = self._in_flush = False
        event.listen(connection, "after_cursor_execute", self._note_statement)

    def append(self, model: type[Base], **row: Any) -> None:
        """Insert a whole row at the next flush."""
        self._appended[model].append(row)
        self._changes += 1

    def put(self, model: type[Base], key: object, row: Row) -> None:
        """Like `append`, but it replaces the row with that key."""
        self._put[model][key] = row
        self._changes += 1

    def changes(self) -> int:
        """A number that grows with every change, however made. After a tap it takes no SQL."""
        if self.dirty or self.new or self.deleted:
            self.flush()
        return self._changes + self._edits.count

    def flush(self, objects: Sequence[Any] | None = None) -> None:
        if self._edits.columns:
            self._write_edits()
        self._in_flush = True
        try:
            super().flush(objects)
        finally:
            self._in_flush = False
        while self._appended:
            self._write(How.APPEND, *self._appended.popitem())
        while self._put:
            model, rows = self._put.popitem()
            self._write(How.PUT, model, list(rows.values()))

    def drop_unwritten(self) -> None:
        """The part of a rollback that the ORM knows nothing of."""
        for unwritten in (self._edits.columns, self._appended, self._put):
            unwritten.clear()

    def _write_edits(self) -> None:
        """A table's records share one statement, so each gets the columns that any has changed.

        Not if one may be out of date: then each gets only its own.
        """
        alike: dict[tuple[Any, object], list[Any]] = defaultdict(list)
        edited, self._edits.columns = self._edits.columns, defaultdict(set)
        for record, columns in edited.items():
            apart = record.__tablename__ in self.bypassed and frozenset(columns)
            alike[type(record), apart].append(record)
        for (model, _), records in alike.items():
            names = ("id", *sorted(set().union(*(edited[record] for record in records))))
            rows = [_values(record, names) for record in records]
            if self._write(How.UPDATE, model, rows) != len(records):
                raise StaleRecord(f"A {model.__name__} was changed after its row was deleted")

    def _write(self, how: How, model: type[Base], rows: list[Row]) -> int:
        connection, self._in_bulk = self.connection(), True
        try:
            return bulk.write(connection, how, cast(Table, model.__table__), rows)
        finally:
            self._in_bulk = False

    def _note_statement(self, _: Connection, cursor: Any, sql: str, *__: object) -> None:
        table = not self._in_bulk and _table_written_by(sql)
        # With RETURNING, SQLite counts the rows only as they are fetched.
        if table and (cursor.rowcount or cursor.description):
            self._changes += 1
            if not self._in_flush:
                self.bypassed.add(table)


def _values(record: object, names: Sequence[str]) -> Row:
    loaded = vars(record)  # several times as fast as the ORM's attributes
    return {name: loaded[name] if name in loaded else getattr(record, name) for name in names}


@lru_cache(maxsize=512)
def _table_written_by(sql: str) -> str | None:
    found = _WRITES.search(sql)
    return found[1].lower() if found else None
