"""News about chats themselves: someone came or left, or a group became a supergroup."""

from telegram import Chat as TelegramChat
from telegram import ChatMember, ChatMemberRestricted, ChatMemberUpdated, Message, Update

from edbot.service import access, directory, names, notices, traffic
from edbot.store.models.people import Chat
from edbot.store.models.telegram import Action
from edbot.telegram import addresses, chat_language
from edbot.telegram.addresses import PLAYER_BY_TELEGRAM_ID
from edbot.telegram.context import Identity, Place
from edbot.telegram.delivery import boards, channel, outbox, placement
from edbot.telegram.features.start import views
from edbot.writer.transaction import Tx

_ONE_HELLO = 30
"""Being added is reported up to three times within moments."""
_MAY_HAVE_MOVED = 1.0
"""The hello waits this long, for word that the supergroup is a group we know."""
_OUTSIDE = (ChatMember.LEFT, ChatMember.BANNED)


def chat_for(tx: Tx, seen: Place | TelegramChat, *, by_tap: bool = False) -> Chat:
    """To hear from a chat shows that we can write there, but a group's buttons outlast us."""
    chat = addresses.chat_for(tx, seen.id, is_group=seen.type != TelegramChat.PRIVATE)
    if chat.is_group and seen.title and seen.title != chat.title:
        chat.title = names.clean(seen.title)
    if not (by_tap and chat.is_group):
        channel.note_unblock(tx, chat)
    return chat


def is_news(update: Update) -> bool:
    message = update.message
    if message is None:
        return update.my_chat_member is not None
    came_or_left = message.new_chat_members or message.left_chat_member
    return bool(came_or_left or message.migrate_to_chat_id or message.migrate_from_chat_id)


def follow(tx: Tx, update: Update, me: Identity) -> None:
    if message := update.message:
        old, new = message.migrate_from_chat_id, message.migrate_to_chat_id
        if old or new:
            _move(tx, old or message.chat.id, new or message.chat.id)
        else:
            _follow_people(tx, message, me)
    elif change := update.my_chat_member:
        if change.chat.type == TelegramChat.PRIVATE:
            _follow_in_private(tx, change)
        elif _may_write(change.new_chat_member):
            _follow_in_group(tx, change)
        elif _is_inside(change.new_chat_member):
            chat_for(tx, change.chat).muted = True
        else:
            _follow_removal(tx, change.chat)


def is_from_banned_group(tx: Tx, seen: Place, update: Update | None) -> bool:
    """If it shows that the bot is there, as a tap does not, the bot leaves again."""
    banned = access.of(tx).banned_chats if seen.type != TelegramChat.PRIVATE else ()
    chat = addresses.find_chat(tx, seen.id) if banned else None
    message, change = update and update.message, update and update.my_chat_member
    if chat is None or chat.id not in banned or (message and message.migrate_to_chat_id):
        return False
    if (message and not message.left_chat_member) or (
        change and _is_inside(change.new_chat_member)
    ):
        channel.leave(tx, chat)
    return True


def _follow_people(tx: Tx, message: Message, me: Identity) -> None:
    leaver = message.left_chat_member
    if leaver and leaver.id == me.bot_id:
        _follow_removal(tx, message.chat)
        return
    chat = chat_for(tx, message.chat)
    placement.note_message(tx, chat, 0, message.id)
    if leaver and (player := tx.find(PLAYER_BY_TELEGRAM_ID, leaver.id)):
        notices.note_departure(tx, chat, player.id)
    for user in message.new_chat_members:
        if user.id == me.bot_id:
            adder = message.from_user
            chat_language.follow_adder(tx, chat, adder.language_code if adder else None)
            greet(tx, chat)
        elif player := tx.find(PLAYER_BY_TELEGRAM_ID, user.id):
            notices.note_presence(tx, chat, player.id)


def _follow_removal(tx: Tx, seen: TelegramChat) -> None:
    """Not from the basic group that a supergroup once was."""
    if chat := tx.find(addresses.CHAT_BY_TELEGRAM_ID, seen.id):
        channel.note_block(tx, chat)


def _follow_in_private(tx: Tx, change: ChatMemberUpdated) -> None:
    chat = addresses.find_chat(tx, change.chat.id)
    if chat and _may_write(change.new_chat_member):
        chat.blocked = False
        if not _may_write(change.old_chat_member):
            boards.revive(tx, chat)
    elif chat:
        channel.note_block(tx, chat)


def _follow_in_group(tx: Tx, change: ChatMemberUpdated) -> None:
    chat = chat_for(tx, change.chat)
    chat.muted = False
    if _may_write(change.old_chat_member):
        return
    if change.old_chat_member.status in _OUTSIDE:
        chat_language.follow_adder(tx, chat, change.from_user.language_code)
        if change.chat.type == TelegramChat.SUPERGROUP:
            state = outbox.sender_state(tx, chat.id)
            state.next_write_at = max(state.next_write_at, tx.now + _MAY_HAVE_MOVED)
        greet(tx, chat)
    boards.revive(tx, chat)


def greet(tx: Tx, chat: Chat, topic: int = 0) -> None:
    if _first_hello(tx, chat):
        hello = views.hello(directory.language_of(chat))
        outbox.post(tx, chat, Action.SEND, hello.stored(), topic=topic)


def _move(tx: Tx, old_id: int, new_id: int) -> None:
    channel.move_group(tx, old_id, new_id)
    if chat := addresses.find_chat(tx, new_id):
        _first_hello(tx, chat)  # the bot "joins" the supergroup, but is no stranger there
        if chat.id in access.of(tx).banned_chats:
            channel.leave(tx, chat)


def _first_hello(tx: Tx, chat: Chat) -> bool:
    return traffic.once(tx, f"hello:{chat.id}", _ONE_HELLO)


def _may_write(member: ChatMember) -> bool:
    is_muted = isinstance(member, ChatMemberRestricted) and not member.can_send_messages
    return _is_inside(member) and not is_muted


def _is_inside(member: ChatMember) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return member.is_member
    return member.status not in _OUTSIDE
