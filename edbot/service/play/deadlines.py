"""When a run next needs the timers."""

from edbot.rules import computer
from edbot.rules.computer import Move
from edbot.rules.live import ROUND_TAIL
from edbot.store.models.games import Phase, Run
from edbot.writer.transaction import Tx

LOBBY_LIFE = 15 * 60
ABANDONED_AFTER = 24 * 60 * 60
TOURNAMENT_IDLE = 10 * 60


def schedule(tx: Tx, run: Run) -> None:
    """Call after any change to a run."""
    move = computer_move(tx, run)
    times = (expires_at(tx, run), round_closes_at(tx, run), move and move[0], run.deals_at)
    run.deadline = min((time for time in times if time is not None), default=None)


def expires_at(tx: Tx, run: Run) -> float | None:
    game, phase, active_at = run.game, run.phase, run.active_at
    if active_at is None or run.player_id is not None:
        return None
    if game.kind.is_contest:
        return game.closes_at
    if phase is Phase.WAITING and not game.follows_a_game:
        return active_at + LOBBY_LIFE
    if phase is Phase.PLAYING and game.tournament_id:
        return idle_since(tx, run) + TOURNAMENT_IDLE
    return active_at + ABANDONED_AFTER


def idle_since(tx: Tx, run: Run) -> float:
    """Downtime is not idleness."""
    return max(run.active_at or tx.now, tx.up_since)


def round_closes_at(tx: Tx, run: Run) -> float | None:
    """Downtime never uses up a round: after it, players get the whole tail again."""
    if run.phase is not Phase.PLAYING or run.play is None or run.play.closes_at is None:
        return None
    return max(run.play.closes_at, tx.up_since + ROUND_TAIL)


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
