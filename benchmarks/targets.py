"""What each measure must show, worked out from its raw figures."""

from collections.abc import Callable, Iterator
from statistics import median
from typing import NamedTuple

from benchmarks.measures.features import FILES
from benchmarks.plan import OTHER, Series
from edbot.playground.botapi import Limits

_LIMITS = Limits()


class Target(NamedTuple):
    """It is met if the median of the values is within the bound."""

    title: str
    values: list[float]
    unit: str = ""
    at_least: float | None = None
    at_most: float | None = None
    beside: tuple[list[float], list[float]] | None = None
    """For a ratio, the figures that it was made from."""

    @property
    def met(self) -> bool:
        value = median(self.values)
        high_enough = self.at_least is None or value >= self.at_least
        return high_enough and (self.at_most is None or value <= self.at_most)


def _ratio(
    title: str,
    series: Series,
    figure: str,
    of: str,
    to: str,
    *,
    at_least: float | None = None,
    at_most: float | None = None,
) -> Target:
    """Taken within each round, so that a slow spell of the machine hits both sides."""
    ours, theirs = series[of][figure], series[to][figure]
    ratios = [one / other for one, other in zip(ours, theirs, strict=True)]
    return Target(title, ratios, "×", at_least, at_most, (ours, theirs))


def _throughput(series: Series) -> Iterator[Target]:
    for rival, times in (("no-op", 3.5), ("textbook", 5)):
        title = f"Taps a second on SQLite, against {rival}"
        yield _ratio(title, series, "taps/s", "edbot", rival, at_least=times)
    title = "Taps a second that the local server carries, against edbot"
    yield _ratio(title, series, "taps/s", "raw client", "edbot", at_least=2)
    yield from _no_slower(series, "on SQLite")


def _big_groups(series: Series) -> Iterator[Target]:
    title = "Taps a second in big groups, against no-op"
    yield _ratio(title, series, "taps/s", "edbot", "no-op", at_least=3)
    yield from _no_slower(series, "in big groups")


def _postgres(series: Series) -> Iterator[Target]:
    title = "Taps a second on PostgreSQL, against no-op"
    yield _ratio(title, series, "taps/s", "edbot", "no-op", at_least=2.5)
    yield from _no_slower(series, "on PostgreSQL")


def _no_slower(series: Series, where: str) -> Iterator[Target]:
    if OTHER in series:
        beside = f"{where}, against the {OTHER}"
        yield _ratio(f"Taps a second {beside}", series, "taps/s", "edbot", OTHER, at_least=1)
        yield _ratio(f"CPU ms a tap {beside}", series, "CPU ms a tap", "edbot", OTHER, at_most=1)


def _latency(series: Series) -> Iterator[Target]:
    title = "Median ms from tap to toast, against textbook"
    yield _ratio(title, series, "median ms", "edbot", "textbook", at_most=0.5)
    if OTHER in series:
        title = f"Median ms from tap to toast, against the {OTHER}"
        yield _ratio(title, series, "median ms", "edbot", OTHER, at_most=1)


def _burst(series: Series) -> Iterator[Target]:
    title = "Round trips from the first toast of a burst to the last"
    yield Target(title, series["edbot"]["round trips"], at_most=4)


def _chat_crowd(series: Series) -> Iterator[Target]:
    for name, figures in series.items():
        title = f"Points between the first and the last who answer at once, {name}"
        yield Target(title, [max(figures["points apart"])], at_most=2)


def _busy(series: Series) -> Iterator[Target]:
    title = "99th percentile in ms beside charts, leaderboards and exports, against without"
    yield _ratio(title, series, "p99 ms", "busy", "quiet", at_most=2)


def _growth(series: Series) -> Iterator[Target]:
    few, many = series
    title = f"CPU ms a tap with {many}, against {few}"
    yield _ratio(title, series, "CPU ms a tap", many, few, at_most=1.2)


def _restart(series: Series) -> Iterator[Target]:
    empty, full = series
    title = f"Seconds to the first toast with {full}, against an empty start"
    yield _ratio(title, series, "first toast s", full, empty, at_most=1.5)
    yield Target("Most writes after a restart", [max(series[full]["writes"])], at_most=0)


def _memory(series: Series) -> Iterator[Target]:
    ((name, figures),) = series.items()
    samples, (minutes,) = figures["MB"], figures["minutes"]
    yield Target(f"Peak memory with {name}", [max(samples)], "MB", at_most=200)
    fifth = len(samples) // 5
    growth = median(samples[-fifth:]) / median(samples[fifth : 2 * fifth]) - 1
    yield Target(f"Growth of memory over {minutes:g} minutes", [100 * growth], "%", at_most=3)


def _after_chart(series: Series) -> Iterator[Target]:
    yield Target("Memory when idle after a chart", series["edbot"]["MB after"], "MB", at_most=200)


