"""A group's game night as it stands: its next time, and who is coming."""

from datetime import date, datetime, time, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from dateutil.tz import datetime_exists
from sqlalchemy import ColumnElement, Select, delete, exists, func, select, update

from edbot.errors import Refusal
from edbot.language.reader.days import Counted, When
from edbot.rules.options import Options
from edbot.service import measures, notices, recaps
from edbot.service.play import games
from edbot.service.tournaments import Terms
from edbot.store.models.nights import Night, NightAnswer, NightDraft, PastNight
from edbot.store.models.notices import News, Notice
from edbot.store.models.people import Chat
from edbot.writer.transaction import CHAT, PLAYER, Change, Tx

CALL_AHEAD = 10 * 60
_ANNOUNCE_AHEAD = 8 * 60 * 60
_FRESH_FOR = 60 * 60
"""A night that was set less than this before then is not announced again."""
_TOLD_WITHIN = 2 * 60
"""The time that a notice has to arrive, if the night is nearer than that."""
_WAS_IN = NightAnswer.is_in.is_not(False)


def of(tx: Tx, chat: Chat) -> Night | None:
    return tx.session.get(Night, chat.id)


def terms_of(night: Night | NightDraft | None) -> Terms:
    return Terms(night.games, night.options) if night else Terms()


def changed(tx: Tx, night: Night, change: Change = Change.USUAL) -> None:
    for channel in tx.channels:
        channel.night_changed(tx, night, change)


def local(zone: str, at: float) -> datetime:
    return datetime.fromtimestamp(at, ZoneInfo(zone))


def moment(zone: str, day: date, clock: time | None) -> int:
    """A skipped time is when the clocks have gone forward, and a doubled one is its first."""
    wall = datetime.combine(day, (clock or time()).replace(fold=0), ZoneInfo(zone))
    while not datetime_exists(wall):
        wall += timedelta(minutes=1)
    return int(wall.timestamp())


def next_time(when: When, zone: str, after: float) -> int:
    """It is later than `after`, unless it counts its days from that one and has passed."""
    day = local(zone, after).date()
    if when.counted is Counted.AHEAD:
        return moment(zone, day + timedelta(when.days[0]), when.clock)
    days = (day + timedelta(ahead) for ahead in count())
    day = next(d for d in days if d.weekday() in when.days and moment(zone, d, when.clock) > after)
    return moment(zone, day + timedelta(weeks=when.counted is Counted.WEEK_AFTER), when.clock)


def usual_day(tx: Tx, chat: Chat, night: Night) -> date:
    return night.usual_day or local(chat.time_zone, night.starts_at or tx.now).date()


def in_series(tx: Tx, chat: Chat, night: Night, days_on: int | None = 1, grace: int = 0) -> int:
    """The series' first time to come, at least that many days after the night's usual day."""
    when, zone, usual = When.parse(night.repeats or ""), chat.time_zone, usual_day(tx, chat, night)
    at: float = tx.now - grace
    if days_on is not None:
        at = max(at, moment(zone, usual + timedelta(days_on), None) - 1)
    monday = usual - timedelta(usual.weekday())
    while True:
        at = next_time(when, zone, at)
        if (local(zone, at).date() - monday).days // 7 % night.weeks == 0:
            return at


def is_moved(night: Night, zone: str) -> bool:
    """Away from its series' day or hour."""
    if not (night.repeats and night.usual_day and night.starts_at):
        return False
    return night.starts_at != moment(zone, night.usual_day, When.parse(night.repeats).clock)


def is_on_a_break(tx: Tx, chat: Chat, night: Night) -> bool:
    """Whether resuming would bring a night back."""
    if not night.has_skipped:
        return night.starts_at is None
    soonest = local(chat.time_zone, in_series(tx, chat, night, None))
    return soonest.date() < usual_day(tx, chat, night)


def move(tx: Tx, night: Night, starts_at: int) -> None:
    """The same night at another time: those who were in are told, and asked to confirm."""
    if starts_at != night.starts_at:
        tell_of_change(tx, night, starts_at)
        tx.session.execute(delete(NightAnswer).filter_by(chat_id=night.chat_id, is_in=False))
        answers = update(NightAnswer).filter_by(chat_id=night.chat_id)
        tx.session.execute(answers.values(is_in=None, called=False))
    night.starts_at = starts_at
    _start_counting(tx, night)


