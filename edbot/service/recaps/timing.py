"""When a group gets its recap. The time moves on in the commit that posts one, so it comes once."""

from collections.abc import Iterator
from typing import NamedTuple
from zoneinfo import ZoneInfo

from sqlalchemy import select

from edbot.service.calls import quiet_hours
from edbot.service.standings.leaderboards import tables
from edbot.store.models.nights import Night
from edbot.store.models.people import Chat
from edbot.store.models.standings import Period, Span
from edbot.writer.transaction import Tx

_NEWS_FOR = 3 * 24 * 60 * 60
"""After a longer break, the week that ended is old news."""
_AT_ONCE = 10
"""The groups of one zone are all due together, and taps must not wait behind them."""


class Due(NamedTuple):
    chat: Chat
    topic: int
    week: Period
    silent: bool


def is_on(chat: Chat) -> bool:
    return chat.recap_at is not None


def choose(tx: Tx, chat: Chat, wanted: bool) -> None:
    chat.wants_recap = wanted
    plan(tx, chat)


def plan(tx: Tx, chat: Chat) -> None:
    """Call when the group gains or loses its game night, which decides until an admin has."""
    wanted = chat.wants_recap
    if wanted is None:
        wanted = _nights_topic(tx, chat) is not None
    if not wanted:
        chat.recap_at = None
    elif chat.recap_at is None:
        next_week = tables.current(tx, chat, Span.WEEK).following()
        chat.recap_at = next_week.start_in(ZoneInfo(chat.time_zone))


def take_due(tx: Tx) -> Iterator[Due]:
    """Some of the recaps to post now. Quiet hours put one off, so that it is written afresh."""
    due = select(Chat).where(Chat.recap_at <= tx.now).order_by(Chat.recap_at).limit(_AT_ONCE)
    for chat in tx.session.scalars(due).all():
        manner = quiet_hours.manner(tx.now, chat, None, asked=False)
        if manner.not_before:
            chat.recap_at = manner.not_before
            continue
        chat.recap_at = None
        plan(tx, chat)
        if week := _just_ended(tx, chat):
            yield Due(chat, _nights_topic(tx, chat) or 0, week, manner.silent)


def _just_ended(tx: Tx, chat: Chat) -> Period | None:
    """Only a week with a ranked game is stored."""
    weeks = select(Period).filter_by(chat_id=chat.id, span=Span.WEEK)
    return tx.session.scalar(weeks.where(Period.ends_at.between(tx.now - _NEWS_FOR, tx.now)))


def _nights_topic(tx: Tx, chat: Chat) -> int | None:
    return tx.session.scalar(select(Night.topic).filter_by(chat_id=chat.id))
