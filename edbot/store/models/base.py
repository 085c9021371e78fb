"""What all tables share: names of constraints, and column types, those of the rules' values too."""

from collections.abc import Callable
from enum import Enum as PythonEnum
from operator import attrgetter
from typing import Any, TypeVar

import msgspec
from sqlalchemy import (
    ARRAY,
    BigInteger,
    Column,
    ColumnElement,
    Dialect,
    Double,
    Enum,
    FunctionElement,
    Index,
    Integer,
    MetaData,
    Text,
    TypeDecorator,
    bindparam,
    cast,
    select,
    text,
)
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.orm import DeclarativeBase, QueryableAttribute
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.types import NullType

from edbot.rules.cards import BY_CODE, Card, Table, notation, table
from edbot.rules.options import Options, parse_options
from edbot.rules.state import Play

Value = TypeVar("Value")

# Only INTEGER numbers itself on SQLite, where it holds 64 bits anyway.
WideInteger = BigInteger().with_variant(Integer(), "sqlite")

NEVER_REUSE_IDS = {"sqlite_autoincrement": True}
"""For tables whose ids live on in buttons, exports or memory."""


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )
    type_annotation_map = {  # noqa: RUF012 (SQLAlchemy reads it once)
        int: WideInteger,
        float: Double(),
        str: Text(),
        PythonEnum: Enum(
            PythonEnum,
            native_enum=False,
            length=16,
            values_callable=lambda members: [member.value for member in members],
        ),
    }


def is_among(column: Column[Any] | QueryableAttribute[Any], name: str) -> ColumnElement[bool]:
    """For a list of that name. It goes as one value, so the SQL is the same for any length."""
    return column.in_(select(_Members(cast(bindparam(name, type_=_List()), ARRAY(column.type)))))


class _List(TypeDecorator[Any]):
    impl = NullType
    cache_ok = True

    def process_bind_param(self, value: Any, dialect: Dialect) -> Any:
        return msgspec.json.encode(value).decode() if dialect.name == "sqlite" else value


class _Members(FunctionElement[Any]):
    inherit_cache = True


@compiles(_Members)
def _members(element: Any, compiler: SQLCompiler, **how: Any) -> str:
    (array,) = element.clauses
    if compiler.dialect.name == "sqlite":
        return f"value FROM json_each({compiler.process(array.clause, **how)})"
    return f"unnest({compiler.process(array, **how)})"


def partial_index(name: str, *columns: str, where: str, **more: Any) -> Index:
    """An index of only the rows that matter, so that it stays small as history grows."""
    return Index(name, *columns, sqlite_where=text(where), postgresql_where=text(where), **more)


class _AsText(TypeDecorator[Value]):
    """SQLAlchemy does not let a type inherit `cache_ok`, so each says it."""

    impl = Text
    write: Callable[[Value], str]
    read: Callable[[str], Value]

    def process_bind_param(self, value: Value | None, dialect: Dialect) -> str | None:
        return None if value is None else self.write(value)

    def process_result_value(self, value: str | None, dialect: Dialect) -> Value | None:
        return None if value is None else self.read(value)


class CardText(_AsText[Card]):
    cache_ok = True
    write, read = attrgetter("code"), BY_CODE.__getitem__


class TableText(_AsText[Table]):
    cache_ok = True
    write, read = staticmethod(notation), staticmethod(table)


class OptionWords(_AsText[Options]):
    cache_ok = True
    write = staticmethod(lambda options: " ".join(options.words()))
    read = staticmethod(parse_options)


class PlayJson(_AsText[Play]):
    """As its classes declare it. A new field needs a default; any other change, a migration."""

    cache_ok = True
    write = staticmethod(lambda play: msgspec.json.encode(play).decode())
    read = msgspec.json.Decoder(Play).decode
