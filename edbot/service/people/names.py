"""Players' names, which enter a text only as it leaves.

Until then a text holds a `mention`. So stored texts hold no names to erase, a renamed player is
never shown under an old name, and both escaping and telling namesakes apart happen in one place.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

from edbot.language.i18n import Translator, translatable
from edbot.language.ink import from_first_ink, inked
from edbot.rules.options import Level
from edbot.store.models.people import Player
from edbot.writer.lookups import PLAYER
from edbot.writer.transaction import Need, Tx

NAME_WIDTH = 24

Dress = Callable[[str], str]
Names = Mapping[int, str | None]
"""By player, as stored."""

_MENTION = re.compile(r"\ue000([0-9]+):([0-9]+)\ue001( №\1\b)?")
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


def numbered(player_id: int) -> str:
    """A mention that shows the player's number, namesake or not."""
    return f"{mention(player_id)} №{player_id}"


def mentioned(*texts: str) -> list[Need]:
    return [(PLAYER, int(found[0])) for text in texts for found in _MENTION.findall(text)]


def fill(tx: Tx, t: Translator, text: str, dress: Dress = str, among: Names | None = None) -> str:
    """The text with names in place of mentions. `dress` makes a name safe for the channel.

    Whoever looks like another player in the text, or like one of `among`, also gets their number.
    """
    if "\ue000" not in text:
        return text
    needs = mentioned(text)
    tx.fetch_all(needs)
    around = {**(among or {}), **names_of(tx.find(*need) for need in needs)}
    alike: dict[int, set[int]] = {}

    def name(found: re.Match[str]) -> str:
        number, width = int(found[1]), int(found[2])
        if width not in alike:
            alike[width] = look_alike(around, width, dress)
        shown = _fitted(display_name(t, tx.find(PLAYER, number)), width, dress)
        if not shown:  # the channel can show none of it
            return dress(_nameless(t, number))
        return f"{shown} №{number}" if found[3] or number in alike[width] else shown

    return _MENTION.sub(name, text)


def names_of(players: Iterable[Player | None]) -> Names:
    return {player.id: player.name for player in players if player and not player.computer}


def look_alike(names: Names, width: int = NAME_WIDTH, dress: Dress = str) -> set[int]:
    """Those whom a reader could not tell from another. The nameless have their number already."""
    if len(names) < 2:  # as in most toasts
        return set()
    looks = {player: name and _look(name, width, dress) for player, name in names.items()}
    bearers = Counter(looks.values())
    return {player for player, look in looks.items() if look != "" and bearers[look] > 1}


def display_name(t: Translator, player: Player | None) -> str:
    if player and player.computer:
        return computer_name(t, player.computer)
    if player is None or player.name is None:
        return t("Former player")
    return from_first_ink(player.name) or _nameless(t, player.id)


def computer_name(t: Translator, level: Level) -> str:
    return "🤖 " + t(_COMPUTERS[level])


def shortened(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 1].rstrip() + "…"


def _nameless(t: Translator, number: int) -> str:
    return t("Player {number}", number=number)


@lru_cache(maxsize=4096)
def _look(name: str, width: int, dress: Dress) -> str:
    shown = dress(shortened(from_first_ink(name), width))
    return unicodedata.normalize("NFC", inked(shown)).casefold()


@lru_cache(maxsize=4096)
def _fitted(name: str, width: int, dress: Dress) -> str:
    name = dress(shortened(name, width))
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name):
        return f"\u2068{name}\u2069"  # or the score beside it would change sides
    return name
