"""Starting games: `/newgame`, the lobby's buttons, and Rematch."""

from dataclasses import replace

from edbot.language.i18n import translatable
from edbot.rules.options import Level, Options, split_words
from edbot.service.play import contests, lobbies
from edbot.store.models.games import Kind, Run
from edbot.telegram import buttons
from edbot.telegram.context import Said, Tap
from edbot.telegram.handlers import options
from edbot.telegram.routes import Routes
from edbot.telegram.screens import Answer

routes = Routes()


@routes.command("newgame", translatable("Start a game"))
def new_game(said: Said) -> None:
    chosen = options.typed(said.chat.defaults, split_words(said.text))
    lobbies.ask_for_game(said.tx, said.chat, said.topic, said.asker, chosen if said.text else None)


@routes.button(buttons.DEFAULT_GAME)
def new_game_by_tap(tap: Tap) -> Answer:
    return _open_or_join(tap, tap.chat.defaults)


@routes.button(buttons.RACE_COMPUTER)
def race_the_computer(tap: Tap) -> Answer:
    defaults = tap.chat.defaults
    return _open_or_join(tap, replace(defaults, cpu=defaults.cpu or Level.MEDIUM))


@routes.button(buttons.REMATCH)
def rematch(tap: Tap, run: Run) -> Answer:
    if run.game.kind is not Kind.CHALLENGE:
        return _open_or_join(tap, run.game.options)
    contests.repeat_challenge(tap.tx, tap.chat, run, tap.player.id)
    return Answer(tap.t("A new challenge is on its way."))


@routes.button(buttons.JOIN)
def join(tap: Tap, run: Run) -> Answer:
    lobbies.join(tap.tx, run, tap.player.id)
    return Answer(tap.t("You are in."))


@routes.button(buttons.DEAL)
def deal(tap: Tap, run: Run) -> Answer:
    lobbies.deal(tap.tx, run, tap.asker)
    return Answer(tap.t("Dealing. Get ready!"))


@routes.button(buttons.SHOW_OPTIONS)
def show_options(tap: Tap, run: Run, shown: bool) -> Answer:
    lobbies.show_options(tap.tx, run, tap.asker, shown=shown)
    return Answer(tap.t("Tap a word to choose it.") if shown else tap.t("Options saved."))


@routes.button(buttons.SET_OPTION)
def set_option(tap: Tap, run: Run, word: str) -> Answer:
    chosen, answer = options.tapped(tap.t, run.game.options, word)
    lobbies.set_options(tap.tx, run, tap.asker, chosen)
    return answer


def _open_or_join(tap: Tap, chosen: Options) -> Answer:
    opened = lobbies.open_or_join(tap.tx, tap.chat, tap.topic, tap.player.id, chosen)
    return Answer(tap.t("A new game is on its way.") if opened else tap.t("You are in."))
