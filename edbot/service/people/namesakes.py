"""Telling apart players who are shown under one name."""

import re
from collections import Counter
from collections.abc import Collection

from sqlalchemy import select
from sqlalchemy.orm import Session

from edbot.errors import Refusal
from edbot.language.i18n import Translator
from edbot.service.people.names import NAME_WIDTH, display_name, mention, shortened
from edbot.store.models.people import Player
from edbot.store.models.standings import Career


def told_apart(
    session: Session,
    text: str,
    chat_id: int | None,
    players: Collection[int] = (),
    width: int = NAME_WIDTH,
) -> str:
    """The text with each player's own number after any name that is `shared`."""
    for player in shared(session, chat_id, players, width):
        text = text.replace(mention(player, width), _numbered(player, width))
    return text


def shared(
    session: Session, chat_id: int | None, players: Collection[int] = (), width: int = NAME_WIDTH
) -> list[int]:
    """Those who look alike at that width, among `players` and all who have played in the group."""
    listed = session.scalars(select(Player).where(Player.id.in_(players))) if players else ()
    names = {player.id: player.name for player in listed if not player.computer}
    if chat_id is not None:
        names |= _players_of(session, chat_id)
    shown = {id: name and shortened(name, width).casefold() for id, name in names.items()}
    bearers = Counter(shown.values())
    # The nameless are shown by their number already.
    return [player for player, name in shown.items() if name != "" and bearers[name] > 1]


def called(session: Session, chat_id: int, typed: str) -> list[int]:
    """Those who have played in the group under that name; or else first name; or else number."""
    names = {
        id: (name or "").casefold().split() for id, name in _players_of(session, chat_id).items()
    }

    def bearers(name: str) -> list[int]:
        words = name.casefold().split()
        in_full = [id for id in names if words and names[id] == words]
        return in_full or [id for id in names if names[id][: len(words)] == words]

    found = bearers(typed)
    if not found and (numbered := re.fullmatch(r"(?:(.*?)[№#] ?)?([0-9]{1,15})", typed.strip())):
        id = int(numbered[2])
        # The nameless are shown under words of ours, in whatever language.
        return [id] if id in names and (not names[id] or id in bearers(numbered[1] or "")) else []
    return found


def find(session: Session, t: Translator, chat_id: int, typed: str) -> int:
    """The one player who is `called` so."""
    found = called(session, chat_id, typed)
    if not found and typed.startswith("@"):
        raise Refusal("I keep no @usernames. Give their name, or reply to one of their messages.")
    if not found and typed.casefold() == display_name(t, None).casefold():
        found = [id for id, name in _players_of(session, chat_id).items() if name is None]
    if not found:
        raise Refusal(
            "Nobody called “{name}” has played here. Reply to one of their messages instead.",
            name=shortened(typed, 40),
        )
    if len(found) > 1:
        raise Refusal(
            "That could be {names}. Give the number, or reply to one of their messages.",
            names=", ".join(_numbered(id) for id in sorted(found)[:10]),
        )
    return found[0]


def _numbered(player_id: int, width: int = NAME_WIDTH) -> str:
    return f"{mention(player_id, width)} №{player_id}"


def _players_of(session: Session, chat_id: int) -> dict[int, str | None]:
    played = select(Player.id, Player.name).join(Career).where(Career.chat_id == chat_id)
    return dict(session.execute(played).all())
