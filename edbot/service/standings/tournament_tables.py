"""Tournaments' tables and champions, read from their games each time, so that a void shows.

A tournament has a champion if it ran to the end, with two ranked games.
"""

from collections import defaultdict
from fractions import Fraction
from typing import NamedTuple

from sqlalchemy import Select, exists, func, select
from sqlalchemy.orm import Session

from edbot.rules.places import TournamentRow, league_points, tournament_table
from edbot.rules.state import Team
from edbot.rules.teams import means
from edbot.service.standings import leaderboards, outcomes
from edbot.store.models.games import Game, Seat, Status, Tournament
from edbot.store.models.people import Member
from edbot.store.models.standings import Exclusion

IN_TABLE = outcomes.COUNTS & ((Game.status == Status.FINISHED) | Game.unranked.is_(None))
"""A game that was cut short counts only if it got far enough to be ranked."""


class Table(NamedTuple):
    rows: list[TournamentRow]
    games: int
    """How many it adds up."""
    teams: dict[int, Team]
    """By player. Empty without teams, or for an old tournament that redrew them."""

    @property
    def winners(self) -> list[int]:
        return [row.player for row in self.rows if row.place == 1 and row.points]

    @property
    def team_points(self) -> dict[Team, Fraction]:
        return means((self.teams.get(row.player), row.points) for row in self.rows)


def accuracy(session: Session, tournament: Tournament, player_id: int) -> tuple[int, int]:
    """How many of their claims were right, of how many, in the games that the table adds up."""
    counted = list(
        session.scalars(select(Game.id).filter_by(tournament_id=tournament.id).where(IN_TABLE))
    )
    tries = outcomes.read_tries(session, counted, [player_id]).values()
    marks = [one.right for in_game in tries for one in in_game]
    return sum(marks), len(marks)


def table(session: Session, tournament: Tournament) -> Table:
    seats = (
        select(Seat.game_id, Seat.player_id, Seat.place, Seat.team)
        .join(Game)
        .where(Game.tournament_id == tournament.id, IN_TABLE)
        .where(Seat.player_id.is_distinct_from(Game.computer_id))
    )
    places: dict[int, dict[int, int]] = defaultdict(dict)
    sides: set[tuple[int, Team]] = set()
    for game_id, player_id, place, team in session.execute(seats):
        places[game_id][player_id] = place or 0
        sides |= {(player_id, team)} if team else set()
    teams = dict(sides)
    excluded = leaderboards.excluded(session, tournament.chat_id)
    games = [
        {player: points for player, points in league_points(game).items() if player not in excluded}
        for game in places.values()
    ]
    return Table(tournament_table(games), len(games), teams if len(teams) == len(sides) else {})


_FEWEST_RANKED = 2
_RANKED = (
    select(func.count())
    .where(Game.tournament_id == Tournament.id, outcomes.IS_RANKED)
    .scalar_subquery()
)
_TITLED = (
    select(Tournament)
    .where(Tournament.status == Status.FINISHED, _RANKED >= _FEWEST_RANKED)
    .order_by(Tournament.id.desc())
)


class Title(NamedTuple):
    tournament: Tournament
    table: Table


class Page(NamedTuple):
    titles: list[Title]
    has_older: bool


def titles_in_group(session: Session, chat_id: int, most: int, before: int = 0) -> Page:
    """Newest first, from below that tournament's id if one is given."""
    return _page(session, _TITLED.where(Tournament.chat_id == chat_id), most, before)


def titles_of_player(session: Session, player_id: int, most: int, before: int = 0) -> Page:
    """The same, for those whose tables the player is in."""
    groups = select(Member.chat_id).filter_by(player_id=player_id)
    seated = exists().where(Seat.game_id == Game.id, Seat.player_id == player_id)
    played = exists().where(Game.tournament_id == Tournament.id, IN_TABLE, seated)
    excluding = select(Exclusion.chat_id).filter_by(player_id=player_id)
    theirs = _TITLED.where(
        Tournament.chat_id.in_(groups), Tournament.chat_id.not_in(excluding), played
    )
    return _page(session, theirs, most, before)


def _page(session: Session, titled: Select[Tournament], most: int, before: int) -> Page:
    if before:
        titled = titled.where(Tournament.id < before)
    found = session.scalars(titled.limit(most + 1)).all()
    return Page([Title(one, table(session, one)) for one in found[:most]], len(found) > most)
