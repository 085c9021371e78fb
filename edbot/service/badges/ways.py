"""Which ways of playing someone has tried, by their seats."""

from typing import Any

from sqlalchemy import ColumnElement, Text, bindparam, case, exists, func, select, type_coerce
from sqlalchemy.orm import Session, aliased

from edbot.service.badges.catalogue import Way
from edbot.store.models.duels import Sprint
from edbot.store.models.games import Game, Kind, Seat

_KINDS = {
    Way.SOLO: Kind.SOLO,
    Way.DAILY: Kind.DAILY,
    Way.INLINE: Kind.INLINE,
    Way.LIVE: Kind.LIVE,
    Way.CHALLENGE: Kind.CHALLENGE,
}


def _is(way: Way, seat: type[Seat], game: type[Game]) -> ColumnElement[bool]:
    if way in (Way.SPRINT, Way.DUEL):  # a sprint that is passed on is a duel for the others only
        theirs = (Sprint.game_id == seat.game_id) & (Sprint.player_id == seat.player_id)
        sprinted = exists().where(theirs).correlate_except(Sprint)
        return sprinted if way is Way.SPRINT else (game.kind == Kind.DUEL) & ~sprinted
    if way is Way.CROWD:
        return type_coerce(game.options, Text).contains("crowd") & (game.seat_count > 1)
    if way is Way.TOURNAMENT:
        return game.tournament_id.is_not(None)
    return game.kind == _KINDS[way]


def _counts(seat: type[Seat], game: type[Game]) -> ColumnElement[bool]:
    return seat.ended_at.is_not(None) & (game.rounds_played > 0) & ~game.voided


def _is_first(way: Way) -> ColumnElement[Any]:
    """The CASE spares the search for other ways, and this one's ends at the first game found."""
    seat, game = aliased(Seat), aliased(Game)
    alike = select(_is(way, seat, game) & _counts(seat, game)).where(game.id == seat.game_id)
    other = exists().where(
        seat.player_id == Seat.player_id,
        seat.game_id != Seat.game_id,
        alike.correlate(seat).scalar_subquery(),
    )
    return case((_is(way, Seat, Game), ~other), else_=False)


_FIRSTS = (
    select(Seat.player_id, *map(_is_first, Way))
    .join_from(Seat, Game)
    .where(Seat.game_id == bindparam("game"))
    .where(Seat.player_id.in_(bindparam("players", expanding=True)))
)
_TRIED = (
    select(*(func.max(case((_is(way, Seat, Game), 1))) for way in Way))
    .join_from(Seat, Game)
    .where(Seat.player_id == bindparam("player"), _counts(Seat, Game))
)


def firsts(session: Session, game_id: int, players: list[int]) -> dict[int, list[Way]]:
    """By player, the ways that this game is their first of."""
    rows = session.connection().execute(_FIRSTS, {"game": game_id, "players": players})
    return {player: _marked(marks) for player, *marks in rows}


def tried(session: Session, player_id: int) -> list[Way]:
    return _marked(list(session.execute(_TRIED, {"player": player_id}).one()))


def _marked(marks: list[Any]) -> list[Way]:
    return [way for way, mark in zip(Way, marks, strict=True) if mark]
