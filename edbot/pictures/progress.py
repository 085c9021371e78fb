"""The chart of one player's response time and accuracy over time."""

from collections.abc import Callable, Sequence
from datetime import datetime
from statistics import fmean, median, median_low, quantiles
from typing import NamedTuple

from babel.numbers import format_decimal, format_percent

from edbot.language.i18n import Translator
from edbot.pictures.canvas import MUTED, PHONE_WIDTH, WHITE, Box, Canvas
from edbot.pictures.fallback import or_in_english
from edbot.pictures.lettering import fit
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


_HEIGHT = 472
_PANEL_TOPS = (78, 258)
_FEW_GAMES = 12
"""Up to this many are joined one by one; more get a trend line."""
_TREND_POINTS = 120


@or_in_english
def progress_chart(t: Translator, games: Sequence[GameForm]) -> bytes:
    """A PNG with a panel for response time above one for accuracy."""
    canvas = Canvas(PHONE_WIDTH, _HEIGHT)
    title = t("Your progress")
    if not games:
        draw_heading(canvas, title, "")
        draw_notice(canvas, Box(MARGIN, 56, TEXT_WIDTH, _HEIGHT - 70), t("No games to show yet."))
        return canvas.png()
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
    canvas.text(fit(_key(t, measures), TEXT_WIDTH, 30, SMALL), MARGIN, _HEIGHT - 25, MUTED)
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
