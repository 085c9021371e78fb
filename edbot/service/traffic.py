"""Receipts for what has been handled, throttles, and pruning so that only history grows."""

from enum import Enum, auto
from typing import NamedTuple

from sqlalchemy import bindparam, delete, select

from edbot.store.models.games import Game, Run, Seat, Status
from edbot.store.models.people import Chat
from edbot.store.models.traffic import Receipt, Throttle
from edbot.writer.jobs import Chore
from edbot.writer.transaction import RowLookup, Tx


class Memory(NamedTuple):
    key: str
    answer: str | None
    expires_at: float


RECEIPT = RowLookup(Memory, Receipt.metadata.tables["receipts"].c.key)


def receipt(tx: Tx, key: str) -> Memory | None:
    receipt = tx.find(RECEIPT, key)
    return receipt if receipt and receipt.expires_at > tx.now else None


def keep_receipt(tx: Tx, key: str, seconds: float, answer: str | None = None) -> None:
    receipt = Memory(key, answer, tx.now + seconds)
    tx.session.put(Receipt, key, receipt._asdict())
    tx.remember(RECEIPT, receipt)


def once(tx: Tx, key: str, seconds: float) -> bool:
    """True the first time, and then not again for that long."""
    if receipt(tx, key):
        return False
    keep_receipt(tx, key, seconds)
    return True


BURST = 15
SECONDS_PER_COMMAND = 4.0
_TAP_BURST = 20
_SECONDS_PER_TAP = 1.0


class Pass(Enum):
    GO = auto()
    WARN = auto()
    DROP = auto()


class _Standing(NamedTuple):
    """A plain row, since the ORM's record would cost as much as the command that it counts."""

    chat_id: int
    player_id: int
    rested_at: float = 0.0
    warned: bool = False
    taps_rested_at: float = 0.0


_ROWS = Throttle.metadata.tables["throttles"].c
_THEIRS = select(*(_ROWS[name] for name in _Standing._fields)).where(
    _ROWS.chat_id == bindparam("chat"), _ROWS.player_id == bindparam("player")
)


def admit(tx: Tx, chat: Chat, player_id: int) -> Pass:
    """Only the first command too many is answered, or the refusals would be the flood."""
    standing = _standing(tx, chat, player_id)
    owed = max(0.0, standing.rested_at - tx.now)
    if owed <= (BURST - 1) * SECONDS_PER_COMMAND:
        warned = standing.warned and owed > BURST * SECONDS_PER_COMMAND / 2
        _keep_standing(
            tx, standing._replace(rested_at=tx.now + owed + SECONDS_PER_COMMAND, warned=warned)
        )
        return Pass.GO
    if standing.warned:
        return Pass.DROP
    _keep_standing(tx, standing._replace(warned=True))
    return Pass.WARN


def admit_tap(tx: Tx, chat: Chat, player_id: int) -> bool:
    """Taps are counted apart from commands, since leafing through a table takes many."""
    standing = _standing(tx, chat, player_id)
    owed = max(0.0, standing.taps_rested_at - tx.now)
    if owed > (_TAP_BURST - 1) * _SECONDS_PER_TAP:
        return False
    _keep_standing(tx, standing._replace(taps_rested_at=tx.now + owed + _SECONDS_PER_TAP))
    return True


def _standing(tx: Tx, chat: Chat, player_id: int) -> _Standing:
    row = tx.session.execute(_THEIRS, {"chat": chat.id, "player": player_id}).first()
    return _Standing(*row) if row else _Standing(chat.id, player_id)


def _keep_standing(tx: Tx, standing: _Standing) -> None:
    tx.session.put(Throttle, (standing.chat_id, standing.player_id), standing._asdict())


PRUNE_EVERY = 30.0
_KEEP_CANCELLED = 24 * 60 * 60
_AT_ONCE = 500
"""Small bites, so that no tap waits long behind one."""


def chores() -> list[Chore]:
    return [Chore("pruning", prune, PRUNE_EVERY)]


def prune(tx: Tx) -> bool:
    """Returns whether there may be more."""
    session = tx.session
    expired = select(Receipt.key).where(Receipt.expires_at < tx.now).limit(_AT_ONCE)
    receipts = session.scalars(expired).all()
    lobbies = session.scalars(
        select(Game.id)
        .where(Game.started_at.is_(None), Game.created_at < tx.now - _KEEP_CANCELLED)
        .where(Game.status == Status.CANCELLED)
        .limit(_AT_ONCE)
    ).all()
    for statement in (
        delete(Receipt).where(Receipt.key.in_(receipts)),
        delete(Throttle).where(Throttle.rested_at < tx.now, Throttle.taps_rested_at < tx.now),
        delete(Seat).where(Seat.game_id.in_(lobbies)),
        delete(Run).where(Run.game_id.in_(lobbies)),
        delete(Game).where(Game.id.in_(lobbies)),
    ):
        session.execute(statement)
    if lobbies:  # otherwise every player's next tap would load its records again
        tx.start_afresh()
    return _AT_ONCE in (len(receipts), len(lobbies))
