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
    session: Session, text: str, players: Collection[int], width: int = NAME_WIDTH
) -> str:
    """The text with each player's own number after any name that two of `players` share."""
    people = select(Player.id, Player.name).where(Player.id.in_(players), Player.computer.is_(None))
    shown = {id: name and shortened(name, width).casefold() for id, name in session.execute(people)}
    bearers = Counter(shown.values())
    for player, name in shown.items():
        if name != "" and bearers[name] > 1:  # the nameless are shown by number already
            text = text.replace(mention(player, width), _numbered(player, width))
    return text


def find(session: Session, chat_id: int, typed: str) -> int:
    """Who has played in the group under that name, first name or number."""
    played = select(Player.id, Player.name).join(Career).where(Career.chat_id == chat_id)
    names = {id: (name or "").casefold().split() for id, name in session.execute(played)}
    number = re.search(r"(?:^|[№#])\s*([0-9]{1,15})$", typed.strip())
    if number and int(number[1]) in names:
        return int(number[1])
    words = typed.casefold().split()
    found = [id for id in names if names[id] == words] or [
        id for id in names if names[id][: len(words)] == words
    ]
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
