"""Among whom a name must be told apart, and who is meant by one that is typed."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache

from sqlalchemy import Text, bindparam, cast, func, select
from sqlalchemy.orm import Session

from edbot.errors import Refusal
from edbot.language.i18n import Translator
from edbot.language.spelling import folded, normalized
from edbot.service.people.names import (
    Roster,
    display_name,
    from_first_visible,
    numbered,
    pairs_of,
    roster,
    shortened,
)
from edbot.store.models.games import Run
from edbot.store.models.people import Player
from edbot.store.models.standings import Career
from edbot.writer.lookups import PLAYER
from edbot.writer.transaction import Need, Tx

_BETWEEN = "\ue000"
"""No stored name holds it."""
_ID = cast(Player.id, Text)
_PLAYED_THERE = (
    select(func.aggregate_strings(func.coalesce(_ID + " " + Player.name, _ID), _BETWEEN))
    .join_from(Player, Career)
    .where(Career.chat_id == bindparam("chat"))
)


def in_game(tx: Tx, run: Run) -> Roster:
    """Those who are playing. Once their records are at hand (see `needs`) it costs no query."""
    return roster(pairs_of(tx.find_all(PLAYER, run.play.tallies if run.play else ())))


def needs(run: Run) -> list[Need]:
    return [(PLAYER, player) for player in run.play.tallies] if run.play else []


def in_group(session: Session, chat_id: int) -> Roster:
    """All who have played there. They come as one text, which is read only when it has changed."""
    return _read(session.scalar(_PLAYED_THERE, {"chat": chat_id}))


@lru_cache(maxsize=128)
def _read(listed: str | None) -> Roster:
    entries = (entry.partition(" ") for entry in listed.split(_BETWEEN)) if listed else ()
    return Roster(
        {int(id): from_first_visible(name) if named else None for id, named, name in entries}
    )


def called(session: Session, chat_id: int, typed: str) -> list[int]:
    """Those who have played in the group under that name; or else first name; or else number."""
    names = in_group(session, chat_id).names

    def bearers(name: str) -> list[int]:
        """Accents, and the dot of the Turkish i, count only if some name has them as typed."""
        return _bearers(names, name, str.casefold) or _bearers(names, name, _loosely)

    found = bearers(typed)
    if not found and (by_number := re.fullmatch(r"(?:(.*?)[№#] ?)?([0-9]{1,15})", typed.strip())):
        id = int(by_number[2])
        # The nameless are shown under words of ours, in whatever language.
        return [id] if id in names and (not names[id] or id in bearers(by_number[1] or "")) else []
    return found


def _bearers(played: Mapping[int, str | None], typed: str, fold: Callable[[str], str]) -> list[int]:
    words = fold(typed).split()
    names = {id: fold(name or "").split() for id, name in played.items()}
    in_full = [id for id in names if words and names[id] == words]
    return in_full or [id for id in names if names[id][: len(words)] == words]


def _loosely(name: str) -> str:
    return folded(normalized(name)) or name


def find(session: Session, t: Translator, chat_id: int, typed: str) -> int:
    """The one player who is `called` so."""
    found = called(session, chat_id, typed)
    if not found and typed.startswith("@"):
        raise Refusal("I keep no usernames. Give their name, or reply to one of their messages.")
    if not found and typed.casefold() == display_name(t, None).casefold():
        found = [id for id, name in in_group(session, chat_id).names.items() if name is None]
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
