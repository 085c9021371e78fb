"""The chart in docs/performance.md: the product beside the baselines."""

from collections.abc import Mapping
from pathlib import Path
from statistics import median

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from benchmarks.plan import Series
from benchmarks.report import number

NEEDS = ("throughput", "postgres", "latency")

_OURS, _THEIRS, _INK = "#0072b2", "#b4bcc4", "#22262a"


def draw(results: Mapping[str, Series], file: Path) -> None:
    throughput, postgres, latency = (results[measure] for measure in NEEDS)
    figure = Figure(figsize=(7.5, 4.2), dpi=150, layout="constrained")
    above, below = figure.subplots(2, height_ratios=(2, 1))
    rates = {
        "edbot, SQLite": throughput["edbot"]["taps/s"],
        "edbot, PostgreSQL": postgres["edbot"]["taps/s"],
        "no-op": throughput["no-op"]["taps/s"],
        "textbook": throughput["textbook"]["taps/s"],
    }
    waits = {
        "edbot, SQLite": latency["edbot"]["median ms"],
        "textbook": latency["textbook"]["median ms"],
    }
    _bars(above, "Taps a second (more is better)", rates)
    _bars(below, "Milliseconds from tap to toast (less is better)", waits)
    figure.supxlabel("Bars are medians; lines span the rounds.", fontsize=8, color=_INK)
    figure.savefig(file)


def _bars(axes: Axes, title: str, bars: Mapping[str, list[float]]) -> None:
    longest = max(map(max, bars.values()))
    for row, (name, values) in enumerate(bars.items()):
        middle = median(values)
        axes.barh(name, middle, 0.65, color=_OURS if name.startswith("edbot") else _THEIRS)
        axes.hlines(row, min(values), max(values), color=_INK, linewidth=1.2)
        axes.text(max(values) + longest / 80, row, number(middle), va="center", color=_INK)
    axes.set_title(title, loc="left", fontsize=11, fontweight="bold", color=_INK)
    axes.set(xlim=(0, 1.12 * longest), xticks=[])
    axes.invert_yaxis()
    axes.tick_params(length=0, labelcolor=_INK)
    axes.spines[["top", "right", "bottom"]].set_visible(False)
