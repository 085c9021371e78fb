"""Reading how a game stands, or how it ended."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from edbot.rules.places import Placed, Score, placings
from edbot.rules.state import Play
from edbot.store.models.games import Seat

_FINAL = (
    select(Seat.__table__)
    .where(Seat.game_id == bindparam("game"))
    .order_by(Seat.place, Seat.joined_at, Seat.player_id)
)


def tallied(play: Play) -> list[Score]:
    return [Score(player, tally.cards, tally.score) for player, tally in play.tallies.items()]


def standing(play: Play) -> list[Placed]:
    """The places in a live game, if it ended now."""
    return placings(tallied(play))


def final(session: Session, game_id: int) -> list[Placed]:
    """The places in an ended game, best first."""
    return [seat_place(seat) for seat in final_seats(session, game_id)]


def final_seats(session: Session, game_id: int) -> Sequence[Any]:
    """An ended game's rows of `Seat`, best first."""
    return session.connection().execute(_FINAL, {"game": game_id}).all()


def seat_place(seat: Any) -> Placed:
    return Placed(seat.place, *seat_score(seat))


def seat_score(seat: Seat) -> Score:
    """A contest keeps its seats up to date as it runs."""
    return Score(seat.player_id, seat.cards, seat.score, seat.total_ms)
