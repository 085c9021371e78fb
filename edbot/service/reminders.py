"""The daily game's reminder: at an hour until it is turned off, or at this time tomorrow."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from sqlalchemy import select

from edbot.service import notices
from edbot.service.play.contests import daily
from edbot.service.standings import daily_results
from edbot.store.models.notices import News
from edbot.store.models.people import Chat
from edbot.writer.jobs import Job
from edbot.writer.transaction import CHAT, PLAYER_BY_CHAT, Tx

MOST_IGNORED = 3
_ONE_DAY = timedelta(days=1)
_STALE = 3 * 60 * 60
_SAME_TIME = 60


def set_hour(tx: Tx, chat: Chat, hour: int | None) -> None:
    """At that hour on the chat's own clock, or never."""
    chat.reminder_hour = hour
    chat.reminder_minute = chat.remind_at = chat.reminders_left = None
    notices.withdraw(tx, News.REMINDER, subject_id=chat.id)
    follow_clock(tx, chat)


def set_for_this_time(tx: Tx, chat: Chat) -> bool:
    """Each day until some have been ignored: by the chat's clock, or else every 24 hours.

    Returns whether it replaces another reminder, which a double tap does not.
    """
    had_hour, was_due = chat.reminder_hour is not None, chat.remind_at
    set_hour(tx, chat, None)
    chat.reminders_left, chat.remind_at = MOST_IGNORED, tx.now
    _move_on(tx, chat)
    return had_hour or (was_due is not None and abs(chat.remind_at - was_due) >= _SAME_TIME)


def time_of(chat: Chat) -> time | None:
    """When it comes on the chat's clock. None if it is off, or goes by no clock."""
    if chat.reminder_hour is not None:
        return time(chat.reminder_hour)
    if chat.reminder_minute is not None:
        return time(*divmod(chat.reminder_minute, 60))
    if chat.remind_at is None or not chat.has_zone:
        return None
    local = datetime.fromtimestamp(chat.remind_at, ZoneInfo(chat.time_zone))
    return time(local.hour, local.minute)


def follow_clock(tx: Tx, chat: Chat) -> None:
    """Move a reminder that goes by the clock to when its time next comes."""
    if chat.reminder_hour is not None or chat.reminder_minute is not None:
        zone, clock = ZoneInfo(chat.time_zone), time_of(chat) or time()
        day = datetime.fromtimestamp(tx.now, zone).date()
        times = (datetime.combine(day + n * _ONE_DAY, clock, zone) for n in (0, 1, 2))
        chat.remind_at = next(at.timestamp() for at in times if at.timestamp() > tx.now)


def _remind(tx: Tx, chat_id: int) -> None:
    """Whoever has played today is let be."""
    chat = tx.get(CHAT, chat_id)
    player, today = tx.find(PLAYER_BY_CHAT, chat.id), daily.today(tx, chat.time_zone)
    days = daily_results.days_played(tx.session, player.id, today) if player else []
    late_by = tx.now - (chat.remind_at or 0)
    wanted = late_by < _STALE and not (
        player and daily.finished_attempt(tx, player.id, chat.time_zone)
    )
    if chat.reminder_hour is not None:
        follow_clock(tx, chat)
    elif left := _left(chat, days, today):
        chat.reminders_left = left - wanted
        _move_on(tx, chat)
    else:
        set_hour(tx, chat, None)
        return
    if wanted:
        notices.tell(
            tx,
            News.REMINDER,
            chat.id,
            [player.id if player else None],
            until=tx.now - late_by + _STALE,
            chat_id=chat.id,
            detail=daily_results.at_stake(days, today),
            # An hour that they chose has its sound even at night.
            silent=None if chat.reminder_hour is None else False,
        )


def _move_on(tx: Tx, chat: Chat) -> None:
    """To the next of a reminder with no hour. Its time is kept, as a clock change may skip it."""
    if clock := time_of(chat):
        chat.reminder_minute = clock.hour * 60 + clock.minute
        follow_clock(tx, chat)
    else:
        day = _ONE_DAY.total_seconds()
        chat.remind_at = tx.now - (tx.now - (chat.remind_at or 0)) % day + day


def _left(chat: Chat, days: list[date], today: date) -> int:
    """Playing starts the count again."""
    return MOST_IGNORED if days and days[-1] >= today - _ONE_DAY else chat.reminders_left or 0


JOB = Job(
    name="reminding", due=select(Chat.id, Chat.remind_at), do=_remind, too_late=None, at_once=50
)
