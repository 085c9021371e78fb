"""Among whom a name must be told apart, and who is meant by one that is typed."""

import re

from sqlalchemy import select
from sqlalchemy.orm import Session

from edbot.errors import Refusal
from edbot.language.i18n import Translator
from edbot.language.ink import from_first_ink
from edbot.service.people.names import Names, display_name, names_of, numbered, shortened
from edbot.store.models.games import Run
from edbot.store.models.people import Player
from edbot.store.models.standings import Career
from edbot.writer.lookups import PLAYER
from edbot.writer.transaction import Need, Tx


def in_game(tx: Tx, run: Run) -> Names:
    """Those who are playing. Once their records are at hand (see `needs`) it costs no query."""
    players = _players(run)
    tx.fetch(PLAYER, players)
    return names_of(tx.find(PLAYER, player) for player in players)


def needs(run: Run) -> list[Need]:
    return [(PLAYER, player) for player in _players(run)]


def in_group(session: Session, chat_id: int) -> Names:
    """All who have played there."""
    played = select(Player.id, Player.name).join(Career).where(Career.chat_id == chat_id)
    return {id: name and from_first_ink(name) for id, name in session.execute(played)}


def called(session: Session, chat_id: int, typed: str) -> list[int]:
    """Those who have played in the group under that name; or else first name; or else number."""
    names = {id: (name or "").casefold().split() for id, name in in_group(session, chat_id).items()}

    def bearers(name: str) -> list[int]:
        words = name.casefold().split()
        in_full = [id for id in names if words and names[id] == words]
        return in_full or [id for id in names if names[id][: len(words)] == words]

    found = bearers(typed)
    if not found and (by_number := re.fullmatch(r"(?:(.*?)[№#] ?)?([0-9]{1,15})", typed.strip())):
        id = int(by_number[2])
        # The nameless are shown under words of ours, in whatever language.
        return [id] if id in names and (not names[id] or id in bearers(by_number[1] or "")) else []
    return found


def find(session: Session, t: Translator, chat_id: int, typed: str) -> int:
    """The one player who is `called` so."""
    found = called(session, chat_id, typed)
    if not found and typed.startswith("@"):
        raise Refusal("I keep no @usernames. Give their name, or reply to one of their messages.")
    if not found and typed.casefold() == display_name(t, None).casefold():
        found = [id for id, name in in_group(session, chat_id).items() if name is None]
    if not found:
        raise Refusal(
            "Nobody called “{name}” has played here. Reply to one of their messages instead.",
            name=shortened(typed, 40),
        )
    if len(found) > 1:
        raise Refusal(
            "That could be {names}. Give the number, or reply to one of their messages.",
            names=", ".join(numbered(id) for id in sorted(found)[:10]),
        )
    return found[0]


def _players(run: Run) -> list[int]:
    return list(run.play.tallies) if run.play else []
