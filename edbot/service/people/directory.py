"""Finding players and chats by their Telegram ids, and noting who plays where."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import select

from edbot.language.i18n import Translator, translator
from edbot.rules.options import Level
from edbot.store.models.games import Game
from edbot.store.models.people import Chat, Member, Player
from edbot.writer.lookups import (
    CHAT,
    CHAT_BY_FORMER_ID,
    CHAT_BY_TELEGRAM_ID,
    PLAYER,
    PLAYER_BY_TELEGRAM_ID,
)
from edbot.writer.transaction import Tx


class Asker(NamedTuple):
    """Who wants something done."""

    player_id: int | None
    """None for someone who writes anonymously."""
    is_admin: Callable[[], bool]
    """Costs a call to Telegram, so ask it last, and before changing anything."""

    def runs(self, game: Game) -> bool:
        return (self.player_id is not None and self.player_id == game.host_id) or self.is_admin()


def player_for(tx: Tx, telegram_id: int, name: str) -> Player:
    player = tx.find(PLAYER_BY_TELEGRAM_ID, telegram_id)
    if player is None:
        their_chat = tx.find(CHAT_BY_TELEGRAM_ID, telegram_id)
        language = their_chat.language if their_chat else None
        player = tx.insert(Player(telegram_id=telegram_id, name=name, language=language))
        tx.remember(PLAYER_BY_TELEGRAM_ID, player)
    elif name and player.name != name:  # a deleted account has none, and keeps its last
        player.name = name
    tx.remember(PLAYER, player)
    return player


def computer_player(tx: Tx, level: Level) -> Player:
    known = tx.session.scalar(select(Player).where(Player.computer == level))
    return known or tx.insert(Player(computer=level))


def find_chat(tx: Tx, telegram_id: int) -> Chat | None:
    chat = tx.find(CHAT_BY_TELEGRAM_ID, telegram_id) or tx.find(CHAT_BY_FORMER_ID, telegram_id)
    if chat:
        tx.remember(CHAT, chat)
    return chat


def chat_for(tx: Tx, telegram_id: int, *, is_group: bool) -> Chat:
    chat = find_chat(tx, telegram_id)
    if chat is None:
        chat = tx.insert(Chat(telegram_id=telegram_id, is_group=is_group))
        tx.remember(CHAT_BY_TELEGRAM_ID, chat)
        tx.remember(CHAT, chat)
    return chat


def language_of(chat: Chat) -> Translator:
    return translator(chat.language or chat.app_language)


def note_member(tx: Tx, chat_id: int, player_id: int) -> None:
    tx.session.put(Member, (chat_id, player_id), {"chat_id": chat_id, "player_id": player_id})
