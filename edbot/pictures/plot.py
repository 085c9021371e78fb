"""The frame that a chart's data is drawn in: its time axis, scales, grid and labels."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta, timezone
from itertools import pairwise

from babel import Locale
from babel.dates import format_date, format_interval, format_skeleton, format_time
from matplotlib.dates import AutoDateLocator, num2date
from matplotlib.ticker import MaxNLocator

from edbot.pictures.canvas import MUTED, PHONE_WIDTH, RULE, Box, Canvas
from edbot.pictures.lettering import Block, abridge, fit, width_of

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


MARGIN = 14
TEXT_WIDTH = PHONE_WIDTH - 2 * MARGIN
SMALL = 11.5
"""The smallest size that is easy to read on a phone."""

_INSET = 7
"""Keeps the first and last markers inside the frame."""


def round_levels(low: float, high: float, most: int) -> list[float]:
    """Round values that span the range in at most `most` steps; whole ones if it allows."""
    if high - low < 1:
        high = low + 1
    locator = MaxNLocator(most, steps=[1, 2, 5, 10], integer=True)
    return [float(level) + 0.0 for level in locator.tick_values(low, high)]  # never -0


def gutter(*scales: Mapping[float, str]) -> float:
    """Where a frame can start, to leave room for the labels of these scales."""
    return MARGIN + 6 + max(width_of(label, SMALL) for scale in scales for label in scale.values())


def draw_heading(canvas: Canvas, title: str, subtitle: str) -> None:
    heading = fit(title, TEXT_WIDTH, 34, 18, bold=True)
    if heading.size < SMALL:  # A title can hold a group's name, of any length.
        heading = abridge(title, TEXT_WIDTH, 13, bold=True)
    canvas.text(heading, MARGIN, 24)
    canvas.text(fit(subtitle, TEXT_WIDTH, 16, 12), MARGIN, 49, MUTED)


def draw_notice(canvas: Canvas, box: Box, text: str) -> None:
    """Says why there is nothing to plot."""
    canvas.box(box, "#f3f5f8", radius=8)
    canvas.text(fit(text, box.width - 40, box.height, 14), box.centre, box.middle, MUTED, "center")


@dataclass(frozen=True)
class Plot:
    box: Box
    timeline: Timeline
    scale: Mapping[float, str]
    """The labelled levels. The lowest and the highest are the frame's edges."""

    def x(self, moment: datetime) -> float:
        return self.box.left + _INSET + self.timeline.share(moment) * (self.box.width - 2 * _INSET)

    def y(self, value: float) -> float:
        low, high = min(self.scale), max(self.scale)
        return self.box.bottom - (value - low) / (high - low) * self.box.height

    def draw_frame(self, canvas: Canvas) -> None:
        box = self.box
        for level, label in self.scale.items():
            y = self.y(level)
            canvas.line((box.left, box.right), (y, y), RULE, linewidth=0.8)
            canvas.text(Block([label], SMALL), box.left - 6, y, MUTED, "right")
        ticks = next(option for option in self.timeline.tick_options() if self._fits(option))
        for moment, label in ticks:
            x = self.x(moment)
            canvas.line((x, x), (box.bottom, box.bottom + 4), MUTED, linewidth=0.8)
            left, _ = self._extent(moment, label)
            canvas.text(Block([label], SMALL), left, box.bottom + 15, MUTED)

    def _extent(self, moment: datetime, label: str) -> tuple[float, float]:
        width = width_of(label, SMALL)
        right = min(self.x(moment) + width / 2, PHONE_WIDTH - MARGIN / 2)
        return right - width, right

    def _fits(self, ticks: Sequence[Tick]) -> bool:
        extents = [self._extent(*tick) for tick in ticks]
        return all(end + 10 <= start for (_, end), (start, _) in pairwise(extents))
