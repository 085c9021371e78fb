"""All that is stored about one player. It follows the schema, so no new table can be left out."""

from typing import Any

from sqlalchemy import Column, Table, or_, select
from sqlalchemy.orm import Session

from edbot.rules.cards import Card
from edbot.service import quiet_hours
from edbot.service.history.export import Json, moment
from edbot.store.models import metadata
from edbot.store.models.games import Game, Run, Seat
from edbot.store.models.people import Chat, Player

# These two hold a game's secrets, so they are summed up rather than listed.
_SUMMED_UP = (Game.__table__, Run.__table__)


def personal_data(session: Session, player_id: int | None, chat_id: int) -> Json:
    """Of someone who has not played, there is only their private chat."""
    settings = _settings(session.get_one(Chat, chat_id))
    if player_id is None:
        return {"player": None, "settings": settings, "games": []}
    player = session.get_one(Player, player_id)
    data: Json = {
        "player": {"id": player.id, "name": player.name},
        "settings": settings,
        "games": _games(session, player),
    }
    for table in metadata().sorted_tables:
        links = [key.parent for key in table.foreign_keys if key.column.table is Player.__table__]
        if links and table not in _SUMMED_UP:
            rows = _rows(session, table, links, player_id)
            if rows or not table.info.get("unlisted_if_empty"):
                data[table.name] = rows
    return data


def _settings(chat: Chat) -> Json:
    return {
        "options": chat.defaults.words(),
        "time_zone": chat.time_zone,
        "quiet_hours": [f"{clock:%H:%M}" for clock in quiet_hours.of(chat)],
        "language": chat.language,
        "app_language": chat.app_language,
        "reminder_hour": chat.reminder_hour,
        "next_reminder_at": moment(chat.remind_at),
    }


def _games(session: Session, player: Player) -> list[Json]:
    rows = session.execute(
        select(Game, Chat.title)
        .join(Seat, Seat.game_id == Game.id)
        .outerjoin(Chat, Chat.id == Game.chat_id)
        .where(Seat.player_id == player.id)
        .order_by(Game.id)
    )
    return [
        {
            "id": game.id,
            "kind": game.kind,
            "status": game.status,
            "group": title,
            "tournament": game.tournament_id,
            "you_hosted": game.host_id == player.id,
            "started_at": moment(game.started_at),
            "ended_at": moment(game.ended_at),
        }
        for game, title in rows
    ]


def _rows(session: Session, table: Table, links: list[Column[Any]], player_id: int) -> list[Json]:
    theirs = select(table).where(or_(*(column == player_id for column in links)))
    return [
        {column.name: _readable(column, value) for column, value in zip(table.c, row, strict=True)}
        for row in session.execute(theirs.order_by(*table.primary_key))
    ]


def _readable(column: Column[Any], value: Any) -> Any:
    if value is not None and column.info.get("private"):
        return "(stored, but never sent to a chat)"
    if isinstance(value, float) and column.name.split("_")[-1] == "at":
        return moment(value)
    return value.code if isinstance(value, Card) else value
