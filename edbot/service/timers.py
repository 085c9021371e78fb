"""Firing stored deadlines. A deadline moves in the commit that acts on it, so it fires once."""

from functools import partial

from sqlalchemy import select

from edbot.service import tournaments
from edbot.service.play import claims, control, deadlines, endings, games, live, lobbies, runs
from edbot.service.play.contests import closing
from edbot.store.models.games import Phase, Run, Status
from edbot.writer.jobs import Job, TooLate
from edbot.writer.transaction import RUN, Change, Duty, Tx

_PLAYERS_STAY = 60 * 60
"""After longer downtime, a tournament would go on with nobody there."""

_EXPIRES = Run.play.is_(None) | (Run.deadline >= Run.active_at + deadlines.TOURNAMENT_IDLE)
"""No dealt game expires sooner than a tournament's does."""


def fire(tx: Tx, run_id: int) -> None:
    """Do what is due in the run, if anything still is."""
    run = tx.get(RUN, run_id)
    touches_due_at = deadlines.touches_due_at(run)
    closes_at = touches_due_at or deadlines.round_closes_at(tx, run)
    move = deadlines.computer_move(tx, run)
    expires_at = deadlines.expires_at(tx, run)
    if move and move[0] <= min(tx.now, closes_at or tx.now) and run.game.computer_id:
        tapped = claims.Tapped(move[1].card, games.play_of(run).round.number)
        claims.claim(tx, run, run.game.computer_id, tapped)
    elif touches_due_at and touches_due_at <= tx.now:
        live.give(tx, run, by=tx.now)
    elif closes_at and closes_at <= tx.now:
        live.move_to(tx, run, live.rules_of(run).end_round(games.play_of(run)))
    elif run.deals_at and run.deals_at <= tx.now:
        if runs.chat_of(tx, run).blocked:
            control.hold_break(tx, run)
        else:
            lobbies.start(tx, run)
    elif expires_at and expires_at <= tx.now:
        _expire(tx, run)
    else:
        deadlines.schedule(tx, run)


def _fire_late(tx: Tx, run_id: int) -> None:
    run = tx.get(RUN, run_id)
    goes_on_by_itself = run.game.tournament_id and (run.deals_at or run.phase is Phase.PLAYING)
    if goes_on_by_itself and (run.active_at or tx.now) + _PLAYERS_STAY <= tx.up_since:
        _expire(tx, run)
        if run.game.tournament_id:  # one that was never dealt has gone with its lobby
            tournaments.of(tx, run.game).status = Status.INTERRUPTED
    else:
        fire(tx, run_id)


def _expire(tx: Tx, run: Run) -> None:
    if run.game.kind.is_contest:
        closing.shut(tx, run)
    elif run.phase is Phase.WAITING:
        endings.cancel(tx, run, Change.UNASKED)
    else:
        endings.end_live(tx, run, Status.ABANDONED)


_timer = partial(
    Job,
    name="firing a timer",
    do=fire,
    too_late=TooLate(_PLAYERS_STAY, _fire_late),
    every=deadlines.TICK,
    preload=lambda tx, ids: tx.fetch(RUN, ids),
)
_DEADLINES = select(Run.id, Run.deadline)

MOVES = _timer(
    due=_DEADLINES.where(_EXPIRES.is_not(True)),
    at_once=100,
    is_round_timer=True,
    woken_by=Duty.TIMERS,
)
ENDINGS = _timer(due=_DEADLINES.where(_EXPIRES), at_once=5)
"""After downtime many games expire together, and to end one costs as much as dozens of taps."""
