"""From a day and a time on a zone's clock to the next moment that they name."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from dateutil.rrule import WEEKLY, rrule
from dateutil.tz import datetime_exists

from edbot.language.reader.days import Counted, When


def next_time(when: When, zone: str, after: float) -> int:
    """It is later than `after`, unless it counts its days from that one and has passed."""
    clock = ZoneInfo(zone)
    today = datetime.combine(datetime.fromtimestamp(after, clock), when.clock or time())
    if when.counted is Counted.AHEAD:
        return _moment(today + timedelta(when.days[0]), clock)
    weekly = rrule(WEEKLY, dtstart=today, byweekday=when.days)
    coming = next(local for local in weekly if _moment(local, clock) > after)
    return _moment(coming + timedelta(weeks=when.counted is Counted.WEEK_AFTER), clock)


def _moment(local: datetime, zone: ZoneInfo) -> int:
    """A skipped time is when the clocks have gone forward, and a doubled one is its first."""
    while not datetime_exists(local, zone):
        local += timedelta(minutes=1)
    return int(local.replace(tzinfo=zone).timestamp())
