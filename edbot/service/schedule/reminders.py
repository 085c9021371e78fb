"""The daily game's reminder: at an hour until it is turned off, or at this time tomorrow."""

from datetime import date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from sqlalchemy import select

from edbot.service.play.own_time import daily
from edbot.service.standings import streaks
from edbot.store.models.people import Chat
from edbot.writer.lookups import PLAYER_BY_TELEGRAM_ID
from edbot.writer.transaction import Tx

MOST_IGNORED = 3
_ONE_DAY = timedelta(days=1)
_STALE = 3 * 60 * 60

DUE = select(Chat.id, Chat.remind_at)


class Reminder(NamedTuple):
    chat: Chat
    streak: int
    """The days at stake."""
    is_last: bool
    """Unless they play."""


def set_hour(tx: Tx, chat: Chat, hour: int | None) -> None:
    """At that hour on the chat's own clock, or never."""
    chat.reminder_hour, chat.remind_at, chat.reminders_left = hour, None, None
    follow_clock(tx, chat)


def set_for_this_time(tx: Tx, chat: Chat) -> None:
    """Every 24 hours from now, which needs no time zone, until some have been ignored."""
    chat.reminder_hour, chat.reminders_left = None, MOST_IGNORED
    chat.remind_at = tx.now + _ONE_DAY.total_seconds()


def follow_clock(tx: Tx, chat: Chat) -> None:
    """Move a reminder that has an hour to when that hour next comes."""
    if (hour := chat.reminder_hour) is not None:
        zone = ZoneInfo(chat.time_zone)
        day = datetime.fromtimestamp(tx.now, zone).date()
        times = (datetime.combine(day + n * _ONE_DAY, time(hour), zone) for n in (0, 1, 2))
        chat.remind_at = next(at.timestamp() for at in times if at.timestamp() > tx.now)


def take(tx: Tx, chat: Chat) -> Reminder | None:
    """The reminder to send now. Whoever has played today is let be."""
    player, today = tx.find(PLAYER_BY_TELEGRAM_ID, chat.telegram_id), daily.today(tx)
    days = streaks.days_played(tx.session, player.id, today) if player else []
    late_by = tx.now - (chat.remind_at or 0)
    wanted = late_by < _STALE and not (player and daily.finished_attempt(tx, player.id))
    if chat.reminder_hour is not None:
        follow_clock(tx, chat)
    elif left := _left(chat, days, today):
        day = _ONE_DAY.total_seconds()
        chat.remind_at, chat.reminders_left = tx.now - late_by % day + day, left - wanted
    else:
        set_hour(tx, chat, None)
        return None
    is_last = chat.reminders_left == 0
    return Reminder(chat, streaks.at_stake(days, today), is_last) if wanted else None


def _left(chat: Chat, days: list[date], today: date) -> int:
    """Playing starts the count again."""
    return MOST_IGNORED if days and days[-1] >= today - _ONE_DAY else chat.reminders_left or 0
