"""The room: an entrance for guests with no account, and a host with a secret link."""

import hashlib
import re
import secrets
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import segno
from sqlalchemy import Select, bindparam, delete, func, select, update

from edbot.browser import protocol as wire
from edbot.browser import table, views
from edbot.browser.table import Answer, Entrance, Surroundings, Visitor
from edbot.errors import Refusal
from edbot.language.i18n import Translator, translatable
from edbot.rules.places import TournamentRow, league_points, tournament_table
from edbot.service import access, names, privacy, rooms
from edbot.service.history.spreadsheet import results_csv
from edbot.service.play import control, games, runs, tables
from edbot.store.models.browser import Guest, Presence, Room
from edbot.store.models.games import Game, Seat, Sprint
from edbot.store.models.people import Chat, Player
from edbot.writer.transaction import CHAT, PLAYER, VENUE, Change, Fact, Tx

MAX_GUESTS = games.MAX_PLAYERS
MAX_VISITORS = 5000
"""With those who have handed a tablet on."""

# Translators: nicknames for guests of any age, with commas between. Any kind ones will do.
_NICKNAMES = translatable(
    "Brave Otter, Clever Fox, Jolly Panda, Swift Falcon, Calm Koala, Lucky Rabbit, Bold Tiger, "
    "Wise Owl, Merry Dolphin, Gentle Deer, Bright Parrot, Nimble Squirrel, Happy Penguin, "
    "Curious Cat, Mighty Bear, Sunny Bee, Proud Lion, Cosy Hedgehog, Speedy Turtle, Noble Swan, "
    "Cheerful Seal, Busy Beaver, Daring Wolf, Kind Whale, Lively Frog, Quiet Lynx, Eager Puffin, "
    "Friendly Llama, Dancing Zebra, Singing Robin"
)
_CLOSED = translatable("This room has closed.")

_AT_VENUE = select(Room).where(Room.venue_id == bindparam("venue"))
_GUESTS = select(Guest.player_id).where(Guest.room_id == bindparam("room"))
_NAMES = (
    select(Guest.player_id, func.coalesce(Player.name, ""), Guest.token_digest.is_not(None))
    .join(Player)
    .where(Guest.room_id == bindparam("room"))
    .order_by(Guest.player_id)
)


class _Day(NamedTuple):
    """Everyone's rows, best first. A row of `sprints` is a place, a player, misses and a time."""

    players: list[TournamentRow]
    played: Counter[int]
    sprints: list[tuple[int, int, int, int]]


