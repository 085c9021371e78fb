"""The lobby, which later turns into the board."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from edbot.language.i18n import Translator
from edbot.rules import presets
from edbot.rules.options import Options, Scoring
from edbot.service.names import computer_name, mention
from edbot.service.play import games, lobbies, tables
from edbot.store.models.games import Kind, Run
from edbot.telegram import buttons
from edbot.telegram.context import Identity
from edbot.telegram.delivery import app_lobbies, boards
from edbot.telegram.features import mini_app
from edbot.telegram.features.tournaments import views as tournament_views
from edbot.telegram.screens import Button, Keyboard, Screen, button
from edbot.telegram.views import options as option_views
from edbot.telegram.views import picker, steps
from edbot.telegram.views.figures import NAME_WIDTH
from edbot.telegram.views.places import name_list
from edbot.writer.transaction import Tx

_FEWEST_FOR_A_THIRD = 3
"""Of two, one on nothing has simply lost."""


class Footer(NamedTuple):
    """What to add at the foot of a screen, where it moves no other button."""

    lines: Sequence[str] = ()
    keyboard: Keyboard = ()

    @classmethod
    def of(cls, line: str, way: Button) -> "Footer":
        return cls([line], [[way]])


def lobby(tx: Tx, t: Translator, me: Identity, run: Run) -> Screen:
    options = run.game.options
    players = games.seated(tx, run.game)
    offer = _big_group_offer(t, run, len(players))
    names = name_list(t, players) or t("nobody yet")
    if options.cpu:
        names += ", " + computer_name(t, options.cpu)
    join = button(t("Join"), buttons.JOIN, run, style=None if options.cpu else "primary")
    deal = button(t("Deal"), buttons.DEAL, run, style="primary" if options.cpu else None)
    heading, playing = title(t, options), t("Playing: {names}", names=names)
    if (page := boards.of(tx, run).panel) is not None:
        switched = offer.lines if options.crowd else ()
        panel = picker.picker(t, options, page, _controls(t, run))
        text = "\n".join([heading, playing, *_who_decides(t, run), *switched, "", panel.text])
        return Screen(text, [[join, deal], *panel.keyboard])
    app = _app(tx, t, run) if me.site and run.game.kind is Kind.LIVE else Footer()
    game_type = button(t("Game type"), buttons.SHOW_OPTIONS, run, True)
    rival = button(t("🤖 Computer"), buttons.SET_OPTION, run, presets.NEXT_RIVAL)
    text = "\n".join(
        [
            heading,
            *tournament_views.lobby_lines(tx, t, run),
            *option_views.terms(t, options),
            playing,
            *_who_decides(t, run),
            *app.lines,
            *offer.lines,
        ]
    )
    screen = Screen(
        text,
        [
            [join, deal],
            [game_type, rival],
            *tournament_views.lobby_keyboard(t, run),
            *app.keyboard,
            *offer.keyboard,
        ],
    )
    return with_table(t, me, run, screen)


def _who_decides(t: Translator, run: Run) -> list[str]:
    game = run.game
    if game.kind is not Kind.LIVE or game.host_id is None:
        return []
    name = mention(game.host_id, NAME_WIDTH)
    return [t("🔒 {name} or an admin picks the game and deals.", name=name)]


def with_table(t: Translator, me: Identity, run: Run, screen: Screen) -> Screen:
    if not (me.site and run.game.on_devices):
        return screen
    return replace(screen, keyboard=[*screen.keyboard, [mini_app.open_table(t, me, run)]])


def game_is_on(t: Translator, me: Identity, run: Run) -> Screen:
    if not me.site:
        return Screen(t("The app has been turned off, so this game cannot go on. Send /stop."))
    told = t("The game is on, in the app. Its result will appear here.")
    join = button(t("Join"), buttons.JOIN, run)
    return with_table(t, me, run, Screen(f"{title(t, run.game.options)}\n{told}", [[join]]))


def _app(tx: Tx, t: Translator, run: Run) -> Footer:
    if not run.game.on_devices:
        return Footer((), [[button(t("📱 Play in the app"), buttons.SET_OPTION, run, "app")]])
    names = name_list(t, tables.here(tx, run.venue_id)) or t("nobody yet")
    lines = [t("📱 At the table: {names}", names=names)]
    if run.deals_at:
        lines.append(t("Open the table now: the first game starts within a minute."))
    if app_lobbies.is_spent(boards.of(tx, run)):
        lines.append(t("Open the table to see who else has come."))
    return Footer(lines, [[button(t("Play in the chat"), buttons.SET_OPTION, run, "chat")]])


def title(t: Translator, options: Options) -> str:
    return f"🃏 <b>Early Detection · {option_views.game_name(t, presets.nearest(options))}</b>"


def closed(t: Translator) -> Screen:
    return Screen(t("This lobby closed without a deal."), [[steps.new_game(t)]])


def _controls(t: Translator, run: Run) -> picker.Controls:
    return picker.Controls(
        lambda label, choice: button(label, buttons.SET_OPTION, run, choice),
        lambda label, page: button(label, buttons.OPTIONS_PAGE, run, page),
        button(t("Done"), buttons.SHOW_OPTIONS, run, False),
        hears_typing=run.game.kind.traits.hears_typing,
    )


def _big_group_offer(t: Translator, run: Run, players: int) -> Footer:
    if lobbies.has_switched(run.game):
        return Footer.of(
            t("👥 With so many, I switched to crowd scoring, so that everyone scores."),
            button(t("Switch back to a race"), buttons.SET_OPTION, run, Scoring.RACE),
        )
    if run.game.options.crowd or players < lobbies.BIG_GROUP:
        return Footer()
    return Footer.of(
        t("👥 With so many, try crowd scoring: every right tap scores, by its speed."),
        button(t("Use crowd scoring"), buttons.SET_OPTION, run, Scoring.CROWD),
    )


def on_result(t: Translator, run: Run) -> Footer:
    """After a race in which a third of the people scored nothing, or never got a tap in."""
    game, tallies = run.game, run.play.tallies if run.play else {}
    scores = [tally.score for player, tally in tallies.items() if player != game.computer_id]
    is_race = game.options.scoring is Scoring.RACE and not game.kind.is_contest
    if not is_race or game.kind is Kind.SOLO or game.tournament_id or not game.rounds_played:
        return Footer()
    if len(scores) < _FEWEST_FOR_A_THIRD or 3 * sum(score <= 0 for score in scores) < len(scores):
        return Footer()
    return Footer.of(
        t("👥 With crowd scoring, every right tap scores."),
        button(t("Rematch with crowd scoring"), buttons.CROWD_REMATCH, run),
    )
