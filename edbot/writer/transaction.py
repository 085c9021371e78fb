"""What a command sees of the transaction that it shares with others, and finds there by key."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from enum import Enum, Flag, auto
from itertools import filterfalse
from typing import Any, Generic, NamedTuple, TypeVar, cast

from sqlalchemy import Column, select
from sqlalchemy.orm import InstrumentedAttribute, SessionTransaction

from edbot.store.batching import BatchSession
from edbot.store.models.base import Base, is_among
from edbot.store.models.games import Run, Venue
from edbot.store.models.nights import Night
from edbot.store.models.people import Chat, Player

Record = TypeVar("Record")
Model = TypeVar("Model", bound=Base)
Value = TypeVar("Value")
Result = TypeVar("Result", covariant=True)


class Duty(Enum):
    """A loop of the leader's that sleeps until there is work for it."""

    SEND = auto()
    INBOX = auto()
    TEXT = auto()
    TIMERS = auto()


class Change(Flag):
    """How a change to a run or a night came about. A channel makes of it what suits its screens."""

    USUAL = 0
    MID_ROUND = auto()  # a claim that leaves its round open
    UNASKED = auto()  # by a timer, with nobody waiting for it
    REVISED = auto()  # only a table that it shows has changed
    CONTROLLED = auto()  # paused, resumed or stopped, which whoever did it expects to see
    TO_FRONT = auto()  # it must be noticed, wherever people are looking
    BEGUN = auto()  # a run has dealt its first round, or a night its first game


class Channel:
    """What the service tells each channel, inside the transaction."""

    has_devices = False
    """Whether it can show a game that its players' devices time."""

    def run_changed(self, tx: "Tx", run: Run, change: Change) -> None:
        """For a channel that stores what it has yet to show."""

    def night_changed(self, tx: "Tx", night: Night, change: Change) -> None:
        """It may be about to move on to its next time, or to be deleted."""

    def access_changed(self, tx: "Tx", whom: Player | Chat) -> None:
        """They may have lost their right to play somewhere, or to be named there."""

    def forget(self, tx: "Tx", player: Player) -> None:
        """Erase the channel's ids for them, and whatever it holds of theirs."""


class Lookup(Generic[Record]):
    """A way to find records by a unique column, many in one query."""

    lasting = True

    def __init__(self, model: type[Record], column: InstrumentedAttribute[Any]) -> None:
        self.attribute = column.key
        self._query = select(model).where(is_among(column, "keys"))

    def load(self, session: BatchSession, keys: list[Hashable]) -> Iterable[Record]:
        # Not flushing lets the changes of a whole batch go out in a few statements.
        with session.no_autoflush:
            return session.scalars(self._query, {"keys": keys})


class RowLookup(Lookup[Record]):
    """Finds plain rows, as `shape`s, and anew in each transaction."""

    lasting = False

    def __init__(self, shape: Callable[..., Record], column: Column[Any]) -> None:
        self.attribute, self._shape = column.name, shape
        self._rows = select(column.table).where(is_among(column, "keys"))

    def load(self, session: BatchSession, keys: list[Hashable]) -> Iterable[Record]:
        rows = session.connection().execute(self._rows, {"keys": keys})
        return [self._shape(*row) for row in rows]


class Fact(NamedTuple, Generic[Value]):
    """What a query has found. It lasts as the records do, so whoever changes it must say so."""

    read: Callable[..., Value]
    """Given a connection, and the key if it has one."""
    lapses_with: tuple[str, ...] = ()
    """Tables whose every `UPDATE` or `DELETE` says so by itself."""


Spot = tuple[int, int]
"""A venue, and the player whose own run there has changed; or 0, for the run that all share."""

Need = tuple[Lookup[Any], Hashable]
"""A record that a command will look up, announced so that a batch can fetch them together."""


class Deferred(NamedTuple, Generic[Result]):
    """A result that lacks only some records. They are fetched for the whole batch at once."""

    needs: Sequence[Need]
    finish: Callable[[], Result]


class MustRunAgain(Exception):
    """There is a change to undo and no savepoint. The writer runs the batch again, with them."""


