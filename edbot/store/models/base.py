"""What all tables share: names of constraints, and column types, those of the rules' values too."""

from enum import Enum as PythonEnum
from typing import Any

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


class CardText(TypeDecorator[Card]):
    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Card | None, dialect: Dialect) -> str | None:
        return None if value is None else value.code

    def process_result_value(self, value: str | None, dialect: Dialect) -> Card | None:
        return None if value is None else BY_CODE[value]


class TableText(TypeDecorator[Table]):
    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Table | None, dialect: Dialect) -> str | None:
        return None if value is None else notation(value)

    def process_result_value(self, value: str | None, dialect: Dialect) -> Table | None:
        return None if value is None else table(value)


class OptionWords(TypeDecorator[Options]):
    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Options | None, dialect: Dialect) -> str | None:
        return None if value is None else " ".join(value.words())

    def process_result_value(self, value: str | None, dialect: Dialect) -> Options | None:
        return None if value is None else parse_options(value)


class PlayJson(TypeDecorator[Play]):
    """As its classes declare it. A new field needs a default; any other change, a migration."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Play | None, dialect: Dialect) -> str | None:
        return None if value is None else msgspec.json.encode(value).decode()

    def process_result_value(self, value: str | None, dialect: Dialect) -> Play | None:
        return None if value is None else msgspec.json.decode(value, type=Play)
