"""From Telegram's ids to our players, chats and venues."""

from sqlalchemy import bindparam, select

from edbot.service import directory
from edbot.store.models.games import Kind, Venue
from edbot.store.models.people import Chat, Player
from edbot.writer.transaction import CHAT, PLAYER, VENUE, Lookup, Tx

CHAT_BY_TELEGRAM_ID = Lookup(Chat, Chat.telegram_id)
CHAT_BY_FORMER_ID = Lookup(Chat, Chat.former_telegram_id)
PLAYER_BY_TELEGRAM_ID = Lookup(Player, Player.telegram_id)

SUPERGROUPS_BELOW = -(10**12)
"""Telegram's ids for them."""
_IN_TOPIC = select(Venue.id).where(
    Venue.chat_id == bindparam("chat"), Venue.topic == bindparam("topic")
)


def player_for(tx: Tx, telegram_id: int, name: str) -> Player:
    player = tx.find(PLAYER_BY_TELEGRAM_ID, telegram_id)
    if player is None:
        their_chat = tx.find(CHAT_BY_TELEGRAM_ID, telegram_id)
        language = their_chat.language if their_chat else None
        player = Player(telegram_id=telegram_id, name=name, language=language)
        player.chat_id = their_chat.id if their_chat else None
        tx.insert(player)
        tx.remember(PLAYER_BY_TELEGRAM_ID, player)
    elif name and player.name != name:  # a deleted account has none, and keeps its last
        directory.rename(tx, player, name)
    tx.remember(PLAYER, player)
    return player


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
        if not is_group and (player := tx.find(PLAYER_BY_TELEGRAM_ID, telegram_id)):
            player.chat_id = chat.id
    return chat


def find_venue(tx: Tx, chat: Chat, topic: int) -> Venue | None:
    id = tx.session.connection().scalar(_IN_TOPIC, {"chat": chat.id, "topic": topic})
    return tx.get(VENUE, id) if id else None


def venue_for(tx: Tx, chat: Chat, topic: int) -> Venue:
    """Stored on first use."""
    kind = Kind.LIVE if chat.is_group else Kind.SOLO
    return find_venue(tx, chat, topic) or tx.insert(Venue(chat_id=chat.id, kind=kind, topic=topic))
