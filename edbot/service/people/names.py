"""Players' names, which enter a text only as it leaves.

Until then a text holds a `mention`. So stored texts hold no names to erase, a renamed player is
never shown under an old name, and escaping happens in one place.
"""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache

from edbot.language.i18n import Translator, translatable
from edbot.rules.options import Level
from edbot.store.models.people import Player
from edbot.writer.lookups import PLAYER
from edbot.writer.transaction import Need, Tx

NAME_WIDTH = 24

_MENTION = re.compile("\ue000([0-9]+):([0-9]+)\ue001")
# What a database rejects or a mention is made of, and what would reorder the text around it.
_UNSAFE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ue000\ue001\u202a-\u202e\u2066-\u2069]"
)
_COMPUTERS = {
    Level.EASY: translatable("CPU (easy)"),
    Level.MEDIUM: translatable("CPU (medium)"),
    Level.HARD: translatable("CPU (hard)"),
}


def clean(text: str) -> str:
    """Anything that a person typed passes through here on its way in."""
    return _UNSAFE.sub("", text)


def mention(player_id: int, width: int = NAME_WIDTH) -> str:
    """Stands for the player's name, cut to `width` characters."""
    return f"\ue000{player_id}:{width}\ue001"


def mentioned(*texts: str) -> list[Need]:
    return [(PLAYER, int(found[0])) for text in texts for found in _MENTION.findall(text)]


def fill(tx: Tx, t: Translator, text: str, dress: Callable[[str], str] = str) -> str:
    """The text with names in place of mentions. `dress` makes a name safe for the channel."""

    def name(found: re.Match[str]) -> str:
        player = tx.find(PLAYER, int(found[1]))
        return dress(_fitted(display_name(t, player), int(found[2])))

    if "\ue000" not in text:
        return text
    tx.fetch_all(mentioned(text))
    return _MENTION.sub(name, text)


def display_name(t: Translator, player: Player | None) -> str:
    if player and player.computer:
        return computer_name(t, player.computer)
    if player is None or player.name is None:
        return t("Former player")
    return player.name or t("Player {number}", number=player.id)


def computer_name(t: Translator, level: Level) -> str:
    return "🤖 " + t(_COMPUTERS[level])


def shortened(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 1].rstrip() + "…"


@lru_cache(maxsize=4096)
def _fitted(name: str, width: int) -> str:
    name = shortened(name, width)
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name):
        return f"\u2068{name}\u2069"  # or the score beside it would change sides
    return name
