"""Firing stored deadlines. A deadline moves in the commit that acts on it, so it fires once."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial

from sqlalchemy import bindparam, select

from edbot.runtime import side_jobs
from edbot.service.play import boards, claims, deadlines, endings, games, live
from edbot.service.play.lobby import lobbies
from edbot.service.play.own_time import closing
from edbot.store.database import DatabaseAway
from edbot.store.models.games import Phase, Run, Status
from edbot.store.models.people import Priority
from edbot.writer.lookups import RUN
from edbot.writer.queue import Writer
from edbot.writer.transaction import Tx

_TICK = 0.5
"""Only a crowd that first answers just before its 8 s are up gets a deadline nearer than this."""
_STOOD_STILL = 4.0
"""A gap this long means that the process was suspended, which is downtime like any other."""
_AT_ONCE = 100
_ENDINGS_AT_ONCE = 5
"""After downtime many games expire together, and to end one costs as much as dozens of taps."""
_AFTER_FAILURE = 60.0

_SOON = (
    select(Run.id, Run.deadline)
    .where(Run.deadline <= bindparam("by"))
    .order_by(Run.deadline)
    .limit(bindparam("most"))
)
_EXPIRES = Run.play.is_(None) | (Run.deadline >= Run.active_at + deadlines.TOURNAMENT_IDLE)
"""No dealt game expires sooner than a tournament's does."""
_MOVES, _ENDINGS = _SOON.where(_EXPIRES.is_not(True)), _SOON.where(_EXPIRES)


async def run_timers(writer: Writer, caught_up: Callable[[], Awaitable[object]]) -> None:
    """`caught_up` holds the timers back while taps may be waiting to be collected."""
    while True:
        await caught_up()
        began_at = time.monotonic()
        upcoming = await writer.insist(_upcoming)
        await caught_up()
        now = writer.clock()
        due = [run_id for run_id, deadline in upcoming if deadline <= now]
        await asyncio.gather(*(_fire_or_postpone(writer, run_id) for run_id in due))
        if not due:
            await asyncio.sleep(min([_TICK, *(deadline - now for _, deadline in upcoming)]))
        if time.monotonic() - began_at > _STOOD_STILL:
            writer.note_recovery()


def fire(tx: Tx, run_id: int) -> None:
    """Do what is due in the run, if anything still is."""
    run = tx.get(RUN, run_id)
    closes_at = deadlines.round_closes_at(tx, run)
    move = deadlines.computer_move(tx, run)
    expires_at = deadlines.expires_at(run)
    if move and move[0] <= min(tx.now, closes_at or tx.now) and run.game.computer_id:
        tapped = claims.Tapped(move[1].card, games.play_of(run).round.number)
        claims.claim(tx, run, run.game.computer_id, tapped)
    elif closes_at and closes_at <= tx.now:
        live.move_to(tx, run, live.rules_of(run).end_round(games.play_of(run)))
    elif run.deals_at and run.deals_at <= tx.now:
        lobbies.start(tx, run)
    elif expires_at and expires_at <= tx.now:
        _expire(tx, run)
    else:
        if run.refused_since is not None:
            boards.catch_up(tx, run)
        deadlines.schedule(tx, run)


def _expire(tx: Tx, run: Run) -> None:
    if run.game.kind.is_contest:
        closing.seal(tx, run)
    elif run.phase is Phase.WAITING:
        endings.cancel(tx, run, Priority.UNASKED)
    else:
        endings.end_live(tx, run, Status.ABANDONED)


def _upcoming(tx: Tx) -> list[tuple[int, float]]:
    return [
        (run_id, deadline or 0.0)
        for soon, most in ((_MOVES, _AT_ONCE), (_ENDINGS, _ENDINGS_AT_ONCE))
        for run_id, deadline in tx.session.execute(soon, {"by": tx.now + _TICK, "most": most})
    ]


async def _fire_or_postpone(writer: Writer, run_id: int) -> None:
    def postpone(tx: Tx) -> None:
        tx.get(RUN, run_id).deadline = tx.now + _AFTER_FAILURE

    try:
        await writer.submit(partial(fire, run_id=run_id), [(RUN, run_id)])
    except DatabaseAway:
        pass  # still due, so it is found again
    except Exception as error:
        side_jobs.report("firing a timer", error, f"run {run_id}")
        await writer.insist(postpone)