class Rooms(Entrance):
    def __init__(self, sites: Sequence[str], message: str = "", link: str = "") -> None:
        """`sites` are the addresses of this server, the likeliest first."""
        self._sites, self._message, self._link = sites, message, link

    def admit(self, tx: Tx, hello: wire.Hello) -> Visitor:
        room = tx.session.scalar(select(Room).filter_by(code=names.clean(hello.room)))
        if room is None:
            raise Refusal("There is no such room. Scan its code again.")
        _require_allowed(tx, room)
        if games.seal_matches(hello.token, room.secret):
            return Visitor(room.venue_id, is_host=True)
        known = select(Guest).filter_by(room_id=room.id, token_digest=_digest(hello.token))
        guest = tx.session.scalar(known) if hello.token else None
        return _visitor(room, guest) if guest else Visitor(room.venue_id)

    def handle(self, tx: Tx, t: Translator, visitor: Visitor, request: wire.RoomRequest) -> Answer:
        room = _room(tx, visitor.venue_id)
        match request:
            case wire.AskToday():
                return Answer([self._today(tx, room, visitor)])
            case wire.Join() if visitor.is_host or visitor.player_id:
                return Answer()
            case wire.Join():
                return _join(tx, t, room)
            case wire.Nickname():
                if request.name is not None and not room.typed_names:
                    raise Refusal("In this room, names are not typed.")
                _name(tx, t, room, _guest(tx, room, visitor.player_id), request.name)
                _announce(tx, room)
                return Answer()
            case wire.NextVisitor():
                _guest(tx, room, visitor.player_id).token_digest = None
                return _join(tx, t, room, is_handed_on=True)
        if not visitor.is_host:
            raise Refusal(table.HOST_ONLY)
        return self._host(tx, t, room, request)

    def require_open(self, tx: Tx, visitor: Visitor) -> None:
        _require_open(_room(tx, visitor.venue_id))

    def surroundings(self, tx: Tx, venue_id: int) -> Surroundings:
        room, closing = _room(tx, venue_id), None
        if room.guests_at_close is not None:
            closing = wire.Closing(room.guests_at_close, _games_played(tx, room))
        kept = rooms.KEPT_DAYS if room.owner_id else None
        told = wire.Room(room.is_locked, room.typed_names, self._message, self._link, closing, kept)
        return Surroundings(told, room.revision)

    def turned_out(self, tx: Tx, venue_id: int, players: set[int]) -> dict[int, Refusal]:
        gone = players.difference(tx.session.scalars(_GUESTS, {"room": _room(tx, venue_id).id}))
        return dict.fromkeys(gone, Refusal("The host has removed you."))

    def door(self, tx: Tx, venue_id: int) -> tuple[wire.Desk, list[wire.Guest]]:
        room, here = _room(tx, venue_id), set(tables.here(tx, venue_id))
        address = self.join_link(room)
        guests = [wire.Guest(who, name, who in here) for who, name, _ in _names(tx, room)]
        return wire.Desk(address, _qr(address), self._links(room)), guests

    def sprint_place(self, tx: Tx, venue_id: int, sprint: Sprint) -> int | None:
        if sprint.total_ms is None:
            return None
        own, rows = (sprint.misses, sprint.total_ms), _day_of(tx, _room(tx, venue_id)).sprints
        return 1 + sum(row[2:] < own and row[1] != sprint.player_id for row in rows)

    def join_link(self, room: Room) -> str:
        links = self._links(room)
        return room.address if room.address in links else links[0]

    def _links(self, room: Room) -> list[str]:
        return [rooms.join_link(room, site) for site in self._sites]

    def _host(self, tx: Tx, t: Translator, room: Room, request: wire.RoomRequest) -> Answer:
        replies = [_csv(tx, t, room)] if isinstance(request, wire.AskCsv | wire.Close) else []
        match request:
            case wire.AskCsv():
                return Answer(replies)
            case wire.Arrange(locked, typed_names, address):
                room.is_locked = room.is_locked if locked is None else locked
                room.typed_names = room.typed_names if typed_names is None else typed_names
                room.address = address if address in self._links(room) else room.address
            case wire.Rename(player_id, name):
                _name(tx, t, room, _guest(tx, room, player_id), name)
            case wire.Remove(player_id):
                privacy.forget(tx, _guest(tx, room, player_id).player_id)
            case wire.Close():
                _require_open(room)
                if _stop(tx, room):
                    replies = [_csv(tx, t, room)]
                _erase_guests(tx, room)
            case wire.Reopen() if room.guests_at_close is not None:
                if room.owner_id:
                    rooms.require_space(tx, room.owner_id)
                venue = tx.get(VENUE, room.venue_id)
                venue.chat_id = tx.insert(Chat(is_group=True)).id
                room.guests_at_close, room.is_locked = None, False
                if lobby := runs.current_game(tx, venue):
                    control.halt(tx, lobby)
                table.open_lobby(tx, venue, Visitor(venue.id, is_host=True).asker)
        room.revision += 1
        _announce(tx, room)
        return Answer(replies)

    def _today(self, tx: Tx, room: Room, visitor: Visitor) -> wire.Today:
        day = _day_of(tx, room)

        def is_listed(index: int, player: int) -> bool:
            return index < wire.LISTED or visitor.is_host or player == visitor.player_id

        players = [row for at, row in enumerate(day.players) if is_listed(at, row.player)]
        sprints = [row for at, row in enumerate(day.sprints) if is_listed(at, row[1])]
        tx.fetch(PLAYER, [row[1] for row in (*players, *sprints)])
        guests = tx.session.scalar(select(func.count()).where(Guest.room_id == room.id))
        return wire.Today(
            [
                wire.Row(place, views.who(tx, who), points, games=day.played[who])
                for place, who, points in players
            ],
            [
                wire.Row(place, views.who(tx, who), 0, ms=ms, misses=misses)
                for place, who, misses, ms in sprints
            ],
            room.guests_at_close or guests or 0,
            _games_played(tx, room),
        )


