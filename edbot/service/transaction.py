"""What a command sees of the transaction that it shares with others."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from enum import Enum, auto
from typing import Any, Generic, NamedTuple, TypeVar

from sqlalchemy import bindparam, select
from sqlalchemy.orm import InstrumentedAttribute, Session

Record = TypeVar("Record")
Result = TypeVar("Result", covariant=True)


class Duty(Enum):
    """A loop of the leader's that sleeps until there is work for it."""

    SEND = auto()
    UNPARK = auto()
    TEXT = auto()


class Lookup(Generic[Record]):
    """A way to find records by a unique column, many in one query."""

    def __init__(self, model: type[Record], column: InstrumentedAttribute[Any]) -> None:
        self.attribute = column.key
        self.query = select(model).where(column.in_(bindparam("keys", expanding=True)))


Need = tuple[Lookup[Any], Hashable]
"""A record that a command will look up, announced so that a batch can fetch them together."""


class Deferred(NamedTuple, Generic[Result]):
    """A result that lacks only some records. They are fetched for the whole batch at once."""

    needs: Sequence[Need]
    finish: Callable[[], Result]


class Tx:
    def __init__(self, session: Session, now: float, up_since: float = 0.0) -> None:
        self.session = session
        self.now = now
        """When the present command arrived."""
        self.up_since = up_since
        """Since when players have been able to reach us without a break."""
        self.to_wake: set[Duty] = set()
        self._found: dict[Need, Any] = {}

    def find(self, lookup: Lookup[Record], key: Hashable) -> Record | None:
        if (lookup, key) not in self._found:
            self.fetch(lookup, [key])
        record: Record | None = self._found[lookup, key]
        return record

    def get(self, lookup: Lookup[Record], key: Hashable) -> Record:
        """Like `find`, for a record that must exist."""
        record = self.find(lookup, key)
        if record is None:
            raise LookupError(f"No record with that {lookup.attribute}")
        return record

    def fetch(self, lookup: Lookup[Any], keys: Iterable[Hashable]) -> None:
        missing = [key for key in set(keys) if (lookup, key) not in self._found]
        if not missing:
            return
        self._found.update({(lookup, key): None for key in missing})
        # Not flushing lets the changes of a whole batch go out in a few statements.
        with self.session.no_autoflush:
            self.remember(lookup, *self.session.scalars(lookup.query, {"keys": missing}))

    def fetch_all(self, needs: Iterable[Need]) -> None:
        wanted: dict[Lookup[Any], list[Hashable]] = defaultdict(list)
        for lookup, key in needs:
            wanted[lookup].append(key)
        for lookup, keys in wanted.items():
            self.fetch(lookup, keys)

    def remember(self, lookup: Lookup[Record], *records: Record) -> None:
        """Make new records, or ones loaded another way, known to `find`."""
        for record in records:
            self._found[lookup, getattr(record, lookup.attribute)] = record

    def start_afresh(self) -> None:
        """Call after changing a column that is looked up by, or deleting such a record."""
        self.session.flush()
        self._found.clear()

    def insert(self, record: Record) -> Record:
        """Add a record now, so that it has its id."""
        self.session.add(record)
        self.session.flush()
        return record
