"""The daily game: one contest for each date, which comes to everyone by their own clock."""

from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from sqlalchemy import ScalarSelect, select
from sqlalchemy.orm import InstrumentedAttribute

from edbot.rules.options import Options
from edbot.rules.places import Placed, Score, Unranked, placings
from edbot.service.play import results
from edbot.service.play.contests import attempts, entries, opening
from edbot.service.standings import daily_results, leaderboards
from edbot.store.models.games import Game, Kind, Phase, Run, Seat
from edbot.store.models.people import Chat, Measure, Member, Player
from edbot.writer.transaction import Tx

ROUNDS = 10
_ONE_DAY = timedelta(days=1)
_LAST_ZONE = "Etc/GMT+12"
"""Where a date ends last."""
_SCORES_AT_ONCE = 500

_Id = int | InstrumentedAttribute[int]


def today(tx: Tx, zone: str = "UTC") -> date:
    return datetime.fromtimestamp(tx.now, ZoneInfo(zone)).date()


def day_to_play(tx: Tx, zone: str) -> date:
    """The next, if today's has closed: its midnight is the one that it was opened with."""
    day = today(tx, zone)
    game = _of_day(tx, day)
    return day + _ONE_DAY if game and not attempts.is_open(tx, game) else day


def find_today(tx: Tx, zone: str) -> Game | None:
    return _of_day(tx, day_to_play(tx, zone))


def todays_game(tx: Tx, zone: str = "UTC") -> Game:
    """Dealt from a random seed when it is first asked for, so that no source code foretells it."""
    if game := find_today(tx, zone):
        return game
    day = day_to_play(tx, zone)
    daily_results.forget_before(tx.session, today(tx))
    game = Game(
        kind=Kind.DAILY,
        day=day,
        options=Options(rounds=ROUNDS),
        closes_at=entries.end_of(day, _LAST_ZONE),
        unranked=Unranked.NO_GROUP,
    )
    return opening.open_contest(tx, game).game


def place_so_far(tx: Tx, game: Game, player_id: int) -> int:
    """Among the finished attempts. It reads them all, so it is for a day with few."""
    finished = (Seat.ended_at.is_not(None) & Seat.too_fast.is_not(True)) | (
        Seat.player_id == player_id
    )
    scores = tx.session.execute(results.contest_scores(game).where(finished))
    standing = placings(score for score in map(Score._make, scores) if score.finished)
    return next(placed.place for placed in standing if placed.player == player_id)


def group_table(tx: Tx, chat: Chat) -> list[Placed]:
    """The finished attempts at the group's own date, by those who play in it."""
    game = find_today(tx, chat.time_zone)
    if game is None:
        return []
    # Begun from the members, one by one: a join could begin from all the world's entrants.
    members = select(Member.player_id).where(
        Member.chat_id == chat.id, _phase_in(game.id, Member.player_id) == Phase.OVER
    )
    measured = select(Player).where(Player.measures.is_not(None), Player.id.in_(members))
    barred = {
        one.id for one in tx.session.scalars(measured) if one.is_under(Measure.BLOCKED, chat.id)
    }
    barred |= leaderboards.excluded(tx.session, chat.id)
    shown = sorted(set(tx.session.scalars(members)) - barred)
    scores: list[Score] = []
    for start in range(0, len(shown), _SCORES_AT_ONCE):
        theirs = Seat.player_id.in_(shown[start : start + _SCORES_AT_ONCE]) & Seat.too_fast.is_not(
            True
        )
        scores += map(Score._make, tx.session.execute(results.contest_scores(game).where(theirs)))
    return placings(sorted(scores))


def finished_attempt(tx: Tx, player_id: int, zone: str) -> Run | None:
    """At today's game."""
    game = find_today(tx, zone)
    run = attempts.find(tx, game, player_id) if game else None
    return run if run and run.phase is Phase.OVER else None


def is_on_a_table(tx: Tx, player_id: int) -> bool:
    """Whether they have finished a game whose date has yet to end everywhere."""
    theirs = select(Game).where(Game.day >= today(tx, _LAST_ZONE))
    theirs = theirs.where(_phase_in(Game.id, player_id) == Phase.OVER)
    return tx.session.scalar(theirs.limit(1)) is not None


def _of_day(tx: Tx, day: date) -> Game | None:
    return tx.session.scalar(select(Game).where(Game.day == day))


def _phase_in(game_id: _Id, player_id: _Id) -> ScalarSelect[Phase]:
    theirs = select(Run.phase).where(Run.game_id == game_id, Run.player_id == player_id)
    return theirs.scalar_subquery()
