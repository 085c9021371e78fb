"""What daily games add up to: a result's share among the day's others, and days in a row.

A share costs the same in any crowd. Streaks follow from the seats, so nothing is kept of them.
"""

from collections.abc import Iterable
from datetime import date, datetime, timedelta
from itertools import groupby
from math import ceil
from operator import itemgetter
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from sqlalchemy import delete, exists, func, select
from sqlalchemy.orm import Session

from edbot.service.standings.careers import to_two_digits
from edbot.store.models.games import Game, LoggedClaim, Seat
from edbot.store.models.sms import Alias
from edbot.store.models.standings import DailyResult

_UNTIMED = -1


class Share(NamedTuple):
    top_percent: int
    players: int


def enter(session: Session, day: date, seat: Seat) -> None:
    """Count a finished attempt."""
    if seat.too_fast:
        return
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
    players += bool(seat.too_fast)  # it is counted for nobody else
    return Share(min(100, ceil(100 * (ahead + 1) / players)), players) if players else None


def forget_before(session: Session, today: date) -> None:
    """`today` is UTC's. Yesterday's stay, since it is still that day in the west."""
    session.execute(delete(DailyResult).where(DailyResult.day < today - timedelta(days=1)))


def _rounded(seat: Seat) -> int:
    return _UNTIMED if seat.total_ms is None else to_two_digits(seat.total_ms)


_EARNS_A_BRIDGE = 6
"""After this many days played, a single missed day is bridged. It adds nothing to the count."""


class Streak(NamedTuple):
    """As it stood on the last day played."""

    days: int = 0
    best: int = 0
    bridged: bool = False
    """Whether the day before was missed, and bridged."""


def days_played(session: Session, player_id: int, until: date = date.max) -> list[date]:
    """Oldest first, by phone too. A date that their clock skipped leaves no gap."""
    days: list[date] = []
    skipped = 0
    for day, alike in groupby(_attempts(session, player_id, until), key=itemgetter(0)):
        days.append(day + timedelta(skipped))
        skipped += max(attempt.dates_skipped or 0 for attempt in alike)
    return days[::-1]


def dates_skipped(session: Session, player_id: int, day: date, zone: str) -> int:
    """How many of the dates just before `day` they never had, since their midnight has moved.

    At 07:00 in Tokyo it is still yesterday in UTC. Whoever played then, and plays by Tokyo's clock
    the next morning, has left out a date and yet no day.
    """
    for last, _, dealt_at in _attempts(session, player_id, day - timedelta(1), most=1):
        played_on = datetime.fromtimestamp(dealt_at, ZoneInfo(zone)).date()
        return max(0, (min(played_on, day - timedelta(1)) - last).days)
    return 0


def streak_of(days: Iterable[date]) -> Streak:
    so_far, last, unbroken = Streak(), date.min, 0
    for day in days:
        gap = (day - last).days
        bridged = gap == 2 and unbroken >= _EARNS_A_BRIDGE
        count = so_far.days + 1 if gap == 1 or bridged else 1
        unbroken = unbroken + 1 if gap == 1 else 1
        so_far, last = Streak(count, max(so_far.best, count), bridged), day
    return so_far


def streak(session: Session, player_id: int, until: date = date.max) -> Streak:
    return streak_of(days_played(session, player_id, until))


def at_stake(days: list[date], today: date) -> int:
    """The streak that playing today would carry on."""
    return 0 if today in days else streak_of([*days, today]).days - 1


def _attempts(
    session: Session, player_id: int, until: date, most: int | None = None
) -> Iterable[Any]:
    """The newest first. One that was only dealt is none, and loses its seat at the close."""
    took_part = Seat.ended_at.is_not(None) | exists().where(LoggedClaim.made_from(Seat))
    by_phone = session.scalars(select(Alias.former_id).filter_by(player_id=player_id))
    theirs = Seat.player_id.in_([player_id, *by_phone])
    played = select(Game.day, Seat.dates_skipped, Seat.joined_at).join_from(Game, Seat)
    played = played.where(Game.day <= until, theirs, took_part).order_by(Game.day.desc())
    return session.execute(played.limit(most)).all()
