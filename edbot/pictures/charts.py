"""The charts: one player's progress, a group's leaders over time, and the bot's games by day."""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, date, datetime, time
from itertools import accumulate
from math import isfinite
from statistics import fmean, median, median_low, quantiles
from typing import NamedTuple

from babel.numbers import format_decimal, format_percent

from edbot.language.i18n import Translator
from edbot.pictures.canvas import MUTED, PHONE_WIDTH, WHITE, Box, Canvas
from edbot.pictures.fonts import or_in_english
from edbot.pictures.lettering import Block, fit, legible, name_labels
from edbot.pictures.plot import (
    MARGIN,
    SMALL,
    TEXT_WIDTH,
    Plot,
    Timeline,
    draw_heading,
    draw_notice,
    gutter,
    round_levels,
)


class GameForm(NamedTuple):
    """How a player did in one game. None is unknown."""

    at: datetime
    """An aware datetime."""
    response_time: float | None
    """In seconds."""
    accuracy: float | None
    """From 0 to 1."""


class _Measure(NamedTuple):
    heading: str
    if_unknown: str
    colour: str
    points: Sequence[tuple[datetime, float]]
    scale: dict[float, str]
    average: Callable[[Sequence[float]], float]
    wording: Callable[[float], str]


_PROGRESS_HEIGHT = 472
_PANEL_TOPS = (78, 258)
_FEW_GAMES = 12
"""Up to this many are joined one by one; more get a trend line."""
_TREND_POINTS = 120


@or_in_english
def progress_chart(t: Translator, games: Sequence[GameForm]) -> bytes:
    """A PNG with a panel for response time above one for accuracy."""
    title = t("Your progress")
    if not games:
        return _without_games(t, title, _PROGRESS_HEIGHT)
    canvas = Canvas(PHONE_WIDTH, _PROGRESS_HEIGHT)
    games = sorted(games, key=lambda game: game.at.timestamp())
    timeline = Timeline((game.at for game in games), t.locale)
    played = t.plural("{n} game", "{n} games", len(games))
    draw_heading(canvas, title, f"{played} · {timeline.dates}")
    measures = (_response_time(t, games), _accuracy(t, games))
    left = gutter(*(measure.scale for measure in measures))
    for measure, top in zip(measures, _PANEL_TOPS, strict=True):
        canvas.text(fit(measure.heading, 180, 20, 14, bold=True), MARGIN, top)
        frame = Box(left, top + 22, PHONE_WIDTH - MARGIN - left, 118)
        if measure.points:
            _draw_panel(t, canvas, Plot(frame, timeline, measure.scale), measure)
        else:
            draw_notice(canvas, Box(MARGIN, top + 16, TEXT_WIDTH, 138), measure.if_unknown)
    canvas.text(fit(_key(t, measures), TEXT_WIDTH, 30, SMALL), MARGIN, _PROGRESS_HEIGHT - 25, MUTED)
    return canvas.png()


def _without_games(t: Translator, title: str, height: float) -> bytes:
    canvas = Canvas(PHONE_WIDTH, height)
    draw_heading(canvas, title, "")
    draw_notice(canvas, Box(MARGIN, 56, TEXT_WIDTH, height - 70), t("No games to show yet."))
    return canvas.png()


def _key(t: Translator, measures: Sequence[_Measure]) -> str:
    sentences = [t("Each dot is a game.")]
    if any(len(measure.points) > _FEW_GAMES for measure in measures):
        sentences.append(t("The line is the trend."))
    if any(value > max(measure.scale) for measure in measures for _, value in measure.points):
        sentences.append(t("A triangle is off the scale."))
    return " ".join(sentences)


def _response_time(t: Translator, games: Sequence[GameForm]) -> _Measure:
    def seconds(value: float) -> str:
        return t("{seconds} s", seconds=format_decimal(round(value, 2), locale=t.locale))

    points = [(game.at, game.response_time) for game in games if game.response_time is not None]
    times = [time for _, time in points] or [0]
    # A board can wait for hours, and one such game must not flatten all the others.
    usual = quantiles(times, n=4, method="inclusive")[2] if len(times) > 4 else median_low(times)
    highest = max(time for time in times if time <= 3 * usual)
    scale = {level: seconds(level) for level in round_levels(0, highest, 4)}
    unknown = t("No response times are known for these games.")
    return _Measure(t("Response time"), unknown, "#0072b2", points, scale, median, seconds)


