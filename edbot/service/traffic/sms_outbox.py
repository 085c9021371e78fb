"""The results that wait to be texted, written as their challenge closes."""

from sqlalchemy import delete, select

from edbot.store.models.games import Game, Kind
from edbot.store.models.sms import OutgoingResult, SmsEntry
from edbot.writer.transaction import Duty, Tx

ATTEMPTS = 6
_FIRST_RETRY = 2.0
_BACK_OFF = 5
_KEEP_UNSENT = 7 * 24 * 60 * 60


def post_results(tx: Tx, game: Game, most: int | None) -> None:
    """Clear that many of an ended contest's entries. Only a challenge has a result to text."""
    for entry in tx.session.scalars(select(SmsEntry).filter_by(game_id=game.id).limit(most)).all():
        tx.session.delete(entry)
        if game.kind is not Kind.CHALLENGE:
            continue
        tx.session.add(
            OutgoingResult(
                player_id=entry.player_id, game_id=game.id, due_at=tx.now, created_at=tx.now
            )
        )
        tx.to_wake.add(Duty.TEXT)


def next_due(tx: Tx) -> OutgoingResult | None:
    due = select(OutgoingResult).where(OutgoingResult.due_at <= tx.now)
    return tx.session.scalar(due.order_by(OutgoingResult.due_at, OutgoingResult.id).limit(1))


def retry_later(tx: Tx, outgoing: OutgoingResult, at_least: float) -> None:
    if outgoing.attempts < ATTEMPTS:
        outgoing.due_at = tx.now + max(
            at_least, _FIRST_RETRY * _BACK_OFF ** (outgoing.attempts - 1)
        )
    else:
        tx.session.delete(outgoing)


def drop_all(tx: Tx, player_id: int) -> None:
    tx.session.execute(delete(OutgoingResult).filter_by(player_id=player_id))


def prune(tx: Tx) -> None:
    stale = OutgoingResult.created_at < tx.now - _KEEP_UNSENT
    tx.session.execute(delete(OutgoingResult).where(stale))