_LATEST_DAY: Fact[dict[object, _Day]] = Fact(lambda _connection, _room_id: {})


def _day_of(tx: Tx, room: Room) -> _Day:
    """Every phone asks at the same moment, so the latest answer is kept while it holds."""
    tx.session.flush()
    sprints = tx.session.scalar(select(func.count()).select_from(_sprints(room).subquery()))
    key = (room.revision, _games_played(tx, room), sprints)
    kept = tx.know(_LATEST_DAY, room.id)
    if key not in kept:
        kept.clear()
        kept[key] = _add_up(tx, room)
    return kept[key]


def _room(tx: Tx, venue_id: int) -> Room:
    room = tx.session.scalar(_AT_VENUE, {"venue": venue_id})
    if room is None:
        raise Refusal(_CLOSED)
    _require_allowed(tx, room)
    return room


def _require_allowed(tx: Tx, room: Room) -> None:
    if room.owner_id and access.is_banned(tx, tx.get(PLAYER, room.owner_id).account or ""):
        raise Refusal(_CLOSED)


def _require_open(room: Room) -> None:
    if room.guests_at_close is not None:
        raise Refusal(_CLOSED)


def _guest(tx: Tx, room: Room, player_id: int | None) -> Guest:
    if player_id is None:
        raise Refusal(table.JOIN_FIRST)
    guest = tx.session.scalar(select(Guest).filter_by(room_id=room.id, player_id=player_id))
    if guest is None:
        raise Refusal("That guest has left.")
    return guest


def _visitor(room: Room, guest: Guest) -> Visitor:
    return Visitor(room.venue_id, guest.player_id, since=guest.joined_at)


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def _names(tx: Tx, room: Room) -> Sequence[tuple[int, str, bool]]:
    """With whether they still have their device."""
    tx.session.flush()
    return tx.session.connection().execute(_NAMES, {"room": room.id}).all()


def _join(tx: Tx, t: Translator, room: Room, *, is_handed_on: bool = False) -> Answer:
    _require_open(room)
    if room.is_locked and not is_handed_on:
        raise Refusal("The host has locked the room.")
    others = _names(tx, room)
    if sum(has_device for _, _, has_device in others) >= MAX_GUESTS:
        raise Refusal("This room is full: it has its {limit} guests.", limit=MAX_GUESTS)
    if len(others) >= MAX_VISITORS:
        raise Refusal("This room is full: it has its {limit} guests.", limit=MAX_VISITORS)
    player = tx.insert(Player(name=_nickname(t, {name for _, name, _ in others})))
    token = secrets.token_urlsafe(18)
    guest = Guest(player_id=player.id, room_id=room.id, joined_at=tx.now)
    guest.token_digest = _digest(token)
    tx.insert(guest)
    _announce(tx, room)
    return Answer(visitor=_visitor(room, guest), token=token)


def _nickname(t: Translator, taken: set[str]) -> str:
    """With a number only once they have all been used."""
    listed = [name.strip() for name in re.split("[,،、，]", t(_NICKNAMES))]
    free, number = [name for name in listed if name not in taken], 1
    while not free:
        number += 1
        free = [numbered for name in listed if (numbered := f"{name} {number}") not in taken]
    return secrets.choice(free)


