"""Keeping one person from using up a chat's allowance, or the writer's time."""

from enum import Enum, auto
from typing import NamedTuple

from sqlalchemy import bindparam, select

from edbot.store.models.people import Chat
from edbot.store.models.traffic import Throttle
from edbot.writer.transaction import Tx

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
        _keep(tx, standing._replace(rested_at=tx.now + owed + SECONDS_PER_COMMAND, warned=warned))
        return Pass.GO
    if standing.warned:
        return Pass.DROP
    _keep(tx, standing._replace(warned=True))
    return Pass.WARN


def admit_tap(tx: Tx, chat: Chat, player_id: int) -> bool:
    """Taps are counted apart from commands, since leafing through a table takes many."""
    standing = _standing(tx, chat, player_id)
    owed = max(0.0, standing.taps_rested_at - tx.now)
    if owed > (_TAP_BURST - 1) * _SECONDS_PER_TAP:
        return False
    _keep(tx, standing._replace(taps_rested_at=tx.now + owed + _SECONDS_PER_TAP))
    return True


def _standing(tx: Tx, chat: Chat, player_id: int) -> _Standing:
    row = tx.session.execute(_THEIRS, {"chat": chat.id, "player": player_id}).first()
    return _Standing(*row) if row else _Standing(chat.id, player_id)


def _keep(tx: Tx, standing: _Standing) -> None:
    tx.session.put(Throttle, (standing.chat_id, standing.player_id), standing._asdict())
