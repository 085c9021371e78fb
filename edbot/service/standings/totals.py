"""A group's totals, and how a game changes them. Playing and recounting both go through here."""

from collections import defaultdict
from dataclasses import dataclass

from edbot.rules.places import league_points
from edbot.service.standings import ratings
from edbot.service.standings.careers import Figures
from edbot.service.standings.outcomes import Outcome
from edbot.service.standings.periods import ALL_TIME, SPANS, Calendar, Season
from edbot.service.standings.ratings import Skill


@dataclass
class Totals:
    points: float = 0.0
    wins: int = 0
    games: int = 0
    cards: int = 0
    rating_before: int | None = None


class GroupTotals:
    def __init__(self, calendar: Calendar | None) -> None:
        """Without a calendar, they are for the games that belong to no group."""
        self.calendar = calendar
        self.careers: dict[int, Figures] = defaultdict(Figures)
        self.skills: dict[int, Skill] = defaultdict(Skill)
        self.totals: dict[tuple[Season, int], Totals] = {}

    def seasons(self, moment: float) -> list[Season]:
        """The tables that a ranked game ending then belongs to."""
        calendar = self.calendar
        return [*(calendar.at(span, moment) for span in SPANS), ALL_TIME] if calendar else []

    def enter(self, outcome: Outcome) -> None:
        """Games must come in the order in which they ended."""
        for entrant in outcome.entrants:
            self.careers[entrant.player].enter(outcome, entrant)
            if self.calendar:
                self.careers[entrant.player].meet(outcome, entrant)
        if outcome.ranked:
            self._credit(outcome)
            ratings.rate(self.skills, outcome.entrants)

    def _credit(self, outcome: Outcome) -> None:
        seasons = self.seasons(outcome.ended_at)
        points = league_points({entrant.player: entrant.place for entrant in outcome.entrants})
        for player, place, cards, *_ in outcome.entrants:
            skill = self.skills[player]
            for season in seasons:
                fresh = Totals(rating_before=skill.rating if skill.games else None)
                totals = self.totals.setdefault((season, player), fresh)
                totals.points += points[player]
                totals.wins += place == 1
                totals.games += 1
                totals.cards += cards
