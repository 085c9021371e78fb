"""`/tournament`, and the buttons of its lobby, breaks and podium."""

from collections.abc import Sequence
from dataclasses import replace

from edbot.errors import Refusal
from edbot.language.i18n import Translator, translatable
from edbot.language.reader import numbers
from edbot.language.reader.options import WrongGames, games_and_options
from edbot.language.reader.words import Misread, Word
from edbot.rules.places import MAX_GAMES
from edbot.service import tournaments
from edbot.service.names import shortened
from edbot.service.play import control, runs
from edbot.service.tournaments import Terms
from edbot.store.models.games import Phase, Run
from edbot.telegram.buttons import HelpPage
from edbot.telegram.context import Said, Tap
from edbot.telegram.delivery import app_lobbies
from edbot.telegram.features import mini_app
from edbot.telegram.features.lobby import options
from edbot.telegram.features.tournaments import views
from edbot.telegram.routes import StaleButton, Where, routes
from edbot.telegram.screens import Answer
from edbot.telegram.views import figures


@routes.command(
    "tournament",
    translatable("Play several games for one podium"),
    Where.GROUP,
    label=translatable("🏆 Tournament"),
    listed=(HelpPage.TOGETHER, 1),
)
def tournament(said: Said) -> None:
    words, run = numbers.read(said.t, said.text), runs.current_game(said.tx, said.venue)
    is_chosen = said.text or not (run and run.game.tournament_id)
    in_app = (run.game.options if run else said.chat.defaults).app
    terms = terms_in(said, words, in_app=in_app) if is_chosen else None
    tournaments.ask_for(said.tx, said.venue, said.asker, terms)


@routes.button(views.TOURNAMENT_AGAIN)
def again(tap: Tap, podium: Run) -> Answer:
    if not podium.is_podium:
        raise StaleButton
    terms = tournaments.terms_of(tap.tx, podium.game)
    if tournaments.open_or_join(tap.tx, tap.venue, tap.player.id, terms):
        return Answer(tap.own_t("A new tournament is on its way."))
    return Answer(tap.own_t("You are in."))


@routes.button(views.MORE_GAMES)
def more_games(tap: Tap, run: Run, more: bool) -> Answer:
    count = tournaments.add_games(tap.tx, run, tap.asker, 1 if more else -1)
    app_lobbies.show_at_once(tap.tx, run)
    return Answer(figures.games(tap.own_t, count))


@routes.button(views.PAUSE_BREAK)
def pause_break(tap: Tap, run: Run) -> Answer:
    """A tap that comes just too late pauses the game that has been dealt."""
    if run.phase is Phase.OVER or not run.game.follows_a_game:
        raise StaleButton
    control.pause(tap.tx, run, tap.asker)
    return Answer(tap.own_t("⏸ Paused"))


@routes.button(views.END_BREAK)
def end_break(tap: Tap, run: Run) -> Answer:
    if not (run.game.follows_a_game and control.is_paused(run)):
        raise StaleButton
    control.stop(tap.tx, run, tap.asker)
    return Answer(tap.own_t("The tournament has been stopped."))


def terms_in(said: Said, words: Sequence[Word], *, in_app: bool) -> Terms:
    """`in_app` holds unless the words say where to play."""
    mini_app.check_choice(said, read_terms(said.t, words).options.words())
    return read_terms(said.t, words, in_app=in_app)


def read_terms(t: Translator, words: Sequence[Word], *, in_app: bool = False) -> Terms:
    """`words` are from `numbers.read`. Raises a `Refusal` that names what is wrong with them."""
    try:
        games, chosen = games_and_options(t, words)
    except WrongGames as error:
        raise Refusal(
            "“<code>{word}</code>” won't do: a tournament has from 1 to {most} games, "
            "as in <code>games=3</code>.",
            word=shortened(error.typed, 40),
            most=MAX_GAMES,
        ) from None
    except Misread as error:
        raise options.refusal_for(error) from None
    options.refuse_sms(chosen)
    usual = Terms()
    return Terms(games or usual.games, options.applied(replace(usual.options, app=in_app), chosen))
