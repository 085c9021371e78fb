"""Reading how a game stands, or how it ended."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace
from sqlalchemy import ColumnElement, ScalarSelect, Select, bindparam, exists, func, select
from sqlalchemy.orm import Session

from edbot.rules.awards import Attempted, Form
from edbot.rules.places import MIN_LATE_ROUNDS, Placed, Score, Unranked, placings, why_unranked
from edbot.rules.state import Play, Verdict
from edbot.store.batching import BatchSession
from edbot.store.models.games import DealtRound, Game, LoggedClaim, Seat

_THEIRS = LoggedClaim.made_from(Seat)
TOOK_PART = exists().where(_THEIRS, LoggedClaim.verdict != Verdict.LATE) | (
    select(func.count(LoggedClaim.round.distinct())).where(_THEIRS).scalar_subquery()
    >= MIN_LATE_ROUNDS
)
"""The condition for a seat that outlasts its game. All that counts games reads only those."""

_FINAL = (
    select(Seat.__table__)
    .where(Seat.game_id == bindparam("game"))
    .order_by(Seat.place, Seat.joined_at, Seat.player_id)
)


class Reckoning(NamedTuple):
    """How a game came out."""

    standing: list[Placed]
    """Of only those who took part."""
    claimants: int
    rounds: int
    """How far anyone came."""
    far_enough: bool = True
    too_fast: int = 0
    """How many of the standing the others are not placed among."""

    @property
    def players(self) -> list[int]:
        return [placed.player for placed in self.standing]

    def why_unranked(self, game: Game) -> Unranked | None:
        return why_unranked(
            game.options,
            in_group=game.chat_id is not None,
            claimants=self.claimants,
            rounds=self.rounds,
            far_enough=self.far_enough,
        )


def standing(play: Play) -> list[Placed]:
    """The places in a live game, if it ended now."""
    return placings(Score(who, tally.cards, tally.score) for who, tally in play.tallies.items())


_TAKING_PART = select(Seat.player_id).where(Seat.game_id == bindparam("game"), TOOK_PART)


def closing_standing(session: BatchSession, game: Game, play: Play) -> list[Placed]:
    """The places of those who took part in a live game. A computer plays whenever anyone does."""
    connection = session.connection_for(Seat, LoggedClaim)
    took_part = set(connection.scalars(_TAKING_PART, {"game": game.id}))
    if took_part and game.computer_id:
        took_part.add(game.computer_id)
    tallies = {who: tally for who, tally in play.tallies.items() if who in took_part}
    return standing(replace(play, tallies=tallies))


def final(session: Session, game_id: int) -> list[Placed]:
    """The places in an ended game, best first."""
    return [seat_place(seat) for seat in final_seats(session, game_id)]


def final_seats(session: Session, game_id: int) -> Sequence[Any]:
    """An ended game's rows of `Seat`, best first."""
    return session.connection().execute(_FINAL, {"game": game_id}).all()


def seat_place(seat: Any) -> Placed:
    return Placed(seat.place, seat.player_id, seat.cards, seat.score, seat.total_ms)


def contest_standing(session: Session, game: Game, *only: ColumnElement[bool]) -> list[Placed]:
    """The places in a contest, if it ended now. It keeps its seats up to date as it runs."""
    seats = contest_scores(game).where(*only).order_by(Seat.joined_at, Seat.player_id)
    return placings(map(Score._make, session.execute(seats.execution_options(yield_per=1000))))


def contest_scores(game: Game) -> Select[int, int, int, int | None, bool]:
    """Rows in the shape of `Score`."""
    finished = exists().where(_THEIRS, LoggedClaim.round == _last_round(game))
    scores = select(Seat.player_id, Seat.cards, Seat.score, Seat.total_ms, finished)
    return scores.where(Seat.game_id == game.id)


def reckon(session: Session, game: Game) -> Reckoning:
    reach = select(func.count(LoggedClaim.player_id.distinct()), func.max(LoggedClaim.round))
    claimants, rounds = session.execute(reach.where(LoggedClaim.game_id == game.id)).one()
    standing = fair = contest_standing(session, game, TOOK_PART)
    if session.scalar(select(Seat.too_fast).filter_by(game_id=game.id, too_fast=True).limit(1)):
        # Such a run has its place among all, and the others have theirs among themselves.
        fair = contest_standing(session, game, TOOK_PART, Seat.too_fast.is_not(True))
        by_player = {placed.player: placed for placed in (*standing, *fair)}
        standing = sorted(by_player.values(), key=lambda placed: placed.place)
    return Reckoning(standing, claimants, rounds or 0, too_fast=len(standing) - len(fair))


def _last_round(game: Game) -> ScalarSelect[int]:
    return select(func.max(DealtRound.number)).filter_by(game_id=game.id).scalar_subquery()


_ATTEMPTS = select(
    LoggedClaim.player_id,
    LoggedClaim.round,
    LoggedClaim.verdict != Verdict.WRONG,
    LoggedClaim.points,
    LoggedClaim.response_ms,
).where(LoggedClaim.verdict != Verdict.LATE, LoggedClaim.game_id == bindparam("game"))
_EVERYONES = _ATTEMPTS.order_by(LoggedClaim.player_id)
_OWN = _EVERYONES.where(LoggedClaim.player_id == bindparam("player"))


def forms(session: Session, game: Game, only: int | None = None) -> dict[int, Form]:
    """For those who made a claim in time."""
    query, which = _EVERYONES if only is None else _OWN, {"game": game.id, "player": only}
    claims: dict[int, list[Attempted]] = defaultdict(list)
    for player, *claim in session.connection().execute(query, which).all():
        claims[player].append(Attempted._make(claim))
    return {player: Form.of(theirs, game.rounds_played or 0) for player, theirs in claims.items()}


class Split(NamedTuple):
    """One player's round. It names no card."""

    cards: int
    missed: bool
    ms: int | None


def splits(session: Session, game: Game, player_id: int) -> list[Split]:
    rounds = session.execute(
        select(
            func.count().filter(LoggedClaim.verdict == Verdict.RIGHT),
            func.count().filter(LoggedClaim.verdict == Verdict.WRONG),
            func.max(LoggedClaim.response_ms),
            func.count().filter(LoggedClaim.response_ms.is_(None)),
        )
        .where(LoggedClaim.game_id == game.id, LoggedClaim.player_id == player_id)
        .group_by(LoggedClaim.round)
        .order_by(LoggedClaim.round)
    )
    return [
        Split(right, wrong > 0, None if unknown else ms) for right, wrong, ms, unknown in rounds
    ]
