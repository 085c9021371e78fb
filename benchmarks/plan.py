"""What is measured, at what size and for how long."""

from dataclasses import dataclass, replace
from pathlib import Path

Figures = dict[str, float]
"""What one contender did in one round, by the figure's name."""
Series = dict[str, dict[str, list[float]]]
"""A measure's raw result: by contender and figure, a value for each round."""

OTHER = "other edbot"
"""The name under which `Plan.against` contends."""


class RunFailed(Exception):
    """The run proves nothing, whatever its figures say."""


@dataclass(frozen=True, slots=True)
class Plan:
    edbot: Path | None = None
    """An installed `edbot` executable; None runs this checkout."""
    against: Path | None = None
    """Another `edbot` executable, which takes turns with ours."""
    profile: Path | None = None
    rounds: int = 5

    groups: int = 200
    big_groups: bool = False
    """Of twenty who tap together, and not of four who tap in turn."""
    steady_rate: float = 50
    """Taps a second in an open loop."""
    stored_games: int = 10_000
    open_games: int = 1_000
    """These two are each compared with ten times as many."""
    overloads: tuple[int, ...] = (90, 180, 360)
    scales: tuple[int, ...] = (1, 10)
    """Of each load that a live game must not feel."""
    app_games: int = 500
    guests: int = 500
    race_pairs: int = 8
    """Of rounds in a room's race. Its crowd plays half as many."""

    warm_up: float = 1
    seconds: float = 4
    busy_seconds: float = 10
    paced_warm_up: float = 15
    paced_seconds: float = 60
    memory_minutes: float = 15

    @property
    def other(self) -> "Plan":
        """The same, for the executable that ours is measured against."""
        return replace(self, edbot=self.against)


QUICK = Plan(
    rounds=1,
    groups=20,
    stored_games=50,
    open_games=30,
    overloads=(120,),
    scales=(1,),
    app_games=10,
    guests=20,
    race_pairs=1,
    warm_up=0.3,
    seconds=1,
    busy_seconds=3,
    paced_warm_up=1,
    paced_seconds=10,
    memory_minutes=0.1,
)
"""Shows that everything runs. Its figures mean little."""
