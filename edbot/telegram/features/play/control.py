"""Commands for a game under way."""

from edbot.errors import Refusal
from edbot.language.i18n import translatable
from edbot.rules import teams
from edbot.service.names import mention
from edbot.service.play import control, results
from edbot.service.play.runs import current_game, open_at
from edbot.store.models.games import Phase, Run
from edbot.telegram import addresses, buttons
from edbot.telegram.buttons import HelpPage
from edbot.telegram.context import Said, Tap
from edbot.telegram.delivery import boards
from edbot.telegram.routes import Changes, StaleButton, routes
from edbot.telegram.screens import Answer, Screen
from edbot.telegram.views import places, steps


@routes.command(
    "board",
    translatable("Bring the board back down"),
    label=translatable("Show the game"),
    listed=(HelpPage.DURING, 1),
    changes=Changes.NOTHING,
)
def board(said: Said) -> None:
    runs = boards.open_runs(said.tx, said.chat, said.topic) or [_current(said)]
    if said.chat.is_group:
        # The live game; or else the challenge furthest up, so that asking again brings the next.
        runs.sort(
            key=lambda run: (run.game.kind.is_contest, boards.of(said.tx, run).message_id or 0)
        )
    boards.repost(said.tx, boards.showing(said.tx, runs[0]))


@routes.command(
    "score",
    translatable("The scores so far"),
    label=translatable("Scores"),
    listed=(HelpPage.DURING, 2),
    changes=Changes.NOTHING,
)
def score(said: Said) -> None:
    run = _current(said)
    play = run.play
    if play is None and run.game.follows_a_game:
        boards.repost(said.tx, boards.showing(said.tx, run))  # a break shows the tournament's table
        return
    if play is None:
        raise Refusal("Nothing is dealt yet, so nobody has scored.")
    heading = said.t("<b>Scores in round {number}</b>", number=play.round.number)
    sides = {player: tally.team for player, tally in play.tallies.items()}
    options = run.game.options
    lines = [places.team_line(said.t, teams.scores(play))] if options.teams else []
    lines += places.team_place_lines(said.t, results.standing(play), sides, options, said.reader_id)
    text = "\n".join([heading, *lines])
    said.reply(Screen(text, [[steps.go(said.t, "board")]]))


@routes.command(
    "leave",
    translatable("Leave the game"),
    label=translatable("Leave"),
    listed=(HelpPage.DURING, 6),
)
def leave(said: Said) -> None:
    run = _current(said)
    control.leave(said.tx, run, said.player.id)
    if run.phase in (Phase.PLAYING, Phase.PAUSED):
        gone = said.t("{name} has left. Any claim is a way back in.", name=mention(said.player.id))
        said.reply(Screen(gone, [[steps.go(said.t, "board")]]))


@routes.command(
    "pause",
    translatable("Pause the game"),
    label=translatable("Pause"),
    listed=(HelpPage.DURING, 4),
)
def pause(said: Said) -> Answer | None:
    control.pause(said.tx, run := _current(said), said.asker)
    return _nod(run)


@routes.command(
    "resume",
    translatable("Carry on after a pause"),
    label=translatable("Resume"),
    listed=(HelpPage.DURING, 5),
)
def resume(said: Said) -> Answer | None:
    control.resume(said.tx, run := _current(said), said.asker)
    return _nod(run)


@routes.button(buttons.RESUME)
def resume_by_tap(tap: Tap, run: Run) -> Answer:
    if not control.is_paused(run):
        raise StaleButton
    control.resume(tap.tx, run, tap.asker)
    return Answer(tap.own_t("Dealing. Get ready!"))


@routes.command(
    "stop",
    translatable("End the game"),
    label=translatable("Stop the game"),
    listed=(HelpPage.DURING, 7),
)
def stop(said: Said) -> None:
    control.stop(said.tx, _current(said), said.asker)


def _nod(run: Run) -> Answer | None:
    """A game in the app shows its pauses there, and a reaction costs no write."""
    return Answer(reaction="👍") if run.game.on_devices else None


def _current(said: Said) -> Run:
    venue = addresses.find_venue(said.tx, said.chat, said.topic)
    if run := current_game(said.tx, venue):
        return run
    if open_at(said.tx, venue):
        raise Refusal("That is for live games. One that you play in your own time just waits.")
    raise Refusal("No game is running here.")
