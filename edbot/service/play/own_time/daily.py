"""The daily game: one contest for everyone, each UTC day."""

from datetime import UTC, date, datetime, time, timedelta

from sqlalchemy import ScalarSelect, select
from sqlalchemy.orm import InstrumentedAttribute

from edbot.rules.options import Options
from edbot.rules.places import Placed, Score, placings
from edbot.rules.state import Verdict
from edbot.service.play import results
from edbot.service.play.own_time import attempts, contests
from edbot.service.standings import daily_field, exclusions
from edbot.store.models.games import Game, Kind, LoggedClaim, Phase, Run, Seat
from edbot.store.models.people import Chat, Member
from edbot.writer.transaction import Tx

ROUNDS = 10
_ONE_DAY = timedelta(days=1)
_SCORES_AT_ONCE = 500


def today(tx: Tx) -> date:
    return datetime.fromtimestamp(tx.now, UTC).date()


def find_today(tx: Tx) -> Game | None:
    return tx.session.scalar(select(Game).where(Game.day == today(tx)))


def todays_game(tx: Tx) -> Game:
    """Dealt from a random seed when it is first asked for, so that no source code foretells it."""
    if game := find_today(tx):
        return game
    day = today(tx)
    daily_field.forget_before(tx.session, day)
    midnight = datetime.combine(day + _ONE_DAY, time(), UTC).timestamp()
    game = Game(kind=Kind.DAILY, day=day, options=Options(rounds=ROUNDS), closes_at=midnight)
    return contests.open_contest(tx, game).game


def round_marks(tx: Tx, run: Run) -> list[tuple[bool, bool]]:
    """For each round played: whether a card was taken, and whether one was missed."""
    claims = tx.session.execute(
        select(LoggedClaim.round, LoggedClaim.verdict)
        .filter_by(game_id=run.game_id, player_id=run.player_id)
        .order_by(LoggedClaim.round)
    )
    rounds: dict[int, set[Verdict]] = {}
    for number, verdict in claims:
        rounds.setdefault(number, set()).add(verdict)
    return [(Verdict.RIGHT in seen, Verdict.WRONG in seen) for seen in rounds.values()]


def group_table(tx: Tx, chat: Chat) -> list[Placed]:
    """Today's finished attempts by those who play in the group."""
    game = find_today(tx)
    if game is None:
        return []
    # Begun from the members, one by one: a join could begin from all the world's entrants.
    members = select(Member.player_id).where(
        Member.chat_id == chat.id, _phase_in(game, Member.player_id) == Phase.OVER
    )
    shown = sorted(set(tx.session.scalars(members)) - exclusions.of_group(tx.session, chat.id))
    scores: list[Score] = []
    for start in range(0, len(shown), _SCORES_AT_ONCE):
        theirs = Seat.player_id.in_(shown[start : start + _SCORES_AT_ONCE])
        scores += map(Score._make, tx.session.execute(results.contest_scores(game).where(theirs)))
    return placings(sorted(scores))


def finished_attempt(tx: Tx, player_id: int | None) -> Run | None:
    """At today's game."""
    game = find_today(tx)
    run = attempts.find(tx, game, player_id) if game and player_id else None
    return run if run and run.phase is Phase.OVER else None


def _phase_in(game: Game, player_id: InstrumentedAttribute[int]) -> ScalarSelect[Phase]:
    theirs = select(Run.phase).where(Run.game_id == game.id, Run.player_id == player_id)
    return theirs.scalar_subquery()
