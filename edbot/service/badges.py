"""The badges, and who has earned which. They follow from careers and seats, so need no rebuild."""

from collections import defaultdict
from collections.abc import Mapping
from enum import Enum, auto
from functools import cache
from itertools import compress
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Select,
    Text,
    bindparam,
    case,
    exists,
    func,
    select,
    type_coerce,
)
from sqlalchemy.orm import Session, aliased

from edbot.language.i18n import translatable
from edbot.service.standings import counting, daily_results
from edbot.service.standings.careers import Figures, least
from edbot.service.standings.outcomes import Outcome
from edbot.store.models.games import Game, Kind, Seat, Sprint
from edbot.store.models.standings import NO_GROUP, Career
from edbot.writer.transaction import Tx


class Feat(Enum):
    GAMES = auto()
    DAYS = auto()  # the best streak in the daily game
    RUN = auto()  # the most right claims in a row
    FASTEST = auto()  # in milliseconds, so less is better
    WINS = auto()  # in groups


class Way(Enum):
    """A way of playing. It measures 1 for whoever has played so."""

    SOLO = auto()
    DAILY = auto()
    SPRINT = auto()
    DUEL = auto()
    INLINE = auto()
    LIVE = auto()
    CHALLENGE = auto()
    CROWD = auto()
    TOURNAMENT = auto()


Progress = Mapping[Feat | Way, int | None]


class Badge(NamedTuple):
    key: str
    """Stored on the seat whose result tells of it."""
    name: str
    measure: Feat | Way
    goal: int = 1

    def is_earned(self, progress: Progress) -> bool:
        value = progress.get(self.measure)
        if value is None:
            return False
        return value < self.goal if self.measure is Feat.FASTEST else value >= self.goal


# Translators: these are the names of badges.
BADGES = (
    Badge("games-5", translatable("Warmed up"), Feat.GAMES, 5),
    Badge("games-25", translatable("Regular"), Feat.GAMES, 25),
    Badge("games-100", translatable("Old hand"), Feat.GAMES, 100),
    Badge("days-3", translatable("Habit"), Feat.DAYS, 3),
    Badge("days-7", translatable("Full week"), Feat.DAYS, 7),
    Badge("days-30", translatable("Full month"), Feat.DAYS, 30),
    Badge("run-10", translatable("Steady hand"), Feat.RUN, 10),
    Badge("run-30", translatable("Sharp eye"), Feat.RUN, 30),
    Badge("run-100", translatable("Flawless"), Feat.RUN, 100),
    Badge("fast-2000", translatable("Nimble"), Feat.FASTEST, 2000),
    Badge("fast-1000", translatable("Lightning"), Feat.FASTEST, 1000),
    Badge("wins-1", translatable("On top"), Feat.WINS, 1),
    Badge("wins-10", translatable("The one to beat"), Feat.WINS, 10),
    Badge("solo", translatable("Soloist"), Way.SOLO),
    Badge("daily", translatable("Daily bread"), Way.DAILY),
    Badge("sprint", translatable("Sprinter"), Way.SPRINT),
    Badge("duel", translatable("Duellist"), Way.DUEL),
    Badge("inline", translatable("Anywhere"), Way.INLINE),
    Badge("live", translatable("Good company"), Way.LIVE),
    Badge("challenge", translatable("Challenger"), Way.CHALLENGE),
    Badge("crowd", translatable("Face in the crowd"), Way.CROWD),
    Badge("tournament", translatable("Contender"), Way.TOURNAMENT),
)
"""Those of one measure are in rising order."""


def gained(before: Progress, after: Progress) -> list[Badge]:
    return [badge for badge in BADGES if badge.is_earned(after) and not badge.is_earned(before)]


def within_reach(progress: Progress) -> list[Badge]:
    """The next one of each measure."""
    nearest: dict[Feat | Way, Badge] = {}
    for badge in BADGES:
        if not badge.is_earned(progress):
            nearest.setdefault(badge.measure, badge)
    return list(nearest.values())


_KINDS = {
    Way.SOLO: Kind.SOLO,
    Way.DAILY: Kind.DAILY,
    Way.INLINE: Kind.INLINE,
    Way.LIVE: Kind.LIVE,
    Way.CHALLENGE: Kind.CHALLENGE,
}


def _is(way: Way, seat: type[Seat], game: type[Game]) -> ColumnElement[bool]:
    if way in (Way.SPRINT, Way.DUEL):  # a sprint that is passed on is a duel for the others only
        theirs = (Sprint.game_id == seat.game_id) & (Sprint.player_id == seat.player_id)
        sprinted = exists().where(theirs).correlate_except(Sprint)
        return sprinted if way is Way.SPRINT else (game.kind == Kind.DUEL) & ~sprinted
    if way is Way.CROWD:
        return type_coerce(game.options, Text).contains("crowd") & (game.seat_count > 1)
    if way is Way.TOURNAMENT:
        return game.tournament_id.is_not(None)
    return game.kind == _KINDS[way]


