"""One attempt each. Being forgotten makes a new player, but not one who has never seen the deal.

So an account or a phone leaves a mark, which names nobody and lasts until the game closes.
"""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from sqlalchemy import select

from edbot.errors import Refusal
from edbot.service import directory
from edbot.service.play.contests.finishes import LINK_LIFE
from edbot.service.play.seals import account_seal
from edbot.service.traffic import receipts
from edbot.store.models.games import Game, Seat
from edbot.writer.transaction import PLAYER, Tx


def zone_of(tx: Tx, player_id: int) -> str:
    """That of their private chat. A phone that is linked to none goes by UTC."""
    chat = directory.private_chat(tx, player_id)
    return chat.time_zone if chat else "UTC"


def end_of(day: date, zone: str) -> float:
    return datetime.combine(day + timedelta(days=1), time(), ZoneInfo(zone)).timestamp()


def has_had_attempt(tx: Tx, game: Game, player_id: int) -> bool:
    """As an earlier player with the same account."""
    account = tx.get(PLAYER, player_id).account
    return account is not None and receipts.recall(tx, _account_mark(game, account)) is not None


def require_first(tx: Tx, game: Game, player_id: int, phone: str | None = None) -> None:
    """`phone` stands for the number, if they come by text."""
    if has_had_attempt(tx, game, player_id):
        raise Refusal("You have had your attempt at this game.")
    if phone and receipts.recall(tx, _phone_mark(game, phone)):
        raise Refusal("This phone has had its attempt at that game.")


def mark_phone(tx: Tx, game: Game, phone: str) -> None:
    _keep(tx, game, _phone_mark(game, phone))


def mark_account(tx: Tx, player_id: int, account: str) -> None:
    """For each open contest whose deal the player has seen."""
    may_be_open = Seat.ended_at.is_(None) | (Seat.ended_at > tx.now - LINK_LIFE)
    begun = select(Game).join(Seat).where(Seat.player_id == player_id, may_be_open)
    for game in tx.session.scalars(begun.where(Game.closes_at > tx.now)).all():
        _keep(tx, game, _account_mark(game, account))


def _keep(tx: Tx, game: Game, mark: str) -> None:
    receipts.keep(tx, mark, (game.closes_at or tx.now) - tx.now)


def _account_mark(game: Game, account: str) -> str:
    return f"attempt:{account_seal(game, account)}"


def _phone_mark(game: Game, phone: str) -> str:
    return f"sms-entered:{game.id}:{phone}"
