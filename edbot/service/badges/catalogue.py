"""The badges, and what each one takes."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from edbot.language.i18n import translatable


class Measure(Enum):
    GAMES = auto()
    DAYS = auto()  # the best streak in the daily game
    RUN = auto()  # the most right claims in a row
    FASTEST = auto()  # in milliseconds, so less is better
    WINS = auto()  # in groups


class Way(Enum):
    """A way of playing. It measures 1 for whoever has played so."""

    SOLO = auto()
    DAILY = auto()
    SPRINT = auto()
    DUEL = auto()
    INLINE = auto()
    LIVE = auto()
    CHALLENGE = auto()
    CROWD = auto()
    TOURNAMENT = auto()


Progress = Mapping[Measure | Way, int | None]


class Badge(NamedTuple):
    key: str
    """Stored on the seat whose result tells of it."""
    name: str
    measure: Measure | Way
    goal: int = 1

    def is_earned(self, progress: Progress) -> bool:
        value = progress.get(self.measure)
        if value is None:
            return False
        return value < self.goal if self.measure is Measure.FASTEST else value >= self.goal


# Translators: these are the names of badges.
BADGES = (
    Badge("games-5", translatable("Warmed up"), Measure.GAMES, 5),
    Badge("games-25", translatable("Regular"), Measure.GAMES, 25),
    Badge("games-100", translatable("Old hand"), Measure.GAMES, 100),
    Badge("days-3", translatable("Habit"), Measure.DAYS, 3),
    Badge("days-7", translatable("Full week"), Measure.DAYS, 7),
    Badge("days-30", translatable("Full month"), Measure.DAYS, 30),
    Badge("run-10", translatable("Steady hand"), Measure.RUN, 10),
    Badge("run-30", translatable("Sharp eye"), Measure.RUN, 30),
    Badge("run-100", translatable("Flawless"), Measure.RUN, 100),
    Badge("fast-2000", translatable("Nimble"), Measure.FASTEST, 2000),
    Badge("fast-1000", translatable("Lightning"), Measure.FASTEST, 1000),
    Badge("wins-1", translatable("On top"), Measure.WINS, 1),
    Badge("wins-10", translatable("The one to beat"), Measure.WINS, 10),
    Badge("solo", translatable("Soloist"), Way.SOLO),
    Badge("daily", translatable("Daily bread"), Way.DAILY),
    Badge("sprint", translatable("Sprinter"), Way.SPRINT),
    Badge("duel", translatable("Duellist"), Way.DUEL),
    Badge("inline", translatable("Anywhere"), Way.INLINE),
    Badge("live", translatable("Good company"), Way.LIVE),
    Badge("challenge", translatable("Challenger"), Way.CHALLENGE),
    Badge("crowd", translatable("Face in the crowd"), Way.CROWD),
    Badge("tournament", translatable("Contender"), Way.TOURNAMENT),
)
"""Those of one measure are in rising order."""


def gained(before: Progress, after: Progress) -> list[Badge]:
    return [badge for badge in BADGES if badge.is_earned(after) and not badge.is_earned(before)]


def within_reach(progress: Progress) -> list[Badge]:
    """The next one of each measure."""
    nearest: dict[Measure | Way, Badge] = {}
    for badge in BADGES:
        if not badge.is_earned(progress):
            nearest.setdefault(badge.measure, badge)
    return list(nearest.values())
