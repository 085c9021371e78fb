"""What an admin's wish becomes: a game night, a change to it, or a question that it needs."""

from datetime import date, time
from enum import Enum, auto
from math import ceil
from typing import NamedTuple

from sqlalchemy import delete, select

from edbot.errors import Refusal
from edbot.language.reader.days import Counted, When
from edbot.service import recaps
from edbot.service.nights import schedule
from edbot.service.tournaments import Terms
from edbot.store.models.games import Venue
from edbot.store.models.nights import Night, NightDraft
from edbot.store.models.people import Chat
from edbot.writer.transaction import CHAT, VENUE, Change, Tx

NO_DRAFT = 0
_SOONEST = 60
_LATEST = 30 * 24 * 60 * 60
_FURTHEST_MOVE = 365 * 24 * 60 * 60
_AWAITS_ZONE = 60 * 60
"""A zone that is chosen later than this is no answer to our question."""


class Lacking(Enum):
    CHOICE = auto()  # among several readings
    HOUR = auto()
    ZONE = auto()
    PURPOSE = auto()  # of a single time or another series, in a group that has one


class Question(NamedTuple):
    lacking: Lacking
    draft_id: int
    meant: list[When]
    starts_at: int = 0


def ask_for(
    tx: Tx, venue: Venue, terms: Terms, meant: list[When], asked_at: float
) -> Night | Question:
    """`meant` are the readings of what was asked for, and `asked_at` says what today is."""
    chat = tx.get(CHAT, venue.chat_id)
    if chat.has_zone:  # at noon, "today at 8" can only be in the evening
        ahead = [w for w in meant if w.clock is None or _start(tx, chat, w, asked_at) > tx.now]
        meant = ahead or meant[-1:]
    if len(meant) == 1 and meant[0].clock is not None:
        return _plan_or_ask_zone(tx, venue, terms, meant[0], asked_at)
    lacking = Lacking.CHOICE if len(meant) > 1 else Lacking.HOUR
    return Question(lacking, keep_draft(tx, venue, terms, asked_at), meant)


def ask_for_delay(
    tx: Tx, venue: Venue, terms: Terms, seconds: float, asked_at: float
) -> Night | Question:
    if not _SOONEST <= seconds <= _LATEST:
        raise Refusal("A game night can be from 1 minute to 30 days away.")
    if asked_at + seconds <= tx.now:
        raise Refusal("That time passed while I was offline. Please give a new one.")
    return _store_or_ask(tx, venue, terms, ceil(asked_at + seconds), None)


def choose(tx: Tx, venue: Venue, draft_id: int, when: When) -> Night | Question | None:
    """An answer to a question. Without a draft the night keeps its terms. None if it has lapsed."""
    chat = tx.get(CHAT, venue.chat_id)
    draft = None if draft_id == NO_DRAFT else _draft(tx, chat)
    if draft_id != (draft.id if draft else NO_DRAFT):
        return None
    if when.clock is None:
        return Question(Lacking.HOUR, draft_id, [when])
    terms = schedule.terms_of(draft or schedule.of(tx, chat))
    return _plan_or_ask_zone(tx, venue, terms, when, draft.asked_at if draft else tx.now)


def finish_with_zone(tx: Tx, chat: Chat) -> Night | Question | Refusal | None:
    """Plan the night that was waiting for the zone just chosen, which stands even if it fails."""
    draft = _draft(tx, chat)
    if not (draft and draft.wanted and tx.now - draft.asked_at < _AWAITS_ZONE):
        return None
    venue, terms = tx.get(VENUE, draft.venue_id), schedule.terms_of(draft)
    try:
        return _plan(tx, venue, terms, When.parse(draft.wanted), draft.asked_at)
    except Refusal as refusal:
        _drop_draft(tx, chat.id)
        return refusal


def latest_move(tx: Tx, chat: Chat, night: Night) -> float:
    """A night cannot be moved to that moment or beyond, so it never swallows the next one."""
    return schedule.in_series(tx, chat, night) if night.repeats else tx.now + _FURTHEST_MOVE


