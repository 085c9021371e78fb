"""Players' names, which enter a text only as it leaves.

Until then a text holds a `mention`. So stored texts hold no names to erase, and one place escapes
names, tells namesakes apart, and gives a group the name that it last saw, or none if it is hidden.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import islice

from sqlalchemy import JSON, Connection, Text, bindparam, case, cast, func, select
from sqlalchemy.orm import Session

from edbot.errors import Refusal
from edbot.language.i18n import Translator
from edbot.language.phrases import COMPUTER_NAMES
from edbot.language.spelling import BLANKS, INVISIBLE_CATEGORIES, MAX_TYPED, folded, normalized
from edbot.rules.options import Level
from edbot.service import directory
from edbot.store.models.games import CROWD, Run
from edbot.store.models.people import Measure, Player
from edbot.store.models.standings import Career
from edbot.writer.transaction import PLAYER, Fact, Need, Tx

NAME_WIDTH = 24

Dress = Callable[[str], str]
Pairs = tuple[tuple[int, str | None], ...]
"""Each player's id, and their name as stored."""

_MENTION = re.compile(r"\ue000([0-9]+):([0-9]+)(?::([0-9]+))?\ue001( №\1\b)?")
# What a database rejects or a mention is made of, and what would reorder the text around it.
_UNSAFE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ue000\ue001\u202a-\u202e\u2066-\u2069]"
)
_SHOW_NOTHING_ALONE = INVISIBLE_CATEGORIES | {"Zs", "Zl", "Zp", "Mn", "Me"}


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
    if not signs.isprintable():
        signs = "".join(s for s in signs if unicodedata.category(s) not in INVISIBLE_CATEGORIES)
    return " ".join(signs.split())


@lru_cache(maxsize=4096)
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


def of_group(text: str, chat_id: int | None) -> str:
    """A text about that group, whose names stay the group's wherever it is sent."""
    return text.replace("\ue001", f":{chat_id}\ue001") if chat_id else text


def has_mention(text: str) -> bool:
    return "\ue000" in text


def mentioned(*texts: str) -> list[Need]:
    return [(PLAYER, int(found[0])) for text in texts for found in _MENTION.findall(text)]


def fill(
    tx: Tx,
    t: Translator,
    text: str,
    dress: Dress = str,
    among: Roster | None = None,
    chat_id: int | None = None,
) -> str:
    """The text with that chat's names in place of mentions. `dress` makes one safe for the channel.

    Whoever looks like another player in the text, or like one of `among`, also gets their number.
    """
    if not has_mention(text):
        return text
    groups = {
        int(id): int(group) if group else chat_id for id, _, group, _ in _MENTION.findall(text)
    }
    players = dict(zip(groups, tx.find_all(PLAYER, groups), strict=True))
    people = {
        id: name_in(one, groups[id]) for id, one in players.items() if one and not one.computer
    }
    in_text = Roster(people)
    is_covered = among is not None and people.items() <= among.names.items()

    def name(found: re.Match[str]) -> str:
        id, width, group, is_numbered = found.groups()
        number, width, group = int(id), int(width), int(group) if group else chat_id
        own = people.get(number) if group == groups[number] else None
        own = (own and from_first_visible(own)) or display_name(t, players[number], group)
        shown = _fitted(own, width, dress, t.runs_from_the_right)
        if not shown:  # the channel can show none of it
            return dress(nameless(t, number))
        return f"{shown} №{number}" if is_numbered or has_namesake(number, width) else shown

    def has_namesake(number: int, width: int) -> bool:
        own = people.get(number)
        others = among.bearers(own, width, dress) if among else ()
        if len(others) > (number in others):
            return True
        return not is_covered and len(in_text.bearers(own, width, dress)) > 1

    return _MENTION.sub(name, text)


def name_in(player: Player, chat_id: int | None) -> str | None:
    """Empty if that group has hidden it."""
    name, older = player.name, player.group_names
    if name is not None and player.is_under(Measure.HIDDEN, chat_id):
        return ""
    return older.get(str(chat_id), name) if older else name


def pairs_of(players: Iterable[Player | None], chat_id: int | None) -> Pairs:
    return tuple([(one.id, name_in(one, chat_id)) for one in players if one and not one.computer])


@lru_cache(maxsize=1024)
def roster(pairs: Pairs) -> Roster:
    """The same few are named again with every toast and board of their game."""
    return Roster(dict(pairs))


def look_alike(among: Roster) -> set[int]:
    """Those whom a reader could not tell from another."""
    return {player for player, name in among.names.items() if len(among.bearers(name)) > 1}


def display_name(t: Translator, player: Player | None, chat_id: int | None = None) -> str:
    if player and player.computer:
        return computer_name(t, player.computer)
    if player is None or player.name is None:
        return t("Former player")
    return from_first_visible(name_in(player, chat_id) or "") or nameless(t, player.id)


