"""The record between two people: their inline races, and the duels in which one played the other.

It is kept as totals, so that reading it costs the same however often they have met.
"""

from collections.abc import Collection
from typing import cast

from sqlalchemy import ColumnElement, Table, case, delete, exists, func, select, tuple_
from sqlalchemy.orm import Session, aliased

from edbot.service.standings import totals
from edbot.service.standings.careers import HeadToHead
from edbot.store.models.games import CROWD, Game, Kind, LoggedClaim, Seat
from edbot.store.models.standings import Rivalry

DUEL_ROUNDS = 10

Records = dict[tuple[int, int], HeadToHead]
"""By pair of players, the lower id first."""

_RIVALRIES = cast(Table, Rivalry.__table__)
_ONE, _OTHER = aliased(Seat), aliased(Seat)


def between(session: Session, player_id: int, other_id: int) -> HeadToHead:
    pair = (min(player_id, other_id), max(player_id, other_id))
    theirs = (Rivalry.player_id == pair[0]) & (Rivalry.other_id == pair[1])
    ahead, level, behind = _stored(session, theirs).get(pair, HeadToHead())
    return HeadToHead(*((ahead, level, behind) if player_id < other_id else (behind, level, ahead)))


def enter(session: Session, game: Game, players: Collection[int]) -> None:
    """Add the meetings that these players' seats, which have just been dated, complete."""
    if game.kind not in (Kind.DUEL, Kind.INLINE):
        return
    theirs = _ONE.player_id.in_(players) | _OTHER.player_id.in_(players)
    if met := _meetings(session, (Game.id == game.id) & theirs):
        near = Rivalry.player_id.in_({one for one, _ in met})
        theirs = near & tuple_(Rivalry.player_id, Rivalry.other_id).in_(met)
        for pair, before in _stored(session, theirs).items():
            met[pair] = HeadToHead._make(map(sum, zip(before, met[pair], strict=True)))
        _save(session, met)


def are_right(session: Session, players: Collection[int]) -> bool:
    stored = _stored(session, Rivalry.player_id.in_(players))
    return stored == _meetings(session, _ONE.player_id.in_(players))


def recount(session: Session, players: Collection[int]) -> None:
    session.execute(delete(Rivalry).where(Rivalry.player_id.in_(players)))
    _save(session, _meetings(session, _ONE.player_id.in_(players)))


def _meetings(session: Session, where: ColumnElement[bool]) -> Records:
    is_duel = Game.kind == Kind.DUEL
    duelled = is_duel & Game.host_id.in_([_ONE.player_id, _OTHER.player_id])
    raced = (Game.kind == Kind.INLINE) & (Game.rounds_played > 0) & (Game.seat_count <= CROWD)
    # A duel's stored places are among everyone, and come only at its close.
    lead = case(
        (~is_duel, _OTHER.place - _ONE.place),
        (_ONE.score != _OTHER.score, _ONE.score - _OTHER.score),
        else_=func.coalesce(_OTHER.total_ms - _ONE.total_ms, 0),
    )
    pair = (_ONE.player_id, _OTHER.player_id)
    met = (
        select(*pair, *(func.count().filter(how) for how in (lead > 0, lead == 0, lead < 0)))
        .join_from(_ONE, _OTHER, _OTHER.game_id == _ONE.game_id)
        .join(Game, Game.id == _ONE.game_id)
        .where(where, _ONE.player_id < _OTHER.player_id)
        .where(_ONE.ended_at.is_not(None), _OTHER.ended_at.is_not(None))
        .where((duelled & _finished(_ONE) & _finished(_OTHER)) | raced)
        .group_by(*pair)
    )
    return {(one, other): HeadToHead(*total) for one, other, *total in session.execute(met)}


def _finished(seat: type[Seat]) -> ColumnElement[bool]:
    return exists().where(LoggedClaim.made_from(seat), LoggedClaim.round == DUEL_ROUNDS)


def _stored(session: Session, where: ColumnElement[bool]) -> Records:
    rows = session.execute(select(_RIVALRIES).where(where))
    return {(one, other): HeadToHead(*total) for one, other, *total in rows}


def _save(session: Session, records: Records) -> None:
    rows = [
        {"player_id": one, "other_id": other} | total._asdict()
        for (one, other), total in records.items()
    ]
    totals.save(session, {_RIVALRIES: rows})
