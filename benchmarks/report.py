"""Results as Markdown: each measure's figures, then the table of targets."""

from collections.abc import Iterable, Sequence
from statistics import median

from benchmarks.results import Result
from benchmarks.targets import TARGETS, Target


def figures(result: Result) -> str:
    series = result.series
    names = dict.fromkeys(figure for contender in series.values() for figure in contender)
    rows = (
        [name, *(_spread(each[name]) if name in each else "" for each in series.values())]
        for name in names
    )
    heading = f"### {result.measure}\n\n{result.ended_at}; {result.conditions}"
    return f"{heading}\n\n{_table(['Median (range)', *series], rows)}\n"


def verdicts(results: Iterable[Result]) -> str:
    rows = (_row(target) for result in results for target in TARGETS[result.measure](result.series))
    return _table(["Measure", "Figure", "Against", "Result", "Target", "Verdict"], rows)


def number(value: float) -> str:
    """To about three digits, which is more than any of these figures repeats to."""
    if abs(value) >= 100 or value == int(value):
        return f"{value:,.0f}"
    return f"{value:.1f}" if abs(value) >= 10 else f"{value:.2f}"


def _row(target: Target) -> list[str]:
    compared = map(_spread, target.beside) if target.beside else ["", ""]
    bound = (
        f"at least {target.at_least:g}" if target.at_most is None else f"at most {target.at_most:g}"
    )
    return [
        target.title,
        *compared,
        _spread(target.values, target.unit),
        f"{bound} {target.unit}".strip(),
        "met" if target.met else "MISSED",
    ]


def _spread(values: Sequence[float], unit: str = "") -> str:
    middle = f"{number(median(values))} {unit}".strip()
    low, high = number(min(values)), number(max(values))
    return middle if low == high else f"{middle} ({low}–{high})"


def _table(head: list[str], rows: Iterable[list[str]]) -> str:
    lines = [head, ["---"] * len(head), *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
