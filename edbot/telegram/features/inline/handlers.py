"""`@bot` typed or sent in any chat, which stores nothing, and the first tap on what it posts."""

import re

from telegram import Chat as TelegramChat
from telegram import InlineQuery, Message, Update, User

from edbot.errors import Refusal
from edbot.language.i18n import Translator, translator
from edbot.rules import presets
from edbot.rules.options import PRESETS, Options
from edbot.rules.presets import names_scoring
from edbot.service.duels import links
from edbot.service.people import names
from edbot.service.play import games, lobbies
from edbot.store.models.games import Kind, Phase, Status
from edbot.telegram import buttons, chat_language
from edbot.telegram.addresses import CHAT_BY_TELEGRAM_ID, PLAYER_BY_TELEGRAM_ID
from edbot.telegram.buttons import LobbyStep
from edbot.telegram.context import Identity, Tap
from edbot.telegram.delivery import boards, inline
from edbot.telegram.features.inline import views
from edbot.telegram.features.lobby import handlers as lobby_handlers
from edbot.telegram.features.lobby import options
from edbot.telegram.routes import StaleButton, routes
from edbot.telegram.screens import Answer, Offer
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
        found.append(views.duel(tx, t, me, duel, tx.find(CHAT_BY_TELEGRAM_ID, asker)))
    return found if query.chat_type else [views.maybe_in_secret(t, offer) for offer in found]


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
        fallback = views.race(t, usual, between_two=between_two)
        return views.instead(t, fallback, refusal, posted_at_once=as_guest)
    return views.race(t, chosen, between_two=between_two, names_scoring=names_scoring(words))


def _language(tx: Tx, user: User | None) -> Translator:
    return chat_language.outside_chats(tx, user.id, user.language_code) if user else translator()


@routes.button(buttons.FIRST_TAP)
def first_tap(
    tap: Tap,
    step: LobbyStep,
    options: Options,
    language: str,
    between_two: bool,
    names_scoring: bool,
) -> Answer | None:
    tx = tap.tx
    if tap.inline_id is None:
        raise StaleButton
    board = boards.shown_in(tx, tap.inline_id)
    if board is None or (run := boards.run_of(tx, board)).game.status is Status.CANCELLED:
        inline.describe(tap.chat, translator(language).code, between_two=between_two)
        run = inline.open_lobby(tx, tap.chat, tap.inline_id, options, names_scoring=names_scoring)
    else:
        tx.even_if_undone(lambda: inline.mend(tx, board))
    if run.phase is Phase.OVER:
        raise Refusal("That game is over. Tap Rematch to play again.")
    if step is LobbyStep.JOIN:
        return lobby_handlers.join(tap, run)
    if not games.find_seat(tx, run.game, tap.player.id):
        lobbies.join(tx, run, tap.player.id)
    if step is LobbyStep.GAME_TYPE:
        return lobby_handlers.show_options(tap, run, True)
    if step is LobbyStep.COMPUTER:
        return lobby_handlers.set_option(tap, run, presets.NEXT_RIVAL)
    return lobby_handlers.deal(tap, run)
