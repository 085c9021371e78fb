"""`/tournament`, and the buttons of its lobby, breaks and podium."""

from edbot.language.i18n import translatable
from edbot.language.reader import numbers
from edbot.service.play import control
from edbot.service.series import tournaments
from edbot.store.models.games import Phase, Run
from edbot.telegram import buttons
from edbot.telegram.context import Said, Tap
from edbot.telegram.handlers.series.terms import read_terms
from edbot.telegram.routes import Routes, StaleButton, Where
from edbot.telegram.screens import Answer
from edbot.telegram.views import figures

routes = Routes()


@routes.command("tournament", translatable("Play several games for one podium"), Where.GROUP)
def tournament(said: Said) -> None:
    terms = read_terms(said.t, numbers.read(said.t, said.text)) if said.text else None
    tournaments.ask_for(said.tx, said.venue, said.asker, terms)


@routes.button(buttons.TOURNAMENT_AGAIN)
def again(tap: Tap, podium: Run) -> Answer:
    if not podium.is_podium:
        raise StaleButton
    terms = tournaments.terms_of(tap.tx, podium.game)
    if tournaments.open_or_join(tap.tx, tap.venue, tap.player.id, terms):
        return Answer(tap.own_t("A new tournament is on its way."))
    return Answer(tap.own_t("You are in."))


@routes.button(buttons.MORE_GAMES)
def more_games(tap: Tap, run: Run, more: bool) -> Answer:
    count = tournaments.add_games(tap.tx, run, tap.asker, 1 if more else -1)
    return Answer(figures.games(tap.own_t, count))


@routes.button(buttons.PAUSE_BREAK)
def pause_break(tap: Tap, run: Run) -> Answer:
    """A tap that comes just too late pauses the game that has been dealt."""
    if run.phase is Phase.OVER or not run.game.follows_a_game:
        raise StaleButton
    control.pause(tap.tx, run, tap.asker)
    return Answer(tap.own_t("⏸ Paused"))


@routes.button(buttons.END_BREAK)
def end_break(tap: Tap, run: Run) -> Answer:
    if not (run.game.follows_a_game and control.is_paused(run)):
        raise StaleButton
    control.stop(tap.tx, run, tap.asker)
    return Answer(tap.own_t("The tournament has been stopped."))
