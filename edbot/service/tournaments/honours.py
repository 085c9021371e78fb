"""The tournaments that have a champion: those that ran to the end, with two ranked games."""

from typing import NamedTuple

from sqlalchemy import Select, exists, func, select
from sqlalchemy.orm import Session

from edbot.service.standings import outcomes
from edbot.service.tournaments import tables
from edbot.service.tournaments.tables import Table
from edbot.store.models.games import Game, Seat, Status
from edbot.store.models.people import Member
from edbot.store.models.standings import Exclusion
from edbot.store.models.tournaments import Tournament

_FEWEST_RANKED = 2
_RANKED = (
    select(func.count())
    .where(Game.tournament_id == Tournament.id, outcomes.COUNTS, Game.unranked.is_(None))
    .scalar_subquery()
)
_TITLED = (
    select(Tournament)
    .where(Tournament.status == Status.FINISHED, _RANKED >= _FEWEST_RANKED)
    .order_by(Tournament.id.desc())
)


class Title(NamedTuple):
    tournament: Tournament
    table: Table


class Page(NamedTuple):
    titles: list[Title]
    has_older: bool


def of_group(session: Session, chat_id: int, most: int, before: int = 0) -> Page:
    """Newest first, from below that tournament's id if one is given."""
    return _page(session, _TITLED.where(Tournament.chat_id == chat_id), most, before)


def of_player(session: Session, player_id: int, most: int, before: int = 0) -> Page:
    """The same, for those whose tables the player is in."""
    groups = select(Member.chat_id).filter_by(player_id=player_id)
    seated = exists().where(Seat.game_id == Game.id, Seat.player_id == player_id)
    played = exists().where(Game.tournament_id == Tournament.id, tables.IN_TABLE, seated)
    excluding = select(Exclusion.chat_id).filter_by(player_id=player_id)
    theirs = _TITLED.where(
        Tournament.chat_id.in_(groups), Tournament.chat_id.not_in(excluding), played
    )
    return _page(session, theirs, most, before)


def _page(session: Session, titled: Select[Tournament], most: int, before: int) -> Page:
    if before:
        titled = titled.where(Tournament.id < before)
    found = session.scalars(titled.limit(most + 1)).all()
    return Page([Title(one, tables.table(session, one)) for one in found[:most]], len(found) > most)
