"""`@bot` typed or sent in any chat, which stores nothing, and the first tap on what it posts.

A result may be posted many times, so a race's holds no game's id.
"""

import re
from dataclasses import replace

from telegram import Chat as TelegramChat
from telegram import InlineQuery, Message, Update, User

from edbot.errors import Refusal
from edbot.language.i18n import Translator, translator
from edbot.rules import presets
from edbot.rules.options import PRESETS, Options
from edbot.rules.presets import names_scoring
from edbot.service import duels, names
from edbot.service.play import games, lobbies
from edbot.store.models.games import Game, Kind, Phase, Status
from edbot.store.models.people import Chat
from edbot.telegram import buttons, chat_language, direction
from edbot.telegram.addresses import CHAT_BY_TELEGRAM_ID, PLAYER_BY_TELEGRAM_ID
from edbot.telegram.buttons import LobbyStep
from edbot.telegram.context import Identity, Tap
from edbot.telegram.delivery import boards, inline
from edbot.telegram.features.duels import views as duel_views
from edbot.telegram.features.lobby import handlers as lobby_handlers
from edbot.telegram.features.lobby import options
from edbot.telegram.features.lobby import views as lobby_views
from edbot.telegram.routes import StaleButton, routes
from edbot.telegram.screens import Answer, Offer, Screen, as_text, button
from edbot.telegram.views import options as option_views
from edbot.writer.transaction import Tx


def _race_offer(
    t: Translator, options: Options, *, between_two: bool, names_scoring: bool = False
) -> Offer:
    """It has a lobby's rows from the start, so that the first tap moves no button."""
    game = (options, t.code, between_two, names_scoring)
    join = button(t("Join"), buttons.FIRST_TAP, LobbyStep.JOIN, *game, style="primary")
    deal = button(t("Deal"), buttons.FIRST_TAP, LobbyStep.DEAL, *game)
    game_type = button(t("Game type"), buttons.FIRST_TAP, LobbyStep.GAME_TYPE, *game)
    rival = button(t("🤖 Computer"), buttons.FIRST_TAP, LobbyStep.COMPUTER, *game)
    lines = [lobby_views.title(t, options), *option_views.terms(t, options)]
    text = "\n".join([*lines, t("Anyone here can play: tap Join.")])
    screen = direction.ordered_screen(t, Screen(text, [[join, deal], [game_type, rival]]))
    summary = direction.ordered(t, option_views.summary(t, options))
    return Offer("race", t("Race here, now"), summary, screen)


def _duel_offer(tx: Tx, t: Translator, me: Identity, game: Game, owners_chat: Chat | None) -> Offer:
    (run,) = duels.table(tx.session, game, game.host_id or 0)
    screen = direction.ordered_screen(t, duel_views.message(tx, t, me, game, owners_chat))
    named = replace(screen, text=names.fill(tx, t, screen.text, as_text))
    to_beat = t("To beat: {score}", score=duel_views.score(t, run))
    return Offer(f"duel-{game.id}", t("Pass on my duel"), to_beat, named)


def _instead(t: Translator, usual: Offer, refusal: Refusal, *, posted_at_once: bool) -> Offer:
    """The usual race, with why it is not the one asked for. A guest shows no list to say it in."""
    if posted_at_once:
        text = f"{direction.ordered(t, refusal.html(t, as_text))}\n\n{usual.screen.text}"
        return usual._replace(screen=replace(usual.screen, text=text))
    why = direction.ordered(t, refusal.text(t))
    return usual._replace(title=t("Race a quick game instead"), description=why)


def _maybe_in_secret(t: Translator, offer: Offer) -> Offer:
    """Said in the list, and again in the message for the one who gets it."""
    note = direction.ordered(t, t("Buttons do not work in a secret chat. Use an ordinary chat."))
    screen = replace(offer.screen, text=f"{offer.screen.text}\n\n{note}")
    return offer._replace(description=f"{note}\n{offer.description}", screen=screen)


_BETWEEN_TWO = (TelegramChat.PRIVATE, TelegramChat.SENDER)


def answer(tx: Tx, me: Identity, update: Update) -> list[Offer]:
    if update.inline_query:
        return _answer_query(tx, me, update.inline_query)
    return _answer_summons(tx, me, update.guest_message) if update.guest_message else []


def _answer_query(tx: Tx, me: Identity, query: InlineQuery) -> list[Offer]:
    t, asker = _language(tx, query.from_user), query.from_user.id
    found = [_race(t, query.query, query.chat_type, as_guest=False)]
    player = tx.find(PLAYER_BY_TELEGRAM_ID, asker)
    if duel := player and duels.latest_to_pass_on(tx, player.id):
        found.append(_duel_offer(tx, t, me, duel, tx.find(CHAT_BY_TELEGRAM_ID, asker)))
    return found if query.chat_type else [_maybe_in_secret(t, offer) for offer in found]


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
    known = tx.find(CHAT_BY_TELEGRAM_ID, chat.id) if is_for_us else None
    return known is not None and not known.blocked


def _race(t: Translator, text: str, chat_type: str | None, *, as_guest: bool) -> Offer:
    usual, between_two = PRESETS["quick"], chat_type in _BETWEEN_TWO
    try:
        names.require_short(text)
        words = options.words_in(t, names.clean(text))
        chosen = options.applied(usual, words)
        lobbies.require_playable(Kind.INLINE, chosen)
    except Refusal as refusal:
        fallback = _race_offer(t, usual, between_two=between_two)
        return _instead(t, fallback, refusal, posted_at_once=as_guest)
    return _race_offer(t, chosen, between_two=between_two, names_scoring=names_scoring(words))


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
