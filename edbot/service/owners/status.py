"""How the bot is doing. It reads through the history, so it is never asked on the writer."""

from datetime import UTC, date, datetime
from typing import NamedTuple

from sqlalchemy import case, distinct, func, select, text
from sqlalchemy.orm import Session

from edbot.service.owners.upkeep import BACKUP, DISK
from edbot.store.models.games import Game, Kind, Seat
from edbot.store.models.owners import Ban, Upkeep
from edbot.store.models.people import Chat

_DAY = 24 * 60 * 60
_SIZE = {
    "sqlite": "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
    "postgresql": "SELECT pg_database_size(current_database())",
}


class Activity(NamedTuple):
    players: int
    groups: int
    games: int


class Status(NamedTuple):
    day: Activity
    week: Activity
    cannot_write: list[Chat]
    """The groups that have removed or muted the bot, apart from the banned ones."""
    database_bytes: int
    backup: Upkeep
    disk: Upkeep


def read(session: Session, now: float) -> Status:
    banned = select(Ban.id).filter_by(chat_id=Chat.id).exists()
    shut = select(Chat).where(Chat.is_group, Chat.public_id.is_not(None), ~banned)
    shut = shut.where(Chat.blocked | Chat.muted).order_by(Chat.blocked, Chat.id.desc())
    return Status(
        _since(session, now - _DAY),
        _since(session, now - 7 * _DAY),
        list(session.scalars(shut)),
        session.scalar(text(_SIZE[session.get_bind().dialect.name])),
        *(session.get(Upkeep, task.value) or Upkeep() for task in (BACKUP, DISK)),
    )


def games_by_day(session: Session, now: float, days: int) -> dict[date, int]:
    """By UTC, up to today."""
    first = int(now // _DAY) - days + 1
    day = func.floor(Game.started_at / _DAY).label("number")
    dealt = select(day, func.count()).where(Game.started_at >= first * _DAY).group_by(day)
    counts = {int(number): games for number, games in session.execute(dealt)}
    return {
        datetime.fromtimestamp(number * _DAY, UTC).date(): counts.get(number, 0)
        for number in range(first, first + days)
    }


def _since(session: Session, moment: float) -> Activity:
    """Whoever has joined an older challenge since then counts, and so does its game."""
    is_lately = (Game.started_at >= moment) | (Seat.joined_at >= moment)
    is_person = Seat.player_id.is_distinct_from(Game.computer_id)
    group = case((Game.kind != Kind.ROOM, Game.chat_id))
    counts = (func.count(distinct(column)) for column in (Seat.player_id, group, Game.id))
    played = select(*counts).join_from(Seat, Game).where(Game.started_at.is_not(None))
    return Activity._make(session.execute(played.where(is_lately, is_person)).one())
