"""The results of a query. One may be posted many times, so a race's holds no game's id."""

from dataclasses import replace

from edbot.errors import Refusal
from edbot.language.i18n import Translator
from edbot.rules.options import Options
from edbot.service.duels import rivalry
from edbot.service.people import names
from edbot.store.models.games import Game
from edbot.store.models.people import Chat
from edbot.telegram import buttons, direction
from edbot.telegram.button_data import code_of
from edbot.telegram.buttons import LobbyStep
from edbot.telegram.context import Identity
from edbot.telegram.features.duels import views as duel_views
from edbot.telegram.features.lobby import views as lobby_views
from edbot.telegram.screens import Button, Offer, Screen, as_text, button
from edbot.telegram.views import options as option_views
from edbot.writer.transaction import Tx


def race(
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


def duel(tx: Tx, t: Translator, me: Identity, game: Game, owners_chat: Chat | None) -> Offer:
    (run,) = rivalry.table(tx.session, game, game.host_id or 0)
    screen = direction.ordered_screen(t, duel_views.message(tx, t, me, game, owners_chat))
    named = replace(screen, text=names.fill(tx, t, screen.text, as_text))
    to_beat = t("To beat: {score}", score=duel_views.score(t, run))
    return Offer(f"duel-{game.id}", t("Pass on my duel"), to_beat, named)


def instead(t: Translator, usual: Offer, refusal: Refusal, *, posted_at_once: bool) -> Offer:
    """The usual race, with why it is not the one asked for. A guest shows no list to say it in."""
    if posted_at_once:
        text = f"{direction.ordered(t, refusal.html(t, as_text))}\n\n{usual.screen.text}"
        return usual._replace(screen=replace(usual.screen, text=text))
    why = direction.ordered(t, refusal.text(t))
    return usual._replace(title=t("Race a quick game instead"), description=why)


def maybe_in_secret(t: Translator, offer: Offer) -> Offer:
    """Said in the list, and again in the message for the one who gets it."""
    note = direction.ordered(t, t("Buttons do not work in a secret chat. Use an ordinary chat."))
    screen = replace(offer.screen, text=f"{offer.screen.text}\n\n{note}")
    return offer._replace(description=f"{note}\n{offer.description}", screen=screen)


_KEPT = {kind.code for kind in (*buttons.WORK_INLINE, buttons.GO)}
"""A command's button leads to the private chat."""


def fitted(screen: Screen) -> Screen:
    rows = ([button for button in row if _works(button)] for row in screen.keyboard)
    return replace(screen, keyboard=[row for row in rows if row])


def _works(button: Button) -> bool:
    return button.data is None or code_of(button.data) in _KEPT
