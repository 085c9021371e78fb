"""A tournament's table, read from its games each time, so that a void or an exclusion shows."""

from collections import defaultdict
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from edbot.rules import series
from edbot.rules.places import league_points
from edbot.rules.series import Row
from edbot.service.standings import exclusions, outcomes
from edbot.store.models.games import Game, Seat, Status
from edbot.store.models.tournaments import Tournament

IN_TABLE = outcomes.COUNTS & ((Game.status == Status.FINISHED) | Game.unranked.is_(None))
"""A game that was cut short counts only if it got far enough to be ranked."""


class Table(NamedTuple):
    rows: list[Row]
    games: int
    """How many it adds up."""

    @property
    def winners(self) -> list[int]:
        return [row.player for row in self.rows if row.place == 1 and row.points]


def table(session: Session, tournament: Tournament) -> Table:
    seats = (
        select(Seat.game_id, Seat.player_id, Seat.place)
        .join(Game)
        .where(Game.tournament_id == tournament.id, IN_TABLE)
        .where(Seat.player_id.is_distinct_from(Game.computer_id))
    )
    places: dict[int, dict[int, int]] = defaultdict(dict)
    for game_id, player_id, place in session.execute(seats):
        places[game_id][player_id] = place or 0
    excluded = exclusions.of_group(session, tournament.chat_id)
    games = [
        {player: points for player, points in league_points(game).items() if player not in excluded}
        for game in places.values()
    ]
    return Table(series.table(games), len(games))
