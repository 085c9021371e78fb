"""The session of a write transaction: it writes in few statements, and knows what it changed."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from enum import Enum, auto
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, cast

import msgspec
from sqlalchemy import (
    Connection,
    Executable,
    Table,
    Text,
    TypeDecorator,
    UpdateBase,
    bindparam,
    event,
    func,
    insert,
    literal_column,
    select,
    update,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.orm import DeclarativeBase, Session, make_transient_to_detached
from sqlalchemy.orm.attributes import instance_state, set_committed_value

Row = dict[str, Any]
ANY_TABLE = "*"
"""What SQL that was given as text may have changed."""
BY_KEY = {"synchronize_session": "fetch"}
"""For a frequent `UPDATE` or `DELETE`, or the ORM would try its condition on every kept record."""
_NOT_LOADED = object()
_PLAIN = {int, float, str}
"""Cheap to compare, unlike the state of a game."""


class StaleRecord(Exception):
    """The record is not, or no longer, what the database holds."""


class WrittenInBatches:
    """A model that changes with every tap. A `BatchSession` writes its changes, and not the ORM."""

    if not TYPE_CHECKING:  # or mypy would accept any misspelt attribute

        def __setattr__(self, name, value):
            before = self.__dict__.get(name, _NOT_LOADED)
            if before is value or (type(value) in _PLAIN and before == value):
                return
            if name in _columns(type(self)):
                state = instance_state(self)
                session = state.session
                if type(session) is BatchSession and state.persistent:
                    if before is not _NOT_LOADED or getattr(self, name) is not value:
                        self.__dict__[name] = value  # the ORM keeps no history of it
                        session.edits[type(self)][self].add(name)
                        session.change_count += 1
                    return
                if state.detached:
                    model = type(self).__name__
                    raise StaleRecord(f"A {model} was changed after its session let it go")
            super().__setattr__(name, value)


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
        self.line = connection
        self.edits: dict[Any, dict[object, set[str]]] = defaultdict(lambda: defaultdict(set))
        """By model and record: the columns that are still to be written."""
        self.change_count = 0
        self.bypassed: set[str] = set()
        """The tables that plain statements have changed, which loaded records may not show."""
        self.rewrites: Counter[str] = Counter()
        """By table: how many statements, other than a batch's own, have updated or deleted."""
        self._appended: dict[type[DeclarativeBase], list[Row]] = defaultdict(list)
        self._put: dict[type[DeclarativeBase], dict[object, Row]] = defaultdict(dict)
        self._in_bulk = self._in_flush = False
        event.listen(connection, "after_cursor_execute", self._note_statement)

    def append(self, model: type[DeclarativeBase], **row: Any) -> None:
        """Insert a whole row at the next flush."""
        self._appended[model].append(row)
        self.change_count += 1

    def put(self, model: type[DeclarativeBase], key: object, row: Row) -> None:
        """Like `append`, but it replaces the row with that key."""
        self._put[model][key] = row
        self.change_count += 1

    def changes(self) -> int:
        """A number that grows with every change, however made. After a tap it takes no SQL."""
        if self.dirty or self.new or self.deleted:
            self.flush()
        return self.change_count

    def insert(self, record: DeclarativeBase) -> None:
        """Add a record now, by one statement. The other tables' changes stay unwritten."""
        model, given = type(record), vars(record)
        row = {name: given[name] for name in _columns(model) if given.get(name) is not None}
        connection = self.connection_for(model)
        self._in_flush = True
        try:
            done = connection.execute(_insert(model), row)
        finally:
            self._in_flush = False
        for name, value in done.mappings().one().items():
            set_committed_value(record, name, value)
        make_transient_to_detached(record)
        self.add(record)

    def connection_for(self, *models: type[DeclarativeBase]) -> Connection:
        """For SQL on only these tables. The session's own would first write the whole batch."""
        self._write_unwritten(models)
        return self.connection()

    def flush(self, objects: Sequence[Any] | None = None) -> None:
        self._write_unwritten(None)

    def drop_unwritten(self) -> None:
        """The part of a rollback that the ORM knows nothing of."""
        for unwritten in (self.edits, self._appended, self._put):
            unwritten.clear()

    def _write_unwritten(self, only: Collection[type[DeclarativeBase]] | None) -> None:
        """What the ORM itself has noted is always written."""
        for model in [model for model in self.edits if only is None or model in only]:
            self._write_edits(model, self.edits.pop(model))
        self._in_flush = True
        try:
            super().flush()
        finally:
            self._in_flush = False
        for model in [model for model in self._appended if only is None or model in only]:
            self._write(_How.APPEND, model, self._appended.pop(model))
        for model in [model for model in self._put if only is None or model in only]:
            self._write(_How.PUT, model, list(self._put.pop(model).values()))

    def _write_edits(self, model: type[DeclarativeBase], edited: dict[object, set[str]]) -> None:
        """A table's records share one statement, so each gets the columns that any has changed.

        Not if one may be out of date: then each gets only its own.
        """
        alike: dict[object, list[Any]] = defaultdict(list)
        is_doubtful = ANY_TABLE in self.bypassed or model.__tablename__ in self.bypassed
        for record, columns in edited.items():
            alike[is_doubtful and frozenset(columns)].append(record)
        for records in alike.values():
            names = ("id", *sorted(set().union(*(edited[record] for record in records))))
            rows = [_values(record, names) for record in records]
            if self._write(_How.UPDATE, model, rows) != len(records):
                raise StaleRecord(f"A {model.__name__} was changed after its row was deleted")

    def _write(self, how: _How, model: type[DeclarativeBase], rows: list[Row]) -> int:
        """All rows name the same columns. Returns how many an `UPDATE` has found."""
        connection, table = self.connection(), cast(Table, model.__table__)
        self._in_bulk = True
        try:
            write = _write_as_json if connection.dialect.name == "postgresql" else _write_row_by_row
            return write(connection, how, table, rows)
        finally:
            self._in_bulk = False

    def _note_statement(self, *call: Any) -> None:
        _, cursor, _, _, context, _ = call
        if self._in_bulk:
            return
        statement = context.compiled and context.compiled.statement
        # With RETURNING, SQLite counts the rows only as they are fetched.
        if isinstance(statement, UpdateBase) and (cursor.rowcount or cursor.description):
            written = cast(Table, statement.table).name
        elif cursor.rowcount > 0 and not cursor.description:
            written = ANY_TABLE
        else:
            return
        self.change_count += 1
        self.rewrites[written] += not context.isinsert
        if not self._in_flush:
            self.bypassed.add(written)


