"""Drawing the teams by the group's ratings, and keeping them for a tournament and the history."""

from sqlalchemy import select, update

from edbot.rules.state import Play, Team
from edbot.rules.teams import drawn, with_latecomer
from edbot.service.standings.ratings import Skill
from edbot.store.models.games import Game, Seat
from edbot.store.models.standings import Rating
from edbot.writer.transaction import Tx


def draw(tx: Tx, game: Game, play: Play) -> Play:
    """Whoever has no rating counts with the one that everyone starts on."""
    if kept := _kept(tx, game):
        for player in sorted(play.tallies, key=lambda player: player not in kept):
            play = with_latecomer(play, player, kept.get(player))
        return play
    rated = select(Rating.player_id, Rating.mu).where(
        Rating.chat_id == game.chat_id, Rating.player_id.in_(play.tallies)
    )
    ratings = dict.fromkeys(play.tallies, Skill().rating)
    ratings |= {player: Skill(mu).rating for player, mu in tx.session.execute(rated)}
    return drawn(play, ratings, game.seed)


def admit(tx: Tx, game: Game, play: Play, player_id: int) -> Play:
    """Give a latecomer a team."""
    return with_latecomer(play, player_id, _kept(tx, game).get(player_id))


def store(tx: Tx, game: Game, play: Play) -> None:
    seats = [
        {"game_id": game.id, "player_id": player, "team": tally.team}
        for player, tally in play.tallies.items()
    ]
    if seats:
        tx.session.execute(update(Seat), seats)


def _kept(tx: Tx, game: Game) -> dict[int, Team | None]:
    """Each player's team in their latest game of this tournament."""
    if not game.follows_a_game:
        return {}
    earlier = (Game.tournament_id == game.tournament_id) & (Game.id < game.id)
    seats = select(Seat.player_id, Seat.team).join(Game).where(earlier).order_by(Game.id)
    return dict(tx.session.execute(seats).all())
