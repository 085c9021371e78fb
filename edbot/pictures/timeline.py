"""A chart's time axis: round dates and hours in one zone, worded for one locale."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, time, timedelta
from itertools import count, takewhile

from babel import Locale
from babel.dates import format_date, format_interval, format_skeleton, format_time

_MINUTE_STEPS = (1, 2, 5, 10, 15, 30, 60, 120, 180, 360, 720)
_DAY_STEPS = (1, 2, 3, 7, 14)
_MONTH_STEPS = (1, 2, 3, 6, 12, 24, 60, 120, 240, 600)
_MOST_TICKS = 6

Tick = tuple[datetime, str]


class Timeline:
    """From the first of some moments to the last, in the last one's zone."""

    def __init__(self, moments: Iterable[datetime], locale: Locale) -> None:
        # Timestamps throughout: datetimes of one zone compare by wall clock, which repeats.
        ordered = sorted(moments, key=datetime.timestamp)
        self._last = ordered[-1]
        self._first = ordered[0].astimezone(self._last.tzinfo)
        self._span = self._last.timestamp() - self._first.timestamp()
        self._locale = locale

    def share(self, moment: datetime) -> float:
        """How far along the moment is, from 0 to 1. A lone moment stands in the middle."""
        return (moment.timestamp() - self._first.timestamp()) / self._span if self._span else 0.5

    @property
    def dates(self) -> str:
        """Such as `Mar 3 – 9, 2026`."""
        first, last = self._first.date(), self._last.date()
        if first == last:
            return format_date(first, "medium", self._locale)
        return format_interval(first, last, "yMMMd", locale=self._locale)

    def tick_options(self) -> Iterator[list[Tick]]:
        """Ways to label the axis, from the finest to a single label."""
        for moments, skeleton in self._round_moments():
            ticks = [(at, self._label(at, skeleton)) for at in moments if self._holds(at)]
            if 2 <= len(ticks) <= _MOST_TICKS:
                yield ticks
        within_a_day = self._first.date() == self._last.date()
        yield [(self._last, self._label(self._last, None if within_a_day else "MMMd"))]

    def _round_moments(self) -> Iterator[tuple[Iterable[datetime], str | None]]:
        midnight = self._first.replace(hour=0, minute=0, second=0, microsecond=0, fold=0)
        for minutes in _MINUTE_STEPS:
            yield self._every(timedelta(minutes=minutes), midnight), None
        for days in _DAY_STEPS:
            yield self._every(timedelta(days=days), midnight), "MMMd"
        first, last = (at.year * 12 + at.month - 1 for at in (self._first, self._last))
        for step in _MONTH_STEPS:
            months = [divmod(n, 12) for n in range(first, last + 1) if n % step == 0]
            yield [midnight.replace(year, month + 1, 1) for year, month in months], "MMM"

    def _every(self, step: timedelta, start: datetime) -> list[datetime]:
        """Wall-clock times: none that a clock change skips, and both of one that it repeats."""
        if self._span > step.total_seconds() * (_MOST_TICKS + 1):
            return []
        end = self._last + timedelta(hours=2)
        clock = takewhile(lambda at: at <= end, (start + n * step for n in count()))
        folds = (at.replace(fold=fold) for at in clock for fold in (0, 1))
        real = {
            at.timestamp(): at for at in folds if at.astimezone(UTC).astimezone(at.tzinfo) == at
        }
        return [real[timestamp] for timestamp in sorted(real)]

    def _holds(self, moment: datetime) -> bool:
        return self._first.timestamp() <= moment.timestamp() <= self._last.timestamp()

    def _label(self, moment: datetime, skeleton: str | None) -> str:
        """A time of day if there is no skeleton. Midnight shows its date, and January its year."""
        if skeleton is None and moment.time() != time.min:
            return format_time(moment.time(), "HH:mm", locale=self._locale)
        if skeleton == "MMM" and moment.month == 1:
            skeleton = "y"
        return format_skeleton(skeleton or "MMMd", moment.date(), locale=self._locale)
