"""Records that change with every tap, and so are spared the ORM's costly flush."""

from collections import defaultdict
from typing import TYPE_CHECKING, Any

from sqlalchemy import inspect
from sqlalchemy.orm.attributes import set_committed_value


class StaleRecord(Exception):
    """The record is not, or no longer, what the database holds."""


class Edits:
    """A session that has one of these in its `info`, under this class, writes them out itself."""

    def __init__(self) -> None:
        self.count = 0
        self.columns: dict[Any, set[str]] = defaultdict(set)
        """By record: those that are still to be written."""


class Busy:
    if not TYPE_CHECKING:  # or mypy would accept any misspelt attribute

        def __setattr__(self, name, value):
            if name not in self.__table__.columns or not _note_edit(self, name, value):
                super().__setattr__(name, value)


def _note_edit(record: Any, name: str, value: object) -> bool:
    """Returns False where the ORM must track the change."""
    state = inspect(record)
    if not state.persistent:
        if state.detached:
            raise StaleRecord(f"A {type(record).__name__} was changed after its session let it go")
        return False
    edits = state.session.info.get(Edits)
    if edits is None:
        return False
    before = getattr(record, name)
    if not (before is value or (isinstance(value, int | float | str) and before == value)):
        set_committed_value(record, name, value)
        edits.columns[record].add(name)
        edits.count += 1
    return True
