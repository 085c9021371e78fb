"""A venue's table in a browser: who has it open, and who may open a group's."""

from sqlalchemy import bindparam, exists, select

from edbot.service import traffic
from edbot.store.models.browser import Presence
from edbot.store.models.games import Game, Kind, Seat, Venue
from edbot.store.models.people import Player
from edbot.writer.transaction import Tx

_VOUCHED_FOR = 24 * 60 * 60

IS_HERE = (Presence.venue_id == bindparam("venue")) & (Presence.until > bindparam("now"))
_HERE = select(Presence.player_id).where(IS_HERE).order_by(Presence.player_id)


def here(tx: Tx, venue_id: int | None) -> list[int]:
    connection = tx.session.connection_for(Presence)
    return list(connection.scalars(_HERE, {"venue": venue_id, "now": tx.now}))


def app_is_on(tx: Tx) -> bool:
    return any(channel.has_devices for channel in tx.channels)


def vouch(tx: Tx, chat_id: int, player_id: int) -> None:
    """For someone who is known to be in that group."""
    traffic.keep_receipt(tx, f"in:{chat_id}:{player_id}", _VOUCHED_FOR)


def is_member(tx: Tx, venue: Venue, player: Player) -> bool:
    """Only a live game's seat is proof: a challenge can be joined from outside, by a text."""
    played = (Seat.player_id == player.id, Game.chat_id == venue.chat_id, Game.kind == Kind.LIVE)
    return bool(
        traffic.receipt(tx, f"in:{venue.chat_id}:{player.id}")
        or tx.session.scalar(select(exists().where(Seat.game_id == Game.id, *played)))
    )
