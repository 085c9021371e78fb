"""Ratings, by openskill's Plackett-Luce model, and the bests from which records are drawn."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum

from openskill.models import PlackettLuce
from sqlalchemy import ColumnElement, Integer, SQLColumnExpression, cast, func

from edbot.service.standings.careers import least
from edbot.service.standings.outcomes import Entrant

PROVISIONAL_GAMES = 5
"""A rating is provisional until it rests on this many."""

_MODEL = PlackettLuce()
_START, _POINTS_PER_MU = 1000, 20


class Record(StrEnum):
    CARDS = "cards"
    RESPONSE = "response"
    TOUCH = "touch"  # the best response time by a device's clock
    STREAK = "streak"

    @property
    def is_time(self) -> bool:
        return self in (Record.RESPONSE, Record.TOUCH)

    def merit(self, value: int) -> int:
        """The higher, the better."""
        return -value if self.is_time else value


@dataclass
class Skill:
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    games: int = 0
    most_cards: int = 0
    fastest_ms: int | None = None
    streak: int = 0
    longest_streak: int = 0
    fastest_touch_ms: int | None = None

    @property
    def rating(self) -> int:
        """As players see it. The uncertainty is left out, so that a defeat never raises it."""
        return round(_START + (self.mu - _MODEL.mu) * _POINTS_PER_MU)

    @property
    def mu_to_pass(self) -> float:
        """The least that shows as a higher rating than this."""
        return _MODEL.mu + (self.rating + 0.5 - _START) / _POINTS_PER_MU

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES

    @property
    def bests(self) -> dict[Record, int]:
        return bests(self.most_cards, self.fastest_ms, self.longest_streak, self.fastest_touch_ms)

    def enter(self, me: Entrant) -> None:
        self.games += 1
        self.most_cards = max(self.most_cards, me.cards)
        if me.on_devices:
            self.fastest_touch_ms = least(self.fastest_touch_ms, *me.times)
        else:
            self.fastest_ms = least(self.fastest_ms, *me.times)
        self.streak = self.streak + 1 if me.place == 1 else 0
        self.longest_streak = max(self.longest_streak, self.streak)


def as_shown(mu: SQLColumnExpression[float]) -> ColumnElement[int]:
    """`Skill.rating`, worked out by the database."""
    return cast(func.round(_START + (mu - _MODEL.mu) * _POINTS_PER_MU), Integer)


def bests(
    cards: int | None, fastest_ms: int | None, streak: int | None, touch_ms: int | None
) -> dict[Record, int]:
    """Those that could stand as a record: one win is not yet a streak."""
    values = {
        Record.CARDS: cards or None,
        Record.RESPONSE: fastest_ms,
        Record.TOUCH: touch_ms,
        Record.STREAK: streak if streak and streak > 1 else None,
    }
    return {record: value for record, value in values.items() if value is not None}


def holders(skills: Mapping[int, Skill]) -> dict[Record, tuple[int, list[int]]]:
    """Each record's value, and the players who have reached it."""
    everyones = {player: skill.bests for player, skill in sorted(skills.items())}
    records = {}
    for record in Record:
        values = {player: own[record] for player, own in everyones.items() if record in own}
        if values:
            best = max(values.values(), key=record.merit)
            records[record] = best, [player for player in values if values[player] == best]
    return records


def rate(skills: Mapping[int, Skill], entrants: Iterable[Entrant]) -> None:
    """Move the skills by one ranked game."""
    # A fixed order, because sums of floats depend on it.
    field = sorted(entrants, key=lambda entrant: (entrant.place, entrant.player))
    before = [skills[entrant.player] for entrant in field]
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in before]
    after = _MODEL.rate(teams, ranks=[entrant.place for entrant in field])
    for entrant, skill, (rated,) in zip(field, before, after, strict=True):
        skill.mu, skill.sigma = rated.mu, rated.sigma
        skill.enter(entrant)
