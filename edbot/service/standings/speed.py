"""Play that is faster than people can be.

A chat's clock includes the board's way to the phone and the tap's way back. In what that leaves of
a second, a person can read the goal and find the card now and then, but not round after round.
"""

from statistics import median
from typing import NamedTuple

from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session

from edbot.rules.state import Verdict
from edbot.store.models.games import Game, Kind, LoggedClaim, Seat

QUICK_MS = 1000
_QUICK_ON_DEVICE_MS = 800
"""A device's clock leaves out the network."""
FEWEST_ROUNDS = 10
_TOO_MANY = 0.8
_LATEST_ROUNDS = 30
_LATEST_GAMES = 30


def _is_quick(limit_ms: int) -> ColumnElement[bool]:
    return (LoggedClaim.verdict != Verdict.WRONG) & (LoggedClaim.response_ms < limit_ms)


IS_QUICK = _is_quick(QUICK_MS)


class Speed(NamedTuple):
    rounds: int
    quick: int
    """The rounds whose first claim was right within the limit."""
    median_ms: float
    limit_ms: int


def is_inhuman(rounds: int, quick: int) -> bool:
    return rounds >= FEWEST_ROUNDS and quick >= _TOO_MANY * rounds


def in_group(session: Session, player_id: int, chat_id: int) -> Speed:
    """Each clock is judged by itself. This is the one that tells against them, or tells more."""
    by_clock = (_by_clock(session, player_id, chat_id, on_devices) for on_devices in (False, True))
    return max(by_clock, key=lambda one: (is_inhuman(one.rounds, one.quick), one.rounds))


def _by_clock(session: Session, player_id: int, chat_id: int, on_devices: bool) -> Speed:
    """Over their latest rounds there, or in the daily game, whose table the group shows."""
    limit_ms = _QUICK_ON_DEVICE_MS if on_devices else QUICK_MS
    on_show = (Game.chat_id == chat_id) | (Game.kind == Kind.DAILY)
    on_show &= Game.on_devices == on_devices
    seats = select(Seat.game_id).join(Game).where(Seat.player_id == player_id, on_show)
    games = session.scalars(seats.order_by(Seat.joined_at.desc()).limit(_LATEST_GAMES)).all()
    claims = session.execute(
        select(LoggedClaim.game_id, LoggedClaim.round, LoggedClaim.response_ms, _is_quick(limit_ms))
        .where(LoggedClaim.game_id.in_(games), LoggedClaim.player_id == player_id)
        .where(LoggedClaim.verdict != Verdict.LATE)
        .order_by(LoggedClaim.at.desc(), LoggedClaim.position.desc())
    )
    firsts = {(game, round): (ms, quick) for game, round, ms, quick in claims}.values()
    latest = [(ms, quick) for ms, quick in firsts if ms is not None][:_LATEST_ROUNDS]
    return Speed(
        len(latest), sum(q for _, q in latest), median([ms for ms, _ in latest] or [0]), limit_ms
    )
