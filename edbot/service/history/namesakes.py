"""Telling apart players who are shown under one name."""

import re
from collections import Counter
from collections.abc import Collection

from sqlalchemy import select
from sqlalchemy.orm import Session

from edbot.errors import Refusal
from edbot.service.names import NAME_WIDTH, mention, shortened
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


def find(session: Session, chat_id: int, typed: str) -> int:
    """Who has played in the group under that name, first name or number."""
    numbered = re.fullmatch(r"(?:(.*?)[№#] ?)?([0-9]{1,15})", typed.strip())
    words = ((numbered[1] or "") if numbered else typed).casefold().split()
    names = {
        id: (name or "").casefold().split()
        for id, name in _players_of(session, chat_id).items()
        if not numbered or id == int(numbered[2])
    }
    in_full = [id for id in names if names[id] == words]
    found = in_full or [id for id in names if names[id][: len(words)] == words]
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
