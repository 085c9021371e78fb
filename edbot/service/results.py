"""Reading how a game stands, or how it ended."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from edbot.rules.places import Placed, Score, placings
from edbot.rules.state import Play
from edbot.store.models.games import Seat


def tallied(play: Play) -> list[Score]:
    return [Score(player, tally.cards, tally.score) for player, tally in play.tallies.items()]


def standing(play: Play) -> list[Placed]:
    """The places in a live game, if it ended now."""
    return placings(tallied(play))


def final(session: Session, game_id: int) -> list[Placed]:
    """The places in an ended game, best first."""
    rows = session.execute(
        select(Seat.place, Seat.player_id, Seat.cards, Seat.score, Seat.total_ms)
        .where(Seat.game_id == game_id)
        .order_by(Seat.place, Seat.joined_at, Seat.player_id)
    )
    return [Placed._make(row) for row in rows]


def seat_score(seat: Seat) -> Score:
    """A contest keeps its seats up to date as it runs."""
    return Score(seat.player_id, seat.cards, seat.score, seat.total_ms)
