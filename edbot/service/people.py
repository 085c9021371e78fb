"""Finding players and chats by their Telegram ids, and noting who plays where."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import delete, select, update

from edbot.i18n import Translator, translator
from edbot.rules.options import Level
from edbot.service import boards
from edbot.service.lookups import (
    CHAT,
    CHAT_BY_FORMER_ID,
    CHAT_BY_TELEGRAM_ID,
    PLAYER,
    PLAYER_BY_TELEGRAM_ID,
)
from edbot.service.transaction import Tx
from edbot.store.models.games import Game, Run
from edbot.store.models.people import Chat, Member, Player
from edbot.store.models.traffic import Action, Outgoing, ParkedUpdate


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
        player = tx.insert(Player(telegram_id=telegram_id, name=name))
        tx.remember(PLAYER_BY_TELEGRAM_ID, player)
    elif player.name != name:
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
    if tx.session.get(Member, (chat_id, player_id)) is None:
        tx.session.add(Member(chat_id=chat_id, player_id=player_id))


def move_group(tx: Tx, old_id: int, new_id: int) -> None:
    """Follow a group that has become a supergroup. Hearing of it again changes nothing."""
    chat = tx.find(CHAT_BY_TELEGRAM_ID, old_id)
    if chat is None or old_id == new_id:
        return
    # Message ids mean nothing in the new chat.
    waiting = Outgoing.chat_id == chat.id
    tx.session.execute(delete(Outgoing).where(waiting, Outgoing.action != Action.SEND))
    tx.session.execute(update(Outgoing).where(waiting).values(message_id=None))
    tx.session.execute(update(Run).where(Run.chat_id == chat.id).values(message_id=None))
    if twin := tx.find(CHAT_BY_TELEGRAM_ID, new_id):
        _absorb(tx, chat, twin)
    chat.telegram_id, chat.former_telegram_id = new_id, old_id
    chat.write_token = None
    tx.start_afresh()
    boards.revive(tx, chat)


def _absorb(tx: Tx, chat: Chat, twin: Chat) -> None:
    """The supergroup can speak before we learn what it was, and is then taken for a new group."""
    tx.session.execute(delete(Outgoing).where(Outgoing.chat_id == twin.id))
    for model in (Game, Run, ParkedUpdate):
        tx.session.execute(update(model).where(model.chat_id == twin.id).values(chat_id=chat.id))
    chat.next_write_at = max(chat.next_write_at, twin.next_write_at)
    twin.telegram_id = twin.title = twin.due_at = None
    tx.session.flush()
