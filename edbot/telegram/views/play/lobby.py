"""The lobby, which later turns into the board."""

from collections.abc import Sequence

from edbot.language.i18n import Translator
from edbot.rules.options import Level
from edbot.service.people.names import computer_name, mention
from edbot.service.play import games
from edbot.service.play.lobbies import HOST_PRIORITY
from edbot.store.models.games import Run
from edbot.telegram import buttons
from edbot.telegram.screens import Screen, button
from edbot.telegram.views import options as option_views
from edbot.writer.transaction import Tx

NAMED = 30


def lobby(tx: Tx, t: Translator, run: Run) -> Screen:
    game, options = run.game, run.game.options
    players = games.seated(tx, game)
    names = name_list(t, players) or t("nobody yet")
    if options.cpu:
        names += ", " + computer_name(t, options.cpu)
    lines = [
        t("🃏 <b>New game of Early Detection</b>"),
        t("Players ({count}): {names}", count=len(players) + bool(options.cpu), names=names),
    ]
    join = button(t("Join"), buttons.JOIN, run, style=None if options.cpu else "primary")
    keyboard = [
        [join, button(t("Deal"), buttons.DEAL, run, style="primary" if options.cpu else None)]
    ]
    if run.shows_options:
        lines += ["", option_views.explained(t, options)]
        keyboard += option_views.picker(
            options, lambda label, w: button(label, buttons.SET_OPTION, run, w)
        )
        keyboard.append([button(t("Done"), buttons.SHOW_OPTIONS, run, False)])
    else:
        lines.append(t("Options: {words}", words=option_views.summary(options)))
        rival = button(t("🤖 Computer"), buttons.SET_OPTION, run, _next_rival(options.cpu))
        keyboard.append([button(t("Options"), buttons.SHOW_OPTIONS, run, True), rival])
    if game.host_id:
        deals = t(
            "{name} deals; after {seconds} s any player can.",
            name=mention(game.host_id),
            seconds=HOST_PRIORITY,
        )
        lines += ["", deals]
    return Screen("\n".join(lines), keyboard)


def closed(t: Translator) -> Screen:
    return Screen(
        t("This lobby closed without a deal."), [[button(t("New game"), buttons.DEFAULT_GAME)]]
    )


def name_list(t: Translator, players: Sequence[int]) -> str:
    names = [mention(player) for player in players[:NAMED]]
    if len(players) > NAMED:
        names.append(t.plural("{n} more", "{n} more", len(players) - NAMED))
    return ", ".join(names)


def _next_rival(level: Level | None) -> str:
    """The button steps through the levels, and then to none."""
    levels = [None, *Level, None]
    following = levels[levels.index(level) + 1]
    return f"cpu={following}" if following else "nocpu"
