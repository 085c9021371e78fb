"""Time zones, as people name them or their towns. scripts/towns.py writes the lists of those."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from anyascii import anyascii

from edbot.errors import Refusal
from edbot.service import reminders
from edbot.service.names import shortened
from edbot.service.nights import schedule
from edbot.service.standings import periods
from edbot.store.models.people import Chat
from edbot.writer.transaction import Tx

TOWNS = Path(__file__).parents[1] / "data" / "towns.txt"
REGIONS = TOWNS.with_name("regions.txt")

_MOST_WORDS = 8


class Found(NamedTuple):
    zones: tuple[str, ...] = ()
    """Several if the name does not say which, the most populous first."""
    is_unmistakable: bool = False
    """False for a name that may as well be small talk, like Nice."""


class _Region(NamedTuple):
    """The part of a country or state that is in one zone."""

    zone: str
    towns: str
    """With a space on both sides of each."""


def plain(name: str) -> str:
    """Without case, accents, spaces or punctuation, and in Latin letters."""
    return re.sub("[^a-z]", "", re.sub(r"^st[. _]", "saint", anyascii(name).lower().strip()))


def locate(typed: str) -> Found:
    """A name alone, or a town with its state or country on either side of it."""
    name = plain(typed)
    if "," not in typed and name in _towns():
        return _towns()[name]
    if len(name) > 2 and name in _regions():
        return Found(one_per_clock(part.zone for part in _regions()[name]))
    readings = list(_towns_in_regions(re.findall(r"[^\s,;/()]+", typed)[:_MOST_WORDS]))
    for town, region in readings:
        if zones := _zones_of_town(town, region):
            return Found(zones, is_unmistakable=True)
    for _, region in readings:
        if len(region) > 2:  # a village is on its country's clock, but "oh no" is not in Norway
            return Found(one_per_clock(part.zone for part in _regions()[region]))
    return Found()


def spelled_like(typed: str) -> tuple[str, ...]:
    """The zones of the place that this is a slip of the finger away from."""
    name = plain(typed)
    alike = [place for place in _towns() if place[:1] == name[:1]] if len(name) > 4 else []
    nearest = get_close_matches(name, alike, 1, 0.85)
    return _towns()[nearest[0]].zones if nearest else ()


def one_per_clock(zones: Iterable[str]) -> tuple[str, ...]:
    """Without those whose clocks agree all year with an earlier one's."""
    first: dict[object, str] = {}
    for zone in zones:
        first.setdefault(clock_of(zone), zone)
    return tuple(first.values())


def clock_of(zone: str) -> tuple[timedelta | None, ...]:
    """Its offsets in winter and summer."""
    return tuple(datetime(2026, month, 15, tzinfo=ZoneInfo(zone)).utcoffset() for month in (1, 7))


def _towns_in_regions(words: list[str]) -> Iterator[tuple[str, str]]:
    """Each way to read them so. Of "Portland, Maine, USA", the state comes first."""
    spans = [(start, end) for start in range(len(words)) for end in range(len(words), start, -1)]
    for start, end in sorted(spans, key=lambda span: span[0] == 0):
        before, region, after = (
            plain(" ".join(part)) for part in (words[:start], words[start:end], words[end:])
        )
        if region in _regions() and (not (before and after) or after in _regions()):
            yield before or after, region


def _zones_of_town(town: str, region: str) -> tuple[str, ...]:
    parts = _regions()[region]
    listed = [part.zone for part in parts if f" {town} " in part.towns]
    by_another_name = _towns().get(town, Found()).zones
    return one_per_clock(listed or [part.zone for part in parts if part.zone in by_another_name])


@cache
def _towns() -> dict[str, Found]:
    places: dict[str, Found] = {}
    for zone, names in _rows(TOWNS):
        for name in names.split():
            earlier = places.get(name.lower(), Found())
            places[name.lower()] = Found((*earlier.zones, zone), name.istitle())
    return places


@cache
def _regions() -> dict[str, list[_Region]]:
    regions = defaultdict(list)
    for zone, rest in _rows(REGIONS):
        names, _, towns = rest.partition(" ")
        part = _Region(zone, f" {towns} ")
        for name in names.split(","):
            regions[name].append(part)
    return dict(regions)


def _rows(path: Path) -> list[tuple[str, str]]:
    """Those of zones that this machine knows, which leaves out the comments too."""
    known = available_timezones()
    rows = (line.partition(" ") for line in path.read_text("ascii").splitlines())
    return [(zone, rest) for zone, _, rest in rows if zone in known]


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
    found = locate(typed)
    if not found.zones and "/" in typed:  # the wrong continent, as in Europe/Dubai
        return locate(typed.rpartition("/")[2])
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
    nearest = spelled_like(typed[:_LONGEST].rpartition("/")[2])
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
    name = plain(typed)
    named = (zone for zone in _iana().values() if not re.search("[0-9]|^Etc/", zone))
    ending = [zone for zone in named if plain(zone.rpartition("/")[2]) == name]
    return one_per_clock(sorted(ending, key=len, reverse=True))


def _at_offset(sign: str, hours: int, minutes: int) -> str | None:
    if minutes:
        return _PART_HOURS.get(f"{sign}{hours}:{minutes}")
    return _iana().get(f"etc/gmt{'-' if sign == '+' else '+'}{hours}") if hours else "UTC"


@cache
def _iana() -> dict[str, str]:
    # The last two are the host's own, and differ from one machine to the next.
    names = sorted(available_timezones() - {"localtime", "Factory"})
    return {name.lower().replace("_", ""): name for name in names}
