"""Who finished where in a game and in a tournament, and whether a game counts."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from edbot.rules.options import Options
from edbot.rules.state import PlayerId

MIN_RANKED_ROUNDS = 5
MIN_LATE_ROUNDS = 3
"""In how many rounds someone who was only ever late must have claimed, to have taken part."""
_TIME = attrgetter("total_ms")


class Score(NamedTuple):
    player: PlayerId
    cards: int
    score: int
    total_ms: int | None = None
    """Total response time, which parts level players in a contest. None is unknown."""
    finished: bool = True
    """Whether they played every round. Who did not has spent less time, and must not gain by it."""


class Placed(NamedTuple):
    place: int
    player: PlayerId
    cards: int
    score: int
    total_ms: int | None


def placings(scores: Iterable[Score]) -> list[Placed]:
    """Best first. Level players share a place, and the next place is skipped: 1, 1, 3."""
    placed: list[Placed] = []
    for _, group in groupby(sorted(scores, key=_level), key=_level):
        level = list(group)
        is_timed = len(level) > 1 and None not in map(_TIME, level)
        ties = groupby(sorted(level, key=_TIME), key=_TIME) if is_timed else [(None, level)]
        for _, tied in ties:
            place = len(placed) + 1
            placed += [Placed(place, *score[:4]) for score in tied]
    return placed


def league_points(places: Mapping[PlayerId, int]) -> dict[PlayerId, float]:
    """One for each player finished ahead of, and a half for each tied with."""
    in_order, points = sorted(places.values()), {}
    for player, place in places.items():
        first, past = bisect_left(in_order, place), bisect_right(in_order, place)
        points[player] = len(places) - past + (past - first - 1) / 2
    return points


def _level(score: Score) -> tuple[int, bool]:
    return -score.score, not score.finished


class Unranked(StrEnum):
    NO_GROUP = "no group"
    COMPUTER = "computer"
    HINTS = "hints"
    RELAXED = "relaxed"
    FEW_PEOPLE = "few people"
    FEW_ROUNDS = "few rounds"
    ENDED_EARLY = "ended early"


def why_unranked(
    options: Options, *, in_group: bool, claimants: int, rounds: int, far_enough: bool
) -> Unranked | None:
    """`far_enough` means played to its end, or at least past halfway."""
    reasons = {
        Unranked.COMPUTER: options.cpu is not None,
        Unranked.HINTS: options.hints,
        Unranked.RELAXED: options.relaxed,
        Unranked.NO_GROUP: not in_group,
        Unranked.FEW_PEOPLE: claimants < 2,
        Unranked.FEW_ROUNDS: rounds < MIN_RANKED_ROUNDS,
        Unranked.ENDED_EARLY: not far_enough,
    }
    return next((reason for reason, holds in reasons.items() if holds), None)


MAX_GAMES = 10
USUAL_GAMES = 5
DROPS_FROM = 5
"""From this many games up, each player's worst does not count."""


class TournamentRow(NamedTuple):
    place: int
    player: PlayerId
    points: float


def tournament_table(games: Sequence[Mapping[PlayerId, float]]) -> list[TournamentRow]:
    """From each game's league points, best first. A missed game is 0, and ties share a place."""
    dropped = int(len(games) >= DROPS_FROM)
    totals = {
        player: sum(sorted(game.get(player, 0.0) for game in games)[dropped:])
        for player in {player for game in games for player in game}
    }
    rows: list[TournamentRow] = []
    for player in sorted(totals, key=lambda player: (-totals[player], player)):
        is_level = rows and rows[-1].points == totals[player]
        rows.append(
            TournamentRow(rows[-1].place if is_level else len(rows) + 1, player, totals[player])
        )
    return rows
