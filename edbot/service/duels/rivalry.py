"""How two people stand against each other, in one duel and in all their games outside groups."""

from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, case, func, select
from sqlalchemy.orm import Session, aliased

from edbot.rules.places import Placed, Score, placings
from edbot.rules.state import Verdict
from edbot.service.duels.opening import ROUNDS
from edbot.service.play import results
from edbot.service.standings.careers import HeadToHead
from edbot.store.models.games import Game, Kind, LoggedClaim, Seat


class Split(NamedTuple):
    """One player's round. It names no card."""

    cards: int
    missed: bool
    ms: int | None


def has_finished(session: Session, game: Game, player_id: int) -> bool:
    theirs = select(_finished(Seat)).where(Seat.game_id == game.id, Seat.player_id == player_id)
    return bool(session.scalar(theirs.where(Seat.ended_at.is_not(None))))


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


def table(session: Session, game: Game, *players: int) -> list[Placed]:
    """Of everyone, or of just these. While the duel is open, only those who have finished."""
    if game.ended_at is not None and not players:
        return results.final(session, game.id)
    scores = results.contest_scores(game).where(Seat.ended_at.is_not(None))
    if players:
        scores = scores.where(Seat.player_id.in_(players))
    in_order = session.execute(scores.order_by(Seat.joined_at, Seat.player_id))
    return placings(map(Score._make, in_order))


def record(session: Session, player_id: int, other_id: int) -> HeadToHead:
    """In their inline games, and in the duels in which one of them played the other's run."""
    mine, theirs = aliased(Seat), aliased(Seat)
    is_their_duel = (Game.kind == Kind.DUEL) & Game.host_id.in_([player_id, other_id])
    is_race = (Game.kind == Kind.INLINE) & (Game.rounds_played > 0)
    slower = case((mine.total_ms > theirs.total_ms, 1), (mine.total_ms < theirs.total_ms, -1))
    gaps = (mine.place - theirs.place, mine.score - theirs.score, func.coalesce(slower, 0))
    met = (
        select(Game.kind, *gaps, _finished(mine), _finished(theirs))
        .select_from(mine)
        .join(theirs, theirs.game_id == mine.game_id)
        .join(Game, Game.id == mine.game_id)
        .where(mine.player_id == player_id, mine.ended_at.is_not(None))
        .where(theirs.player_id == other_id, theirs.ended_at.is_not(None))
        .where(is_their_duel | is_race, ~Game.voided)
        .subquery()
    )
    total = HeadToHead()
    # Only the gaps decide, so the games that went alike come as one row.
    alike = session.execute(select(func.count(), met).group_by(*met.c))
    for games, kind, place_gap, score_gap, time_gap, finished, other_finished in alike:
        if kind is Kind.DUEL:  # its stored places are among everyone, and come only at the close
            one = Score(player_id, 0, score_gap, time_gap, finished)
            pair = placings([one, Score(other_id, 0, 0, 0, other_finished)])
            places = {placed.player: placed.place for placed in pair}
            place_gap = places[player_id] - places[other_id]
        total = total.after(place_gap, 0, games)
    return total


def _finished(seat: Any) -> ColumnElement[bool]:
    last = select(LoggedClaim).filter_by(game_id=seat.game_id, player_id=seat.player_id)
    return last.where(LoggedClaim.round == ROUNDS).exists()
