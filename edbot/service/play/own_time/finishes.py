"""The end of an attempt outside a group, which counts at once and waits for no close."""

from sqlalchemy import func, select

from edbot.rules.places import Placed
from edbot.rules.state import Verdict
from edbot.service.play import deadlines, endings, games
from edbot.service.standings import daily_field
from edbot.store.models.duels import Duel, Sprint
from edbot.store.models.games import Kind, LoggedClaim, Run, Seat, Status
from edbot.writer.transaction import Tx

LINK_LIFE = 7 * 24 * 60 * 60


def finish(tx: Tx, shared: Run, seat: Seat) -> None:
    game = shared.game
    rounds = game.options.rounds or 0
    if game.kind is Kind.SPRINT:
        _note_sprint(tx, seat)
        endings.close_run(tx, shared)
        endings.end_game(tx, game, Status.FINISHED, [alone(seat)], claimants=1, rounds=rounds)
        return
    game.rounds_played = rounds
    endings.count_seats(tx, game, [alone(seat)])
    if game.day:
        daily_field.enter(tx.session, game.day, seat)
    elif games.seated(tx, game) == [game.host_id]:
        open_link(tx, shared)


def alone(seat: Seat) -> Placed:
    return Placed(1, seat.player_id, seat.cards, seat.score, seat.total_ms)


def open_link(tx: Tx, shared: Run) -> None:
    """A link has its full time from when there is a run to beat."""
    tx.session.get_one(Duel, shared.game_id).opened_at = tx.now
    shared.game.closes_at = tx.now + LINK_LIFE
    deadlines.schedule(tx, shared)


def _note_sprint(tx: Tx, seat: Seat) -> None:
    theirs = {"game_id": seat.game_id, "player_id": seat.player_id}
    wrong = select(func.count()).select_from(LoggedClaim).filter_by(**theirs, verdict=Verdict.WRONG)
    tx.insert(Sprint(**theirs, misses=tx.session.scalar(wrong), total_ms=seat.total_ms))
