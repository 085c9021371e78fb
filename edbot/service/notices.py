"""Telling people what they did not just ask: who is told, when, and until when it is worth it.

A notice holds no words. A channel takes it when it is due, and words it as it leaves.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, Select, bindparam, delete, exists, insert, literal, select

from edbot.service import access, directory, quiet_hours
from edbot.store.batching import BY_KEY
from edbot.store.models.games import Game, Kind, Run, Status
from edbot.store.models.notices import Call, Departure, Mute, News, NextTime, Notice
from edbot.store.models.people import Chat
from edbot.writer.transaction import CHAT, Duty, Tx

CALLS = {
    News.LOBBY: Call.NEXT_TIME,
    News.NIGHT_NEAR: Call.NIGHT,
    News.NIGHT_CHANGED: Call.NIGHT,
    News.DUEL_INVITATION: Call.DUEL,
}
"""The news that can be turned off, and by which switch."""
_WAITS_FOR_MORNING = (News.DUEL_INVITATION, News.RECAP, News.ANNOUNCEMENT)
_GAME_AWAITED = 60
_LOBBY_IS_NEWS_FOR = 15 * 60
_AWAITING_LOBBY = select(NextTime.player_id).where(
    NextTime.chat_id == bindparam("group"),
    ~exists().where(
        Notice.player_id == NextTime.player_id,
        Notice.group_id == NextTime.chat_id,
        Notice.news == News.LOBBY,
    ),
)


def tell(
    tx: Tx,
    news: News,
    subject_id: int,
    players: Iterable[int | None] = (None,),
    *,
    until: float,
    due_at: float | None = None,
    **more: int | None,
) -> None:
    """Tell these players, or else the `chat_id`. `more` are other columns of a `Notice`."""
    common = {"news": news, "subject_id": subject_id, "due_at": due_at or tx.now, "stale_at": until}
    if rows := [{"player_id": player_id, **common, **more} for player_id in players]:
        tx.session.execute(insert(Notice), rows)
        tx.to_wake.add(Duty.TEXT if news is News.TEXTED_RESULT else Duty.SEND)


def tell_chats(tx: Tx, news: News, subject_id: int, chats: Select[int], until: float) -> None:
    """In one statement, however many ids the query gives."""
    rows = chats.add_columns(*map(literal, (news.value, subject_id, tx.now, until)))
    columns = ["chat_id", "news", "subject_id", "due_at", "stale_at"]
    tx.session.execute(insert(Notice).from_select(columns, rows))


def withdraw(tx: Tx, *news: News, **which: int | None) -> bool:
    """Also from a channel's queue. Returns whether any was still waiting."""
    found = tx.session.connection_for(Notice).scalars(_waiting(news, tuple(which)), which).all()
    if found:
        tx.session.execute(delete(Notice).where(Notice.id.in_(found)), execution_options=BY_KEY)
    return bool(found)


@cache
def _waiting(news: tuple[News, ...], columns: tuple[str, ...]) -> Select[int]:
    """Built once, since the end of every game asks."""
    waiting = select(Notice.id).filter_by(**{name: bindparam(name) for name in columns})
    return waiting.where(Notice.news.in_(news)) if news else waiting


def drop_stale(tx: Tx) -> None:
    tx.session.execute(delete(Notice).where(Notice.stale_at <= tx.now), execution_options=BY_KEY)


IS_READY = (Notice.news != News.LOBBY) | exists().where(Run.id == Notice.subject_id, Run.is_shown)
"""Nobody is called to a lobby that cannot be seen."""


def admit(tx: Tx, notice: Notice) -> Chat | None:
    """The chat that a due notice goes to now. Otherwise it is dropped, or put off until morning."""
    call, group = CALLS.get(notice.news), _group(tx, notice)
    banned = access.of(tx).banned_chats
    if notice.chat_id is None:
        chat = reach(tx, notice.player_id or 0, call, group)
    else:
        chat = tx.get(CHAT, notice.chat_id)
    if notice.news is News.LOBBY:
        _end_wish(tx, chat_id=notice.group_id, player_id=notice.player_id)
    if chat is None or chat.blocked or (group and group.blocked) or chat.id in banned:
        tx.session.delete(notice)
        return None
    if notice.news in _WAITS_FOR_MORNING and (morning := quiet_hours.end(tx.now, chat, group)):
        notice.due_at = morning
        return None
    if notice.news is News.ANNOUNCEMENT and _is_racing(tx, chat):
        notice.due_at = tx.now + _GAME_AWAITED
        return None
    notice.chat_id = chat.id
    return chat


