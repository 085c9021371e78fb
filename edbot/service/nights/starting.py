"""What a night does by itself. It moves on in the commit that starts it, so it starts once."""

from sqlalchemy import select

from edbot.service import notices, quiet_hours, tournaments
from edbot.service.nights import attendance, schedule
from edbot.service.play import control, deadlines, runs
from edbot.store.models.games import Run
from edbot.store.models.nights import Night
from edbot.store.models.notices import News
from edbot.store.models.people import Chat
from edbot.writer.jobs import Job
from edbot.writer.transaction import CHAT, VENUE, Change, Tx

_TOO_LATE = 15 * 60
_IDLE = 2 * 60
_WARNED_FOR = 2 * 60
_PATIENCE = 10 * 60
_LOOK_AGAIN = 5
_MOST_EMPTY = 2
_NEWS_FOR = 12 * 60 * 60


def _step(tx: Tx, chat_id: int) -> None:
    chat, night = tx.get(CHAT, chat_id), tx.session.get_one(Night, chat_id)
    if night.starts_at is None:
        night.due_at = None
    elif night.is_held and schedule.is_near(tx, night):
        schedule.stop(tx, chat, night, for_good=False)
    elif chat.blocked and night.starts_at <= tx.now:
        schedule.changed(tx, night)
        schedule.go_on(tx, chat, night)
    elif tx.now - (night.waiting_since or night.starts_at) >= _TOO_LATE:
        _miss(tx, chat, night)
    elif night.starts_at <= tx.now:
        _try_to_start(tx, chat, night)
    else:
        if night.announces_at and night.announces_at <= tx.now:
            _announce(tx, chat, night, night.starts_at)
        if schedule.is_near(tx, night) and not chat.blocked and schedule.players(tx, night):
            schedule.call(tx, night)
            _warn(tx, night, runs.current_game(tx, tx.get(VENUE, night.venue_id)))
        schedule.set_due(tx, night)


JOB = Job(
    name="starting game nights",
    due=select(Night.chat_id, Night.due_at),
    do=_step,
    too_late=None,
    at_once=5,  # many groups choose the same hour, and a start costs as much as dozens of taps
)


def _announce(tx: Tx, chat: Chat, night: Night, starts_at: int) -> None:
    """In quiet hours it waits for the morning, unless that would leave no time to answer."""
    morning = quiet_hours.end(tx.now, chat)
    if morning and morning < starts_at - schedule.CALL_AHEAD:
        night.announces_at = morning
    else:
        night.announces_at = None
        schedule.changed(tx, night, Change.TO_FRONT | Change.UNASKED)


def _miss(tx: Tx, chat: Chat, night: Night) -> None:
    """After long downtime a later night may be on just now, and is then the one to judge."""
    if night.repeats:
        latest = schedule.in_series(tx, chat, night, grace=_TOO_LATE)
        if latest <= tx.now:
            night.empty_nights = 0
            attendance.record(tx, night)
            schedule.turn_to(tx, chat, night, latest)
            return
    _give_up(tx, chat, night, News.NIGHT_BLOCKED if night.waiting_since else News.NIGHT_MISSED)


def _try_to_start(tx: Tx, chat: Chat, night: Night) -> None:
    players = schedule.players(tx, night)
    if not players:
        night.empty_nights += 1
        _give_up(tx, chat, night, News.NIGHT_EMPTY)
        return
    night.empty_nights = 0
    schedule.call(tx, night)
    venue = tx.get(VENUE, night.venue_id)
    if _clear_the_table(tx, night, runs.current_game(tx, venue)):
        notices.withdraw(tx, News.NIGHT_WARNING, subject_id=chat.id)
        schedule.changed(tx, night, Change.BEGUN)  # first, so that it is told before the deal
        tournament = tournaments.start(tx, venue, schedule.terms_of(night), players)
        attendance.record(tx, night, tournament.id)
        schedule.go_on(tx, chat, night)
    elif night.waiting_since is None:
        night.waiting_since, night.due_at = tx.now, tx.now + _LOOK_AGAIN
        schedule.changed(tx, night)
    elif tx.now < night.waiting_since + _PATIENCE:
        night.due_at = min(tx.now + _LOOK_AGAIN, night.waiting_since + _PATIENCE)
    else:
        _give_up(tx, chat, night, News.NIGHT_BLOCKED)


def _clear_the_table(tx: Tx, night: Night, run: Run | None) -> bool:
    """False if a game is in play there. A tournament's break counts as play."""
    if run is None:
        return True
    if run.is_under_way:
        _warn(tx, night, run)
        just_warned = night.warned_at is not None and tx.now - night.warned_at < _WARNED_FOR
        if just_warned or not _is_idle(tx, run):
            return False
        _tell_group(tx, night, News.NIGHT_TOOK_OVER)
    control.halt(tx, run)
    return True


def _warn(tx: Tx, night: Night, run: Run | None) -> None:
    """Once, where people mean to come back: to a paused game, or to an idle tournament."""
    if run is None or night.warned_at is not None:
        return
    if control.is_paused(run) or (
        run.game.tournament_id and run.is_under_way and _is_idle(tx, run)
    ):
        night.warned_at = tx.now
        _tell_group(tx, night, News.NIGHT_WARNING)


def _is_idle(tx: Tx, run: Run) -> bool:
    return tx.now - deadlines.idle_since(tx, run) >= _IDLE


def _give_up(tx: Tx, chat: Chat, night: Night, why: News) -> None:
    notices.withdraw(tx, News.NIGHT_NEAR, News.NIGHT_WARNING, subject_id=chat.id)
    _tell_group(tx, night, why)
    attendance.record(tx, night)
    schedule.changed(tx, night)
    if night.repeats and night.empty_nights >= _MOST_EMPTY:
        schedule.turn_to(tx, chat, night, None)
    else:
        schedule.go_on(tx, chat, night)


def _tell_group(tx: Tx, night: Night, news: News) -> None:
    notices.tell(
        tx,
        news,
        night.chat_id,
        until=tx.now + _NEWS_FOR,
        chat_id=night.chat_id,
        venue_id=night.venue_id,
        detail=night.starts_at,
        silent=True if news is News.NIGHT_EMPTY else None,
    )
