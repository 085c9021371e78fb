"""Players' names, which enter a text only as it leaves.

Until then a text holds a `mention`. So stored texts hold no names to erase, a renamed player is
never shown under an old name, and both escaping and telling namesakes apart happen in one place.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache

from edbot.errors import Refusal
from edbot.language.i18n import Translator, translatable
from edbot.language.spelling import BLANKS, INVISIBLE_CATEGORIES, MAX_TYPED, normalized
from edbot.rules.options import Level
from edbot.store.models.people import Player
from edbot.writer.lookups import PLAYER
from edbot.writer.transaction import Need, Tx

NAME_WIDTH = 24

Dress = Callable[[str], str]
Pairs = tuple[tuple[int, str | None], ...]
"""Each player's id, and their name as stored."""

_MENTION = re.compile(r"\ue000([0-9]+):([0-9]+)\ue001( №\1\b)?")
# What a database rejects or a mention is made of, and what would reorder the text around it.
_UNSAFE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ue000\ue001\u202a-\u202e\u2066-\u2069]"
)
_SHOW_NOTHING_ALONE = INVISIBLE_CATEGORIES | {"Zs", "Zl", "Zp", "Mn", "Me"}
_COMPUTERS = {
    Level.EASY: translatable("CPU (easy)"),
    Level.MEDIUM: translatable("CPU (medium)"),
    Level.HARD: translatable("CPU (hard)"),
}


class Roster:
    """Players among whom a name must be told apart."""

    def __init__(self, names: Mapping[int, str | None]) -> None:
        self.names = names
        self._by_look: dict[tuple[int, Dress], dict[str | None, list[int]]] = {}

    def bearers(
        self, name: str | None, width: int = NAME_WIDTH, dress: Dress = str
    ) -> Sequence[int]:
        """Those whose names look like it. The nameless have their number already."""
        by_look = self._by_look.get((width, dress))
        if by_look is None:
            by_look = {}
            for player, own in self.names.items():
                by_look.setdefault(own and _look(own, width, dress), []).append(player)
            by_look.pop("", None)
            self._by_look[width, dress] = by_look
        return by_look.get(name and _look(name, width, dress), ())


def clean(text: str) -> str:
    """Anything that a person typed passes through here on its way in."""
    return _UNSAFE.sub("", text)


def require_short(text: str) -> None:
    """Normalising makes as many as 18 characters of one, so they are counted both ways."""
    if len(text) > MAX_TYPED or len(normalized(text)) > MAX_TYPED:
        raise Refusal("That is too long. I read up to {most} characters.", most=MAX_TYPED)


def _visible(text: str) -> str:
    """Only what can be seen of the text, with single spaces. For comparing, not for showing."""
    signs = BLANKS.sub("", " ".join(text.split()))
    seen = (sign for sign in signs if unicodedata.category(sign) not in INVISIBLE_CATEGORIES)
    return " ".join("".join(seen).split())


def from_first_visible(text: str) -> str:
    """Empty if nothing shows. A mark with no letter to sit on does not count."""
    for at, sign in enumerate(text):
        if unicodedata.category(sign) not in _SHOW_NOTHING_ALONE and not BLANKS.match(sign):
            return text[at:]
    return ""


def mention(player_id: int, width: int = NAME_WIDTH) -> str:
    """Stands for the player's name, cut to `width` characters."""
    return f"\ue000{player_id}:{width}\ue001"


def numbered(player_id: int) -> str:
    """A mention that shows the player's number, namesake or not."""
    return f"{mention(player_id)} №{player_id}"


def has_mention(text: str) -> bool:
    return "\ue000" in text


def mentioned(*texts: str) -> list[Need]:
    return [(PLAYER, int(found[0])) for text in texts for found in _MENTION.findall(text)]


def fill(tx: Tx, t: Translator, text: str, dress: Dress = str, among: Roster | None = None) -> str:
    """The text with names in place of mentions. `dress` makes a name safe for the channel.

    Whoever looks like another player in the text, or like one of `among`, also gets their number.
    """
    if not has_mention(text):
        return text
    numbers = [int(found[0]) for found in _MENTION.findall(text)]
    players = dict(zip(numbers, tx.find_all(PLAYER, numbers), strict=True))
    in_text = roster(pairs_of(players.values()))
    rosters = (in_text, among) if among else (in_text,)

    def name(found: re.Match[str]) -> str:
        number, width = int(found[1]), int(found[2])
        shown = _fitted(display_name(t, players[number]), width, dress, t.runs_from_the_right)
        if not shown:  # the channel can show none of it
            return dress(_nameless(t, number))
        if found[3] or (number in in_text.names and has_namesake(number, width)):
            return f"{shown} №{number}"
        return shown

    def has_namesake(number: int, width: int) -> bool:
        own = in_text.names[number]
        return any(other != number for r in rosters for other in r.bearers(own, width, dress))

    return _MENTION.sub(name, text)


def pairs_of(players: Iterable[Player | None]) -> Pairs:
    return tuple([(player.id, player.name) for player in players if player and not player.computer])


@lru_cache(maxsize=1024)
def roster(pairs: Pairs) -> Roster:
    """The same few are named again with every toast and board of their game."""
    return Roster(dict(pairs))


def look_alike(among: Roster) -> set[int]:
    """Those whom a reader could not tell from another."""
    return {player for player, name in among.names.items() if len(among.bearers(name)) > 1}


def display_name(t: Translator, player: Player | None) -> str:
    if player and player.computer:
        return computer_name(t, player.computer)
    if player is None or player.name is None:
        return t("Former player")
    return from_first_visible(player.name) or _nameless(t, player.id)


def computer_name(t: Translator, level: Level) -> str:
    return "🤖 " + t(_COMPUTERS[level])


def shortened(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 1].rstrip() + "…"


def _nameless(t: Translator, number: int) -> str:
    return t("Player {number}", number=number)


@lru_cache(maxsize=4096)
def _look(name: str, width: int, dress: Dress) -> str:
    shown = dress(shortened(from_first_visible(name), width))
    return unicodedata.normalize("NFC", _visible(shown)).casefold()


@lru_cache(maxsize=4096)
def _fitted(name: str, width: int, dress: Dress, apart: bool) -> str:
    name = dress(shortened(name, width))
    if name and (apart or any(unicodedata.bidirectional(sign) in ("R", "AL") for sign in name)):
        return f"\u2068{name}\u2069"  # or the score beside it would change sides
    return name
