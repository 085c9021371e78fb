"""Ending a game. Its result is written in the same transaction, so it counts exactly once."""

from sqlalchemy import delete, update

from edbot.rules.live import LiveRules
from edbot.rules.places import Score, placings, why_unranked
from edbot.service.play import boards, games, results
from edbot.service.standings import counting
from edbot.service.traffic import sms_outbox
from edbot.store.models.games import DealtRound, Game, Phase, Run, Seat, Status
from edbot.writer.transaction import Tx

_FOLLOWERS = (counting.count, sms_outbox.post_results)
"""Told of every ended game, in this order, with its places."""


def cancel(tx: Tx, run: Run) -> None:
    """Close a lobby that was never dealt."""
    run.game.status = Status.CANCELLED
    close_run(tx, run)


def end_live(tx: Tx, run: Run, status: Status) -> None:
    game, play = run.game, games.play_of(run)
    # Taps tell nothing of the chatter since, so a group's result always goes to the bottom.
    run.repost = run.repost or game.chat_id is not None
    close_run(tx, run)
    if play.rounds_played < play.round.number:
        tx.session.execute(delete(DealtRound).filter_by(game_id=game.id, number=play.round.number))
    halfway = LiveRules(game.options, game.seed).is_past_halfway(play)
    end_game(
        tx,
        game,
        status,
        results.tallied(play),
        claimants=sum(tally.last_round > 0 for tally in play.tallies.values()),
        rounds=play.rounds_played,
        far_enough=status is Status.FINISHED or halfway,
    )


def close_run(tx: Tx, run: Run) -> None:
    run.phase, run.active_at, run.deadline = Phase.OVER, None, None
    boards.redraw(tx, run)


def end_game(
    tx: Tx,
    game: Game,
    status: Status,
    scores: list[Score],
    *,
    claimants: int,
    rounds: int,
    far_enough: bool = True,
) -> None:
    """The one place where a game ends, whatever its kind and however it came to."""
    game.status, game.ended_at, game.rounds_played = status, tx.now, rounds
    game.unranked = why_unranked(
        game.options,
        in_group=game.chat_id is not None,
        claimants=claimants,
        rounds=rounds,
        far_enough=far_enough,
    )
    standing = placings(scores)
    game.seat_count = len(standing)
    seats = [
        {
            "game_id": game.id,
            "player_id": placed.player,
            "place": placed.place,
            "cards": placed.cards,
            "score": placed.score,
            "total_ms": placed.total_ms,
            "ended_at": tx.now,
        }
        for placed in standing
    ]
    if seats:
        tx.session.execute(update(Seat), seats)
    for follow in _FOLLOWERS:
        follow(tx, game, standing)