def computer_name(t: Translator, level: Level) -> str:
    return "🤖 " + t(COMPUTER_NAMES[level])


def shortened(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 1].rstrip() + "…"


def nameless(t: Translator, number: int) -> str:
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


_BETWEEN = "\ue000"
"""No stored name holds it."""
_ID = cast(Player.id, Text)
_KEY = bindparam("key", type_=JSON.JSONStrIndexType())
_SEEN = func.coalesce(Player.group_names[_KEY].as_string(), Player.name)
_MEASURES = Player.measures[_KEY].as_string()
_SHOWN = case(
    (Player.name.is_not(None) & _MEASURES.contains(Measure.HIDDEN.value), ""), else_=_SEEN
)
_PLAYED_THERE = (
    select(func.aggregate_strings(func.coalesce(_ID + " " + _SHOWN, _ID), _BETWEEN))
    .join_from(Player, Career)
    .where(Career.chat_id == bindparam("chat"))
)


def in_game(tx: Tx, run: Run, chat_id: int | None) -> Roster:
    """Those who are playing. A crowd's toasts share one reading of them."""

    def read() -> Roster:
        return roster(pairs_of(tx.find_all(PLAYER, run.play.tallies if run.play else ()), chat_id))

    return tx.until_changed((in_game, run.id, chat_id), read)


def needed_for(run: Run) -> list[Need]:
    """Worth fetching along with those of other games. A crowd gets a query of its own."""
    return [(PLAYER, player) for player in islice(run.play.tallies, CROWD)] if run.play else []


def in_group(session: Session | Connection, chat_id: int) -> Roster:
    """All who have played there. They come as one text, which is read only when it has changed."""
    return _read_roster(session.scalar(_PLAYED_THERE, {"chat": chat_id, "key": str(chat_id)}))


GROUP = Fact(in_group, lapses_with=("players", "revisions"))
"""The same, kept by the writer. A recount ends by updating its revision."""


def everyone(session: Session, chat_id: int) -> dict[int, str | None]:
    """Whom an admin can mean, the newest first, with hidden names too."""
    met = select(directory.MET.c.player_id).where(directory.MET.c.chat_id == chat_id)
    measured = select(Player.id).where(Player.measures.is_not(None), _MEASURES.is_not(None))
    people = select(Player.id, _SEEN).where(
        Player.id.in_(met.union_all(measured)), Player.computer.is_(None)
    )
    found = session.execute(people.order_by(Player.id.desc()), {"key": str(chat_id)})
    return {id: name and from_first_visible(name) for id, name in found}


@lru_cache(maxsize=16)  # each newcomer leaves an old copy here, and a big group's is a megabyte
def _read_roster(listed: str | None) -> Roster:
    entries = (entry.partition(" ") for entry in listed.split(_BETWEEN)) if listed else ()
    return Roster(
        {int(id): from_first_visible(name) if named else None for id, named, name in entries}
    )


def called(names: Mapping[int, str | None], typed: str) -> list[int]:
    """Those of that name; or else first name; or else number."""

    def bearers(among: Mapping[int, str | None], name: str) -> list[int]:
        """Accents, and the dot of the Turkish i, count only if some name has them as typed."""
        return _bearers(among, name, str.casefold) or _bearers(among, name, _loosely)

    found = bearers(names, typed)
    if not found and (by_number := re.fullmatch(r"(?:(.*?)[№#] ?)?([0-9]{1,15})", typed.strip())):
        id = int(by_number[2])
        # The nameless are shown under words of ours, in whatever language.
        if id in names and (not names[id] or bearers({id: names[id]}, by_number[1] or "")):
            return [id]
    return found


def _bearers(played: Mapping[int, str | None], typed: str, fold: Callable[[str], str]) -> list[int]:
    words = fold(typed).split()
    names = {id: fold(name or "").split() for id, name in played.items()}
    in_full = [id for id in names if words and names[id] == words]
    return in_full or [id for id in names if names[id][: len(words)] == words]


def _loosely(name: str) -> str:
    return folded(normalized(name)) or name


def find_player(t: Translator, names: Mapping[int, str | None], typed: str) -> int:
    """The one player who is `called` so."""
    found = [id for id in names if nameless(t, id).casefold() == typed.casefold()]
    found = sorted({*found, *called(names, typed)})
    if not found and typed.startswith("@"):
        raise Refusal("I keep no usernames. Give their name, or reply to one of their messages.")
    if not found and typed.casefold() == display_name(t, None).casefold():
        found = [id for id, name in names.items() if name is None]
    if not found:
        raise Refusal(
            "Nobody called “{name}” has played here. Reply to one of their messages instead.",
            name=shortened(typed, 40),
        )
    if len(found) > 1:
        raise Refusal(
            "That could be {names}. Give the number, or reply to one of their messages.",
            names=t.listed(numbered(id) for id in sorted(found)[:10]),
        )
    return found[0]
