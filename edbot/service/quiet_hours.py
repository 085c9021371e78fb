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


def of(chat: Chat) -> Hours:
    if chat.quiet_from is None or chat.quiet_until is None:
        return USUAL
    return Hours(time(*divmod(chat.quiet_from, 60)), time(*divmod(chat.quiet_until, 60)))


def choose(chat: Chat, hours: Hours) -> None:
    chat.quiet_from, chat.quiet_until = (clock.hour * 60 + clock.minute for clock in hours)


def end(now: float, chat: Chat, group: Chat | None = None) -> float | None:
    """When the chat's quiet hours end, if they are known to be on."""
    hours, zone = _in_force(chat, group)
    local = datetime.fromtimestamp(now, ZoneInfo(zone or "UTC"))
    if zone is None or not hours.cover(local.time()):
        return None
    day = local.date() + timedelta(days=local.time() >= hours.end)
    return datetime.combine(day, hours.end, local.tzinfo).replace(fold=local.fold).timestamp()


def is_silent(now: float, chat: Chat, group: Chat | None = None) -> bool:
    """Without a zone, any hour may be a quiet one."""
    hours, zone = _in_force(chat, group)
    return end(now, chat, group) is not None if zone else hours != NONE


def _in_force(chat: Chat, group: Chat | None) -> tuple[Hours, str | None]:
    """The group's settings stand in for those that the chat lacks."""
    clock = group if group and not chat.has_zone else chat
    hours = of(clock if chat.quiet_from is None else chat)
    return hours, clock.time_zone if clock.has_zone else None