def _accuracy(t: Translator, games: Sequence[GameForm]) -> _Measure:
    def percent(value: float) -> str:
        return format_percent(value, locale=t.locale)

    points = [(game.at, game.accuracy) for game in games if game.accuracy is not None]
    scale = {level: percent(level) for level in (0, 0.25, 0.5, 0.75, 1)}
    unknown = t("You made no claims in these games.")
    return _Measure(t("Accuracy"), unknown, "#c45200", points, scale, fmean, percent)


def _draw_panel(t: Translator, canvas: Canvas, plot: Plot, measure: _Measure) -> None:
    plot.draw_frame(canvas)
    ceiling, colour = max(plot.scale), measure.colour
    xs = [plot.x(at) for at, _ in measure.points]
    values = [value for _, value in measure.points]
    ys = [plot.y(min(value, ceiling)) for value in values]
    if len(values) <= _FEW_GAMES:
        canvas.line(xs, ys, colour, linewidth=2, marker="o", markersize=7, markeredgecolor=WHITE)
        latest = t("latest: {value}", value=measure.wording(values[-1]))
    else:
        crowd = len(values) ** -0.25  # The more dots, the smaller and fainter each one.
        dots = {"marker": "o", "markersize": 1.5 + 6 * crowd, "markeredgewidth": 0}
        canvas.line(xs, ys, colour, linestyle="none", alpha=crowd * 0.9, **dots)
        trend = _trend(values, measure.average)
        trend_xs = [xs[index] for index in trend]
        trend_ys = [plot.y(min(value, ceiling)) for value in trend.values()]
        canvas.line(trend_xs, trend_ys, WHITE, linewidth=4.5)
        canvas.line(trend_xs, trend_ys, colour, linewidth=2.4)
        latest = t("lately: {value}", value=measure.wording(trend[len(values) - 1]))
    if beyond := [x for x, value in zip(xs, values, strict=True) if value > ceiling]:
        edge = [plot.box.top - 1] * len(beyond)
        canvas.line(beyond, edge, colour, linestyle="none", marker="^", markersize=9)
    canvas.text(
        fit(latest, 144, 20, 13, bold=True), plot.box.right, plot.box.top - 22, colour, "right"
    )


def _trend(
    values: Sequence[float], average: Callable[[Sequence[float]], float]
) -> dict[int, float]:
    """The average of the games around each of some evenly spaced ones, by that game's index."""
    reach = max(3, len(values) // 20)
    last = len(values) - 1
    indexes = [*range(0, last, max(1, last // _TREND_POINTS)), last]
    return {index: average(values[max(0, index - reach) : index + reach + 1]) for index in indexes}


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

_STANDINGS_HEIGHT = 420
_TOP, _BOTTOM = 92, 386
_NAME_SIZE, _NAME_WIDTH = 12, 92
_LEADER = 27
"""The room between the frame and the names, for the line and marker that join them."""
_MARKER_SPACING = 54


def standings_chart(t: Translator, lines: Sequence[Line], *, title: str, y_label: str) -> bytes:
    """A PNG of the six lines that end highest. `title` and `y_label` come translated."""
    leaders = _leaders(lines)
    if not leaders:
        return _without_games(t, legible(title), _STANDINGS_HEIGHT)
    canvas = Canvas(PHONE_WIDTH, _STANDINGS_HEIGHT)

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


_BAR, _TODAY = "#2a6fdb", "#a9c5f1"


@or_in_english
def activity_chart(t: Translator, games: Mapping[date, int]) -> bytes:
    """The last day is paler, since it is not over."""
    counts = {datetime.combine(day, time(), UTC): count for day, count in games.items()}
    scale = {level: f"{level:.0f}" for level in round_levels(0, max(counts.values()), 4)}
    canvas, left, timeline = Canvas(PHONE_WIDTH, 210), gutter(scale), Timeline(counts, t.locale)
    plot = Plot(Box(left, 72, PHONE_WIDTH - MARGIN - left, 108), timeline, scale)
    draw_heading(canvas, t("Games a day"), f"{timeline.dates} (UTC)")
    plot.draw_frame(canvas)
    width = 0.7 * plot.box.width / len(counts)
    for day, count in counts.items():
        bar = Box(plot.x(day) - width / 2, plot.y(count), width, plot.y(0) - plot.y(count))
        canvas.box(bar, _TODAY if day == max(counts) else _BAR)
    return canvas.png()