def _overload(series: Series) -> Iterator[Target]:
    for name, figures in series.items():
        rates = figures["rounds a minute"]
        fair_turn = max(60 / _LIMITS.group_rate, len(rates) / _LIMITS.global_rate)
        evenness = min(rates) / max(rates) if max(rates) else 0.0
        title = f"{name}: rounds a minute of the slowest, against the fastest"
        yield Target(title, [evenness], "×", at_least=0.8, beside=([min(rates)], [max(rates)]))
        yield from _waits(name, figures, 2 * fair_turn)


def _pace(series: Series) -> Iterator[Target]:
    ((name, figures),) = series.items()
    yield Target(f"{name}: rounds a minute", figures["rounds a minute"], at_least=17)
    yield from _waits(name, figures, 6)


def _undisturbed(series: Series) -> Iterator[Target]:
    """For every measure that uses `bystander`."""
    for name, figures in series.items():
        yield Target(f"{name}: slowest toast", figures["slowest toast s"], "s", at_most=1)
        yield Target(f"{name}: slowest board", figures["slowest board s"], "s", at_most=7)
        yield Target(f"{name}: 429s", figures["429s"], at_most=0)


def _downtime(series: Series) -> Iterator[Target]:
    """Ten times the updates may take ten times as long."""
    for (name, figures), longest in zip(series.items(), (10, 100), strict=False):
        yield Target(f"{name}: cleared", figures["cleared s"], "s", at_most=longest)


def _admin_checks(series: Series) -> Iterator[Target]:
    yield from _undisturbed(series)
    for name, figures in series.items():
        yield Target(f"{name}: the lobby behind them", figures["lobby s"], "s", at_most=10)


def _screens(series: Series) -> Iterator[Target]:
    for figure in ("ms to the reply", "CPU ms a reply") if OTHER in series else ():
        title = f"Text screens, {figure}, against the {OTHER}"
        yield _ratio(title, series, figure, "edbot", OTHER, at_most=1)


def _features(series: Series) -> Iterator[Target]:
    for name, figures in series.items():
        texts = figures.keys() - {ask.name for ask in FILES}
        slowest = max(texts, key=lambda text: median(figures[text]))
        yield Target(f"{name}: the slowest text, {slowest}", figures[slowest], "ms", at_most=50)


def _commands(series: Series) -> Iterator[Target]:
    for name, figures in series.items():
        yield Target(f"{name}: from the start to the first answer", figures["run"], "s", at_most=3)


def _midnight(series: Series) -> Iterator[Target]:
    yield from _undisturbed(series)
    for name, figures in series.items():
        yield Target(f"{name}: the export's memory", figures["export most MB"], "MB", at_most=250)


def _page(series: Series) -> Iterator[Target]:
    heaviest = [max(series["edbot"]["kB"])]
    yield Target("What a phone loads, in the heaviest language", heaviest, "kB", at_most=100)


def _waits(name: str, figures: dict[str, list[float]], longest: float) -> Iterator[Target]:
    yield Target(f"{name}: longest wait", [max(figures["longest wait s"])], "s", at_most=longest)
    yield Target(f"{name}: 429s", figures["429s"], at_most=0)


def _room_answers(series: Series) -> Iterator[Target]:
    title = "Ms to the last verdict when a room answers at once, against socketio with ORM"
    yield _ratio(title, series, "last verdict ms", "edbot", "socketio with ORM", at_most=0.25)


def _room_race(series: Series) -> Iterator[Target]:
    (share,) = series["edbot"].values()
    title = "How far from half the race is won by the half with 300 ms more round trip"
    yield Target(title, [abs(each - 50) for each in share], "%", at_most=5)


def _room_crowd(series: Series) -> Iterator[Target]:
    (quick,), (slow,) = series["quick half"]["points"], series["slow half"]["points"]
    title = "How far the points of a crowd's half with 1.5 s more round trip are from the other's"
    yield Target(title, [100 * abs(slow / quick - 1)], "%", at_most=2, beside=([slow], [quick]))


def _app(series: Series) -> Iterator[Target]:
    ours = series["edbot"]
    yield Target("Games of four at once in the app", ours["games in play"], at_least=500)
    title = "Their p99 from touch to verdict, less the race's wait"
    yield Target(title, ours["p99 ms"], "ms", at_most=100)
    yield Target("Their memory", ours["MB"], "MB", at_most=300)


TARGETS: dict[str, Callable[[Series], Iterator[Target]]] = {
    "throughput": _throughput,
    "big-groups": _big_groups,
    "postgres": _postgres,
    "latency": _latency,
    "burst": _burst,
    "chat-crowd": _chat_crowd,
    "busy": _busy,
    "history": _growth,
    "open": _growth,
    "restart": _restart,
    "memory": _memory,
    "after-chart": _after_chart,
    "overload": _overload,
    "pace": _pace,
    "starts": _undisturbed,
    "helps": _undisturbed,
    "charts": _undisturbed,
    "midnight": _midnight,
    "half-played": _undisturbed,
    "downtime": _downtime,
    "app": _app,
    "room-answers": _room_answers,
    "room-race": _room_race,
    "room-crowd": _room_crowd,
    "admins": _admin_checks,
    "screens": _screens,
    "features": _features,
    "features-postgres": _features,
    "commands": _commands,
    "page": _page,
}
