"""The runs at a venue, and what passes between a run and its channel: changed, and shown."""

from sqlalchemy import bindparam, select

from edbot.rules.live import show
from edbot.rules.state import Stage
from edbot.service.play import deadlines
from edbot.store.models.games import Phase, Run, Venue
from edbot.store.models.people import Chat
from edbot.writer.transaction import CHAT, RUN, VENUE, Change, Tx

IS_OPEN = Run.active_at >= 0
"""As a range, which SQLite can look up in the index of a venue's runs."""

# Built once, since every message in a chat runs it.
_OPEN_AT = select(Run.id).where(Run.venue_id == bindparam("venue"), IS_OPEN)


def open_at(tx: Tx, venue: Venue | None) -> list[Run]:
    """The most recently played first."""
    if venue is None:
        return []
    ids = tx.session.connection_for(Run).scalars(_OPEN_AT, {"venue": venue.id}).all()
    return sorted(tx.get_all(RUN, ids), key=lambda run: (run.active_at, run.id), reverse=True)


def current_game(tx: Tx, venue: Venue | None) -> Run | None:
    """The lobby, live game or solo game. Contests run beside it."""
    return next((run for run in open_at(tx, venue) if not run.game.kind.is_contest), None)


def chat_of(tx: Tx, run: Run) -> Chat:
    """For a run that has a venue."""
    return tx.get(CHAT, tx.get(VENUE, run.venue_id).chat_id)


def changed(tx: Tx, run: Run, change: Change = Change.USUAL) -> None:
    """Call after any change that someone could see."""
    run.version += 1
    for channel in tx.channels:
        channel.run_changed(tx, run, change)


def shown(
    tx: Tx,
    run: Run,
    showing: tuple[int, Stage] | None,
    at: float,
    *,
    timed: bool = True,
    lag: float = 0.0,
) -> None:
    """The run, with that round at that stage, has reached its players. Their clocks start.

    It is not `timed` if they may have had it before them for longer. `lag` is how long a claim
    may be on its way, where devices time them.
    """
    run.is_shown = True
    if showing and run.play and run.phase is Phase.PLAYING:
        run.play = show(run.play, *showing, at, timed=timed, lag=lag)
        deadlines.schedule(tx, run)
