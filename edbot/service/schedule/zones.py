"""Time zones, as people name them."""

import re
from functools import cache
from zoneinfo import available_timezones

from anyascii import anyascii

from edbot.errors import Refusal
from edbot.service.nights import schedule
from edbot.service.people.names import shortened
from edbot.service.schedule import reminders, towns
from edbot.service.schedule.towns import Found
from edbot.service.standings import periods
from edbot.store.models.people import Chat
from edbot.writer.transaction import Tx

_LONGEST = 100
_OFFSET = re.compile(r"(?:utc|gmt)?([+-])([0-9]{1,2})(?:[:.]?([0-9]{2}))?")
_PART_HOURS = {
    "-9:30": "Pacific/Marquesas",
    "+3:30": "Asia/Tehran",
    "+4:30": "Asia/Kabul",
    "+5:30": "Asia/Kolkata",
    "+5:45": "Asia/Kathmandu",
    "+6:30": "Asia/Yangon",
    "+8:45": "Australia/Eucla",
    "+9:30": "Australia/Darwin",
}
_NICKNAMES = {
    "utc": "UTC",
    "gmt": "Europe/London UTC",
    "bst": "Europe/London Asia/Dhaka",
    "cet cest centraleuropean": "Europe/Berlin",
    "eet eest easterneuropean": "Europe/Athens",
    "msk": "Europe/Moscow",
    "ist": "Asia/Kolkata Europe/Dublin Asia/Jerusalem",
    "jst": "Asia/Tokyo",
    "kst": "Asia/Seoul",
    "sgt": "Asia/Singapore",
    "wib": "Asia/Jakarta",
    "wita bali": "Asia/Makassar",
    "awst": "Australia/Perth",
    "acst": "Australia/Adelaide Australia/Darwin",
    "aest": "Australia/Sydney Australia/Brisbane",
    "aedt": "Australia/Sydney",
    "nzst nzdt": "Pacific/Auckland",
    "brt": "America/Sao_Paulo",
    "ast": "America/Halifax America/Puerto_Rico Asia/Riyadh",
    "est edt eastern nyc": "America/New_York",
    "cst": "America/Chicago America/Mexico_City Asia/Shanghai",
    "cdt central": "America/Chicago",
    "mst mountain": "America/Denver America/Phoenix",
    "mdt": "America/Denver",
    "pst pdt pacific": "America/Los_Angeles",
    "hst": "Pacific/Honolulu",
}
"""Some stand for several clocks: Denver and Phoenix both say MST, and differ all summer."""
_AROUND_THE_NAME = re.compile(
    r"^(?:(?:i|we)(?: live|'m|'re| am| are) )?(?:in|near) |(?: standard)? time(?: ?zone)?\W*$",
    re.IGNORECASE,
)


def look_up(typed: str) -> Found:
    """What a zone, a place or an offset from UTC may mean, however it is typed."""
    typed = _AROUND_THE_NAME.sub("", anyascii(typed[:_LONGEST]).strip())
    squeezed = "".join(typed.lower().split()).strip(".!?\"'()")
    zone = _iana().get(squeezed.replace("_", ""))
    if spaced := " " in typed and _iana().get(
        re.sub("[ _]", "", typed.lower().replace(" ", "/", 1))
    ):
        return Found((spaced,), is_unmistakable=True)
    if offset := _OFFSET.fullmatch(squeezed):
        zone = _at_offset(offset[1], int(offset[2]), int(offset[3] or 0))
    if re.search("[0-9]", squeezed) or (zone and "/" in squeezed):
        return Found((zone,), is_unmistakable=True) if zone else Found()
    for names, zones in _NICKNAMES.items():
        if squeezed in names.split():
            return Found(tuple(zones.split()), is_unmistakable=len(squeezed) <= 4)
    found = towns.locate(typed)
    if not found.zones and "/" in typed:  # the wrong continent, as in Europe/Dubai
        return towns.locate(typed.rpartition("/")[2])
    return found if found.zones else Found(_zones_ending_in(typed))


def find_zone(typed: str) -> str | None:
    """The IANA name, if it can mean only one."""
    zones = look_up(typed).zones
    return zones[0] if len(zones) == 1 else None


def require_zone(typed: str) -> str:
    if zone := find_zone(typed):
        return zone
    word = shortened(typed, 40)
    if look_up(typed).zones:
        raise Refusal("“{word}” has several time zones. Name the nearest big city.", word=word)
    nearest = towns.spelled_like(typed[:_LONGEST].rpartition("/")[2])
    if len(nearest) == 1 and not re.search("[0-9,]", typed):
        raise Refusal(
            "I don't know the time zone “{word}”. Did you mean {nearest}?",
            word=word,
            nearest=nearest[0],
        )
    raise Refusal(
        "I don't know the time zone “{word}”. Try the nearest big city, "
        "a name like Europe/Copenhagen, or an offset like UTC+2.",
        word=word,
    )


def set_zone(tx: Tx, chat: Chat, zone: str) -> None:
    former, chat.time_zone, chat.has_zone = chat.time_zone, zone, True
    periods.follow_zone(tx, chat)
    schedule.follow_zone(tx, chat, former)
    reminders.follow_clock(tx, chat)


def label(zone: str) -> str:
    """For showing. IANA's names for fixed offsets have their sign the wrong way round."""
    fixed = re.fullmatch(r"Etc/GMT([+-][0-9]+)", zone)
    return f"UTC{-int(fixed[1]):+}" if fixed else zone


def _zones_ending_in(typed: str) -> tuple[str, ...]:
    """For zones with no town to speak of, and old names. Of two alike, the shorter is an alias."""
    name = towns.plain(typed)
    named = (zone for zone in _iana().values() if not re.search("[0-9]|^Etc/", zone))
    ending = [zone for zone in named if towns.plain(zone.rpartition("/")[2]) == name]
    return towns.one_per_clock(sorted(ending, key=len, reverse=True))


def _at_offset(sign: str, hours: int, minutes: int) -> str | None:
    if minutes:
        return _PART_HOURS.get(f"{sign}{hours}:{minutes}")
    return _iana().get(f"etc/gmt{'-' if sign == '+' else '+'}{hours}") if hours else "UTC"


@cache
def _iana() -> dict[str, str]:
    # The last two are the host's own, and differ from one machine to the next.
    names = sorted(available_timezones() - {"localtime", "Factory"})
    return {name.lower().replace("_", ""): name for name in names}
