"""Starting games: `/newgame`, the lobby's buttons, and Rematch."""

from functools import partial

from edbot.language.i18n import translatable
from edbot.rules import presets
from edbot.rules.options import PRESETS, Options, Scoring
from edbot.service.play import games, lobbies
from edbot.service.play.contests import opening
from edbot.store.models.games import Game, Kind, Phase, Run
from edbot.telegram import buttons
from edbot.telegram.context import Said, Tap
from edbot.telegram.delivery import app_lobbies, boards, inline
from edbot.telegram.features import mini_app
from edbot.telegram.features.lobby import options
from edbot.telegram.features.play import result
from edbot.telegram.features.tournaments import views as tournament_views
from edbot.telegram.routes import StaleButton, routes
from edbot.telegram.screens import Answer
from edbot.telegram.throttling import refuse
from edbot.telegram.views import picker


@routes.command("newgame", translatable("Start a game"))
def new_game(said: Said) -> None:
    words = options.words_in(said.t, said.text) if said.text else []
    mini_app.check_choice(said, words)
    choose = partial(options.applied, words=words) if words else None
    if unused := lobbies.ask_for_game(said.tx, said.venue, said.asker, choose, words):
        refuse(said, unused)


@routes.button(buttons.NEW_GAME)
def usual_game(tap: Tap) -> Answer:
    usual = PRESETS["quick"] if tap.inline_id else lobbies.usual_options(tap.chat)
    return _open_or_join(tap, usual)


@routes.button(buttons.DEFAULT_GAME)
def short_game(tap: Tap) -> Answer:
    return _open_or_join(tap, presets.shortened(tap.chat.defaults))


@routes.button(buttons.RACE_COMPUTER)
def race_the_computer(tap: Tap) -> Answer:
    return _open_or_join(tap, presets.with_rival(presets.shortened(tap.chat.defaults)))


@routes.button(buttons.RACE_AGAIN)
def race_with_the_same_cards(tap: Tap, run: Run) -> Answer:
    return _open_or_join(tap, presets.with_rival(presets.shortened(run.game.options)), run.game)


@routes.button(buttons.REMATCH)
def rematch(tap: Tap, run: Run) -> Answer:
    if run.game.kind is not Kind.CHALLENGE:
        return _open_or_join(tap, run.game.options, run.game)
    opening.repeat_challenge(tap.tx, run, tap.player.id)
    return Answer(tap.own_t("A new challenge is on its way."))


@routes.button(buttons.CROWD_REMATCH)
def rematch_as_a_crowd(tap: Tap, run: Run) -> Answer:
    if run.game.kind.is_contest:
        raise StaleButton
    return _open_or_join(tap, presets.chosen(run.game.options, Scoring.CROWD), run.game)


@routes.button(buttons.MY_RESULT)
def my_result(tap: Tap, run: Run) -> Answer:
    if run.game.tournament_id and (run.is_podium or run.game.ended_at is None):
        return Answer(tournament_views.own_result(tap.tx, tap.own_t, run.game, tap.reader_id or 0))
    if run.game.ended_at is None:
        raise StaleButton
    seat = games.find_seat(tap.tx, run.game, tap.reader_id)
    return Answer(result.own_result(tap.tx, tap.own_t, run.game, seat))


@routes.button(buttons.JOIN)
def join(tap: Tap, run: Run) -> Answer:
    if run.game.on_devices and tap.me.site and run.phase is not Phase.OVER:
        mini_app.vouch(tap)
        if not (run.play or games.find_seat(tap.tx, run.game, tap.player.id)):
            lobbies.join(tap.tx, run, tap.player.id)
        return Answer(tap.own_t("You are in. Now tap Open the table."))
    lobbies.join(tap.tx, run, tap.player.id)
    return Answer(tap.own_t("You are in."))


@routes.button(buttons.DEAL)
def deal(tap: Tap, run: Run) -> Answer:
    lobbies.deal(tap.tx, run, tap.asker)
    return Answer(tap.own_t("Dealing. Get ready!"))


@routes.button(buttons.SHOW_OPTIONS)
def show_options(tap: Tap, run: Run, shown: bool) -> Answer:
    _unfold(tap, run, picker.PRESET_PAGE if shown else None)
    return Answer(tap.own_t("Pick a game type.") if shown else tap.own_t("Ready to deal."))


@routes.button(buttons.OPTIONS_PAGE)
def turn_options(tap: Tap, run: Run, page: int) -> None:
    _unfold(tap, run, page)


@routes.button(buttons.SET_OPTION)
def set_option(tap: Tap, run: Run, word: str) -> Answer:
    mini_app.check_choice(tap, [word])
    chosen, answer = options.tapped(tap.own_t, run.game.options, word)
    lobbies.set_options(tap.tx, run, tap.asker, chosen, [word])
    app_lobbies.show_at_once(tap.tx, run)
    if word in PRESETS:
        _unfold(tap, run, None)
    return answer


def _unfold(tap: Tap, run: Run, page: int | None) -> None:
    """Turn the lobby to that page of the options, or put them away."""
    lobbies.require_say(tap.tx, run, tap.asker)
    board = boards.of(tap.tx, run)
    if board.panel != page:
        board.panel = page
        lobbies.note_change(tap.tx, run)
        app_lobbies.show_at_once(tap.tx, run)


def _open_or_join(tap: Tap, chosen: Options, after: Game | None = None) -> Answer:
    """The options are those of the game that it comes `after`, or else the chat's."""
    named = after.scoring_by is not None if after else tap.chat.chose_scoring
    if tap.inline_id:
        opened = inline.open_or_join(
            tap.tx, tap.chat, tap.inline_id, tap.player.id, chosen, names_scoring=named
        )
    else:
        opened = lobbies.open_or_join(tap.tx, tap.venue, tap.player.id, chosen, names_scoring=named)
    if opened:
        return Answer(tap.own_t("A new game is on its way."))
    return Answer(
        tap.own_t("You are in. Someone else was first to open a game, and chose its type.")
    )
