"""Keeping one person from using up a chat's allowance, or the writer's time."""

from enum import Enum, auto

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


def admit(tx: Tx, chat: Chat, player_id: int) -> Pass:
    """Only the first command too many is answered, or the refusals would be the flood."""
    throttle = _throttle(tx, chat, player_id)
    owed = max(0.0, throttle.rested_at - tx.now)
    if owed <= (BURST - 1) * SECONDS_PER_COMMAND:
        throttle.rested_at = tx.now + owed + SECONDS_PER_COMMAND
        throttle.warned = throttle.warned and owed > BURST * SECONDS_PER_COMMAND / 2
        return Pass.GO
    if throttle.warned:
        return Pass.DROP
    throttle.warned = True
    return Pass.WARN


def admit_tap(tx: Tx, chat: Chat, player_id: int) -> bool:
    """Taps are counted apart from commands, since leafing through a table takes many."""
    throttle = _throttle(tx, chat, player_id)
    owed = max(0.0, throttle.taps_rested_at - tx.now)
    if owed > (_TAP_BURST - 1) * _SECONDS_PER_TAP:
        return False
    throttle.taps_rested_at = tx.now + owed + _SECONDS_PER_TAP
    return True


def _throttle(tx: Tx, chat: Chat, player_id: int) -> Throttle:
    throttle = tx.session.get(Throttle, (chat.id, player_id))
    if throttle is None:
        throttle = Throttle(
            chat_id=chat.id, player_id=player_id, rested_at=0.0, warned=False, taps_rested_at=0.0
        )
        tx.session.add(throttle)
    return throttle
