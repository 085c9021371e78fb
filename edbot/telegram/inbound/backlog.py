"""After downtime, nobody is still waiting for yesterday's look-up, and a tap waits behind it."""

import time

from edbot.telegram.inbound.texts import read_text
from edbot.telegram.inbound.updates import Incoming

_STALE_AFTER = 15 * 60
_JUST_BACK = 10 * 60
"""Only so long after a break, or a host whose clock is wrong would never get an answer."""

LOOK_UPS = frozenset({
    "champions", "chart", "export", "help", "history", "leaderboard", "privacy", "rules", "score",
    "stats",
})  # fmt: skip
"""Commands that change nothing. Any other is carried out, however late."""
LOOK_UPS_WHEN_BARE = frozenset({"remind", "settings"})


def is_stale_look_up(incoming: Incoming, username: str, up_for: float) -> bool:
    message = incoming.update.message
    if message is None or up_for > _JUST_BACK:
        return False
    is_stale = time.time() - message.date.timestamp() > _STALE_AFTER
    text = read_text(message, username) if is_stale else None
    if text is None:
        return False
    return text.command in LOOK_UPS or (text.command in LOOK_UPS_WHEN_BARE and not text.words)
