"""How a daily result compares with the day's others, at a cost that does not grow with them."""

from datetime import date, timedelta
from math import ceil
from typing import NamedTuple

from sqlalchemy import delete, func, select
from sqlalchemy.orm import Session

from edbot.service.standings.careers import to_two_digits
from edbot.store.models.games import Seat
from edbot.store.models.standings import DailyResult

_UNTIMED = -1


class Share(NamedTuple):
    top_percent: int
    players: int


def enter(session: Session, day: date, seat: Seat) -> None:
    """Count a finished attempt."""
    key = {"day": day, "cards": seat.cards, "total_ms": _rounded(seat)}
    if alike := session.get(DailyResult, key):
        alike.players += 1
    else:
        session.add(DailyResult(**key, players=1))


def share_of(session: Session, day: date, seat: Seat) -> Share | None:
    """None for a day that is no longer kept. An unknown time is level with any other."""
    faster = DailyResult.total_ms.between(0, _rounded(seat) - 1)
    is_ahead = (DailyResult.cards > seat.cards) | ((DailyResult.cards == seat.cards) & faster)
    count = func.sum(DailyResult.players)
    sums = select(count, count.filter(is_ahead)).where(DailyResult.day == day)
    players, ahead = (int(found or 0) for found in session.execute(sums).one())
    return Share(min(100, ceil(100 * (ahead + 1) / players)), players) if players else None


def forget_before(session: Session, today: date) -> None:
    """`today` is UTC's. Yesterday's stay, since it is still that day in the west."""
    session.execute(delete(DailyResult).where(DailyResult.day < today - timedelta(days=1)))


def _rounded(seat: Seat) -> int:
    return _UNTIMED if seat.total_ms is None else to_two_digits(seat.total_ms)
