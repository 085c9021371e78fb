"""A chart's time axis: round dates and hours in one zone, worded for one locale."""

from collections.abc import Iterable, Iterator
from datetime import datetime, time, timedelta, timezone

from babel import Locale
from babel.dates import format_date, format_interval, format_skeleton, format_time
from matplotlib.dates import AutoDateLocator, num2date

_DAY = 20 * 3600
"""From this many seconds on, the games are those of different days: last night's and tonight's."""
_CLOCK = "HH:mm"

Tick = tuple[datetime, str]


class Timeline:
    """From the first of some moments to the last, in the last one's zone."""

    def __init__(self, moments: Iterable[datetime], locale: Locale) -> None:
        # Timestamps throughout: datetimes of one zone compare by wall clock, which repeats.
        ordered = sorted(moments, key=datetime.timestamp)
        self._last = ordered[-1]
        self._first = ordered[0].astimezone(self._last.tzinfo)
        self._span = self._last.timestamp() - self._first.timestamp()
        self._within_a_day = self._span < _DAY or self._first.date() == self._last.date()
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
        """Ways to label the axis, from the finest to its two ends, and then a single label."""
        ticks = self._round_ticks()
        yield from (ticks[::stride] for stride in range(1, len(ticks)))
        skeleton = _CLOCK if self._within_a_day else "MMMd"
        ends = {self._label(at, skeleton): at for at in (self._first, self._last)}
        ticks = [(at, label) for label, at in ends.items()]
        yield from (ticks, ticks[-1:])

    def _round_ticks(self) -> list[Tick]:
        """Times of day within a day, and only dates beyond one."""
        if self._span < 60:
            return []
        zone = self._first.tzinfo
        # Hours are counted on a clock that never changes, so that none is skipped or doubled.
        clock = timezone(self._first.utcoffset() or timedelta()) if self._within_a_day else zone
        locator = AutoDateLocator(clock, minticks=3, maxticks=7 if self._within_a_day else 8)
        found = locator.tick_values(self._first.astimezone(clock), self._last.astimezone(clock))
        moments = [at for at in num2date(found, zone) if 0 <= self.share(at) <= 1 and not at.second]
        if self._within_a_day:
            return [(at, self._label(at, _CLOCK)) for at in moments]
        days = [at for at in moments if at.time() == time.min]
        skeleton = "MMM" if all(at.day == 1 for at in days) else "MMMd"
        return [(at, self._label(at, skeleton)) for at in days]

    def _label(self, moment: datetime, skeleton: str) -> str:
        """Midnight shows its date, and January its year."""
        if skeleton == _CLOCK and moment.time() != time.min:
            return format_time(moment.time(), _CLOCK, locale=self._locale)
        if skeleton == "MMM" and moment.month == 1:
            skeleton = "y"
        skeleton = "MMMd" if skeleton == _CLOCK else skeleton
        return format_skeleton(skeleton, moment.date(), locale=self._locale)
