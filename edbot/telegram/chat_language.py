"""Which language a chat is spoken to in, and which a single person."""

from edbot.language.i18n import DEFAULT_LANGUAGE, Translator, shipped_language, translator
from edbot.service import directory
from edbot.store.models.people import Chat
from edbot.telegram.addresses import CHAT_BY_TELEGRAM_ID, PLAYER_BY_TELEGRAM_ID
from edbot.telegram.delivery import menus, outbox
from edbot.writer.transaction import Tx


def choose(tx: Tx, chat: Chat, code: str | None) -> None:
    """None goes back to the app's language in private, and to English in a group."""
    if code == chat.language:
        return
    chat.language = code
    menus.order(tx, chat)
    if not chat.is_group and (player := tx.find(PLAYER_BY_TELEGRAM_ID, chat.telegram_id)):
        player.language = code


def follow_adder(tx: Tx, group: Chat, app_language: str | None) -> None:
    """A group that we have written to before keeps its language."""
    code = shipped_language(app_language)
    if (
        not (outbox.sender_state(tx, group.id).next_write_at or group.language)
        and code != DEFAULT_LANGUAGE
    ):
        choose(tx, group, code)


def own_language(
    tx: Tx, chat: Chat, telegram_id: int, app_language: str | None, of_game: str | None
) -> Translator:
    """For what one person sees: their choice, or else their app's, the game's or the chat's."""
    if chat.telegram_id == telegram_id:
        return directory.language_of(chat)
    player = tx.find(PLAYER_BY_TELEGRAM_ID, telegram_id)
    code = (player and player.language) or shipped_language(app_language) or of_game
    return translator(code) if code else directory.language_of(chat)


def outside_chats(tx: Tx, telegram_id: int, app_language: str | None) -> Translator:
    """For someone who calls on us from elsewhere. They may have chosen one, yet never played."""
    their_chat = tx.find(CHAT_BY_TELEGRAM_ID, telegram_id)
    return translator((their_chat and their_chat.language) or app_language)
