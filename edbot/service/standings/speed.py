"""Play that is faster than people can be.

A chat's clock includes the board's way to the phone and the tap's way back. In what that leaves of
a second, a person can read the goal and find the card now and then, but not round after round.
"""

from statistics import median
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from edbot.rules.state import Verdict
from edbot.store.models.games import Game, Kind, LoggedClaim, Seat

QUICK_MS = 1000
FEWEST_ROUNDS = 10
_TOO_MANY = 0.8
_LATEST_ROUNDS = 30
_LATEST_GAMES = 30

IS_QUICK = (LoggedClaim.verdict != Verdict.WRONG) & (LoggedClaim.response_ms < QUICK_MS)


class Speed(NamedTuple):
    rounds: int
    quick: int
    """The rounds whose first claim `IS_QUICK`."""
    median_ms: float


def is_inhuman(rounds: int, quick: int) -> bool:
    return rounds >= FEWEST_ROUNDS and quick >= _TOO_MANY * rounds


def in_group(session: Session, player_id: int, chat_id: int) -> Speed:
    """Over their latest rounds there, or in the daily game, whose table the group shows."""
    on_show = ((Game.chat_id == chat_id) | (Game.kind == Kind.DAILY)) & ~Game.on_devices
    seats = select(Seat.game_id).join(Game).where(Seat.player_id == player_id, on_show)
    games = session.scalars(seats.order_by(Seat.joined_at.desc()).limit(_LATEST_GAMES)).all()
    claims = session.execute(
        select(LoggedClaim.game_id, LoggedClaim.round, LoggedClaim.response_ms, IS_QUICK)
        .where(LoggedClaim.game_id.in_(games), LoggedClaim.player_id == player_id)
        .where(LoggedClaim.verdict != Verdict.LATE)
        .order_by(LoggedClaim.at.desc(), LoggedClaim.position.desc())
    )
    firsts = {(game, round): (ms, quick) for game, round, ms, quick in claims}.values()
    latest = [(ms, quick) for ms, quick in firsts if ms is not None][:_LATEST_ROUNDS]
    return Speed(len(latest), sum(q for _, q in latest), median([ms for ms, _ in latest] or [0]))