def _counts(seat: type[Seat], game: type[Game]) -> ColumnElement[bool]:
    return seat.ended_at.is_not(None) & (game.rounds_played > 0) & ~game.voided


def _is_first(way: Way) -> ColumnElement[Any]:
    """The CASE spares the search for other ways, and this one's ends at the first game found."""
    seat, game = aliased(Seat), aliased(Game)
    alike = select(_is(way, seat, game) & _counts(seat, game)).where(game.id == seat.game_id)
    other = exists().where(
        seat.player_id == Seat.player_id,
        seat.game_id != Seat.game_id,
        alike.correlate(seat).scalar_subquery(),
    )
    return case((_is(way, Seat, Game), ~other), else_=False)


@cache
def _firsts(ways: tuple[Way, ...]) -> Select[*tuple[Any, ...]]:
    return (
        select(Seat.player_id, *map(_is_first, ways))
        .join_from(Seat, Game)
        .where(Seat.game_id == bindparam("game"))
        .where(Seat.player_id.in_(bindparam("players", expanding=True)))
    )


_TRIED = (
    select(*(func.max(case((_is(way, Seat, Game), 1))) for way in Way))
    .join_from(Seat, Game)
    .where(Seat.player_id == bindparam("player"), _counts(Seat, Game))
)


def firsts(tx: Tx, game: Game, players: list[int]) -> dict[int, list[Way]]:
    """By player, the ways that this game is their first of. Only those that it can be are asked."""
    can_be = {way: game.kind is kind for way, kind in _KINDS.items()} | {
        Way.SPRINT: game.kind.is_personal,
        Way.DUEL: game.kind.is_personal,
        Way.CROWD: game.options.crowd,
        Way.TOURNAMENT: game.tournament_id is not None,
    }
    ways = tuple(way for way in Way if can_be[way])
    connection = tx.session.connection_for(Game, Seat, Sprint)
    rows = connection.execute(_firsts(ways), {"game": game.id, "players": players})
    return {player: list(compress(ways, marks)) for player, *marks in rows}


def tried(session: Session, player_id: int) -> list[Way]:
    return list(compress(Way, session.execute(_TRIED, {"player": player_id}).one()))


def note_game(tx: Tx, game: Game, outcome: Outcome) -> None:
    """Call before the game is counted in the careers."""
    session, players = tx.session, [entrant.player for entrant in outcome.entrants]
    so_far, first_times = pasts(session, players), firsts(tx, game, players)
    earned = {}
    for entrant in outcome.entrants:
        careers = so_far[entrant.player]
        before = measured(careers)
        careers[game.chat_id or NO_GROUP].enter(outcome, entrant)
        after = measured(careers) | dict.fromkeys(first_times[entrant.player], 1)
        if game.day:
            days = daily_results.days_played(session, entrant.player, game.day)
            before[Feat.DAYS] = daily_results.streak_of(days[:-1]).best
            after[Feat.DAYS] = daily_results.streak_of(days).best
        if keys := " ".join(badge.key for badge in gained(before, after)):
            earned[entrant.player] = {"badges": keys}
    counting.update_seats(tx, game.id, earned)


Past = dict[int, Figures]
"""One player's careers, by group."""

_CAREERS = select(Career.player_id, Career.chat_id, Career.figures).where(
    Career.player_id.in_(bindparam("players", expanding=True))
)


def pasts(session: Session, players: list[int]) -> dict[int, Past]:
    found: dict[int, Past] = {player: defaultdict(Figures) for player in players}
    for player, chat_id, figures in session.connection().execute(_CAREERS, {"players": players}):
        found[player][chat_id] = Figures(**figures)
    return found


def measured(past: Past) -> dict[Feat | Way, int | None]:
    return {
        Feat.GAMES: sum(career.games for career in past.values()),
        Feat.RUN: max((career.longest_run for career in past.values()), default=0),
        Feat.FASTEST: least(*(career.fastest_ms for career in past.values())),
        Feat.WINS: sum(career.wins for chat, career in past.items() if chat != NO_GROUP),
    }


def progress_of(session: Session, player_id: int) -> Progress:
    past = pasts(session, [player_id])[player_id]
    days = daily_results.streak(session, player_id).best
    ways: Progress = dict.fromkeys(tried(session, player_id), 1)
    return {**measured(past), Feat.DAYS: days, **ways}
