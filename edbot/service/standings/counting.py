"""Counting a game as it ends."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, select, tuple_, update
from sqlalchemy.orm import Session

from edbot.rules.places import Placed
from edbot.service.standings import leaderboards, outcomes, ratings, recounts, rivalries, totals
from edbot.service.standings.outcomes import Entrant, Outcome
from edbot.service.standings.periods import Calendar
from edbot.service.standings.ratings import Record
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


class Gain(NamedTuple):
    """What a ranked game did for one of its players."""

    rating: int
    rating_change: int
    provisional: bool
    records: dict[Record, int] | None


def count(tx: Tx, game: Game, standing: Sequence[Placed]) -> None:
    """Add seats that have just been dated to the totals, and note on them what that changed."""
    session, chat_id = tx.session, game.chat_id or NO_GROUP
    people = [placed for placed in standing if placed.player != game.computer_id]
    if not game.rounds_played or is_left_to_recount(game):
        return
    session.flush()
    rivalries.enter(session, game, [placed.player for placed in standing])
    calendar = None
    if game.chat_id is not None:
        calendar = Calendar.of(session, tx.get(CHAT, chat_id), tx.now)
        # Replicas' clocks differ, and a clock can be set back; but ratings depend on the order.
        if session.scalar(_OVERTAKEN, {"chat": chat_id, "at": tx.now, "game": game.id}):
            recounts.order(tx, chat_id)
    group = GroupTotals(calendar)
    gains = _enter(session, group, chat_id, outcome_of(session, game, people))
    totals.save(session, totals.rows_of(group, chat_id))
    store_gains(tx, game.id, gains)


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
    if gains:
        rows = [{"game_id": game_id, "player_id": who, **gains[who]._asdict()} for who in gains]
        tx.session.execute(update(Seat), rows)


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
    excluded = leaderboards.excluded(session, chat_id)
    eligible = {player: skill for player, skill in group.skills.items() if player not in excluded}
    broken: dict[int, dict[Record, int]] = {}
    for record, (value, players) in ratings.holders(eligible).items():
        if record not in standing or record.merit(value) > record.merit(standing[record]):
            for player in players:
                broken.setdefault(player, {})[record] = value
    return broken
