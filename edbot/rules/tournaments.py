"""Adding games up to a tournament."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from edbot.rules.state import PlayerId

MAX_GAMES = 10
USUAL_GAMES = 5
DROPS_FROM = 5
"""From this many games up, each player's worst does not count."""


class Row(NamedTuple):
    place: int
    player: PlayerId
    points: float


def table(games: Sequence[Mapping[PlayerId, float]]) -> list[Row]:
    """From each game's league points, best first. A missed game is 0, and ties share a place."""
    dropped = int(len(games) >= DROPS_FROM)
    totals = {
        player: sum(sorted(game.get(player, 0.0) for game in games)[dropped:])
        for player in {player for game in games for player in game}
    }
    rows: list[Row] = []
    for player in sorted(totals, key=lambda player: (-totals[player], player)):
        is_level = rows and rows[-1].points == totals[player]
        rows.append(Row(rows[-1].place if is_level else len(rows) + 1, player, totals[player]))
    return rows