class Tx:
    def __init__(
        self,
        session: BatchSession,
        now: float,
        up_since: float = 0.0,
        known: dict[Any, Any] | None = None,
        channels: Sequence[Channel] = (),
    ) -> None:
        """`known` is what this session's earlier transactions have found, and gains the rest."""
        self.session = session
        self.now = now
        """When the present command arrived."""
        self.up_since = up_since
        """Since when players have been able to reach us without a break."""
        self.channels = channels
        self.changed: set[Spot] = set()
        """What the watchers of every process hear of after the commit."""
        self.to_wake: set[Duty] = set()
        self.erased = False
        """Set it on erasing personal data, so that no log of the database keeps a copy."""
        self.savepoints = True
        """The writer first tries without, since they cost more than a tap does."""
        self._lasting: list[Callable[[], object]] = []
        self._lasting_changes = 0
        self._inserted: list[Base] = []
        self._known = {} if known is None else known
        self._fleeting: dict[Need, Any] = {}
        """Absences, and what does not last."""
        self._worked_out: dict[Hashable, object] = {}

    @contextmanager
    def undone_by(self, *kinds: type[Exception]) -> Iterator[None]:
        """If one of these leaves the block, it takes the block's changes with it."""
        session = self.session
        if self.savepoints:
            session.flush()
        savepoint = session.begin_nested() if self.savepoints else None
        changes, lasting, inserted = self._changes(), len(self._lasting), len(self._inserted)
        try:
            yield
        except kinds:
            changed = self._changes() != changes
            if savepoint and changed:
                self._roll_back(savepoint, lasting, inserted)
            elif savepoint:
                savepoint.commit()
            elif changed:
                raise MustRunAgain from None
            raise
        if savepoint:
            savepoint.commit()

    def note_access(self, whom: Player | Chat) -> None:
        for channel in self.channels:
            channel.access_changed(self, whom)

    def even_if_undone(self, work: Callable[[], Value]) -> Value:
        """Make a change that stands even if the `undone_by` around it is undone.

        It is then made again, so it must not rest on the block's other changes.
        """
        changes = self._changes()
        result = work()
        self._lasting_changes += self._changes() - changes
        self._lasting.append(work)
        return result

    def find(self, lookup: Lookup[Record], key: Hashable) -> Record | None:
        need = (lookup, key)
        record: Record | None = self._known.get(need) or self._fleeting.get(need)
        if record is None and need not in self._fleeting:
            self.fetch(lookup, [key])
            record = self._known.get(need) or self._fleeting[need]
        return record

    def get(self, lookup: Lookup[Record], key: Hashable) -> Record:
        """Like `find`, for a record that must exist."""
        record = self.find(lookup, key)
        if record is None:
            raise LookupError(f"No record with that {lookup.attribute}")
        return record

    def find_all(self, lookup: Lookup[Record], keys: Collection[Hashable]) -> list[Record | None]:
        """In one query at most."""
        try:
            return [self._known[lookup, key] for key in keys]
        except KeyError:
            self.fetch(lookup, keys)
            return [self.find(lookup, key) for key in keys]

    def get_all(self, lookup: Lookup[Record], keys: Sequence[Hashable]) -> list[Record]:
        self.fetch(lookup, keys)
        return [self.get(lookup, key) for key in keys]

    def fetch(self, lookup: Lookup[Any], keys: Iterable[Hashable]) -> None:
        needs = {(lookup, key) for key in keys}
        missing = [n[1] for n in needs if n not in self._known and n not in self._fleeting]
        if not missing:
            return
        self._fleeting.update({(lookup, key): None for key in missing})
        self.remember(lookup, *lookup.load(self.session, missing))

    def fetch_all(self, needs: Iterable[Need]) -> None:
        wanted: dict[Lookup[Any], list[Hashable]] = defaultdict(list)
        for lookup, key in filterfalse(self._known.__contains__, needs):
            wanted[lookup].append(key)
        for lookup, keys in wanted.items():
            self.fetch(lookup, keys)

    def remember(self, lookup: Lookup[Record], *records: Record) -> None:
        """Make new records, or ones loaded another way, known to `find`."""
        found = self._known if lookup.lasting else self._fleeting
        for record in records:
            found[lookup, getattr(record, lookup.attribute)] = record

    def know(self, fact: Fact[Value], *key: Hashable) -> Value:
        known = self._known.get((fact, key))
        if known is None or known[1] != self._rewrites(fact):
            self.learn(fact, fact.read(self.session.connection(), *key), *key)
        return cast(Value, self._known[fact, key][0])

    def learn(self, fact: Fact[Value], value: Value, *key: Hashable) -> None:
        self._known[fact, key] = value, self._rewrites(fact)

    def forget(self, fact: Fact[Any], *key: Hashable) -> None:
        self._known.pop((fact, key), None)

    def until_changed(self, key: Hashable, work_out: Callable[[], Value]) -> Value:
        """Worked out once, unless something is changed in between."""
        key = (key, self.session.change_count)
        if key not in self._worked_out:
            self._worked_out[key] = work_out()
        return cast(Value, self._worked_out[key])

    def start_afresh(self) -> None:
        """Call after changing a column that is looked up by, or deleting such a record."""
        self.session.flush()
        self._known.clear()
        self._fleeting.clear()

    def insert(self, record: Model) -> Model:
        """Add a record now, so that it has its id."""
        self.session.insert(record)
        self._inserted.append(record)
        return record

    def delete(self, record: Record, *lookups: Lookup[Record]) -> None:
        """Delete a record now, which `find` knew by these lookups."""
        for lookup in lookups:
            self._known.pop((lookup, getattr(record, lookup.attribute)), None)
        self.session.delete(record)
        self.session.flush()

    def _rewrites(self, fact: Fact[Any]) -> int:
        if not fact.lapses_with:
            return 0
        self.session.connection_for()  # which writes, and so counts, what the ORM has noted
        return sum(self.session.rewrites[table] for table in fact.lapses_with)

    def _changes(self) -> int:
        return self.session.changes() - self._lasting_changes

    def _roll_back(self, savepoint: SessionTransaction, lasting: int, inserted: int) -> None:
        self.session.drop_unwritten()
        savepoint.rollback()
        for record in self._inserted[inserted:]:  # SQLite will give its id out again
            if record in self.session:
                self.session.expunge(record)
        self.session.expire_all()
        self.start_afresh()
        again, self._lasting = self._lasting[lasting:], self._lasting[:lasting]
        for work in again:
            self.even_if_undone(work)


CHAT = Lookup(Chat, Chat.id)
PLAYER = Lookup(Player, Player.id)
PLAYER_BY_CHAT = Lookup(Player, Player.chat_id)
RUN = Lookup(Run, Run.id)
VENUE = Lookup(Venue, Venue.id)
