"""What a closed week is remembered for: its champion, its climbers and its records."""

from typing import NamedTuple

from sqlalchemy import Select, func, select

from edbot.service.standings import exclusions, outcomes
from edbot.service.standings.leaderboards import pages
from edbot.service.standings.leaderboards.pages import Rank
from edbot.service.standings.periods import Season
from edbot.service.standings.ratings import Record
from edbot.store.models.games import Game, Seat
from edbot.store.models.people import Chat
from edbot.store.models.standings import Period
from edbot.writer.transaction import Tx

_MOST_CLIMBERS = 3


class Recap(NamedTuple):
    season: Season
    games: int
    players: int
    champions: list[int]
    points: float
    climbers: list[Rank]
    """Since the last week that had games."""
    records: dict[Record, tuple[int, list[int]]]
    """The best value of each that was broken, and who reached it."""


def recap(tx: Tx, chat: Chat, week: Period) -> Recap | None:
    """None if the week's table is empty, as when its games were voided."""
    season = Season(week.span, week.first_day)
    whole = pages.league(tx, chat, season, pages.Wanted())
    ranks, totals = whole.ranks, whole.rows
    if not ranks:
        return None
    champions = [rank.player for rank in ranks if rank.place == 1]
    climbers = [rank for rank in ranks if (rank.climbed or 0) > 0]
    climbers.sort(key=lambda rank: (-(rank.climbed or 0), rank.place))
    ranked = select(Game.id).where(
        Game.chat_id == chat.id,
        Game.ended_at >= week.starts_at,
        Game.ended_at < week.ends_at,
        outcomes.COUNTS,
        Game.unranked.is_(None),
    )
    return Recap(
        season,
        tx.session.scalar(ranked.with_only_columns(func.count())) or 0,
        len(ranks),
        champions,
        totals[champions[0]].points,
        climbers[:_MOST_CLIMBERS],
        _records(tx, chat, ranked),
    )


def _records(tx: Tx, chat: Chat, games: Select[int]) -> dict[Record, tuple[int, list[int]]]:
    excluded = exclusions.of_group(tx.session, chat.id)
    breakers = select(Seat.player_id, Seat.records).where(
        Seat.game_id.in_(games), Seat.records.is_not(None)
    )
    reached: dict[Record, dict[int, set[int]]] = {record: {} for record in Record}
    for player, broken in tx.session.execute(breakers):
        if broken and player not in excluded:
            for record, value in broken.items():
                reached[Record(record)].setdefault(value, set()).add(player)
    bests = {record: max(values, key=record.merit) for record, values in reached.items() if values}
    return {record: (best, sorted(reached[record][best])) for record, best in bests.items()}
