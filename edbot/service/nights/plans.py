"""Setting, moving and ending a group's game night."""

from datetime import time
from math import ceil

from sqlalchemy import update

from edbot.errors import Refusal
from edbot.language.reader.days import Counted, When
from edbot.service.calls import quiet_hours
from edbot.service.nights import answers, cards, drafts
from edbot.service.nights.recurrence import next_time
from edbot.service.recaps import timing
from edbot.service.series.tournaments import Terms
from edbot.store.models.nights import Night, NightAnswer, NightDraft
from edbot.store.models.people import Chat
from edbot.writer.transaction import Tx

_SOONEST = 60
_LATEST = 30 * 24 * 60 * 60
_ANNOUNCE_AHEAD = 8 * 60 * 60
_FRESH_FOR = 60 * 60
"""A card that is younger than this by then is not posted again."""


def of(tx: Tx, chat: Chat) -> Night | None:
    return tx.session.get(Night, chat.id)


def terms_of(night: Night | NightDraft | None) -> Terms:
    return Terms(night.games, night.options) if night else Terms()


def still_ahead(tx: Tx, chat: Chat, meant: list[When]) -> list[When]:
    """At noon, "today at 8" can only be in the evening. If all have passed, the last is kept."""
    if not quiet_hours.has_zone(chat):
        return meant
    zone, now = chat.time_zone, tx.now
    ahead = [when for when in meant if when.clock is None or next_time(when, zone, now) > now]
    return ahead or meant[-1:]


def plan(tx: Tx, chat: Chat, topic: int, terms: Terms, when: When, asked_at: float) -> Night:
    """It takes the place of the group's night, if there is one. `asked_at` says what today is."""
    since = asked_at if when.counted is Counted.AHEAD else tx.now
    starts_at = next_time(when, chat.time_zone, since)
    if starts_at <= tx.now:
        raise Refusal(
            "{time} has passed already. Give a later time, as in "
            "<code>/night tomorrow {time}</code>.",
            time=(when.clock or time()).strftime("%H:%M"),
        )
    repeats = when.code if when.counted is Counted.WEEKLY else None
    return _store(tx, chat, topic, terms, starts_at, repeats)


def plan_in(tx: Tx, chat: Chat, topic: int, terms: Terms, seconds: float) -> Night:
    if not _SOONEST <= seconds <= _LATEST:
        raise Refusal("A game night can be from 1 minute to 30 days away.")
    return _store(tx, chat, topic, terms, ceil(tx.now + seconds), None)


def end(tx: Tx, chat: Chat, night: Night) -> None:
    answers.clear(tx, night.chat_id)
    tx.session.delete(night)
    tx.session.flush()
    timing.plan(tx, chat)


def go_on(tx: Tx, chat: Chat, night: Night) -> None:
    """To its next time, or to its end if it has none."""
    if night.repeats is None:
        end(tx, chat, night)
    else:
        move_to(tx, night, next_time(When.parse(night.repeats), chat.time_zone, tx.now))


def resume(tx: Tx, chat: Chat, night: Night) -> None:
    night.empty_nights = 0
    go_on(tx, chat, night)
    cards.redraw(tx, night)


def move_to(tx: Tx, night: Night, starts_at: int | None) -> None:
    """None pauses it. An answer holds only for the time that it was given for."""
    if starts_at != night.starts_at:
        answers.clear(tx, night.chat_id)
    _set_time(tx, night, starts_at)


def follow_zone(tx: Tx, chat: Chat) -> None:
    """20:00 stays 20:00, and those who were in for it still are."""
    night = of(tx, chat)
    if night is None or night.starts_at is None or night.starts_at <= tx.now:
        return
    if night.repeats:
        starts_at = next_time(When.parse(night.repeats), chat.time_zone, tx.now)
        if starts_at != night.starts_at:
            _set_time(tx, night, starts_at)
            tx.session.execute(update(NightAnswer).filter_by(chat_id=chat.id).values(called=False))
    cards.redraw(tx, night)


def leave_topic(tx: Tx, chat: Chat, topic: int) -> None:
    """It was deleted, and any card with it. A night that was planned there moves to General."""
    night = of(tx, chat)
    if night and night.topic == topic:
        night.topic, night.message_id = 0, None


def follow_upgrade(tx: Tx, chat: Chat, twin: Chat | None) -> None:
    """The card stays behind in the old group. A night set under the new id is the newer."""
    night = of(tx, chat)
    if night and twin and of(tx, twin):
        end(tx, chat, night)
    elif night and night.message_id is not None:
        night.message_id = None
        cards.post(tx, night, night.topic, silent=True)
    if twin:
        drafts.drop(tx, twin)
        for model in (Night, NightAnswer):
            tx.session.execute(update(model).filter_by(chat_id=twin.id).values(chat_id=chat.id))
        twin.recap_at = None
        timing.plan(tx, chat)


def schedule(tx: Tx, night: Night) -> None:
    """Note when it next has something to do."""
    if night.starts_at is None:
        night.due_at = None
    else:
        call_at = night.starts_at - answers.CALL_AHEAD
        night.due_at = night.announces_at or (call_at if tx.now < call_at else night.starts_at)


def _store(
    tx: Tx, chat: Chat, topic: int, terms: Terms, starts_at: int, repeats: str | None
) -> Night:
    drafts.drop(tx, chat)
    night = of(tx, chat) or Night(chat_id=chat.id, version=0)
    night.topic, night.repeats, night.empty_nights = topic, repeats, 0
    night.games, night.options = terms
    night.version += 1
    tx.session.add(night)
    move_to(tx, night, starts_at)
    timing.plan(tx, chat)
    return night


def _set_time(tx: Tx, night: Night, starts_at: int | None) -> None:
    night.starts_at, night.waiting_since, night.announces_at = starts_at, None, None
    if starts_at and starts_at - _ANNOUNCE_AHEAD >= tx.now + _FRESH_FOR:
        night.announces_at = starts_at - _ANNOUNCE_AHEAD
    schedule(tx, night)
    if answers.is_near(tx, night):
        night.due_at = tx.now
