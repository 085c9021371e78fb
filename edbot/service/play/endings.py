"""Ending a game. A seat is dated in the transaction that counts it, so it counts exactly once.

That transaction also stores what follows in a tournament: the podium, or a break, which is the
next game's lobby with a time at which it deals itself.
"""

from collections.abc import Collection, Sequence

from sqlalchemy import BindParameter, Select, bindparam, delete, select, update

from edbot.rules.live import LiveRules
from edbot.rules.places import Placed
from edbot.rules.state import RULES_VERSION
from edbot.service import badges, notices
from edbot.service.play import deadlines, games, results, runs, teams
from edbot.service.play.results import Reckoning
from edbot.service.standings import counting
from edbot.store.models.games import (
    DealtRound,
    Game,
    Kind,
    LoggedClaim,
    Phase,
    Run,
    Seat,
    Status,
    Tournament,
)
from edbot.store.models.nights import PastNight
from edbot.store.models.notices import News
from edbot.writer.transaction import Change, Tx

_DROP_ROUND = delete(DealtRound).filter_by(game_id=bindparam("game"), number=bindparam("number"))
_PLAYERS: BindParameter[list[int]] = bindparam("players", expanding=True)
_ONLOOKERS = select(Seat.player_id).where(Seat.game_id == bindparam("game"), ~results.TOOK_PART)
_ONLOOKERS_BESIDE = _ONLOOKERS.where(Seat.player_id.not_in(_PLAYERS))
_ONLOOKERS_AMONG = _ONLOOKERS.where(
    Seat.player_id.in_(_PLAYERS), Seat.ended_at.is_(None), Seat.place.is_(None)
)


def cancel(tx: Tx, run: Run, change: Change = Change.USUAL) -> None:
    """Close a lobby that was never dealt."""
    run.game.status = Status.CANCELLED
    follow_lobby(tx, run)
    close_run(tx, run, change)


def end_live(tx: Tx, run: Run, status: Status) -> None:
    game, play = run.game, games.play_of(run)
    change = Change.UNASKED if status is Status.ABANDONED else Change.USUAL
    close_run(tx, run, change if game.chat_id is None else change | Change.TO_FRONT)
    if play.rounds_played < play.round.number:
        unplayed = {"game": game.id, "number": play.round.number}
        tx.session.connection_for(DealtRound).execute(_DROP_ROUND, unplayed)
    if game.options.teams:
        teams.store(tx, game, play)
    halfway = LiveRules(game.options, game.seed).is_past_halfway(play)
    standing = results.closing_standing(tx.session, game, play)
    claimants = sum(play.tallies[placed.player].last_round > 0 for placed in standing)
    far_enough = status is Status.FINISHED or halfway
    end_game(tx, game, status, Reckoning(standing, claimants, play.rounds_played, far_enough))


def close_run(tx: Tx, run: Run, change: Change = Change.USUAL) -> None:
    run.phase, run.active_at, run.deadline = Phase.OVER, None, None
    if run.game.kind.traits.has_lobby:
        notices.withdraw(tx, News.LOBBY, subject_id=run.id)
    runs.changed(tx, run, change)


def end_game(tx: Tx, game: Game, status: Status, reckoning: Reckoning) -> None:
    """End a game whose players all finish together, and count it."""
    conclude(tx, game, status, reckoning)
    store_places(tx, game.id, reckoning.standing)
    count_seats(tx, game, reckoning.standing)
    _follow_game(tx, game, reckoning.standing)


def conclude(tx: Tx, game: Game, status: Status, reckoning: Reckoning) -> None:
    """The one place where a game ends."""
    game.status, game.ended_at, game.rounds_played = status, tx.now, reckoning.rounds
    game.rules_version = RULES_VERSION  # it may have begun under older ones
    game.unranked = reckoning.why_unranked(game)
    game.seat_count = len(reckoning.standing) - reckoning.too_fast
    if game.kind is not Kind.DAILY:  # of whose seats the sweep finds any number
        _drop_onlookers(tx, game, _ONLOOKERS_BESIDE, reckoning.players)