@cache
def upsert(table: Table, dialect: str) -> Executable:
    return _replacing((sqlite if dialect == "sqlite" else postgresql).insert(table), table)


def _replacing(statement: Any, table: Table) -> Executable:
    values = {c.name: statement.excluded[c.name] for c in table.columns if not c.primary_key}
    if not values:
        return cast(Executable, statement.on_conflict_do_nothing())
    replacing = statement.on_conflict_do_update(index_elements=list(table.primary_key), set_=values)
    return cast(Executable, replacing)


def _write_row_by_row(connection: Connection, how: _How, table: Table, rows: list[Row]) -> int:
    sql, slots = _compiled(how, table, tuple(rows[0]))
    columns = [
        [convert(row[name]) for row in rows] if convert else [row[name] for row in rows]
        for name, convert in slots
    ]
    return connection.exec_driver_sql(sql, list(zip(*columns, strict=True))).rowcount


@lru_cache(maxsize=1024)
def _compiled(how: _How, table: Table, names: tuple[str, ...]) -> tuple[str, list[tuple[str, Any]]]:
    """With each placeholder's column and converter: binding by name costs more than SQLite does."""
    dialect = sqlite.dialect()
    statement: Any = upsert(table, "sqlite") if how is _How.PUT else insert(table)
    if how is _How.UPDATE:
        statement = update(table).where(table.c.id == bindparam("id"))
        names = tuple(name for name in names if name != "id")
    compiled = statement.compile(dialect=dialect, column_keys=names)
    return str(compiled), [
        (name, table.c[name].type.dialect_impl(dialect).bind_processor(dialect))
        for name in compiled.positiontup
    ]


def _write_as_json(connection: Connection, how: _How, table: Table, rows: list[Row]) -> int:
    """psycopg's cost is by the row and by the value, so PostgreSQL gets all of them as one."""
    names = tuple(rows[0])
    for name in names:
        if isinstance(kind := table.c[name].type, TypeDecorator):
            for row in rows:
                row[name] = kind.process_bind_param(row[name], connection.dialect)
    as_one = {"rows": msgspec.json.encode(rows).decode()}
    return connection.execute(_from_json(how, table, names), as_one).rowcount


@cache
def _from_json(how: _How, table: Table, names: tuple[str, ...]) -> Executable:
    given = func.json_populate_recordset(
        literal_column(f"NULL::{table.name}"), func.json(bindparam("rows", type_=Text))
    ).table_valued(*names)
    if how is _How.UPDATE:
        values = {name: given.c[name] for name in names if name != "id"}
        return update(table).where(table.c.id == given.c.id).values(values)
    statement = postgresql.insert(table).from_select(names, select(*given.c))
    return _replacing(statement, table) if how is _How.PUT else statement


@cache
def _insert(model: Any) -> Executable:
    return insert(model.__table__).returning(model.__table__)


@cache
def _columns(model: Any) -> frozenset[str]:
    return frozenset(model.__table__.columns.keys())


def _values(record: object, names: Sequence[str]) -> Row:
    loaded = vars(record)  # several times as fast as the ORM's attributes
    return {name: loaded[name] if name in loaded else getattr(record, name) for name in names}
