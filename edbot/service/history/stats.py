"""A player's career, and how results have gone over time."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from math import sqrt
from statistics import fmean, median
from typing import NamedTuple

from sqlalchemy import Integer, bindparam, select, text, type_coerce
from sqlalchemy.orm import Session

from edbot.rules.flips import Flip
from edbot.rules.places import league_points
from edbot.rules.state import Verdict
from edbot.service.standings import leaderboards, outcomes, ratings
from edbot.service.standings.careers import Figures, HeadToHead
from edbot.service.standings.outcomes import Entrant
from edbot.service.standings.periods import ALL_TIME, Season
from edbot.service.standings.ratings import Skill
from edbot.store.models.games import IS_CROWDED, Game, LoggedClaim, Seat
from edbot.store.models.standings import Career, Period


def career(session: Session, player_id: int, chat_id: int | None) -> Figures:
    """In that group or, without one, everywhere."""
    stored = select(Career.figures).filter_by(player_id=player_id)
    if chat_id is None:
        return Figures.combined(Figures(**figures) for figures in session.scalars(stored))
    return Figures(**session.scalar(stored.filter_by(chat_id=chat_id)) or {})


_ENOUGH_TO_JUDGE = 10
_LEAST_GAP = 0.05
_BEYOND_CHANCE = 1.645
"""Standard errors. Chance opens so wide a gap one time in twenty."""


def weakest(totals: Figures) -> Flip | None:
    """The goal with the lowest accuracy, if it is clearly below each that was tried often."""
    tried = {flip: claims for flip in Flip if (claims := totals.claims(flip))[1]}
    shares = {flip: right / made for flip, (right, made) in tried.items()}
    lowest = [flip for flip in tried if shares[flip] == min(shares.values())]
    often = {flip: claims for flip, claims in tried.items() if claims[1] >= _ENOUGH_TO_JUDGE}
    if len(lowest) != 1 or (own := often.pop(lowest[0], None)) is None or not often:
        return None
    return lowest[0] if all(_is_clearly_below(*own, *other) for other in often.values()) else None


def _is_clearly_below(right: int, made: int, other_right: int, other_made: int) -> bool:
    """A z-test of two proportions."""
    both = (right + other_right) / (made + other_made)
    error = sqrt(both * (1 - both) * (1 / made + 1 / other_made))
    return other_right / other_made - right / made >= max(_LEAST_GAP, _BEYOND_CHANCE * error)


RECENT_GAMES = 5
_LOOKS_BACK = 100
"""Games, wherever they were played. What lies further back is not recent in any group."""

_LATEST = (
    select(Seat.game_id, Seat.ended_at)
    .where(Seat.player_id == bindparam("player"), Seat.ended_at.is_not(None))
    .order_by(Seat.ended_at.desc(), Seat.game_id.desc())
    .limit(_LOOKS_BACK)
    .subquery()
)
_RECENT = (
    select(Game.id)
    .join_from(_LATEST, Game, Game.id == _LATEST.c.game_id)
    .where(outcomes.COUNTS, ~Game.on_devices)
    .order_by(_LATEST.c.ended_at.desc(), _LATEST.c.game_id.desc())
    .limit(RECENT_GAMES)
)
_TIMES = select(type_coerce(LoggedClaim.response_ms, Integer)).where(
    LoggedClaim.player_id == bindparam("player"),
    LoggedClaim.verdict != Verdict.WRONG,
    LoggedClaim.verdict != Verdict.LATE,
    LoggedClaim.response_ms.is_not(None),
)
_TIMES_ANYWHERE = _TIMES.where(LoggedClaim.game_id.in_(_RECENT))
# Adding 0 keeps the databases from reading all the group's games by their index.
_TIMES_IN_GROUP = _TIMES.where(
    LoggedClaim.game_id.in_(_RECENT.where(Game.chat_id + 0 == bindparam("chat")))
)


def recent_times(session: Session, player_id: int, chat_id: int | None) -> Sequence[int]:
    """Of the right claims in their latest games by a chat's clock, in that group or anywhere."""
    query = _TIMES_ANYWHERE if chat_id is None else _TIMES_IN_GROUP
    return session.connection().scalars(query, {"player": player_id, "chat": chat_id}).all()


def head_to_head(session: Session, chat_id: int, player_id: int, other_id: int) -> HeadToHead:
    """The kept totals, and the crowded games, for which none are kept."""
    places = [
        select(Seat.place).where(Seat.game_id == Game.id, Seat.player_id == who).scalar_subquery()
        for who in (player_id, other_id)
    ]
    crowded = select(*places).select_from(Game).where(Game.chat_id == chat_id, text(IS_CROWDED))
    total = career(session, player_id, chat_id).against(other_id)
    for place, other_place in session.execute(crowded.where(outcomes.COUNTS)):
        if place and other_place:
            total = total.after(place, other_place)
    return total


MOST_GAMES = 1000
"""A player's own chart shows this many of their latest games."""

Lines = dict[int, list[tuple[float, float]]]
"""For each player, best first: their standing after each of their games, with its time."""


class Form(NamedTuple):
    at: float
    response_time: float | None
    accuracy: float | None


def points_over_time(session: Session, chat_id: int, season: Season, players: int) -> Lines:
    lines: Lines = {
        who: [] for who in list(leaderboards.totals(session, chat_id, season))[:players]
    }
    for at, entrants in _ranked_games(session, chat_id, season):
        for player, points in league_points({e.player: e.place for e in entrants}).items():
            if (line := lines.get(player)) is not None:
                line.append((at, points + (line[-1][1] if line else 0)))
    return lines


def ratings_over_time(session: Session, chat_id: int, players: int) -> Lines:
    lines: Lines = {who: [] for who in list(leaderboards.skills(session, chat_id))[:players]}
    skills: dict[int, Skill] = defaultdict(Skill)
    for at, entrants in _ranked_games(session, chat_id, ALL_TIME):
        ratings.rate(skills, entrants)
        for player in lines.keys() & {entrant.player for entrant in entrants}:
            lines[player].append((at, skills[player].rating))
    return lines


def form(session: Session, player_id: int) -> list[Form]:
    """Each game's median response time in seconds, and its accuracy."""
    latest = session.scalars(
        select(Seat.game_id)
        .join(Game)
        .where(Seat.player_id == player_id, outcomes.COUNTS)
        .order_by(Seat.ended_at.desc())
        .limit(MOST_GAMES)
    )
    return [
        Form(
            outcome.ended_at,
            median(me.times) / 1000 if me.times else None,
            fmean(claim.right for claim in me.tries) if me.tries else None,
        )
        for outcome in outcomes.read(session, list(latest), [player_id]).values()
        for me in outcome.entrants
    ]


def _ranked_games(
    session: Session, chat_id: int, season: Season
) -> Iterator[tuple[float, list[Entrant]]]:
    seats = (
        select(Game.ended_at, Game.id, Seat.player_id, Seat.place, Seat.cards)
        .join(Seat)
        .where(Game.chat_id == chat_id, outcomes.IS_RANKED)
        .order_by(Game.ended_at, Game.id)
    )
    if period := session.get(Period, (chat_id, *season)):
        seats = seats.where(Game.ended_at >= period.starts_at, Game.ended_at < period.ends_at)
    for (at, _), rows in groupby(session.execute(seats), key=lambda row: row[:2]):
        yield at, [Entrant(row[2], row[3] or 0, row[4], []) for row in rows]