def is_silent(tx: Tx, notice: Notice, chat: Chat) -> bool:
    """Ask as it leaves, since it may have been held up into the night."""
    if notice.silent is None:
        return quiet_hours.is_silent(tx.now, chat, _group(tx, notice))
    return notice.silent


def private_chat(tx: Tx, player_id: int) -> Chat | None:
    """None if they have never started the bot, or have blocked it."""
    chat = directory.private_chat(tx, player_id)
    return None if chat is None or chat.blocked else chat


def reach(tx: Tx, player_id: int, call: Call | None, group: Chat | None = None) -> Chat | None:
    """Their private chat, unless they want no such calls or have left the group."""
    chat = private_chat(tx, player_id)
    unwanted = exists().where(Mute.player_id == player_id, Mute.call == call)
    gone = has_left(group.id if group else 0, player_id)
    return None if chat is None or tx.session.scalar(select(unwanted | gone)) else chat


def has_left(group_id: Any, player_id: Any) -> ColumnElement[bool]:
    return exists().where(Departure.chat_id == group_id, Departure.player_id == player_id)


def muted(tx: Tx, player_id: int | None) -> list[Call]:
    theirs = select(Mute.call).filter_by(player_id=player_id).order_by(Mute.call)
    return list(tx.session.scalars(theirs))


def mute(tx: Tx, player_id: int, call: Call) -> None:
    tx.session.merge(Mute(player_id=player_id, call=call))
    if call is Call.NEXT_TIME:
        _end_wish(tx, player_id=player_id)
    withdraw(tx, *(news for news in CALLS if CALLS[news] is call), player_id=player_id)


def unmute(tx: Tx, player_id: int, call: Call) -> None:
    tx.session.execute(delete(Mute).filter_by(player_id=player_id, call=call))


def note_departure(tx: Tx, group: Chat, player_id: int) -> None:
    tx.session.merge(Departure(chat_id=group.id, player_id=player_id))
    tx.note_access(group)
    _end_wish(tx, chat_id=group.id, player_id=player_id)
    withdraw(tx, group_id=group.id, player_id=player_id)


def note_presence(tx: Tx, group: Chat, player_id: int) -> None:
    """Also for whoever asks for a call from the group: we do not hear of every return."""
    theirs = delete(Departure).filter_by(chat_id=group.id, player_id=player_id)
    tx.session.execute(theirs, execution_options=BY_KEY)


def await_lobby(tx: Tx, group: Chat, player_id: int) -> None:
    """They get one call, when the group's next lobby opens."""
    unmute(tx, player_id, Call.NEXT_TIME)
    note_presence(tx, group, player_id)
    if tx.session.get(NextTime, (group.id, player_id)) is None:
        tx.insert(NextTime(chat_id=group.id, player_id=player_id, asked_at=tx.now))


def latest_awaited(tx: Tx, player_id: int | None) -> Chat | None:
    theirs = select(Chat).join(NextTime).where(NextTime.player_id == player_id)
    return tx.session.scalar(theirs.order_by(NextTime.asked_at.desc()).limit(1))


def call_to_lobby(tx: Tx, group: Chat, lobby: Run) -> None:
    """A wish lasts until its call is admitted, so a lobby that nobody saw does not use it up."""
    connection = tx.session.connection_for(NextTime, Notice)
    players = set(connection.scalars(_AWAITING_LOBBY, {"group": group.id}))
    if (host_id := lobby.game.host_id) in players:
        _end_wish(tx, chat_id=group.id, player_id=host_id)
    until = tx.now + _LOBBY_IS_NEWS_FOR
    tell(tx, News.LOBBY, lobby.id, players - {host_id}, until=until, group_id=group.id)


def _is_racing(tx: Tx, group: Chat) -> bool:
    """A message between two rounds would take the next board's turn."""
    on = select(Game.id).filter_by(chat_id=group.id, ended_at=None, status=Status.RUNNING)
    return tx.session.scalar(on.filter_by(kind=Kind.LIVE).limit(1)) is not None


def _end_wish(tx: Tx, **which: int | None) -> None:
    tx.session.execute(delete(NextTime).filter_by(**which))


def _group(tx: Tx, notice: Notice) -> Chat | None:
    return tx.get(CHAT, notice.group_id) if notice.group_id else None
