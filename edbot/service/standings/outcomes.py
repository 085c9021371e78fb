"""Ended games, read back in the form in which they are counted."""

from collections import defaultdict
from collections.abc import Collection
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import BindParameter, Select, bindparam, case, select
from sqlalchemy.orm import Session

from edbot.rules.flips import Flip
from edbot.rules.state import Verdict
from edbot.store.models.games import DealtRound, Game, Kind, LoggedClaim, Seat

COUNTS = (Game.rounds_played > 0) & ~Game.voided
"""The games that leave a mark on a career."""
IS_RANKED = COUNTS & Game.unranked.is_(None)
"""Those that also reach the tables."""
_DAILY_ALONE_SINCE = 3
"""The rules' version. Until then, a daily game counted as it closed, with its place among all."""
_IS_ALONE = (Game.kind == Kind.DUEL) | (
    (Game.kind == Kind.DAILY)
    & (Game.ended_at.is_(None) | (Game.rules_version >= _DAILY_ALONE_SINCE))
)
"""Such a game counts for each player as their attempt ends, and as a game played alone."""
_PLACE = case((_IS_ALONE, 1), else_=Seat.place)
_SEAT_COUNT = case((_IS_ALONE, 1), else_=Game.seat_count)

Position = tuple[float | None, int]
"""When a game was counted, and its id."""

_GAMES: BindParameter[list[int]] = bindparam("games", expanding=True)
_PLAYERS: BindParameter[list[int]] = bindparam("players", expanding=True)
_FACTS = select(Game.id, Game.unranked.is_(None), _SEAT_COUNT).where(Game.id.in_(_GAMES))
_SEATS = (
    select(Seat.ended_at, Seat.game_id, Seat.player_id, _PLACE, Seat.cards, Game.on_devices)
    .join_from(Seat, Game)
    .where(Game.id.in_(_GAMES), Seat.player_id.is_distinct_from(Game.computer_id))
    .where(Seat.ended_at.is_not(None))
)
_CLAIMS = (
    select(
        LoggedClaim.game_id,
        LoggedClaim.player_id,
        DealtRound.flip,
        LoggedClaim.verdict != Verdict.WRONG,
        LoggedClaim.response_ms,
    )
    .join(
        DealtRound,
        (DealtRound.game_id == LoggedClaim.game_id) & (DealtRound.number == LoggedClaim.round),
    )
    .where(LoggedClaim.game_id.in_(_GAMES), LoggedClaim.verdict != Verdict.LATE)
    .order_by(LoggedClaim.round, LoggedClaim.position)
)


class Try(NamedTuple):
    """A claim that was right or wrong. A late one tells nothing about the player."""

    flip: Flip
    right: bool
    response_ms: int | None


class Entrant(NamedTuple):
    player: int
    place: int
    cards: int
    tries: list[Try]
    on_devices: bool = False

    @property
    def times(self) -> list[int]:
        """The known response times of their right claims."""
        return [ms for _, right, ms in self.tries if right and ms is not None]


class Outcome(NamedTuple):
    ended_at: float
    ranked: bool
    seat_count: int
    entrants: list[Entrant]
    """People only. All of them if the game is ranked; otherwise it may be counted in parts."""


def seat_count(game: Game) -> int:
    """Among how many it counts as played, as `_SEAT_COUNT` has it."""
    is_recent = game.ended_at is None or game.rules_version >= _DAILY_ALONE_SINCE
    is_alone = game.kind is Kind.DUEL or (game.kind is Kind.DAILY and is_recent)
    return 1 if is_alone else game.seat_count or 0


def read(session: Session, games: list[int], players: Collection[int]) -> dict[Position, Outcome]:
    """In the order in which they ended. With any `players`, only their part in each."""
    tries = read_tries(session, games, players)
    entrants: dict[Position, list[Entrant]] = defaultdict(list)
    seats = _rows(session, _SEATS, Seat.player_id, games, players)
    for at, game, player, place, cards, on_devices in seats:
        entrants[at, game].append(Entrant(player, place, cards, tries[game, player], on_devices))
    facts = {game: rest for game, *rest in session.connection().execute(_FACTS, {"games": games})}
    return {
        (at, game): Outcome._make((at, *facts[game], entrants[at, game]))
        for at, game in sorted(entrants)
    }


def read_tries(
    session: Session, games: list[int], players: Collection[int]
) -> dict[tuple[int, int], list[Try]]:
    """By game and player, in the order made."""
    tries: dict[tuple[int, int], list[Try]] = defaultdict(list)
    for game, player, *claim in _rows(session, _CLAIMS, LoggedClaim.player_id, games, players):
        tries[game, player].append(Try._make(claim))
    return tries


def _rows(
    session: Session,
    query: Select[*tuple[Any, ...]],
    player_column: Any,
    games: list[int],
    players: Collection[int],
) -> list[Any]:
    values: dict[str, object] = {"games": games}
    if players:
        query = _of_some(query, player_column)
        values |= {"players": list(players), "lowest": min(players), "highest": max(players)}
    return list(session.connection().execute(query, values).all())


@cache
def _of_some(query: Select[*tuple[Any, ...]], player_column: Any) -> Select[*tuple[Any, ...]]:
    """Given only the list, PostgreSQL may sift all the rows of a game that it takes to be small."""
    near = player_column.between(bindparam("lowest"), bindparam("highest"))
    return query.where(near, player_column.in_(_PLAYERS))