def turn_to(tx: Tx, chat: Chat, night: Night, starts_at: int | None) -> None:
    """Another night of the series, which nobody has answered for. None pauses it."""
    tx.session.execute(delete(NightAnswer).filter_by(chat_id=night.chat_id))
    night.usual_day = None if starts_at else usual_day(tx, chat, night)
    night.starts_at, night.has_skipped = starts_at, False
    _start_counting(tx, night)


def go_on(tx: Tx, chat: Chat, night: Night) -> None:
    """To its next time, or to its end if it has none."""
    if night.repeats is None:
        end(tx, chat, night)
    else:
        turn_to(tx, chat, night, in_series(tx, chat, night))


def stop(tx: Tx, chat: Chat, night: Night, *, for_good: bool) -> None:
    """Otherwise a series is only paused."""
    tell_of_change(tx, night, None)
    changed(tx, night)
    if for_good or night.repeats is None:
        end(tx, chat, night)
    else:
        night.empty_nights, night.is_held = 0, False
        turn_to(tx, chat, night, None)


def end(tx: Tx, chat: Chat, night: Night) -> None:
    turn_to(tx, chat, night, None)
    tx.session.delete(night)
    tx.session.flush()
    recaps.plan(tx, chat)


def tell_of_change(tx: Tx, night: Night, starts_at: int | None) -> None:
    """Call before it is moved to that time, or called off."""
    if night.starts_at in (None, starts_at):
        return
    notices.withdraw(tx, News.NIGHT_NEAR, News.NIGHT_WARNING, subject_id=night.chat_id)
    will_hear = exists().where(
        Notice.player_id == NightAnswer.player_id,
        Notice.group_id == night.chat_id,
        Notice.news == News.NIGHT_CHANGED,
    )
    untold = tx.session.scalars(_given(night, _WAS_IN).where(~will_hear)).all()
    _tell(tx, night, News.NIGHT_CHANGED, list(untold), starts_at or 0)


def follow_zone(tx: Tx, chat: Chat, former_zone: str) -> None:
    """20:00 stays 20:00, unless that has passed. Those who were in for it still are."""
    night = of(tx, chat)
    if night is None or night.starts_at is None or night.starts_at <= tx.now:
        return
    starts_at, wall = night.starts_at, local(former_zone, night.starts_at)
    if night.repeats and not is_moved(night, former_zone):
        night.usual_day = wall.date()
        starts_at = in_series(tx, chat, night, 0)
        night.usual_day = None
    elif night.follows_clock:
        starts_at = moment(chat.time_zone, wall.date(), wall.time())
    if tx.now < starts_at != night.starts_at:
        tell_of_change(tx, night, starts_at)
        night.starts_at = starts_at
        _start_counting(tx, night)
        tx.session.execute(update(NightAnswer).filter_by(chat_id=chat.id).values(called=False))
    changed(tx, night)


def take_up_again(tx: Tx, chat: Chat) -> None:
    """For a group that could not be reached. Its card and its calls may be overdue."""
    if night := of(tx, chat):
        night.due_at = tx.now
        changed(tx, night, Change.TO_FRONT | Change.UNASKED)


def merge(tx: Tx, chat: Chat, newer: Chat) -> None:
    """The two are one group, so the newer one's night takes the place of the other's."""
    if (night := of(tx, chat)) and of(tx, newer):
        tell_of_change(tx, night, None)
        end(tx, chat, night)
    tx.session.execute(delete(NightDraft).filter_by(chat_id=newer.id))
    for model in (Night, NightAnswer, PastNight):
        tx.session.execute(update(model).filter_by(chat_id=newer.id).values(chat_id=chat.id))
    newer.recap_at = None
    recaps.plan(tx, chat)


def set_due(tx: Tx, night: Night) -> None:
    """Note when it next has something to do."""
    if night.starts_at is None:
        night.due_at = None
    else:
        call_at = night.starts_at - CALL_AHEAD
        night.due_at = night.announces_at or (call_at if tx.now < call_at else night.starts_at)


def is_near(tx: Tx, night: Night) -> bool:
    return night.starts_at is not None and tx.now >= night.starts_at - CALL_AHEAD


