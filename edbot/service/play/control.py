"""Pausing, resuming, stopping and leaving a live or solo game."""

from msgspec.structs import replace

from edbot.errors import Refusal
from edbot.language.i18n import translatable
from edbot.rules.live import reset_close, suspend
from edbot.rules.state import Stage
from edbot.service.directory import Asker
from edbot.service.play import deadlines, endings, games, live, lobbies, runs
from edbot.store.models.games import Phase, Run, Status
from edbot.writer.transaction import Change, Tx

ANYONE_STOPS_AFTER = 10 * 60
PAUSED_ALREADY = translatable("The game is paused already.")


def is_paused(run: Run) -> bool:
    """A tournament's break can be paused too."""
    in_break = run.phase is Phase.WAITING and run.game.follows_a_game
    return run.phase is Phase.PAUSED or (in_break and run.deals_at is None)


def pause(tx: Tx, run: Run, asker: Asker) -> None:
    if run.phase is Phase.WAITING and not run.game.follows_a_game:
        raise Refusal("Nothing is dealt yet, so there is nothing to pause.")
    if is_paused(run):
        raise Refusal(PAUSED_ALREADY)
    if not asker.runs(run.game):
        raise Refusal("Only the host or an admin can pause the game.")
    live.give(tx, run)
    if run.phase is Phase.OVER:
        return
    if run.play is None:
        hold_break(tx, run)
    else:
        run.play = suspend(run.play, tx.now)
        _enter(tx, run, Phase.PAUSED)


def hold_break(tx: Tx, run: Run) -> None:
    run.deals_at = None
    _enter(tx, run, Phase.WAITING)


def resume(tx: Tx, run: Run, asker: Asker) -> None:
    """Also brings back a game that only seems paused, because it could not be shown."""
    if not is_paused(run):
        runs.changed(tx, run, Change.TO_FRONT)
        return
    if not asker.runs(run.game):
        raise Refusal("Only the host or an admin can resume the game.")
    if run.play is None:
        lobbies.start(tx, run)
    _enter(tx, run, Phase.PLAYING)


def stop(tx: Tx, run: Run, asker: Asker) -> None:
    idle = tx.now - deadlines.idle_since(tx, run)
    if idle < ANYONE_STOPS_AFTER and not asker.runs(run.game):
        raise Refusal(
            "Only the host or an admin can stop the game, until it has been idle for 10 minutes."
        )
    halt(tx, run)


def is_in(tx: Tx, run: Run, player_id: int) -> bool:
    if run.play is None:
        return games.find_seat(tx, run.game, player_id) is not None
    return player_id in run.play.tallies and not run.play.tallies[player_id].left


def leave(tx: Tx, run: Run, player_id: int | None) -> None:
    """Whoever has claimed keeps their place in the result, so leaving cannot dodge a loss."""
    seat = games.find_seat(tx, run.game, player_id)
    if seat is None or not is_in(tx, run, seat.player_id):
        raise Refusal("You are not in this game.")
    if run.play is None:
        lobbies.leave(tx, run, seat)
        return
    tallies = dict(run.play.tallies)
    tallies[seat.player_id] = tallies[seat.player_id]._replace(left=True)
    staying = [who for who in tallies if not tallies[who].left and who != run.game.computer_id]
    if staying and not tallies[seat.player_id].last_round:
        del tallies[seat.player_id]
        games.unseat(tx, seat)
    if run.play.stage is Stage.DEALING and live.dealer(run) == player_id:
        runs.changed(tx, run)
    run.play = reset_close(replace(run.play, tallies=tallies), tx.now)
    deadlines.schedule(tx, run)
    if not staying:
        halt(tx, run)
    elif run.game.host_id == player_id:
        run.game.host_id = staying[0]


def discount_if_alone(run: Run, player_id: int) -> None:
    """For someone being forgotten, who may come back as a new player and pass for a rival.

    Unless a rival has claimed already, their claims so far no longer help to make the game ranked.
    """
    play = run.play
    if play and [who for who in play.tallies if play.tallies[who].last_round] == [player_id]:
        discounted = play.tallies[player_id]._replace(last_round=0)
        run.play = replace(play, tallies={**play.tallies, player_id: discounted})


def halt(tx: Tx, run: Run) -> None:
    """Close the lobby or stop the game, on nobody's authority."""
    live.give(tx, run)
    if run.phase is Phase.WAITING:
        endings.cancel(tx, run)
    elif run.phase is not Phase.OVER:
        endings.end_live(tx, run, Status.STOPPED)
    runs.changed(tx, run, Change.CONTROLLED)


def _enter(tx: Tx, run: Run, phase: Phase) -> None:
    run.phase, run.active_at = phase, tx.now
    deadlines.schedule(tx, run)
    runs.changed(tx, run, Change.CONTROLLED)
