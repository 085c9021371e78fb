"""Which time zones a town, a state or a country is in. scripts/places.py writes the lists."""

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

PLACES = Path(__file__).parents[2] / "data" / "places.txt"
REGIONS = PLACES.with_name("regions.txt")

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
    if "," not in typed and name in _places():
        return _places()[name]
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
    alike = [place for place in _places() if place[:1] == name[:1]] if len(name) > 4 else []
    nearest = get_close_matches(name, alike, 1, 0.85)
    return _places()[nearest[0]].zones if nearest else ()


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
    by_another_name = _places().get(town, Found()).zones
    return one_per_clock(listed or [part.zone for part in parts if part.zone in by_another_name])


@cache
def _places() -> dict[str, Found]:
    places: dict[str, Found] = {}
    for zone, names in _rows(PLACES):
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
