"""Writing many rows in few statements."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from functools import cache
from typing import Any, cast

from sqlalchemy import (
    Connection,
    Dialect,
    Executable,
    Table,
    Text,
    TypeDecorator,
    bindparam,
    func,
    insert,
    literal_column,
    select,
    update,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.orm import InstanceState, Session
from sqlalchemy.orm.attributes import instance_state

from edbot.store.models.base import Base
from edbot.store.models.games import Run
from edbot.store.models.people import Chat

Row = dict[str, Any]

_BUSIEST = (Run, Chat)


class _How(Enum):
    APPEND = auto()
    PUT = auto()
    UPDATE = auto()


class BatchSession(Session):
    """A session that spares the busiest tables the ORM's flush, which costs more than a tap does.

    That flush takes a statement for every row whose changed columns differ from the row before.
    """

    def __init__(self, connection: Connection) -> None:
        super().__init__(connection, expire_on_commit=False)
        self._appended: dict[type[Base], list[Row]] = defaultdict(list)
        self._put: dict[type[Base], dict[object, Row]] = defaultdict(dict)

    def append(self, model: type[Base], **row: Any) -> None:
        """Insert a whole row at the next flush."""
        self._appended[model].append(row)

    def put(self, model: type[Base], key: object, row: Row) -> None:
        """Like `append`, but it replaces the row with that key."""
        self._put[model][key] = row

    def flush(self, objects: Sequence[Any] | None = None) -> None:
        if self.identity_map.check_modified():
            dirty = list(self.dirty)
            for busy in _BUSIEST:
                self._update(busy, [instance_state(r) for r in dirty if type(r) is busy])
        super().flush(objects)
        while self._appended:
            self._write(_How.APPEND, *self._appended.popitem())
        while self._put:
            model, rows = self._put.popitem()
            self._write(_How.PUT, model, list(rows.values()))

    def _update(self, model: type[Base], states: list[InstanceState[Any]]) -> None:
        """Every row gets all the columns that any of them has changed."""
        changed = {
            name
            for state in states
            for name, before in state.committed_state.items()
            if state.dict[name] is not before
        }
        if changed:
            names = ("id", *sorted(changed))
            rows = [{name: getattr(state.obj(), name) for name in names} for state in states]
            self._write(_How.UPDATE, model, rows)
        for state in states:
            state._commit_all(state.dict, self.identity_map)  # as a flush does; no public way

    def _write(self, how: _How, model: type[Base], rows: list[Row]) -> None:
        connection, table, names = self.connection(), cast(Table, model.__table__), tuple(rows[0])
        if connection.dialect.name == "sqlite":
            if how is _How.UPDATE:
                rows = [{"_id": row.pop("id"), **row} for row in rows]
            connection.execute(_row_by_row(how, table), rows)
        else:
            _to_stored_values(connection.dialect, table, names, rows)
            connection.execute(_from_json(how, table, names), {"rows": json.dumps(rows)})


@cache
def upsert(table: Table, dialect: str) -> Executable:
    return _replacing((sqlite if dialect == "sqlite" else postgresql).insert(table), table)


def _replacing(statement: Any, table: Table) -> Executable:
    values = {c.name: statement.excluded[c.name] for c in table.columns if not c.primary_key}
    if not values:
        return cast(Executable, statement.on_conflict_do_nothing())
    replacing = statement.on_conflict_do_update(index_elements=list(table.primary_key), set_=values)
    return cast(Executable, replacing)


@cache
def _row_by_row(how: _How, table: Table) -> Executable:
    if how is _How.UPDATE:
        return update(table).where(table.c.id == bindparam("_id"))
    return upsert(table, "sqlite") if how is _How.PUT else insert(table)


@cache
def _from_json(how: _How, table: Table, names: tuple[str, ...]) -> Executable:
    """psycopg's cost is by the row and by the value, so PostgreSQL gets all of them as one."""
    given = func.json_populate_recordset(
        literal_column(f"NULL::{table.name}"), func.json(bindparam("rows", type_=Text))
    ).table_valued(*names)
    if how is _How.UPDATE:
        values = {name: given.c[name] for name in names if name != "id"}
        return update(table).where(table.c.id == given.c.id).values(values)
    statement = postgresql.insert(table).from_select(names, select(*given.c))
    return _replacing(statement, table) if how is _How.PUT else statement


def _to_stored_values(
    dialect: Dialect, table: Table, names: Iterable[str], rows: list[Row]
) -> None:
    for name in names:
        if isinstance(kind := table.c[name].type, TypeDecorator):
            for row in rows:
                row[name] = kind.process_bind_param(row[name], dialect)
