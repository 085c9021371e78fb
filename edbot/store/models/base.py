"""What all tables share: column types and the names of constraints."""

from enum import Enum as PythonEnum
from typing import Any

from sqlalchemy import (
    BigInteger,
    Double,
    Enum,
    Index,
    Integer,
    MetaData,
    Text,
    text,
)
from sqlalchemy.orm import DeclarativeBase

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


def partial_index(name: str, *columns: str, where: str, **more: Any) -> Index:
    """An index of only the rows that matter, so that it stays small as history grows."""
    return Index(name, *columns, sqlite_where=text(where), postgresql_where=text(where), **more)
