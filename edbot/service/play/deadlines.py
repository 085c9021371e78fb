"""When a run next needs the timers."""

from edbot.rules import computer
from edbot.rules.computer import Move
from edbot.store.models.games import Phase, Run
from edbot.writer.transaction import Duty, Tx

LOBBY_LIFE = 15 * 60
ABANDONED_AFTER = 24 * 60 * 60
TOURNAMENT_IDLE = 10 * 60
TICK = 0.5
"""How often the timers look. They are woken for a deadline that is nearer."""


def schedule(tx: Tx, run: Run) -> None:
    """Call after any change to a run."""
    move = computer_move(tx, run)
    round_due_at = touches_due_at(run) or round_closes_at(tx, run)
    times = (expires_at(tx, run), round_due_at, move and move[0], run.deals_at)
    run.deadline = min((time for time in times if time is not None), default=None)
    if run.deadline is not None and run.deadline < tx.now + TICK:
        tx.to_wake.add(Duty.TIMERS)


def expires_at(tx: Tx, run: Run) -> float | None:
    game, phase, active_at = run.game, run.phase, run.active_at
    if active_at is None or run.player_id is not None:
        return None
    if game.kind.is_contest:
        return game.closes_at
    if phase is Phase.WAITING and not game.follows_a_game:
        return active_at + LOBBY_LIFE if game.kind.traits.lobby_closes else None
    if phase is Phase.PLAYING and game.tournament_id:
        return idle_since(tx, run) + TOURNAMENT_IDLE
    return active_at + ABANDONED_AFTER


def idle_since(tx: Tx, run: Run) -> float:
    """Downtime is not idleness."""
    return max(run.active_at or tx.now, tx.up_since)


def touches_due_at(run: Run) -> float | None:
    """No round closes before its held touches are judged."""
    return min((touch.due_at for touch in run.play.round.held), default=None) if run.play else None


def round_closes_at(tx: Tx, run: Run) -> float | None:
    """Downtime never uses up a round: after it, players get the whole tail again."""
    if run.phase is not Phase.PLAYING or run.play is None or run.play.closes_at is None:
        return None
    play = run.play
    # Devices must also reconnect, and then be shown the round again.
    again = play.pace.longest if play.pace.pause else play.pace.tail
    is_awaited = run.play.closes_at >= (play.round.shown_at or 0.0) + play.pace.longest
    if is_awaited and run.game.options.relaxed:
        again = play.pace.longest  # they may need to hear it read out again
    is_unbroken = play.pace.pause and (play.round.shown_at or 0.0) >= tx.up_since
    return run.play.closes_at if is_unbroken else max(run.play.closes_at, tx.up_since + again)


def computer_move(tx: Tx, run: Run) -> tuple[float, Move] | None:
    """The computer's next claim, and when. It does not get to think while we are down."""
    game, play = run.game, run.play
    if game.computer_id is None or play is None or run.phase is not Phase.PLAYING:
        return None
    move = computer.next_move(game.options, game.seed, play, game.computer_id)
    if move is None:
        return None
    round = play.round
    planned = max(round.shown_at or 0.0, round.computer_woke_at or 0.0, tx.up_since) + move.delay
    return max(planned, round.frozen_until.get(game.computer_id, 0.0)), move
