"""Drawing the teams by the group's ratings, and keeping them for the history."""

from sqlalchemy import select, update

from edbot.rules import teams
from edbot.rules.state import Play
from edbot.service.standings.ratings import Skill
from edbot.store.models.games import Game, Seat
from edbot.store.models.standings import Rating
from edbot.writer.transaction import Tx


def draw(tx: Tx, game: Game, play: Play) -> Play:
    """Whoever has no rating counts with the one that everyone starts on."""
    rated = select(Rating.player_id, Rating.mu).where(
        Rating.chat_id == game.chat_id, Rating.player_id.in_(play.tallies)
    )
    ratings = dict.fromkeys(play.tallies, Skill().rating)
    ratings |= {player: Skill(mu).rating for player, mu in tx.session.execute(rated)}
    return teams.drawn(play, ratings, game.seed)


def store(tx: Tx, game: Game, play: Play) -> None:
    seats = [
        {"game_id": game.id, "player_id": player, "team": tally.team}
        for player, tally in play.tallies.items()
    ]
    if seats:
        tx.session.execute(update(Seat), seats)
