"""Counting a game as it ends."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, select, tuple_, update
from sqlalchemy.orm import Session

from edbot.rules.places import Placed
from edbot.service.standings import exclusions, outcomes, ratings, recounts, storage
from edbot.service.standings.leaderboards import tables
from edbot.service.standings.outcomes import Entrant, Outcome
from edbot.service.standings.periods import Calendar
from edbot.service.standings.ratings import Record
from edbot.service.standings.totals import GroupTotals
from edbot.store.models.games import Game, Kind, Seat
from edbot.store.models.standings import NO_GROUP
from edbot.writer.lookups import CHAT
from edbot.writer.transaction import Tx

_OVERTAKEN = (
    select(Game.id)
    .where(Game.chat_id == bindparam("chat"))
    .where(tuple_(Game.ended_at, Game.id) > tuple_(bindparam("at"), bindparam("game")))
    .limit(1)
)


class News(NamedTuple):
    """What a ranked game did for one of its players."""

    rating: int
    rating_change: int
    provisional: bool
    records: dict[Record, int] | None


def count(tx: Tx, game: Game, standing: Sequence[Placed]) -> None:
    """Add a game that has just ended to the totals, and note on its seats what that changed."""
    session, chat_id = tx.session, game.chat_id or NO_GROUP
    people = [placed for placed in standing if placed.player != game.computer_id]
    if not game.rounds_played:
        return
    session.flush()
    calendar = None
    if game.chat_id is not None:
        calendar = Calendar.of(session, tx.get(CHAT, chat_id), tx.now)
        # Replicas' clocks differ, and a clock can be set back; but ratings depend on the order.
        if session.scalar(_OVERTAKEN, {"chat": chat_id, "at": tx.now, "game": game.id}):
            recounts.order(tx, chat_id)
    news = _enter(session, GroupTotals(calendar), chat_id, outcome_of(session, game, people))
    if news:
        rows = [{"game_id": game.id, "player_id": who, **news[who]._asdict()} for who in news]
        session.execute(update(Seat), rows)


def outcome_of(session: Session, game: Game, part: list[Placed]) -> Outcome:
    in_parts = game.chat_id is None
    tries = outcomes.read_tries(session, [game.id], [p.player for p in part] if in_parts else ())
    entrants = [Entrant(p.player, p.place, p.cards, tries[game.id, p.player]) for p in part]
    seats = 1 if game.kind is Kind.DUEL else game.seat_count or 0
    return Outcome(game.ended_at or 0.0, game.unranked is None, seats, entrants)


def _enter(session: Session, group: GroupTotals, chat_id: int, outcome: Outcome) -> dict[int, News]:
    players = [entrant.player for entrant in outcome.entrants]
    seasons = group.seasons(outcome.ended_at) if outcome.ranked else []
    storage.load(session, group, chat_id, players, seasons)
    before = {player: group.skills[player].rating for player in players if outcome.ranked}
    group.enter(outcome)
    broken = _broken_records(session, group, chat_id) if outcome.ranked else {}
    storage.save(session, storage.rows_of(group, chat_id))
    return {
        player: News(
            skill.rating, skill.rating - before[player], skill.provisional, broken.get(player)
        )
        for player, skill in group.skills.items()
    }


def _broken_records(
    session: Session, group: GroupTotals, chat_id: int
) -> dict[int, dict[Record, int]]:
    """Call before the totals are saved. To equal a record is not to break it."""
    standing = tables.records(session, chat_id)
    if not standing:
        return {}  # a group's first game sets them all, and breaks none
    excluded = exclusions.of_group(session, chat_id)
    eligible = {player: skill for player, skill in group.skills.items() if player not in excluded}
    broken: dict[int, dict[Record, int]] = {}
    for record, (value, players) in ratings.holders(eligible).items():
        if record not in standing or record.merit(value) > record.merit(standing[record]):
            for player in players:
                broken.setdefault(player, {})[record] = value
    return broken