def times_on(tx: Tx, chat: Chat, night: Night, day: date, clocks: list[time]) -> list[int]:
    """Those that the night can be moved to, with its own hour among them."""
    zone, latest = chat.time_zone, latest_move(tx, chat, night)
    own = schedule.local(zone, night.starts_at or 0).time().replace(second=0)
    moments = {schedule.moment(zone, day, clock) for clock in (own, *clocks)}
    return sorted(at for at in moments if tx.now < at < latest and at != night.starts_at)


def move(tx: Tx, chat: Chat, night: Night, starts_at: int) -> Night:
    """The series stays as it is. In a paused one, this is the night that resumes it."""
    _require_ahead(tx, starts_at)
    if night.starts_at is None:
        schedule.turn_to(tx, chat, night, schedule.in_series(tx, chat, night, None))
    if starts_at >= latest_move(tx, chat, night):
        raise Refusal("That is not before the night after it. Skip this one, or pause, instead.")
    night.usual_day, night.follows_clock = schedule.usual_day(tx, chat, night), True
    schedule.move(tx, night, starts_at)
    return keep(tx, night)


def after_break(tx: Tx, chat: Chat, night: Night, weeks: int) -> int:
    """The weeks count from the next night. With none, only that one is left out."""
    return schedule.in_series(tx, chat, night, 7 * weeks or 1)


def take_break(tx: Tx, chat: Chat, night: Night, weeks: int) -> Night:
    back_at = after_break(tx, chat, night, weeks)
    schedule.tell_of_change(tx, night, None)
    schedule.turn_to(tx, chat, night, back_at)
    night.has_skipped = True
    return keep(tx, night)


def set_weeks(tx: Tx, chat: Chat, night: Night, weeks: int) -> Night:
    """The next night stays, with its answers, and the weeks count from it."""
    night.weeks, night.usual_day = weeks, schedule.usual_day(tx, chat, night)
    return keep(tx, night)


def resume(tx: Tx, chat: Chat, night: Night) -> Night | None:
    """None unless it was on hold or paused, or a night was skipped."""
    if night.is_held and night.starts_at:
        return keep(tx, night)
    if not schedule.is_on_a_break(tx, chat, night):
        return None
    schedule.move(tx, night, schedule.in_series(tx, chat, night, None))
    night.usual_day, night.has_skipped, night.empty_nights = None, False, 0
    return keep(tx, night)


def keep(tx: Tx, night: Night) -> Night:
    """An admin has settled it as it now stands."""
    night.is_held = False
    schedule.changed(tx, night, Change.TO_FRONT)
    return night


def decline(tx: Tx, chat: Chat, night: Night) -> Night:
    """It stays as it is, and the question about it lapses."""
    _drop_draft(tx, chat.id)
    return keep(tx, night)


def turn_off(tx: Tx, chat: Chat) -> Night | None:
    """A series, or a night that people are in for, is only held, and is returned to ask about."""
    night = schedule.of(tx, chat)
    if night is None and _draft(tx, chat) is None:
        raise Refusal("No game night is planned.")
    _drop_draft(tx, chat.id)
    if night and (night.repeats or schedule.count_interested(tx, night)):
        night.is_held = True
        schedule.changed(tx, night)
        return night
    if night:
        schedule.stop(tx, chat, night, for_good=True)
    return None


def replace_series(
    tx: Tx, chat: Chat, draft_id: int, starts_at: int, by_clock: bool
) -> Night | None:
    """With the single night that was asked about. None if that question has lapsed."""
    draft = _draft(tx, chat)
    if draft is None or draft.id != draft_id:
        return None
    _require_ahead(tx, starts_at)
    night = _store(tx, tx.get(VENUE, draft.venue_id), schedule.terms_of(draft), starts_at, None)
    night.follows_clock = by_clock
    return night


