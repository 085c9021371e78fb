"""A rematch: a new duel, to which whoever finishes it first invites the other."""

from sqlalchemy import select

from edbot.errors import Refusal
from edbot.service import notices
from edbot.service.duels import opening, rivalry
from edbot.service.names import mention
from edbot.service.play.contests import attempts, finishes
from edbot.store.models.duels import Duel
from edbot.store.models.games import Game, Kind
from edbot.store.models.notices import Call
from edbot.writer.transaction import Tx


def have_met(tx: Tx, game: Game, player_id: int, other_id: int) -> bool:
    pair = (player_id, other_id)
    return game.host_id in pair and len(rivalry.table(tx.session, game, *pair)) == len(pair)


def ask(tx: Tx, player_id: int, other_id: int) -> Game | None:
    """A pair has one at a time, whoever asked for it. None if the other cannot be invited.

    Closing an unanswered one does not make room for another, or one could invite without end.
    """
    if game := _latest(tx, player_id, other_id):
        mine, theirs = (
            rivalry.has_finished(tx.session, game, who) for who in (player_id, other_id)
        )
        if mine and not theirs:
            raise Refusal("{name} has yet to answer your last rematch.", name=mention(other_id))
        if not mine and attempts.is_open(tx, game):
            return game
    if notices.reach(tx, other_id, Call.DUEL) is None:
        return None
    return opening.new_game(tx, Kind.DUEL, player_id, other_id)


def opponent(tx: Tx, game: Game, player_id: int) -> int | None:
    """Whom their run is set against: the owner or, for the owner of a rematch, the rival."""
    return opening.rival_in(tx, game) if player_id == game.host_id else game.host_id


def _latest(tx: Tx, one: int, other: int) -> Game | None:
    between = select(Game).join(Duel).where(Duel.opened_at > tx.now - finishes.LINK_LIFE)
    between = between.where(Duel.owner_id.in_([one, other]), Duel.rival_id.in_([one, other]))
    return tx.session.scalar(between.order_by(Duel.game_id.desc()).limit(1))
