"""The lobby, which later turns into the board."""

from edbot.language.i18n import Translator
from edbot.rules import presets
from edbot.rules.options import Options
from edbot.service.people.names import computer_name
from edbot.service.play import games
from edbot.store.models.games import Run
from edbot.telegram import buttons
from edbot.telegram.delivery import boards
from edbot.telegram.screens import Screen, button
from edbot.telegram.views import options as option_views
from edbot.telegram.views import picker
from edbot.telegram.views.crowd import offers
from edbot.telegram.views.places import name_list
from edbot.telegram.views.series import lobby as series
from edbot.writer.transaction import Tx


def lobby(tx: Tx, t: Translator, run: Run) -> Screen:
    options = run.game.options
    players = games.seated(tx, run.game)
    offer = offers.in_lobby(t, run, len(players))
    names = name_list(t, players) or t("nobody yet")
    if options.cpu:
        names += ", " + computer_name(t, options.cpu)
    join = button(t("Join"), buttons.JOIN, run, style=None if options.cpu else "primary")
    deal = button(t("Deal"), buttons.DEAL, run, style="primary" if options.cpu else None)
    heading, playing = title(t, options), t("Playing: {names}", names=names)
    if (page := boards.of(tx, run).panel) is not None:
        switched = offer.lines if options.crowd else ()
        panel = picker.picker(t, options, page, _controls(t, run))
        text = "\n".join([heading, playing, *switched, "", panel.text])
        return Screen(text, [[join, deal], *panel.keyboard])
    game_type = button(t("Game type"), buttons.SHOW_OPTIONS, run, True)
    rival = button(t("🤖 Computer"), buttons.SET_OPTION, run, presets.NEXT_RIVAL)
    text = "\n".join(
        [heading, *series.lines(tx, t, run), *option_views.terms(t, options), playing, *offer.lines]
    )
    return Screen(
        text, [[join, deal], [game_type, rival], *series.keyboard(t, run), *offer.keyboard]
    )


def title(t: Translator, options: Options) -> str:
    return f"🃏 <b>Early Detection · {option_views.game_name(t, presets.nearest(options))}</b>"


def closed(t: Translator) -> Screen:
    return Screen(
        t("This lobby closed without a deal."), [[button(t("New game"), buttons.NEW_GAME)]]
    )


def _controls(t: Translator, run: Run) -> picker.Controls:
    return picker.Controls(
        lambda label, choice: button(label, buttons.SET_OPTION, run, choice),
        lambda label, page: button(label, buttons.OPTIONS_PAGE, run, page),
        button(t("Done"), buttons.SHOW_OPTIONS, run, False),
        hears_typing=run.game.kind.traits.hears_typing,
    )
