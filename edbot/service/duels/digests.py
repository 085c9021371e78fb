"""How much a link's owner hears: of the first few players one by one, and then in sum."""

from sqlalchemy import func, select

from edbot.store.models.duels import Duel
from edbot.store.models.games import Game, Seat
from edbot.writer.transaction import Tx

_FIRST_FEW = 3
_GATHERING = 60 * 60
_APART = 24 * 60 * 60


def due_for(tx: Tx, game: Game, player_id: int) -> float | None:
    """When the digest goes that tells of this player's finish; None if it is told by itself."""
    duel = tx.session.get_one(Duel, game.id)
    finished = select(func.count(Seat.ended_at)).filter_by(game_id=game.id)
    challengers = tx.session.scalar(finished.where(Seat.player_id != duel.owner_id)) or 0
    if challengers <= _FIRST_FEW or player_id in (duel.owner_id, duel.rival_id):
        return None
    if duel.digest_at is None:
        duel.digest_at = tx.now + _GATHERING
    elif duel.digest_at <= tx.now:
        duel.digest_at = max(tx.now + _GATHERING, duel.digest_at + _APART)
    return duel.digest_at
