"""Opening a room, and the limits of one on a public bot, which is erased when it lies unused."""

import secrets
from collections.abc import Sequence

from sqlalchemy import ColumnElement, Select, Table, case, delete, func, select

from edbot.errors import Refusal
from edbot.service.play import lobbies
from edbot.store.models import metadata
from edbot.store.models.browser import Guest, Room
from edbot.store.models.games import Game, Kind, Status, Venue
from edbot.store.models.people import Chat
from edbot.writer.jobs import Job
from edbot.writer.transaction import VENUE, Tx

MOST_OPEN, KEPT_DAYS = 3, 7
_KEPT = KEPT_DAYS * 24 * 60 * 60
_PLAYED_UNTIL = case(
    ((Game.kind == Kind.ROOM) & (Game.status == Status.FINISHED), Game.ended_at),
    else_=Game.started_at,  # a timer may have ended it long after
)
EVERYONE = -1
"""In `Tx.changed`: all at that venue are checked, and drawn for, again."""


def open_room(tx: Tx, code: str, owner_id: int | None = None) -> Room:
    """The one that has this code, or else a new one."""
    room = tx.session.scalar(select(Room).filter_by(code=code))
    if room is None:
        chat = tx.insert(Chat(is_group=True))
        venue = tx.insert(Venue(chat_id=chat.id, kind=Kind.ROOM))
        room = Room(venue_id=venue.id, code=code, secret=secrets.token_urlsafe(18))
        room.owner_id, room.erase_at = owner_id, tx.now + _KEPT if owner_id else None
        tx.insert(room)
        lobbies.open_game(tx, venue, None, lobbies.usual_options(chat))
    return room


def open_public(tx: Tx, owner_id: int) -> Room:
    require_space(tx, owner_id)
    return open_room(tx, secrets.token_hex(5), owner_id)


def open_rooms(tx: Tx, owner_id: int) -> Sequence[Room]:
    theirs = select(Room).filter_by(owner_id=owner_id, guests_at_close=None)
    return tx.session.scalars(theirs.order_by(Room.id)).all()


def require_space(tx: Tx, owner_id: int) -> None:
    if len(open_rooms(tx, owner_id)) >= MOST_OPEN:
        raise Refusal(
            "You have {limit} open rooms, which is the limit. Close one first.", limit=MOST_OPEN
        )


def join_link(room: Room, site: str) -> str:
    return f"{site}/r/{room.code}" if room.code else f"{site}/"


def host_link(room: Room, site: str) -> str:
    return f"{join_link(room, site)}#host={room.secret}"


def erase_all_of(tx: Tx, owner_id: int) -> None:
    for room in tx.session.scalars(select(Room).filter_by(owner_id=owner_id)).all():
        _erase(tx, room)


def guests_of(room: Room) -> Select[int]:
    return select(Guest.player_id).filter_by(room_id=room.id)


def _erase_if_unused(tx: Tx, room_id: int) -> None:
    room = tx.session.get_one(Room, room_id)
    chat_id = tx.get(VENUE, room.venue_id).chat_id
    played = (Game.chat_id == chat_id) | Game.host_id.in_(guests_of(room))
    last = select(func.max(_PLAYED_UNTIL)).where(played)
    room.erase_at = (tx.session.scalar(last) or 0.0) + _KEPT
    if room.erase_at <= tx.now:
        _erase(tx, room)


def _erase(tx: Tx, room: Room) -> None:
    tables, venue = metadata().tables, tx.get(VENUE, room.venue_id)
    guests = tx.session.scalars(guests_of(room)).all()
    tx.changed.add((venue.id, EVERYONE))
    tx.session.flush()
    for name, ids in (("chats", [venue.chat_id]), ("players", guests)):
        _purge(tx, tables[name], tables[name].c.id.in_(ids))
    tx.erased = True
    tx.start_afresh()


def _purge(tx: Tx, table: Table, doomed: ColumnElement[bool]) -> None:
    """These rows, and all that refer to them. It follows the schema, so no table is left out."""
    for other in metadata().sorted_tables:
        for key in other.foreign_keys:
            if key.references(table):
                _purge(tx, other, key.parent.in_(select(key.column).where(doomed)))
    tx.session.execute(delete(table).where(doomed))


JOB = Job(
    name="erasing a room", due=select(Room.id, Room.erase_at), do=_erase_if_unused, too_late=None
)
