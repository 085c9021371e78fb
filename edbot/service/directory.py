"""Who asks, who plays where, and in which language."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import select

from edbot.language.i18n import Translator, translator
from edbot.rules.options import Level
from edbot.store.models.games import Game
from edbot.store.models.people import Chat, Member, Player
from edbot.writer.transaction import CHAT, PLAYER, Tx


class Asker(NamedTuple):
    """Who wants something done."""

    player_id: int | None
    """None for someone who writes anonymously."""
    is_admin: Callable[[], bool]
    """May cost a call to the channel, so ask it last, and before changing anything."""

    def runs(self, game: Game) -> bool:
        return (self.player_id is not None and self.player_id == game.host_id) or self.is_admin()


def computer_player(tx: Tx, level: Level) -> Player:
    known = tx.session.scalar(select(Player).where(Player.computer == level))
    return known or tx.insert(Player(computer=level))


def language_of(chat: Chat) -> Translator:
    return translator(chat.language or chat.app_language)


def note_member(tx: Tx, chat_id: int, player_id: int) -> None:
    tx.session.put(Member, (chat_id, player_id), {"chat_id": chat_id, "player_id": player_id})


def private_chat(tx: Tx, player_id: int) -> Chat | None:
    chat_id = tx.get(PLAYER, player_id).chat_id
    return None if chat_id is None else tx.get(CHAT, chat_id)
