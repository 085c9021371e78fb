"""Ending a game. A seat is dated in the transaction that counts it, so it counts exactly once."""

from collections.abc import Collection, Sequence
from itertools import groupby

from sqlalchemy import ColumnElement, delete, select, update

from edbot.rules.live import LiveRules
from edbot.rules.places import Placed, why_unranked
from edbot.rules.state import RULES_VERSION
from edbot.service.badges import earning
from edbot.service.play import boards, games, results, succession
from edbot.service.play.crowd import sides
from edbot.service.standings import counting, outcomes
from edbot.service.traffic import sms_outbox
from edbot.store.models.games import DealtRound, Game, Kind, LoggedClaim, Phase, Run, Seat, Status
from edbot.store.models.people import Priority
from edbot.writer.transaction import Tx

_FOLLOWERS = (earning.note_game, counting.count, sms_outbox.post_results, succession.follow_game)
"""Told of every ended game, in this order, with its places.

Only the daily game can have more than `games.MAX_PLAYERS`. It is then told in parts, by `catch_up`:
each player once, and before any later game of theirs outside a group. A duel is told of each player
as they finish: the game has no `ended_at` then, and the place means nothing.
"""


def cancel(tx: Tx, run: Run, priority: Priority = Priority.ANSWER) -> None:
    """Close a lobby that was never dealt."""
    run.game.status = Status.CANCELLED
    succession.follow_lobby(tx, run)
    close_run(tx, run, priority)


def end_live(tx: Tx, run: Run, status: Status) -> None:
    game, play = run.game, games.play_of(run)
    # Taps tell nothing of the chatter since, so a group's result always goes to the bottom.
    run.repost = run.repost or game.chat_id is not None
    close_run(tx, run, Priority.UNASKED if status is Status.ABANDONED else None)
    if play.rounds_played < play.round.number:
        tx.session.execute(delete(DealtRound).filter_by(game_id=game.id, number=play.round.number))
    if game.options.teams:
        sides.store(tx, game, play)
    halfway = LiveRules(game.options, game.seed).is_past_halfway(play)
    standing = results.closing_standing(tx.session, game, play)
    end_game(
        tx,
        game,
        status,
        standing,
        claimants=sum(play.tallies[placed.player].last_round > 0 for placed in standing),
        rounds=play.rounds_played,
        far_enough=status is Status.FINISHED or halfway,
    )


def close_run(tx: Tx, run: Run, priority: Priority | None = None) -> None:
    run.phase, run.active_at, run.deadline = Phase.OVER, None, None
    boards.redraw(tx, run, priority)


def end_game(
    tx: Tx,
    game: Game,
    status: Status,
    standing: Sequence[Placed],
    *,
    claimants: int,
    rounds: int,
    far_enough: bool = True,
) -> None:
    """The one place where a game ends, whatever its kind and however it came to.

    The `standing` has only those who took part.
    Of more than `games.MAX_PLAYERS`, the places must have been stored already.
    """
    at_once = len(standing) <= games.MAX_PLAYERS
    if at_once and game.chat_id is None:
        catch_up(tx, [placed.player for placed in standing])
    game.status, game.ended_at, game.rounds_played = status, tx.now, rounds
    game.rules_version = RULES_VERSION  # it may have begun under older ones
    game.unranked = why_unranked(
        game.options,
        in_group=game.chat_id is not None,
        claimants=claimants,
        rounds=rounds,
        far_enough=far_enough,
    )
    game.seat_count = len(standing)
    if at_once and game.kind is not Kind.DAILY:  # of whose seats the sweep finds any number
        _drop_onlookers(tx, game, Seat.player_id.not_in([placed.player for placed in standing]))
    if game.kind is Kind.DUEL:  # most are counted already, and the sweep finds the rest
        store_places(tx, game.id, standing)
    elif at_once:
        store_places(tx, game.id, standing, game.ended_at)
        _tell(tx, game, standing)


def count_early(tx: Tx, game: Game, placed: Placed) -> None:
    """Make one player's finished attempt part of their history, while the game stays open."""
    catch_up(tx, [placed.player])
    tx.session.get_one(Seat, (game.id, placed.player)).ended_at = tx.now
    _tell(tx, game, [placed])


def store_places(
    tx: Tx, game_id: int, standing: Sequence[Placed], ended_at: float | None = None
) -> None:
    """A seat is no part of history until it has an `ended_at`."""
    dated = {} if ended_at is None else {"ended_at": ended_at}
    seats = [
        {
            "game_id": game_id,
            "player_id": placed.player,
            "place": placed.place,
            "cards": placed.cards,
            "score": placed.score,
            "total_ms": placed.total_ms,
            **dated,
        }
        for placed in standing
    ]
    if seats:
        tx.session.execute(update(Seat), seats)


def catch_up(tx: Tx, players: Collection[int]) -> None:
    """Count, for these players, any game that has ended and whose sweep has yet to reach them.

    Call it before reading someone's own history or totals.
    """
    uncounted = select(Seat.__table__).where(outcomes.awaited_by(players))
    seats = tx.session.execute(uncounted.order_by(Seat.game_id, Seat.place, Seat.player_id))
    for game_id, theirs in groupby(seats.all(), key=lambda seat: seat.game_id):
        game = tx.session.get_one(Game, game_id)
        everyone = [results.seat_place(seat) for seat in theirs]
        if unplaced := [placed.player for placed in everyone if placed.place is None]:
            _drop_onlookers(tx, game, Seat.player_id.in_(unplaced))
        if part := [placed for placed in everyone if placed.player not in unplaced]:
            store_places(tx, game.id, part, game.ended_at)
            _tell(tx, game, part)


def _drop_onlookers(tx: Tx, game: Game, unplaced: ColumnElement[bool]) -> None:
    """Whoever took no part leaves no trace in the game: neither a seat nor a stray late claim."""
    seats = select(Seat.player_id).where(Seat.game_id == game.id, unplaced, ~results.TOOK_PART)
    if onlookers := tx.session.scalars(seats).all():
        for table in (LoggedClaim, Seat):
            theirs = (table.game_id == game.id) & table.player_id.in_(onlookers)
            tx.session.execute(delete(table).where(theirs))


def _tell(tx: Tx, game: Game, standing: Sequence[Placed]) -> None:
    for follow in _FOLLOWERS:
        follow(tx, game, standing)
