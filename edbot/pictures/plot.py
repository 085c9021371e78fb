"""The frame that a chart's data is drawn in: its scales, grid and axis labels."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise

from matplotlib.ticker import MaxNLocator

from edbot.pictures.canvas import MUTED, PHONE_WIDTH, RULE, Box, Canvas
from edbot.pictures.lettering import Block, abridge, fit, width_of
from edbot.pictures.timeline import Tick, Timeline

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
