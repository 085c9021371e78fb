"""Opening a tournament. From its first deal on, `play/endings.py` carries it along."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Select, select

from edbot.errors import Refusal
from edbot.rules.options import PRESETS, Options
from edbot.rules.places import MAX_GAMES, USUAL_GAMES
from edbot.service.directory import Asker
from edbot.service.play import endings, games, lobbies, runs
from edbot.store.models.games import Game, Phase, Run, Seat, Status, Tournament, Venue
from edbot.store.models.people import Chat, Measure
from edbot.writer.transaction import PLAYER, Change, Tx

TO_OPEN_THE_TABLE = 60
"""Seconds."""


class Terms(NamedTuple):
    games: int = USUAL_GAMES
    options: Options = PRESETS["big"]


def of(tx: Tx, game: Game) -> Tournament:
    """For a game that has a `tournament_id`."""
    return tx.session.get_one(Tournament, game.tournament_id)


def terms_of(tx: Tx, game: Game) -> Terms:
    return Terms(of(tx, game).games, game.options)


def run_before(tx: Tx, game: Game) -> Run:
    """For a game that follows another."""
    return tx.session.scalars(_run_beside(game, -1)).one()


def break_after(tx: Tx, game: Game) -> Run | None:
    """While it lasts."""
    return tx.session.scalar(_run_beside(game, 1).where(Run.phase == Phase.WAITING))


def _run_beside(game: Game, step: int) -> Select[Run]:
    number = (game.tournament_game or 0) + step
    beside = select(Game.id).filter_by(tournament_id=game.tournament_id, tournament_game=number)
    return select(Run).where(Run.game_id.in_(beside), ~Run.is_podium)


def start(tx: Tx, venue: Venue, terms: Terms, players: Sequence[int]) -> Tournament:
    """Seat these players and deal, in the app after a wait. The venue must have no current game."""
    run = lobbies.open_game(tx, venue, None, terms.options)
    tournament = _found(tx, run, terms.games)
    players = [
        p.id for p in tx.get_all(PLAYER, players) if not p.is_under(Measure.BLOCKED, venue.chat_id)
    ]
    for player_id in players[: games.most_people(terms.options)]:
        games.seat(tx, run.game, player_id)
    if run.game.options.app:
        run.deals_at = tx.now + TO_OPEN_THE_TABLE
        lobbies.note_change(tx, run)
    else:
        lobbies.start(tx, run)
    return tournament


def ask_for(
    tx: Tx, venue: Venue, asker: Asker, chosen: Terms | None, change: Change = Change.TO_FRONT
) -> None:
    """Open its lobby, or make one of a lobby that the asker has the say in.

    Asked for with nothing chosen, one that is open already is only brought back.
    """
    run, terms = runs.current_game(tx, venue), chosen or Terms()
    if run and run.game.tournament_id and chosen is None:
        runs.changed(tx, run, Change.TO_FRONT)
        return
    if run is None:
        run = lobbies.open_game(tx, venue, asker.player_id, terms.options)
    elif run.is_under_way:
        raise lobbies.already_on(run)
    else:
        _require_say(run, asker)
        lobbies.set_options(tx, run, asker, terms.options)
        runs.changed(tx, run, change)
    if run.game.tournament_id is None:
        _found(tx, run, terms.games)
    else:
        of(tx, run.game).games = terms.games


def open_or_join(tx: Tx, venue: Venue, player_id: int, terms: Terms) -> bool:
    """When everyone taps at once, the first hosts and the rest join. True for the first."""
    opened = lobbies.open_or_join(tx, venue, player_id, terms.options)
    if opened and (run := runs.current_game(tx, venue)):
        _found(tx, run, terms.games)
    return opened


def add_games(tx: Tx, run: Run, asker: Asker, more: int) -> int:
    """Returns how many it has then."""
    if run.phase is not Phase.WAITING or run.game.tournament_game != 1:
        raise Refusal("⏱ It is too late to change the number of games.")
    _require_say(run, asker)
    tournament = of(tx, run.game)
    if not 1 <= tournament.games + more <= MAX_GAMES:
        raise Refusal("A tournament has from 1 to {most} games.", most=MAX_GAMES)
    tournament.games += more
    runs.changed(tx, run)
    return tournament.games


def make_single(tx: Tx, run: Run, asker: Asker) -> None:
    """Turn its first lobby into that of one game."""
    lobbies.require_say(tx, run, asker)
    endings.follow_lobby(tx, run)
    runs.changed(tx, run)


def show_again(tx: Tx, game: Game) -> None:
    """Redraw the table that the game is part of, in a break or on the podium."""
    if game.tournament_id is None:
        return
    its_games = select(Game.id).filter_by(tournament_id=game.tournament_id)
    has_table = (Run.is_podium & Run.is_shown) | (Run.phase == Phase.WAITING)
    for run in tx.session.scalars(select(Run).where(Run.game_id.in_(its_games), has_table)).all():
        runs.changed(tx, run, Change.REVISED)


def show_latest_again(tx: Tx, chat: Chat, player_id: int) -> None:
    """Of those that the player took part in. Redrawing them all could flood the chat."""
    theirs = select(Game).join(Seat, Seat.game_id == Game.id).where(Seat.player_id == player_id)
    played = theirs.where(
        Game.chat_id == chat.id, Game.tournament_id.is_not(None), Seat.ended_at.is_not(None)
    )
    if latest := tx.session.scalar(played.order_by(Seat.ended_at.desc()).limit(1)):
        show_again(tx, latest)


def _found(tx: Tx, run: Run, count: int) -> Tournament:
    tournament = tx.insert(Tournament(chat_id=run.game.chat_id, games=count, status=Status.RUNNING))
    run.game.tournament_id, run.game.tournament_game = tournament.id, 1
    return tournament


def _require_say(run: Run, asker: Asker) -> None:
    if not asker.runs(run.game):
        raise Refusal("A game is about to begin, and only its host or an admin can change it.")
