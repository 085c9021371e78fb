"""Days in a row of the daily game. They follow from the seats, so nothing is kept of them."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from sqlalchemy import select
from sqlalchemy.orm import Session

from edbot.store.models.games import Game, Seat
from edbot.store.models.sms import Alias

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


def of(days: Iterable[date]) -> Streak:
    streak, last, unbroken = Streak(), date.min, 0
    for day in days:
        gap = (day - last).days
        bridged = gap == 2 and unbroken >= _EARNS_A_BRIDGE
        count = streak.days + 1 if gap == 1 or bridged else 1
        unbroken = unbroken + 1 if gap == 1 else 1
        streak, last = Streak(count, max(streak.best, count), bridged), day
    return streak


def at_stake(days: list[date], today: date) -> int:
    """The streak that playing today would carry on."""
    return 0 if today in days else of([*days, today]).days - 1


def _attempts(
    session: Session, player_id: int, until: date, most: int | None = None
) -> Iterable[Any]:
    """The newest first."""
    by_phone = session.scalars(select(Alias.former_id).filter_by(player_id=player_id))
    theirs = Seat.player_id.in_([player_id, *by_phone])
    played = select(Game.day, Seat.dates_skipped, Seat.joined_at).join_from(Game, Seat)
    played = played.where(Game.day <= until, theirs).order_by(Game.day.desc())
    return session.execute(played.limit(most)).all()
