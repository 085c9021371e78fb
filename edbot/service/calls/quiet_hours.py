"""Quiet hours: what nobody asked for waits until morning, and the rest comes without a sound."""

from datetime import datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from edbot.store.models.people import Chat


class Hours(NamedTuple):
    start: time
    end: time

    def cover(self, clock: time) -> bool:
        if self.start <= self.end:
            return self.start <= clock < self.end
        return clock >= self.start or clock < self.end


USUAL = Hours(time(22), time(8))
NONE = Hours(time(), time())


class Manner(NamedTuple):
    silent: bool = False
    not_before: float | None = None


def has_zone(chat: Chat) -> bool:
    """Earlier releases saved a zone without noting that it was chosen."""
    return chat.has_zone or chat.time_zone != "UTC"


def of(chat: Chat) -> Hours:
    if chat.quiet_from is None or chat.quiet_until is None:
        return USUAL
    return Hours(time(*divmod(chat.quiet_from, 60)), time(*divmod(chat.quiet_until, 60)))


def choose(chat: Chat, hours: Hours) -> None:
    chat.quiet_from, chat.quiet_until = (clock.hour * 60 + clock.minute for clock in hours)


def manner(now: float, chat: Chat, group: Chat | None, *, asked: bool) -> Manner:
    """How to write to `chat` now. The group's settings stand in for those that it lacks."""
    clock = group if group and not has_zone(chat) else chat
    hours = of(clock if chat.quiet_from is None else chat)
    if hours == NONE:
        return Manner()
    if not has_zone(clock):
        return Manner(silent=True)
    local = datetime.fromtimestamp(now, ZoneInfo(clock.time_zone))
    if not hours.cover(local.time()):
        return Manner()
    if asked:
        return Manner(silent=True)
    day = local.date() + timedelta(days=local.time() >= hours.end)
    morning = datetime.combine(day, hours.end, local.tzinfo).replace(fold=local.fold)
    return Manner(not_before=morning.timestamp())
