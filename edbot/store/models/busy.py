"""Records that change with every tap, and so are spared the ORM's costly flush."""

from collections import defaultdict
from functools import cache
from typing import TYPE_CHECKING, Any

from sqlalchemy.orm.attributes import instance_state

from edbot.store.models.kept import Kept

_NOT_LOADED = object()
_PLAIN = {int, float, str}
"""Cheap to compare, unlike the state of a game."""


class StaleRecord(Exception):
    """The record is not, or no longer, what the database holds."""


class Edits:
    """A session that has one of these in its `info`, under this class, writes them out itself."""

    def __init__(self) -> None:
        self.count = 0
        self.columns: dict[Any, set[str]] = defaultdict(set)
        """By record: those that are still to be written."""


class Busy(Kept):
    if not TYPE_CHECKING:  # or mypy would accept any misspelt attribute

        def __setattr__(self, name, value):
            before = self.__dict__.get(name, _NOT_LOADED)
            if before is value or (type(value) in _PLAIN and before == value):
                return
            if name not in _columns(type(self)) or not _note_edit(self, name, before, value):
                super().__setattr__(name, value)


@cache
def _columns(model: Any) -> frozenset[str]:
    return frozenset(model.__table__.columns.keys())


def _note_edit(record: Any, name: str, before: object, value: object) -> bool:
    """Returns False where the ORM must track the change."""
    state: Any = instance_state(record)
    if not state.persistent:
        if state.detached:
            raise StaleRecord(f"A {type(record).__name__} was changed after its session let it go")
        return False
    edits = state.session.info.get(Edits)
    if edits is None:
        return False
    if before is not _NOT_LOADED or getattr(record, name) is not value:
        record.__dict__[name] = value  # loaded by now, and the ORM keeps no history of it
        edits.columns[record].add(name)
        edits.count += 1
    return True