def count_seats(tx: Tx, game: Game, part: Sequence[Placed]) -> None:
    """The one way in which a game becomes part of its players' history, badges and totals.

    Outside groups, a player's games count in the order in which they come here.
    """
    dated = {"ended_at": tx.now if game.chat_id is None else game.ended_at}
    counting.update_seats(tx, game.id, {placed.player: dated for placed in part})
    people = [placed for placed in part if placed.player != game.computer_id]
    if people and game.rounds_played:
        tx.session.connection_for(DealtRound, LoggedClaim)  # the outcome is read from them
        outcome = counting.outcome_of(tx.session, game, people)
        badges.note_game(tx, game, outcome)
        counting.count(tx, game, outcome)


def count_rest(tx: Tx, game: Game, players: Collection[int]) -> None:
    """Count those of these players' seats in an ended contest that are not counted yet."""
    theirs = Seat.player_id.in_(players) & Seat.ended_at.is_(None)
    _drop_onlookers(tx, game, _ONLOOKERS_AMONG, players)
    seats = select(Seat.__table__).where(Seat.game_id == game.id, theirs)
    if part := tx.session.execute(seats.order_by(Seat.place, Seat.player_id)).all():
        count_seats(tx, game, [results.seat_place(seat) for seat in part])


def store_places(tx: Tx, game_id: int, standing: Sequence[Placed]) -> None:
    """A seat is no part of history until it is counted."""
    places = {
        player: {"place": place, "cards": cards, "score": score, "total_ms": total_ms}
        for place, player, cards, score, total_ms in standing
    }
    counting.update_seats(tx, game_id, places)


def _drop_onlookers(tx: Tx, game: Game, query: Select[int], players: Collection[int]) -> None:
    """Whoever took no part leaves no trace in the game: neither a seat nor a stray late claim."""
    connection = tx.session.connection_for(Seat, LoggedClaim)
    if onlookers := connection.scalars(query, {"game": game.id, "players": list(players)}).all():
        for table in (LoggedClaim, Seat):
            theirs = (table.game_id == game.id) & table.player_id.in_(onlookers)
            tx.session.execute(delete(table).where(theirs))


BREAK = 30


def _follow_game(tx: Tx, game: Game, standing: Sequence[Placed]) -> None:
    if game.tournament_id is None:
        return
    tournament = tx.session.get_one(Tournament, game.tournament_id)
    run = tx.session.scalars(select(Run).filter_by(game_id=game.id)).one()
    if game.status is not Status.FINISHED or game.tournament_game == tournament.games:
        _end_tournament(tx, tournament, game.status, game, run)
    elif players := _still_there(run, standing):
        _open_break(tx, run, players)
    else:  # the computer played it out alone
        _end_tournament(tx, tournament, Status.ABANDONED, game, run)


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
        _end_tournament(tx, tournament, Status.ABANDONED if expired else Status.STOPPED, last, run)
    else:
        game.tournament_id = game.tournament_game = None
        _withdraw_calls(tx, tournament)
        # A night in the app is on record from when it opens this lobby, a minute before the deal.
        its_night = update(PastNight).filter_by(tournament_id=tournament.id)
        tx.session.execute(its_night.values(tournament_id=None))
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


def _end_tournament(
    tx: Tx, tournament: Tournament, status: Status, last: Game, beside: Run
) -> None:
    """The podium is a run, so that it is shown once and follows later changes to the table."""
    tournament.status, tournament.ended_at = status, tx.now
    _withdraw_calls(tx, tournament)
    podium = Run(phase=Phase.OVER, venue_id=beside.venue_id, is_podium=True)
    games.add_run(tx, last, podium).active_at = None
    runs.changed(tx, podium, Change.UNASKED if status is Status.ABANDONED else Change.USUAL)


def _withdraw_calls(tx: Tx, tournament: Tournament) -> None:
    """If it was a night's. A call that is made at the last moment outlasts the start."""
    its = {"chat_id": tournament.chat_id, "tournament_id": tournament.id}
    if starts_at := tx.session.scalar(select(PastNight.starts_at).filter_by(**its)):
        notices.withdraw(tx, News.NIGHT_NEAR, subject_id=tournament.chat_id, detail=starts_at)
