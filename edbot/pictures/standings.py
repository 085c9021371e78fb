"""The chart of a group's leading players over time."""

from bisect import bisect_left
from collections.abc import Sequence
from datetime import datetime
from itertools import accumulate
from math import isfinite
from statistics import fmean
from typing import NamedTuple

from babel.numbers import format_decimal

from edbot.language.i18n import Translator
from edbot.pictures.canvas import MUTED, PHONE_WIDTH, WHITE, Box, Canvas
from edbot.pictures.lettering import Block, fit
from edbot.pictures.names import legible, name_labels
from edbot.pictures.plot import (
    MARGIN,
    SMALL,
    TEXT_WIDTH,
    Plot,
    draw_heading,
    draw_notice,
    gutter,
    round_levels,
)
from edbot.pictures.timeline import Timeline


class Line(NamedTuple):
    name: str
    points: Sequence[tuple[datetime, float]]
    """The player's standing from each moment on. The datetimes are aware."""


_Point = tuple[float, float]


class _Pen(NamedTuple):
    colour: str
    marker: str
    dashes: tuple[float, ...]
    marker_size: float


# Okabe and Ito's colour-blind palette, without its faint yellow.
_PENS = (
    _Pen("#0072b2", "o", (), 7.5),
    _Pen("#d55e00", "s", (4, 1.4), 7),
    _Pen("#009e73", "^", (1, 1), 8.5),
    _Pen("#222222", "D", (4, 1.2, 1, 1.2), 6.5),
    _Pen("#cc79a7", "v", (2, 1.2), 8.5),
    _Pen("#e69f00", "X", (7, 1.4), 8.5),
)
MOST_LINES = len(_PENS)

_HEIGHT = 420
_TOP, _BOTTOM = 92, 386
_NAME_SIZE, _NAME_WIDTH = 12, 92
_LEADER = 27
"""The room between the frame and the names, for the line and marker that join them."""
_MARKER_SPACING = 54


def standings_chart(t: Translator, lines: Sequence[Line], *, title: str, y_label: str) -> bytes:
    """A PNG of the six lines that end highest. `title` and `y_label` come translated."""
    canvas = Canvas(PHONE_WIDTH, _HEIGHT)
    leaders = _leaders(lines)
    if not leaders:
        draw_heading(canvas, legible(title), "")
        draw_notice(canvas, Box(MARGIN, 56, TEXT_WIDTH, _HEIGHT - 70), t("No games to show yet."))
        return canvas.png()

    def number(value: float) -> str:
        return format_decimal(round(value, 1) + 0.0, locale=t.locale)

    timeline = Timeline((at for line in leaders for at, _ in line.points), t.locale)
    values = [value for line in leaders for _, value in line.points]
    scale = {level: number(level) for level in round_levels(min(values), max(values), 7)}
    names = name_labels(t, [line.name for line in leaders], _NAME_WIDTH, _NAME_SIZE)
    scores = [Block([number(line.points[-1][1])], _NAME_SIZE, bold=True) for line in leaders]
    left = gutter(scale)
    right = PHONE_WIDTH - MARGIN / 2 - max(block.width for block in names + scores) - _LEADER
    plot = Plot(Box(left, _TOP, right - left, _BOTTOM - _TOP), timeline, scale)

    draw_heading(canvas, legible(title), timeline.dates)
    canvas.text(fit(legible(y_label), right - MARGIN, 16, SMALL, bold=True), MARGIN, 74, MUTED)
    plot.draw_frame(canvas)
    tracks = [_track(plot, line) for line in leaders]
    games = sorted({x for track in tracks for x, _ in track})
    ends = [track[-1][1] for track in tracks]
    score_height = scores[0].height
    heights = [name.height + score_height + 5 for name in names]
    middles = _spread([end + score_height / 2 for end in ends], heights, _TOP - 20, _BOTTOM + 8)
    for place in reversed(range(len(leaders))):  # The leader is drawn last, on top.
        pen, name, middle = _PENS[place], names[place], middles[place]
        _draw_track(canvas, _held(tracks[place], games, right), tracks[place], place)
        name_y = middle - score_height / 2
        canvas.line((right, right + 17), (ends[place], name_y), MUTED, linewidth=0.5)
        _draw_markers(canvas, pen, [(right + 17, name_y)])
        canvas.text(name, right + _LEADER, name_y)
        canvas.text(scores[place], right + _LEADER, middle + name.height / 2)
    return canvas.png()


def _leaders(lines: Sequence[Line]) -> list[Line]:
    tidied = []
    for name, points in lines:
        if known := {at.timestamp(): (at, value) for at, value in points if isfinite(value)}:
            tidied.append(Line(name, [known[timestamp] for timestamp in sorted(known)]))
    return sorted(tidied, key=lambda line: -line.points[-1][1])[:MOST_LINES]


def _spread(
    wanted: Sequence[float], heights: Sequence[float], top: float, bottom: float
) -> list[float]:
    """Middles for stacked labels: in order, apart, and as near the wanted ones as can be."""
    packed = [end - height / 2 for end, height in zip(accumulate(heights), heights, strict=True)]
    # Each label asks for a shift from the tight stack. Neighbours that would collide share one.
    groups: list[list[float]] = []
    for goal, middle in zip(wanted, packed, strict=True):
        groups.append([goal - middle])
        while len(groups) > 1 and fmean(groups[-2]) > fmean(groups[-1]):
            groups[-2:] = [groups[-2] + groups[-1]]
    shifts = [min(max(fmean(group), top), bottom - sum(heights)) for group in groups for _ in group]
    return [middle + shift for middle, shift in zip(packed, shifts, strict=True)]


def _track(plot: Plot, line: Line) -> list[_Point]:
    """One point for every 3 pixels at most: in a denser zigzag, dashes cannot be told apart."""
    first, *rest = [(plot.x(at), plot.y(value)) for at, value in line.points]
    return [first, *{x // 3: (x, y) for x, y in rest}.values()]


def _held(track: Sequence[_Point], games: Sequence[float], end: float) -> list[_Point]:
    """The track, kept level through the games that its player missed, and on to the end."""
    path = [track[0]]
    for x, y in track[1:]:
        path += [(games[bisect_left(games, x) - 1], path[-1][1]), (x, y)]
    return [*path, (end, path[-1][1])]


def _draw_track(
    canvas: Canvas, path: Sequence[_Point], played: Sequence[_Point], place: int
) -> None:
    pen = _PENS[place]
    xs, ys = zip(*path, strict=True)
    canvas.line(xs, ys, pen.colour, linewidth=1.9, linestyle=(0, pen.dashes))
    # Staggered, so that level players do not hide each other's markers.
    stagger = place * _MARKER_SPACING / MOST_LINES
    spaced = {(x + stagger) // _MARKER_SPACING: (x, y) for x, y in played}
    _draw_markers(canvas, pen, played if len(played) < 8 else list(spaced.values()))


def _draw_markers(canvas: Canvas, pen: _Pen, points: Sequence[_Point]) -> None:
    xs, ys = zip(*points, strict=True)
    canvas.line(
        xs,
        ys,
        pen.colour,
        linestyle="none",
        marker=pen.marker,
        markersize=pen.marker_size,
        markeredgecolor=WHITE,
        markeredgewidth=0.6,
    )
