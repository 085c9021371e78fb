"""`@bot` typed in any chat, or sent there to call the bot as a guest. Nothing is stored."""

import re

from telegram import Chat as TelegramChat
from telegram import InlineQuery, Message, Update, User

from edbot.errors import Refusal
from edbot.language.i18n import Translator, translator
from edbot.rules.options import PRESETS
from edbot.rules.presets import names_scoring
from edbot.service.duels import links
from edbot.service.people import names
from edbot.service.play.lobby import lobbies
from edbot.store.models.games import Kind
from edbot.telegram import chat_language
from edbot.telegram.addresses import CHAT_BY_TELEGRAM_ID, PLAYER_BY_TELEGRAM_ID
from edbot.telegram.context import Identity
from edbot.telegram.handlers import options
from edbot.telegram.screens import Offer
from edbot.telegram.views.inline import offers
from edbot.writer.transaction import Tx

_BETWEEN_TWO = (TelegramChat.PRIVATE, TelegramChat.SENDER)


def answer(tx: Tx, me: Identity, update: Update) -> list[Offer]:
    if update.inline_query:
        return _answer_query(tx, me, update.inline_query)
    return _answer_summons(tx, me, update.guest_message) if update.guest_message else []


def _answer_query(tx: Tx, me: Identity, query: InlineQuery) -> list[Offer]:
    t, asker = _language(tx, query.from_user), query.from_user.id
    found = [_race(t, query.query, query.chat_type, as_guest=False)]
    player = tx.find(PLAYER_BY_TELEGRAM_ID, asker)
    if duel := player and links.latest(tx, player.id):
        found.append(offers.duel(tx, t, me, duel, tx.find(CHAT_BY_TELEGRAM_ID, asker)))
    return found if query.chat_type else [offers.maybe_in_secret(t, offer) for offer in found]


def _answer_summons(tx: Tx, me: Identity, message: Message) -> list[Offer]:
    """A guest also hears replies to its messages, which ask for no new game."""
    mention = rf"@{re.escape(me.username)}\b"
    before, *after = re.split(mention, message.text or message.caption or "", flags=re.IGNORECASE)
    if not after or _is_heard_as_a_member(tx, me, message, "".join([before, *after]).strip()):
        return []
    words = after[-1].strip()
    return [_race(_language(tx, message.from_user), words, message.chat.type, as_guest=True)]


def _is_heard_as_a_member(tx: Tx, me: Identity, message: Message, words: str) -> bool:
    """Then it also comes as an ordinary message, and is answered as that. A bare call is not."""
    chat, user, replied = message.chat, message.from_user, message.reply_to_message
    if chat.type == TelegramChat.PRIVATE:  # any other id is a friend's, not their chat's with us
        return chat.id in (me.bot_id, user and user.id)
    answers_us = replied and replied.from_user and replied.from_user.id == me.bot_id
    is_for_us = words.startswith("/") or bool(words and answers_us)
    return is_for_us and tx.find(CHAT_BY_TELEGRAM_ID, chat.id) is not None


def _race(t: Translator, text: str, chat_type: str | None, *, as_guest: bool) -> Offer:
    usual, between_two = PRESETS["quick"], chat_type in _BETWEEN_TWO
    try:
        names.require_short(text)
        words = options.words_in(t, names.clean(text))
        chosen = options.applied(usual, words)
        lobbies.require_playable(Kind.INLINE, chosen)
    except Refusal as refusal:
        fallback = offers.race(t, usual, between_two=between_two)
        return offers.instead(t, fallback, refusal, posted_at_once=as_guest)
    return offers.race(t, chosen, between_two=between_two, names_scoring=names_scoring(words))


def _language(tx: Tx, user: User | None) -> Translator:
    return chat_language.outside_chats(tx, user.id, user.language_code) if user else translator()
