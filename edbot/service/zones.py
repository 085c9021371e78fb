"""Time zones, as people name them."""

import re
from difflib import get_close_matches
from functools import cache
from zoneinfo import available_timezones

from edbot.errors import Refusal
from edbot.service import daily
from edbot.service.names import shortened
from edbot.service.transaction import Tx
from edbot.store.models.people import Chat


def find_zone(typed: str) -> str | None:
    """The IANA name for a zone or its city, in any case and spacing."""
    return _zones().get(_plain(typed))


def require_zone(typed: str) -> str:
    if zone := find_zone(typed):
        return zone
    (nearest,) = get_close_matches(_plain(typed)[:40], _zones(), 1, 0)
    raise Refusal(
        "I don't know the time zone “{word}”. Did you mean {nearest}?",
        word=shortened(typed, 40),
        nearest=_zones()[nearest],
    )


def set_zone(tx: Tx, chat: Chat, zone: str) -> None:
    chat.time_zone = zone
    daily.set_reminder(tx, chat, chat.reminder_hour)


def _plain(name: str) -> str:
    return re.sub(r"[\s_]+", "", name.casefold())


@cache
def _zones() -> dict[str, str]:
    names = sorted(available_timezones())
    return {_plain(n.rpartition("/")[2]): n for n in names} | {_plain(n): n for n in names}
