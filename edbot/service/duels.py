"""Duels and sprints: contests that one player opens, and may pass on by a link."""

import re

from sqlalchemy import Select, select
from sqlalchemy.orm import Session

from edbot.errors import Refusal
from edbot.rules.options import Options
from edbot.rules.places import Placed, Score, Unranked, placings
from edbot.service import notices
from edbot.service.names import mention
from edbot.service.play import games, results, runs
from edbot.service.play.contests import attempts, closing, entries, opening
from edbot.service.standings import rivalries
from edbot.store.models.games import (
    Duel,
    Game,
    Kind,
    LoggedClaim,
    Phase,
    Seat,
    Sprint,
    Status,
    Venue,
)
from edbot.store.models.notices import Call, News
from edbot.writer.transaction import Tx

ROUNDS = rivalries.DUEL_ROUNDS
_LIFE = {Kind.SPRINT: 24 * 60 * 60, Kind.DUEL: entries.LINK_LIFE}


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
    entries.open_link(tx, shared)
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


def link_code(game: Game) -> str:
    return f"{game.id}-{games.link_seal(game)}"


def follow_link(tx: Tx, offered: str) -> Game:
    """The duel with that code, open or closed."""
    found = re.fullmatch(r"([0-9]{1,15})-(\w+)", offered)
    game = tx.session.get(Game, int(found[1])) if found else None
    if not (game and game.kind is Kind.DUEL and games.seal_matches(offered, link_code(game))):
        raise Refusal(
            "That link leads to no duel. It may have been cut short, so ask for it again."
        )
    return game


def latest_to_pass_on(tx: Tx, player_id: int) -> Game | None:
    """Their newest duel that can be passed on: they have played it, and it is open."""
    played = select(Seat).where(Seat.game_id == Game.id, Seat.player_id == player_id)
    ready = open_duels(tx, player_id).where(played.where(Seat.ended_at.is_not(None)).exists())
    return tx.session.scalar(ready.limit(1))


def open_duels(tx: Tx, owner_id: int) -> Select[Game]:
    """The newest first."""
    return (
        select(Game)
        .join(Duel)
        .where(Duel.owner_id == owner_id, Duel.opened_at > tx.now - entries.LINK_LIFE)
        .where(Game.status == Status.RUNNING, Game.swept_to.is_(None), Game.closes_at > tx.now)
        .order_by(Duel.opened_at.desc(), Duel.game_id.desc())
    )


def close(tx: Tx, game: Game) -> None:
    _withdraw_news(tx, game)
    closing.shut(tx, attempts.shared_run(tx, game))


def close_all(tx: Tx, owner_id: int) -> None:
    """They take no more play from now on. The timers do the rest, a few at a time."""
    for game in tx.session.scalars(open_duels(tx, owner_id)).all():
        _withdraw_news(tx, game)
        game.closes_at = attempts.shared_run(tx, game).deadline = tx.now


def _withdraw_news(tx: Tx, game: Game) -> None:
    notices.withdraw(tx, News.DUEL_LINK, News.DUEL_INVITATION, News.DUEL_DIGEST, subject_id=game.id)


def has_finished(session: Session, game: Game, player_id: int) -> bool:
    """A claim in the last round is not enough, since a tied card may still be lying there."""
    theirs = {"game_id": game.id, "player_id": player_id}
    last = select(LoggedClaim).filter_by(**theirs, round=ROUNDS)
    counted = select(Seat).filter_by(**theirs).where(Seat.ended_at.is_not(None))
    return bool(session.scalar(select(last.exists() & counted.exists())))


def table(session: Session, game: Game, *players: int) -> list[Placed]:
    """Of everyone, or of just these. While the duel is open, only those who have finished."""
    if game.ended_at is not None and not players:
        return results.final(session, game.id)
    scores = results.contest_scores(game).where(Seat.ended_at.is_not(None))
    if players:
        scores = scores.where(Seat.player_id.in_(players))
    in_order = session.execute(scores.order_by(Seat.joined_at, Seat.player_id))
    return placings(map(Score._make, in_order))


def have_met(tx: Tx, game: Game, player_id: int, other_id: int) -> bool:
    pair = (player_id, other_id)
    return game.host_id in pair and len(table(tx.session, game, *pair)) == len(pair)


def ask_for_rematch(tx: Tx, player_id: int, other_id: int) -> Game | None:
    """A pair has one at a time, whoever asked for it. None if the other cannot be invited.

    Closing an unanswered one does not make room for another, or one could invite without end.
    """
    if game := _latest_rematch(tx, player_id, other_id):
        mine, theirs = (has_finished(tx.session, game, who) for who in (player_id, other_id))
        if mine and not theirs:
            raise Refusal("{name} has yet to answer your last rematch.", name=mention(other_id))
        if not mine and attempts.is_open(tx, game):
            return game
    if notices.reach(tx, other_id, Call.DUEL) is None:
        return None
    return new_game(tx, Kind.DUEL, player_id, other_id)


def opponent(tx: Tx, game: Game, player_id: int) -> int | None:
    """Whom their run is set against: the owner or, for the owner of a rematch, the rival."""
    return rival_in(tx, game) if player_id == game.host_id else game.host_id


def _latest_rematch(tx: Tx, one: int, other: int) -> Game | None:
    between = select(Game).join(Duel).where(Duel.opened_at > tx.now - entries.LINK_LIFE)
    between = between.where(Duel.owner_id.in_([one, other]), Duel.rival_id.in_([one, other]))
    return tx.session.scalar(between.order_by(Duel.game_id.desc()).limit(1))
