"""Counting a game as it ends."""

from collections.abc import Mapping
from typing import Any, NamedTuple, cast

from sqlalchemy import Table, bindparam, select, tuple_, update
from sqlalchemy.orm import Session
from sqlalchemy.orm.attributes import set_committed_value

from edbot.rules.places import Placed
from edbot.service import names
from edbot.service.standings import leaderboards, outcomes, ratings, recounts, rivalries, totals
from edbot.service.standings.outcomes import Entrant, Outcome
from edbot.service.standings.periods import Calendar
from edbot.service.standings.ratings import Record, Skill
from edbot.service.standings.totals import GroupTotals
from edbot.store.models.games import Game, Kind, Seat
from edbot.store.models.people import Chat
from edbot.store.models.standings import NO_GROUP
from edbot.writer.transaction import CHAT, Tx

AT_ONCE = 30
"""A contest of no more players than this is ended and counted in the transaction that shuts it."""

_OVERTAKEN = (
    select(Game.id)
    .where(Game.chat_id == bindparam("chat"))
    .where(tuple_(Game.ended_at, Game.id) > tuple_(bindparam("at"), bindparam("game")))
    .limit(1)
)
_UPDATE_SEAT = update(cast(Table, Seat.__table__)).where(
    Seat.game_id == bindparam("game"), Seat.player_id == bindparam("player")
)


class Gain(NamedTuple):
    """What a ranked game did for one of its players."""

    rating: int
    rating_change: int
    provisional: bool
    records: dict[Record, int] | None


def count(tx: Tx, game: Game, outcome: Outcome) -> None:
    """Add seats that have just been dated to the totals, and note on them what that changed."""
    session, chat_id = tx.session, game.chat_id or NO_GROUP
    if is_left_to_recount(game):
        return
    rivalries.enter(session, game, [entrant.player for entrant in outcome.entrants])
    calendar = None
    if game.chat_id is not None:
        calendar = Calendar.of(session, tx.get(CHAT, chat_id), tx.now)
        position = {"chat": chat_id, "at": tx.now, "game": game.id}
        # Replicas' clocks differ, and a clock can be set back; but ratings depend on the order.
        if session.connection_for(Game).scalar(_OVERTAKEN, position):
            recounts.order(tx, chat_id)
    group = GroupTotals(calendar)
    gains = _enter(session, group, chat_id, outcome)
    totals.save(session, totals.rows_of(group, chat_id))
    store_gains(tx, game.id, gains)
    tx.forget(names.GROUP, chat_id)


def is_left_to_recount(game: Game) -> bool:
    """A rating rests on all who played, so a group's big contest cannot be counted in slices."""
    is_big = game.kind is Kind.CHALLENGE and (game.seat_count or 0) > AT_ONCE
    return is_big and game.swept_to is not None


def foresee(session: Session, game: Game, standing: list[Placed], now: float) -> dict[int, Gain]:
    """What a group's ranked game will do for its players. It writes nothing."""
    chat = session.get_one(Chat, game.chat_id)
    outcome = outcome_of(session, game, standing)._replace(ended_at=now, ranked=True)
    return _enter(session, GroupTotals(Calendar.of(session, chat)), chat.id, outcome)


def store_gains(tx: Tx, game_id: int, gains: Mapping[int, Gain]) -> None:
    update_seats(tx, game_id, {player: gain._asdict() for player, gain in gains.items()})


def update_seats(tx: Tx, game_id: int, changes: Mapping[int, dict[str, Any]]) -> None:
    """The same columns for each player. The ORM's bulk update costs five times as much."""
    if not changes:
        return
    session = tx.session
    rows = [{"game": game_id, "player": player} | values for player, values in changes.items()]
    session.connection_for(Seat).execute(_UPDATE_SEAT, rows)
    for player, values in changes.items():
        if seat := session.identity_map.get(session.identity_key(Seat, (game_id, player))):
            for name, value in values.items():
                set_committed_value(seat, name, value)


def outcome_of(session: Session, game: Game, part: list[Placed]) -> Outcome:
    tries = outcomes.read_tries(session, [game.id], [placed.player for placed in part])
    entrants = [
        Entrant(p.player, p.place, p.cards, tries[game.id, p.player], game.on_devices) for p in part
    ]
    return Outcome(game.ended_at or 0.0, game.unranked is None, outcomes.seat_count(game), entrants)


def _enter(session: Session, group: GroupTotals, chat_id: int, outcome: Outcome) -> dict[int, Gain]:
    players = [entrant.player for entrant in outcome.entrants]
    seasons = group.seasons(outcome.ended_at) if outcome.ranked else []
    totals.load(session, group, chat_id, players, seasons)
    before = {player: group.skills[player].rating for player in players if outcome.ranked}
    group.enter(outcome)
    broken = _broken_records(session, group, chat_id) if outcome.ranked else {}
    return {
        player: Gain(
            skill.rating, skill.rating - before[player], skill.provisional, broken.get(player)
        )
        for player, skill in group.skills.items()
    }


def _broken_records(
    session: Session, group: GroupTotals, chat_id: int
) -> dict[int, dict[Record, int]]:
    """Call before the totals are saved. To equal a record is not to break it."""
    standing = leaderboards.records(session, chat_id)
    if not standing:
        return {}  # a group's first game sets them all, and breaks none

    def broken_by(skills: Mapping[int, Skill]) -> dict[int, dict[Record, int]]:
        broken: dict[int, dict[Record, int]] = {}
        for record, (value, players) in ratings.holders(skills).items():
            if record not in standing or record.merit(value) > record.merit(standing[record]):
                for player in players:
                    broken.setdefault(player, {})[record] = value
        return broken

    if not broken_by(group.skills):
        return {}
    excluded = leaderboards.excluded(session, chat_id)
    return broken_by({who: skill for who, skill in group.skills.items() if who not in excluded})
