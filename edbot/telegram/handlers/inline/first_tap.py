"""The buttons of a result that was just posted. The first tap on one makes the game."""

from edbot.errors import Refusal
from edbot.language.i18n import translator
from edbot.rules import presets
from edbot.rules.options import Options
from edbot.service.play import games
from edbot.service.play.lobby import lobbies
from edbot.store.models.games import Phase, Status
from edbot.telegram import buttons
from edbot.telegram.buttons import LobbyStep
from edbot.telegram.context import Tap
from edbot.telegram.delivery import boards, inline
from edbot.telegram.handlers.play import lobby
from edbot.telegram.routes import Routes, StaleButton
from edbot.telegram.screens import Answer

routes = Routes()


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
        tx.regardless(lambda: inline.mend(tx, board))
    if run.phase is Phase.OVER:
        raise Refusal("That game is over. Tap Rematch to play again.")
    if step is LobbyStep.JOIN:
        return lobby.join(tap, run)
    if not games.find_seat(tx, run.game, tap.player.id):
        lobbies.join(tx, run, tap.player.id)
    if step is LobbyStep.GAME_TYPE:
        return lobby.show_options(tap, run, True)
    if step is LobbyStep.COMPUTER:
        return lobby.set_option(tap, run, presets.NEXT_RIVAL)
    return lobby.deal(tap, run)