def _name(tx: Tx, t: Translator, room: Room, guest: Guest, typed: str | None) -> None:
    others = {who: name for who, name, _ in _names(tx, room)}
    if typed is None:
        name = _nickname(t, set(others.values()))
    else:
        name = names.from_first_visible(" ".join(names.clean(typed).split()))
        if not 0 < len(name) <= names.NAME_WIDTH:
            raise Refusal("A name has from 1 to {most} characters.", most=names.NAME_WIDTH)
        if set(names.Roster(others).bearers(name)) - {guest.player_id}:
            raise Refusal("Someone here has that name already.")
    tx.get(PLAYER, guest.player_id).name = name


def _announce(tx: Tx, room: Room) -> None:
    """Every process that watches the room hears of a change to the run that it shows."""
    if run := table.latest(tx, room.venue_id):
        runs.changed(tx, run, Change.REVISED)


def _stop(tx: Tx, room: Room) -> bool:
    """Returns whether a game or a tournament was on."""
    run = runs.current_game(tx, tx.get(VENUE, room.venue_id))
    if not (run and run.is_under_way):
        return False
    control.halt(tx, run)
    return True


def _erase_guests(tx: Tx, room: Room) -> None:
    """A guest has nothing personal but a name and a token, so all go in a few statements."""
    session, guests = tx.session, [who for who, _, _ in _names(tx, room)]
    room.guests_at_close = len(guests)
    session.execute(update(Player).where(Player.id.in_(rooms.guests_of(room))).values(name=None))
    session.execute(delete(Guest).filter_by(room_id=room.id))
    session.execute(delete(Presence).filter_by(venue_id=room.venue_id))
    tx.erased = True


def _chat(tx: Tx, room: Room) -> Chat:
    return tx.get(CHAT, tx.get(VENUE, room.venue_id).chat_id)


def _games_played(tx: Tx, room: Room) -> int:
    played = (Game.chat_id == _chat(tx, room).id, Game.rounds_played > 0)
    return tx.session.scalar(select(func.count()).where(*played)) or 0


def _sprints(room: Room) -> Select[int, int, int | None]:
    sprints = select(Sprint.player_id, Sprint.misses, Sprint.total_ms)
    theirs = sprints.join(Guest, Guest.player_id == Sprint.player_id)
    return theirs.where(Guest.room_id == room.id, Sprint.total_ms.is_not(None))


def _add_up(tx: Tx, room: Room) -> _Day:
    """Every game counts, also one that is unranked: a stand has many against the computer."""
    guests = set(tx.session.scalars(_GUESTS, {"room": room.id}))
    seats = select(Seat.game_id, Seat.player_id, Seat.place).join(Game)
    ended = seats.where(Game.chat_id == _chat(tx, room).id, Game.ended_at.is_not(None))
    places: dict[int, dict[int, int]] = defaultdict(dict)
    for game_id, player_id, place in tx.session.execute(ended):
        places[game_id][player_id] = place or 0
    totals: dict[int, float] = defaultdict(float)
    played: Counter[int] = Counter()
    for game in places.values():
        for player_id, points in league_points(game).items():
            if player_id in guests:
                totals[player_id] += points
                played[player_id] += 1
    bests: dict[int, tuple[int, int]] = {}
    for player_id, misses, ms in tx.session.execute(
        _sprints(room).order_by(Sprint.misses, Sprint.total_ms)
    ):
        bests.setdefault(player_id, (misses, ms or 0))
    first_with: dict[tuple[int, int], int] = {}
    sprints = [
        (first_with.setdefault(best, place), player_id, *best)
        for place, (player_id, best) in enumerate(bests.items(), 1)
    ]
    return _Day(tournament_table([totals]), played, sprints)


def _csv(tx: Tx, t: Translator, room: Room) -> wire.Csv:
    tx.session.flush()
    sprinted = Seat.player_id.in_(rooms.guests_of(room))
    content = results_csv(tx.session, t, _chat(tx, room), sprinted).decode()
    return wire.Csv("early-detection-room.csv", content)


@lru_cache(maxsize=64)
def _qr(link: str) -> str:
    return segno.make_qr(link, error="m").svg_data_uri(light="#fff", omitsize=True)
