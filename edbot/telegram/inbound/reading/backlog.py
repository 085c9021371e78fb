"""After downtime, nobody is still waiting for yesterday's look-up, and a tap waits behind it."""

import time
from typing import Any

from edbot.telegram.inbound.reading.texts import read_words
from edbot.telegram.responses import Json

_STALE_AFTER = 15 * 60
_JUST_BACK = 10 * 60
"""Only so long after a break, or a host whose clock is wrong would never get an answer."""

LOOK_UPS = frozenset({
    "board", "champions", "chart", "export", "help", "history", "leaderboard", "privacy", "rules",
    "badges", "score", "stats",
})  # fmt: skip
"""Commands that change nothing. Any other is carried out, however late."""
LOOK_UPS_WHEN_BARE = frozenset({"night", "remind", "settings"})


def is_stale(raw: Any, username: str, up_for: float) -> bool:
    """Judged from the JSON, since parsing a day's messages would itself take seconds."""
    if up_for > _JUST_BACK:
        return False
    try:
        message = raw.get("message")
        is_old = message is not None and time.time() - message["date"] > _STALE_AFTER
        return is_old and _changes_nothing(message, username)
    except (LookupError, TypeError, AttributeError, OverflowError):
        return False  # it will be reported as unreadable


def _changes_nothing(message: Json, username: str) -> bool:
    written = message.get("text") or message.get("caption")
    if not written:
        return False
    text = read_words(written, username)
    if text is None:
        return True
    if text.command:
        return text.command in LOOK_UPS or (text.command in LOOK_UPS_WHEN_BARE and not text.words)
    answers_a_bot = message.get("reply_to_message", {}).get("from", {}).get("is_bot")
    return message["chat"]["type"] != "private" and not answers_a_bot
