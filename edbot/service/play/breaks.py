"""What follows a tournament's game: a break, or the podium.

A break is the next game's lobby, with a time at which it deals itself. Either is stored in the
transaction that ends the game, so there is exactly one.
"""

from collections.abc import Sequence

from sqlalchemy import select

from edbot.rules.places import Placed
from edbot.service.play import deadlines, games, runs
from edbot.store.models.games import Game, Phase, Run, Status
from edbot.store.models.tournaments import Tournament
from edbot.writer.transaction import Change, Tx

BREAK = 30


def follow_game(tx: Tx, game: Game, standing: Sequence[Placed]) -> None:
    if game.tournament_id is None:
        return
    tournament = tx.session.get_one(Tournament, game.tournament_id)
    run = tx.session.scalars(select(Run).filter_by(game_id=game.id)).one()
    if game.status is not Status.FINISHED or game.tournament_game == tournament.games:
        _end(tx, tournament, game.status, game, run)
    elif players := _still_there(run, standing):
        _open_break(tx, run, players)
    else:  # the computer played it out alone
        _end(tx, tournament, Status.ABANDONED, game, run)


def follow_lobby(tx: Tx, run: Run) -> None:
    """A lobby is closing without a deal."""
    game = run.game
    if game.tournament_id is None:
        return
    tournament = tx.session.get_one(Tournament, game.tournament_id)
    run.deals_at = None
    if game.follows_a_game:
        played = select(Game).filter_by(tournament_id=tournament.id).where(Game.id != game.id)
        last = tx.session.scalars(played.order_by(Game.id.desc()).limit(1)).one()
        expired = (deadlines.expires_at(tx, run) or 0.0) <= tx.now
        _end(tx, tournament, Status.ABANDONED if expired else Status.STOPPED, last, run)
    else:
        game.tournament_id = game.tournament_game = None
        tx.session.delete(tournament)


def _still_there(run: Run, standing: Sequence[Placed]) -> list[int]:
    """Whoever sat a game out gets no seat in the next, where any claim is a way back in."""
    people = {placed.player for placed in standing} - {run.game.computer_id}
    return [
        player
        for player, tally in games.play_of(run).tallies.items()
        if player in people and not tally.left
    ]


def _open_break(tx: Tx, after: Run, players: Sequence[int]) -> None:
    last = after.game
    game = Game(
        kind=last.kind,
        status=Status.LOBBY,
        chat_id=last.chat_id,
        host_id=last.host_id,
        options=last.options,
        tournament_id=last.tournament_id,
        tournament_game=(last.tournament_game or 0) + 1,
    )
    run = games.create(tx, game, Phase.WAITING, after.venue_id)
    games.seat_again(tx, game, players)
    run.deals_at = tx.now + BREAK
    deadlines.schedule(tx, run)
    runs.changed(tx, run)


def _end(tx: Tx, tournament: Tournament, status: Status, last: Game, beside: Run) -> None:
    """The podium is a run, so that it is shown once and follows later changes to the table."""
    tournament.status, tournament.ended_at = status, tx.now
    podium = Run(phase=Phase.OVER, venue_id=beside.venue_id, is_podium=True)
    games.add_run(tx, last, podium).active_at = None
    runs.changed(tx, podium, Change.UNASKED if status is Status.ABANDONED else Change.USUAL)
