"""Weeks and months. Each is named by its first day, and keeps the bounds that it closed with."""

from bisect import bisect_right
from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from math import inf, nextafter
from typing import NamedTuple, Self
from zoneinfo import ZoneInfo

from sqlalchemy import bindparam, func, select
from sqlalchemy.orm import Session

from edbot.store.models.games import Game
from edbot.store.models.people import Chat
from edbot.store.models.standings import Period, Span
from edbot.writer.transaction import Tx

SPANS = (Span.WEEK, Span.MONTH)

_NEIGHBOURLY = 40 * 24 * 60 * 60
"""A period that ended longer ago than this cannot border on the present one."""
_LAST_END = select(func.max(Game.ended_at)).where(Game.chat_id == bindparam("chat"))
_STORED = (
    select(Period.span, Period.first_day, Period.starts_at, Period.ends_at)
    .where(Period.chat_id == bindparam("chat"), Period.ends_at > bindparam("since"))
    .order_by(Period.ends_at)
)


class Season(NamedTuple):
    """The name of a table: a week, a month, or all time."""

    span: Span
    first_day: date

    @classmethod
    def around(cls, span: Span, day: date) -> Self:
        """Weeks are ISO weeks, from Monday."""
        if span is Span.WEEK:
            return cls(span, day - timedelta(day.weekday()))
        return cls(span, day.replace(day=1))

    def following(self) -> Self:
        return self.around(
            self.span, self.first_day + timedelta(7 if self.span is Span.WEEK else 31)
        )

    def preceding(self) -> Self:
        return self.around(self.span, self.first_day - timedelta(1))

    def start_in(self, zone: ZoneInfo) -> float:
        return datetime.combine(self.first_day, time(), zone).timestamp()


ALL_TIME = Season(Span.ALL, date(1970, 1, 1))


class Bounds(NamedTuple):
    season: Season
    starts_at: float
    ends_at: float
    """The first moment that is no longer in it."""


class Calendar:
    """A group's periods. Each moment is in just one week and one month, whatever its zone did."""

    def __init__(self, zone: str, stored: Iterable[Bounds] = ()) -> None:
        self.zone = ZoneInfo(zone)
        self.added: list[Bounds] = []
        """The periods that have been asked for, and are not stored yet."""
        self._known: dict[Span, list[Bounds]] = {span: [] for span in SPANS}
        for bounds in stored:
            self._known[bounds.season.span].append(bounds)

    @classmethod
    def of(cls, session: Session, chat: Chat, since: float = 0.0) -> Self:
        """Good for any moment from `since` on."""
        which = {"chat": chat.id, "since": since - _NEIGHBOURLY}
        rows = session.connection().execute(_STORED, which).all()
        return cls(chat.time_zone, [Bounds(Season(*row[:2]), *row[2:]) for row in rows])

    def at(self, span: Span, moment: float) -> Season:
        known = self._known[span]
        index = bisect_right(known, moment, key=lambda bounds: bounds.ends_at)
        after = known[index] if index < len(known) else None
        if after is None or moment < after.starts_at:
            before = known[index - 1] if index else None
            known.insert(index, self._between(span, moment, before, after))
            self.added.append(known[index])
        return known[index].season

    def _between(
        self, span: Span, moment: float, before: Bounds | None, after: Bounds | None
    ) -> Bounds:
        """As the zone has it, but fitted to its neighbours, which another zone may have set."""
        season = Season.around(span, datetime.fromtimestamp(moment, self.zone).date())
        if before:
            season = max(season, before.season.following())
        if after:
            season = min(season, after.season.preceding())
        start, end = season.start_in(self.zone), season.following().start_in(self.zone)
        if before and (before.season.following() == season or start < before.ends_at):
            start = before.ends_at
        if after and (season.following() == after.season or end > after.starts_at):
            end = after.starts_at
        return Bounds(season, start, end)


def last_game_end(tx: Tx, chat: Chat) -> float | None:
    return tx.session.connection_for(Game).scalar(_LAST_END, {"chat": chat.id})


def follow_zone(tx: Tx, chat: Chat) -> None:
    """Let the open periods end by the chat's new clock, or now if that time has passed."""
    soonest = nextafter(max(tx.now, last_game_end(tx, chat) or 0.0), inf)
    still_open = select(Period).where(Period.chat_id == chat.id, Period.ends_at > tx.now)
    latest = {p.span: p for p in tx.session.scalars(still_open.order_by(Period.ends_at))}
    for period in latest.values():
        following = Season(period.span, period.first_day).following()
        period.ends_at = max(following.start_in(ZoneInfo(chat.time_zone)), soonest)
    tx.session.flush()  # a calendar is read without it
