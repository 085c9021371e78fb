"""Opening a sprint or a duel, and making a duel of a sprint."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from edbot.rules.options import Options
from edbot.rules.places import Unranked
from edbot.service.play import runs
from edbot.service.play.contests import attempts, finishes, opening
from edbot.service.standings import rivalries
from edbot.store.models.duels import Duel, Sprint
from edbot.store.models.games import Game, Kind, Phase, Status, Venue
from edbot.writer.transaction import Tx

ROUNDS = rivalries.DUEL_ROUNDS
_LIFE = {Kind.SPRINT: 24 * 60 * 60, Kind.DUEL: finishes.LINK_LIFE}


def own_game(tx: Tx, kind: Kind, player_id: int, venue: Venue) -> Game:
    """The one that they have yet to finish, so that asking twice makes one; or else a new one."""
    for run in runs.open_at(tx, venue):
        game = run.game
        is_theirs = game.kind is kind and game.host_id == player_id
        if is_theirs and attempts.is_open(tx, game) and rival_in(tx, game) is None:
            return game
    return new_game(tx, kind, player_id)


def new_game(tx: Tx, kind: Kind, owner_id: int, rival_id: int | None = None) -> Game:
    game = Game(
        kind=kind,
        host_id=owner_id,
        options=Options(rounds=ROUNDS),
        closes_at=tx.now + _LIFE[kind],
        unranked=Unranked.NO_GROUP,
    )
    opening.open_contest(tx, game)
    if kind is Kind.DUEL:
        tx.insert(Duel(game_id=game.id, owner_id=owner_id, rival_id=rival_id, opened_at=tx.now))
    return game


def pass_on_sprint(tx: Tx, game: Game) -> None:
    """Open it again, as a duel. Its player's seat has been counted, and stays as it is."""
    sprint = tx.session.get_one(Sprint, game.id)
    game.kind, game.status, game.ended_at, game.seat_count = Kind.DUEL, Status.RUNNING, None, None
    shared = attempts.shared_run(tx, game)
    shared.phase, shared.active_at = Phase.PLAYING, tx.now
    tx.insert(Duel(game_id=game.id, owner_id=sprint.player_id, opened_at=tx.now))
    finishes.open_link(tx, shared)
    if own := attempts.find(tx, game, sprint.player_id):
        runs.changed(tx, own)


def rival_in(tx: Tx, game: Game) -> int | None:
    """Whom its owner asked for a rematch."""
    duel = tx.session.get(Duel, game.id)
    return duel.rival_id if duel else None


def best_before(session: Session, sprint: Sprint) -> Sprint | None:
    """One whose time is unknown is never compared, nor one by the other clock."""
    earlier = (
        select(Sprint)
        .join(Game)
        .where(
            Game.on_devices == session.get_one(Game, sprint.game_id).on_devices,
            Sprint.player_id == sprint.player_id,
            Sprint.game_id < sprint.game_id,
            Sprint.total_ms.is_not(None),
        )
    )
    return session.scalar(earlier.order_by(Sprint.misses, Sprint.total_ms).limit(1))
