"""Days in a row of the daily game. They follow from the seats, so nothing is kept of them."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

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
    """Oldest first, by phone too."""
    by_phone = session.scalars(select(Alias.former_id).filter_by(player_id=player_id))
    theirs = Seat.player_id.in_([player_id, *by_phone])
    played = select(Seat).where(Seat.game_id == Game.id, theirs).exists()
    days = session.scalars(select(Game.day).where(Game.day <= until, played).order_by(Game.day))
    return [day for day in days if day]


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