def answer(tx: Tx, chat: Chat, starts_at: int, player_id: int, is_in: bool) -> Night:
    """For the night at that time, which is the one that the player was shown."""
    night = of(tx, chat)
    if night is None or night.starts_at != starts_at:
        if starts_at <= tx.now:
            raise Refusal(
                "⏱ That night's time has passed. If a game is on, tap a card and you are in."
            )
        raise Refusal("⏱ That game night has been moved or called off.")
    if is_in:
        measures.require_unblocked(tx.get(PLAYER, player_id), chat.id)
    given = tx.session.get(NightAnswer, (chat.id, player_id))
    seats = games.most_people(night.options)
    if is_in and not (given and given.is_in) and _count_in(tx, night) >= seats:
        raise Refusal("This game night is full: all {n} seats are taken.", n=seats)
    notices.note_presence(tx, chat, player_id)
    if given is None:
        given = NightAnswer(chat_id=chat.id, player_id=player_id)
        tx.session.add(given)
    if given.is_in != is_in:
        given.is_in, given.answered_at = is_in, tx.now
        changed(tx, night)
    if is_in and is_near(tx, night):
        night.due_at = tx.now
    elif notices.withdraw(tx, News.NIGHT_NEAR, subject_id=chat.id, player_id=player_id):
        given.called = False
    return night


def was_asked(tx: Tx, chat_id: int, player_id: int | None) -> bool:
    """Whether they have an answer for the group's next night, and are still in the group."""
    given = select(NightAnswer.player_id).filter_by(chat_id=chat_id, player_id=player_id)
    return tx.session.scalar(given.where(~notices.has_left(chat_id, player_id))) is not None


def require_room(tx: Tx, night: Night, options: Options) -> None:
    if _count_in(tx, night) > games.most_people(options):
        raise Refusal("This game night is full, so there is no seat for the computer.")


def players(tx: Tx, night: Night, *, is_in: bool | None = True) -> list[int]:
    """In order of answering. None gives those who have yet to confirm a move."""
    return list(tx.session.scalars(_given(night, NightAnswer.is_in.is_(is_in))))


def count_interested(tx: Tx, night: Night) -> int:
    return len(tx.session.scalars(_given(night, _WAS_IN)).all())


def call(tx: Tx, night: Night) -> None:
    """Each who is in is called once, however often they change their mind."""
    uncalled = list(tx.session.scalars(_given(night, NightAnswer.is_in & ~NightAnswer.called)))
    if uncalled:
        theirs = update(NightAnswer).filter_by(chat_id=night.chat_id)
        tx.session.execute(theirs.where(NightAnswer.player_id.in_(uncalled)).values(called=True))
        _tell(tx, night, News.NIGHT_NEAR, uncalled)


def note_reachable(tx: Tx, player_id: int | None) -> Night | None:
    """The night that they last said yes to. If its call was due, it is made again."""
    theirs = select(NightAnswer).filter_by(player_id=player_id, is_in=True)
    given = tx.session.scalar(theirs.order_by(NightAnswer.answered_at.desc()).limit(1))
    night = of(tx, tx.get(CHAT, given.chat_id)) if given else None
    if given and night and is_near(tx, night):
        notices.withdraw(tx, News.NIGHT_NEAR, subject_id=night.chat_id, player_id=player_id)
        given.called, night.due_at = False, tx.now
    return night


def forget(tx: Tx, player_id: int) -> None:
    theirs = select(NightAnswer.chat_id).filter_by(player_id=player_id)
    for night in tx.session.scalars(select(Night).where(Night.chat_id.in_(theirs))).all():
        changed(tx, night)


def _start_counting(tx: Tx, night: Night) -> None:
    night.waiting_since = night.warned_at = night.announces_at = None
    if night.starts_at and night.starts_at - _ANNOUNCE_AHEAD >= tx.now + _FRESH_FOR:
        night.announces_at = night.starts_at - _ANNOUNCE_AHEAD
    set_due(tx, night)
    if is_near(tx, night):
        night.due_at = tx.now


def _tell(tx: Tx, night: Night, news: News, whom: list[int], at_least_until: float = 0) -> None:
    until = max(night.starts_at or 0, at_least_until, tx.now + _TOLD_WITHIN)
    group_id, starts_at = night.chat_id, night.starts_at
    notices.tell(tx, news, group_id, whom, until=until, group_id=group_id, detail=starts_at)


def _given(night: Night, how: ColumnElement[bool]) -> Select[int]:
    given = select(NightAnswer.player_id).filter_by(chat_id=night.chat_id).where(how)
    present = given.where(~notices.has_left(night.chat_id, NightAnswer.player_id))
    return present.order_by(NightAnswer.answered_at, NightAnswer.player_id)


def _count_in(tx: Tx, night: Night) -> int:
    """With those who have left the group, since they may come back."""
    given = select(func.count()).select_from(NightAnswer)
    return tx.session.scalar(given.filter_by(chat_id=night.chat_id, is_in=True)) or 0
