"""The small chart of /admin: a bar for each day's games."""

from collections.abc import Mapping
from datetime import UTC, date, datetime, time

from edbot.language.i18n import Translator
from edbot.pictures.canvas import PHONE_WIDTH, Box, Canvas
from edbot.pictures.fallback import or_in_english
from edbot.pictures.plot import MARGIN, Plot, Timeline, draw_heading, gutter, round_levels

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
