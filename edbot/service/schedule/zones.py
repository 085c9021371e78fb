"""Time zones, as people name them."""

import re
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from zoneinfo import available_timezones

from anyascii import anyascii
from babel import Locale
from babel.core import get_global

from edbot.errors import Refusal
from edbot.language.i18n import languages
from edbot.service.people.names import shortened
from edbot.service.play import daily
from edbot.service.standings import periods
from edbot.store.models.people import Chat
from edbot.writer.transaction import Tx

PLACES = Path(__file__).parents[2] / "data" / "places.txt"
"""Written by scripts/places.py."""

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
    "Europe/Berlin": "cest",
    "America/New_York": "est edt eastern easterntime nyc",
    "America/Chicago": "cst cdt centraltime",
    "America/Denver": "mdt mountaintime",
    "America/Los_Angeles": "pst pdt pacific pacifictime",
    "Europe/London": "uk england scotland wales",
    "Europe/Madrid": "spain",
    "Europe/Lisbon": "portugal",
    "Asia/Makassar": "bali",
}


def find_zone(typed: str) -> str | None:
    """The IANA name for a zone, a city, a country or an offset from UTC, however it is typed."""
    squeezed = "".join(anyascii(typed[:100]).lower().split())
    if offset := _OFFSET.fullmatch(squeezed):
        return _at_offset(offset[1], int(offset[2]), int(offset[3] or 0))
    if zone := _iana().get(squeezed.replace("_", "")) if "/" in squeezed else None:
        return zone
    if re.search("[0-9]", squeezed):
        return _iana().get(squeezed)
    if "," in typed:  # "Paris, Texas" must not become Paris; "Odense, Denmark" is plain enough
        town, *regions = (plain(part) for part in typed[:100].split(","))
        zone = _places().get(town)
        return zone if zone and all(_lies_in(zone, region) for region in regions) else None
    return _places().get(plain(typed[:100].rpartition("/")[2]))


def require_zone(typed: str) -> str:
    if zone := find_zone(typed):
        return zone
    word, key = shortened(typed, 40), plain(typed[:100].rpartition("/")[2].partition(",")[0])
    alike = [place for place in _places() if place[:1] == key[:1]]
    if not re.search("[0-9]", typed) and (nearest := get_close_matches(key, alike, 1, 0.8)):
        raise Refusal(
            "I don't know the time zone “{word}”. Did you mean {nearest}?",
            word=word,
            nearest=_places()[nearest[0]],
        )
    raise Refusal(
        "I don't know the time zone “{word}”. Try the nearest big city, "
        "a name like Europe/Copenhagen, or an offset like UTC+2.",
        word=word,
    )


def set_zone(tx: Tx, chat: Chat, zone: str) -> None:
    chat.time_zone = zone
    periods.follow_zone(tx, chat)
    daily.set_reminder(tx, chat, chat.reminder_hour)


def label(zone: str) -> str:
    """For showing. IANA's names for fixed offsets have their sign the wrong way round."""
    fixed = re.fullmatch(r"Etc/GMT([+-][0-9]+)", zone)
    return f"UTC{-int(fixed[1]):+}" if fixed else zone


def plain(name: str) -> str:
    """Without case, accents, spaces or punctuation, and in Latin letters."""
    return re.sub("[^a-z]", "", re.sub(r"^st[. _]", "saint", anyascii(name).lower().strip()))


def _lies_in(zone: str, region: str) -> bool:
    code = get_global("zone_territories").get(get_global("zone_aliases").get(zone, zone), "")
    names = [Locale.parse(language).territories.get(code, "") for language in languages()]
    names += [code, "USA"] if code == "US" else [code]
    return _places().get(region) == zone or region in map(plain, names)


def _at_offset(sign: str, hours: int, minutes: int) -> str | None:
    if minutes:
        return _PART_HOURS.get(f"{sign}{hours}:{minutes}")
    return _iana().get(f"etc/gmt{'-' if sign == '+' else '+'}{hours}") if hours else "UTC"


@cache
def _iana() -> dict[str, str]:
    # The last two are the host's own, and differ from one machine to the next.
    names = sorted(available_timezones() - {"localtime", "Factory"})
    return {name.lower().replace("_", ""): name for name in names}


@cache
def _places() -> dict[str, str]:
    """A zone's own city outranks a town of that name, and the nicknames outrank both."""
    rows = [line.split() for line in PLACES.read_text("ascii").splitlines() if line[0] != "#"]
    zones = set(_iana().values())
    places = {place: zone for zone, *names in rows if zone in zones for place in names}
    # Where two zones end alike, the shorter name is an old alias.
    for zone in sorted(zones, key=lambda zone: (len(zone), zone)):
        if not re.search("[0-9]|^Etc/", zone):
            places.setdefault(plain(zone.rpartition("/")[2]), zone)
    return places | {name: zone for zone, names in _NICKNAMES.items() for name in names.split()}