def reschedule(tx: Tx, chat: Chat, draft_id: int, when: When) -> Night | None:
    """Replace the series with the one that was asked about. None if that question has lapsed."""
    draft = _draft(tx, chat)
    if not (draft and draft.id == draft_id and when.clock and when.counted is Counted.WEEKLY):
        return None
    venue, starts_at = tx.get(VENUE, draft.venue_id), _start(tx, chat, when, tx.now)
    return _store(tx, venue, schedule.terms_of(draft), starts_at, when)


def keep_draft(
    tx: Tx, venue: Venue, terms: Terms, asked_at: float, wanted: When | None = None
) -> int:
    """Pass `wanted` if only the zone is missing. The group's earlier question lapses."""
    _drop_draft(tx, venue.chat_id)
    draft = NightDraft(chat_id=venue.chat_id, venue_id=venue.id, asked_at=asked_at)
    draft.games, draft.options = terms
    draft.wanted = wanted.code if wanted else None
    return tx.insert(draft).id


def _plan_or_ask_zone(
    tx: Tx, venue: Venue, terms: Terms, when: When, asked_at: float
) -> Night | Question:
    if tx.get(CHAT, venue.chat_id).has_zone:
        return _plan(tx, venue, terms, when, asked_at)
    return Question(Lacking.ZONE, keep_draft(tx, venue, terms, asked_at, when), [when])


def _plan(tx: Tx, venue: Venue, terms: Terms, when: When, asked_at: float) -> Night | Question:
    starts_at = _start(tx, tx.get(CHAT, venue.chat_id), when, asked_at)
    if starts_at <= tx.now:
        clock = (when.clock or time()).strftime("%H:%M")
        raise Refusal("{time} has passed already. Give a later time, or another day.", time=clock)
    return _store_or_ask(tx, venue, terms, starts_at, when)


def _start(tx: Tx, chat: Chat, when: When, asked_at: float) -> int:
    since = asked_at if when.counted is Counted.AHEAD else tx.now
    return schedule.next_time(when, chat.time_zone, since)


def _require_ahead(tx: Tx, starts_at: int) -> None:
    if starts_at <= tx.now:
        raise Refusal("⏱ That time has passed. Choose a later one.")


def _store_or_ask(
    tx: Tx, venue: Venue, terms: Terms, starts_at: int, when: When | None
) -> Night | Question:
    night = schedule.of(tx, tx.get(CHAT, venue.chat_id))
    if night and night.repeats and not (when and when.code == night.repeats):
        draft_id = keep_draft(tx, venue, terms, tx.now)
        return Question(Lacking.PURPOSE, draft_id, [when] if when else [], starts_at)
    return _store(tx, venue, terms, starts_at, when)


def _store(tx: Tx, venue: Venue, terms: Terms, starts_at: int, when: When | None) -> Night:
    """It takes the place of the group's night. The same series only gets new terms."""
    chat = tx.get(CHAT, venue.chat_id)
    night = schedule.of(tx, chat) or Night(chat_id=chat.id)
    _drop_draft(tx, chat.id)
    repeats = when.code if when and when.counted is Counted.WEEKLY else None
    if repeats and repeats == night.repeats and night.starts_at:
        starts_at = night.starts_at
    else:
        night.weeks, night.usual_day, night.has_skipped = 1, None, False
    night.venue_id, night.repeats, night.follows_clock = venue.id, repeats, when is not None
    night.games, night.options, night.empty_nights = *terms, 0
    tx.session.add(night)
    schedule.move(tx, night, starts_at)
    schedule.require_room(tx, night, terms.options)
    recaps.plan(tx, chat)
    return keep(tx, night)


def _draft(tx: Tx, chat: Chat) -> NightDraft | None:
    return tx.session.scalar(select(NightDraft).filter_by(chat_id=chat.id))


def _drop_draft(tx: Tx, chat_id: int) -> None:
    tx.session.execute(delete(NightDraft).filter_by(chat_id=chat_id))
