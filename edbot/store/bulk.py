"""Writing many rows in one statement."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from functools import cache, lru_cache
from typing import Any, cast

import msgspec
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

Row = dict[str, Any]
_Slot = tuple[str, Callable[[Any], Any] | None]
"""The column that a placeholder stands for, and what makes its values fit for the driver."""

_SQLITE = sqlite.dialect()


class How(Enum):
    APPEND = auto()
    PUT = auto()
    UPDATE = auto()


def write(connection: Connection, how: How, table: Table, rows: list[Row]) -> int:
    """All rows name the same columns. Returns how many an `UPDATE` has found."""
    names = tuple(rows[0])
    if connection.dialect.name == "sqlite":
        sql, slots = _row_by_row(how, table, names)
        columns = [
            [convert(row[name]) for row in rows] if convert else [row[name] for row in rows]
            for name, convert in slots
        ]
        return connection.exec_driver_sql(sql, list(zip(*columns, strict=True))).rowcount
    _to_stored_values(connection.dialect, table, names, rows)
    as_one = {"rows": msgspec.json.encode(rows).decode()}
    return connection.execute(_from_json(how, table, names), as_one).rowcount


@cache
def upsert(table: Table, dialect: str) -> Executable:
    return _replacing((sqlite if dialect == "sqlite" else postgresql).insert(table), table)


def _replacing(statement: Any, table: Table) -> Executable:
    values = {c.name: statement.excluded[c.name] for c in table.columns if not c.primary_key}
    if not values:
        return cast(Executable, statement.on_conflict_do_nothing())
    replacing = statement.on_conflict_do_update(index_elements=list(table.primary_key), set_=values)
    return cast(Executable, replacing)


@lru_cache(maxsize=1024)
def _row_by_row(how: How, table: Table, names: tuple[str, ...]) -> tuple[str, list[_Slot]]:
    """Compiled once, since binding by name costs more for each row than SQLite takes over it."""
    statement: Any = upsert(table, "sqlite") if how is How.PUT else insert(table)
    if how is How.UPDATE:
        statement = update(table).where(table.c.id == bindparam("id"))
        names = tuple(name for name in names if name != "id")
    compiled = statement.compile(dialect=_SQLITE, column_keys=names)
    return str(compiled), [
        (name, table.c[name].type.dialect_impl(_SQLITE).bind_processor(_SQLITE))
        for name in compiled.positiontup
    ]


@cache
def _from_json(how: How, table: Table, names: tuple[str, ...]) -> Executable:
    """psycopg's cost is by the row and by the value, so PostgreSQL gets all of them as one."""
    given = func.json_populate_recordset(
        literal_column(f"NULL::{table.name}"), func.json(bindparam("rows", type_=Text))
    ).table_valued(*names)
    if how is How.UPDATE:
        values = {name: given.c[name] for name in names if name != "id"}
        return update(table).where(table.c.id == given.c.id).values(values)
    statement = postgresql.insert(table).from_select(names, select(*given.c))
    return _replacing(statement, table) if how is How.PUT else statement


def _to_stored_values(
    dialect: Dialect, table: Table, names: Iterable[str], rows: list[Row]
) -> None:
    for name in names:
        if isinstance(kind := table.c[name].type, TypeDecorator):
            for row in rows:
                row[name] = kind.process_bind_param(row[name], dialect)
