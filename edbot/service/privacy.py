"""Erasing and handing out one player's data. Both follow the schema, so no table is left out.

A forgotten player's row stays, nameless, so that everyone else's results stand.
"""

from typing import Any

from sqlalchemy import Column, Table, delete, or_, select
from sqlalchemy.orm import Session

from edbot.rules.cards import Card
from edbot.service import (
    access,
    directory,
    duels,
    measures,
    notices,
    phones,
    quiet_hours,
    reminders,
    rooms,
)
from edbot.service.history.export import Json, moment
from edbot.service.nights import schedule
from edbot.service.play import control, runs
from edbot.service.play.contests import daily, entries
from edbot.store.models import metadata
from edbot.store.models.games import Game, Run, Seat
from edbot.store.models.people import Chat, Member, Player
from edbot.store.models.sms import Alias, Phone
from edbot.store.models.traffic import Throttle
from edbot.writer.transaction import CHAT, PLAYER, Tx


def forget(tx: Tx, player_id: int) -> None:
    """Also deletes their rows in each table whose `info` names an `erased_by` column."""
    tx.erased = True
    _forget_earlier_selves(tx, player_id)
    rooms.erase_all_of(tx, player_id)
    player = tx.get(PLAYER, player_id)
    measures.forget(tx, player)
    _leave_games(tx, player_id)
    schedule.forget(tx, player_id)
    access.forget(tx, player_id)
    duels.close_all(tx, player_id)
    if player.account is not None:
        entries.mark_account(tx, player_id, player.account)
    for channel in tx.channels:
        channel.forget(tx, player)
    if player.chat_id is not None:
        forget_private_chat(tx, tx.get(CHAT, player.chat_id))
    player.name = player.group_names = player.chat_id = player.language = None
    # Until the daily game closes, the others' places in these groups' tables rest on theirs.
    groups = select(Member.chat_id).filter_by(player_id=player_id)
    still_listed = tx.session.scalars(groups).all() if daily.is_on_a_table(tx, player_id) else []
    tx.start_afresh()
    for table in reversed(metadata().sorted_tables):
        if column := table.info.get("erased_by"):
            tx.session.execute(delete(table).where(table.c[column] == player_id))
    for chat_id in still_listed:
        directory.note_member(tx, chat_id, player_id)


def forget_private_chat(tx: Tx, chat: Chat) -> None:
    """Its settings, which someone may have whether or not they have played."""
    notices.withdraw(tx, chat_id=chat.id)
    tx.session.execute(delete(Throttle).where(Throttle.chat_id == chat.id))
    reminders.set_hour(tx, chat, None)
    chat.language = chat.app_language = chat.quiet_from = chat.quiet_until = None
    chat.time_zone, chat.has_zone, chat.blocked = "UTC", False, False
    tx.erased = True


def forget_phone(tx: Tx, phone: Phone) -> bool:
    """Returns whether that was all. A text cannot ask "are you sure?", so it spares an account."""
    player = tx.get(PLAYER, phone.player_id)
    if player.chat_id is None:
        forget(tx, player.id)
        return True
    phones.detach(tx, phone)
    tx.erased = True
    _forget_earlier_selves(tx, player.id)
    return False


def _forget_earlier_selves(tx: Tx, player_id: int) -> None:
    """The players that their phones were before being linked."""
    for former_id in tx.session.scalars(
        select(Alias.former_id).filter_by(player_id=player_id)
    ).all():
        forget(tx, former_id)


def _leave_games(tx: Tx, player_id: int) -> None:
    theirs = select(Seat.game_id).where(Seat.player_id == player_id, Seat.ended_at.is_(None))
    shared = select(Run).where(Run.game_id.in_(theirs), Run.player_id.is_(None), runs.IS_OPEN)
    for run in tx.session.scalars(shared).all():
        if not run.game.kind.is_contest and control.is_in(tx, run, player_id):
            control.leave(tx, run, player_id)
        control.discount_if_alone(run, player_id)
        runs.changed(tx, run)  # which takes the name off it


# These two hold a game's secrets, so they are summed up rather than listed.
_SUMMED_UP = (Game.__table__, Run.__table__)


def stored_about(session: Session, player_id: int | None, chat_id: int) -> Json:
    """Of someone who has not played, there is only their private chat."""
    settings = _settings(session.get_one(Chat, chat_id))
    if player_id is None:
        return {"player": None, "settings": settings, "games": []}
    player = session.get_one(Player, player_id)
    data: Json = {
        "player": {"id": player.id, "name": player.name},
        "names_in_groups": player.group_names or {},
        "measures_in_groups": player.measures or {},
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
