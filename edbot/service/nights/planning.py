"""What an admin's wish becomes: a game night, or a draft and the question that it still needs."""

from datetime import time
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
_AWAITS_ZONE = 60 * 60
"""A zone that is chosen later than this is no answer to our question."""


class Lacking(Enum):
    CHOICE = auto()  # among several readings
    HOUR = auto()
    ZONE = auto()


class Question(NamedTuple):
    lacking: Lacking
    draft_id: int
    meant: list[When]


class Planned(NamedTuple):
    night: Night
    replaced: When | None = None
    """The weekly schedule that a single night has put an end to."""


def ask_for(
    tx: Tx, venue: Venue, terms: Terms, meant: list[When], asked_at: float
) -> Planned | Question:
    """`meant` are the readings of what was asked for, and `asked_at` says what today is."""
    chat = tx.get(CHAT, venue.chat_id)
    if chat.has_zone:  # at noon, "today at 8" can only be in the evening
        ahead = [w for w in meant if w.clock is None or _start(tx, chat, w, asked_at) > tx.now]
        meant = ahead or meant[-1:]
    if len(meant) == 1 and meant[0].clock is not None:
        return _plan_or_ask_zone(tx, venue, terms, meant[0], asked_at)
    lacking = Lacking.CHOICE if len(meant) > 1 else Lacking.HOUR
    return Question(lacking, keep_draft(tx, venue, terms, asked_at), meant)


def ask_for_delay(tx: Tx, venue: Venue, terms: Terms, seconds: float, asked_at: float) -> Planned:
    if not _SOONEST <= seconds <= _LATEST:
        raise Refusal("A game night can be from 1 minute to 30 days away.")
    if asked_at + seconds <= tx.now:
        raise Refusal("That time passed while I was offline. Please give a new one.")
    return _store(tx, venue, terms, ceil(asked_at + seconds), None)


def choose(tx: Tx, venue: Venue, draft_id: int, when: When) -> Planned | Question | None:
    """An answer to a question. Without a draft the night keeps its terms. None if it has lapsed."""
    chat = tx.get(CHAT, venue.chat_id)
    draft = None if draft_id == NO_DRAFT else _draft(tx, chat)
    if draft_id != (draft.id if draft else NO_DRAFT):
        return None
    if when.clock is None:
        return Question(Lacking.HOUR, draft_id, [when])
    terms = schedule.terms_of(draft or schedule.of(tx, chat))
    return _plan_or_ask_zone(tx, venue, terms, when, draft.asked_at if draft else tx.now)


def finish_with_zone(tx: Tx, chat: Chat) -> Planned | Refusal | None:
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


def resume(tx: Tx, chat: Chat) -> Planned | None:
    """None unless it was paused."""
    night = schedule.of(tx, chat)
    if night is None or night.starts_at is not None:
        return None
    night.empty_nights = 0
    schedule.go_on(tx, chat, night)
    schedule.changed(tx, night, Change.TO_FRONT)
    return Planned(night)


def call_off(tx: Tx, chat: Chat) -> None:
    night = schedule.of(tx, chat)
    if night is None and _draft(tx, chat) is None:
        raise Refusal("No game night is planned.")
    _drop_draft(tx, chat.id)
    if night:
        schedule.tell_of_change(tx, night, None)
        schedule.changed(tx, night)
        schedule.end(tx, chat, night)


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
) -> Planned | Question:
    if tx.get(CHAT, venue.chat_id).has_zone:
        return _plan(tx, venue, terms, when, asked_at)
    return Question(Lacking.ZONE, keep_draft(tx, venue, terms, asked_at, when), [when])


def _plan(tx: Tx, venue: Venue, terms: Terms, when: When, asked_at: float) -> Planned:
    starts_at = _start(tx, tx.get(CHAT, venue.chat_id), when, asked_at)
    if starts_at <= tx.now:
        clock = (when.clock or time()).strftime("%H:%M")
        raise Refusal("{time} has passed already. Give a later time, or another day.", time=clock)
    return _store(tx, venue, terms, starts_at, when)


def _start(tx: Tx, chat: Chat, when: When, asked_at: float) -> int:
    since = asked_at if when.counted is Counted.AHEAD else tx.now
    return schedule.next_time(when, chat.time_zone, since)


def _store(tx: Tx, venue: Venue, terms: Terms, starts_at: int, when: When | None) -> Planned:
    """It takes the place of the group's night, if there is one."""
    chat = tx.get(CHAT, venue.chat_id)
    night = schedule.of(tx, chat) or Night(chat_id=chat.id)
    if starts_at == night.starts_at:
        schedule.require_room(tx, night, terms.options)
    _drop_draft(tx, chat.id)
    schedule.tell_of_change(tx, night, starts_at)
    repeats = when.code if when and when.counted is Counted.WEEKLY else None
    replaced = When.parse(night.repeats) if night.repeats and not repeats else None
    night.venue_id, night.repeats, night.follows_clock = venue.id, repeats, when is not None
    night.games, night.options, night.empty_nights = *terms, 0
    tx.session.add(night)
    schedule.move_to(tx, night, starts_at)
    schedule.changed(tx, night, Change.TO_FRONT)
    recaps.plan(tx, chat)
    return Planned(night, replaced)


def _draft(tx: Tx, chat: Chat) -> NightDraft | None:
    return tx.session.scalar(select(NightDraft).filter_by(chat_id=chat.id))


def _drop_draft(tx: Tx, chat_id: int) -> None:
    tx.session.execute(delete(NightDraft).filter_by(chat_id=chat_id))
