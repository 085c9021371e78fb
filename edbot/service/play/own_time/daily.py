"""The daily game: one contest for everyone, each UTC day."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from sqlalchemy import ScalarSelect, select
from sqlalchemy.orm import InstrumentedAttribute

from edbot.rules.options import Options
from edbot.rules.places import Placed, Score, placings
from edbot.rules.state import Verdict
from edbot.service.play import results
from edbot.service.play.own_time import attempts, contests
from edbot.service.standings import exclusions
from edbot.store.models.games import Game, Kind, LoggedClaim, Phase, Run, Seat
from edbot.store.models.people import Chat, Member
from edbot.store.models.sms import Alias
from edbot.writer.lookups import PLAYER_BY_TELEGRAM_ID
from edbot.writer.transaction import Tx

ROUNDS = 10
_ONE_DAY = timedelta(days=1)
_STALE_REMINDER = 3 * 60 * 60
_REMINDERS_AT_ONCE = 50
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
    midnight = datetime.combine(day + _ONE_DAY, time(), UTC).timestamp()
    game = Game(kind=Kind.DAILY, day=day, options=Options(rounds=ROUNDS), closes_at=midnight)
    return contests.open_contest(tx, game).game


def streak(tx: Tx, player_id: int, until: date) -> int:
    """Days in a row that the player has played, counting back from `until`."""
    by_phone = tx.session.scalars(select(Alias.former_id).filter_by(player_id=player_id))
    theirs = Seat.player_id.in_([player_id, *by_phone])
    played = select(Seat).where(Seat.game_id == Game.id, theirs).exists()
    days = select(Game.day, played).where(Game.day <= until).order_by(Game.day.desc())
    count = 0
    with tx.session.execute(days.execution_options(yield_per=32)) as rows:
        for day, did_play in rows:
            if not did_play or day != until - count * _ONE_DAY:
                break
            count += 1
    return count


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


def set_reminder(tx: Tx, chat: Chat, hour: int | None) -> None:
    """At that hour on the chat's own clock, or never."""
    chat.reminder_hour, chat.remind_at = hour, None
    if hour is not None:
        zone = ZoneInfo(chat.time_zone)
        day = datetime.fromtimestamp(tx.now, zone).date()
        times = (datetime.combine(day + n * _ONE_DAY, time(hour), zone) for n in (0, 1, 2))
        chat.remind_at = next(at.timestamp() for at in times if at.timestamp() > tx.now)


def take_reminders(tx: Tx) -> list[Chat]:
    """The private chats to remind now. Those who have played today are let be."""
    due = select(Chat).where(Chat.remind_at <= tx.now).order_by(Chat.remind_at)
    chats = []
    for chat in tx.session.scalars(due.limit(_REMINDERS_AT_ONCE)).all():
        if tx.now - (chat.remind_at or 0) < _STALE_REMINDER and not _has_played(tx, chat):
            chats.append(chat)
        set_reminder(tx, chat, chat.reminder_hour)
    return chats


def _has_played(tx: Tx, chat: Chat) -> bool:
    player = tx.find(PLAYER_BY_TELEGRAM_ID, chat.telegram_id)
    return finished_attempt(tx, player.id if player else None) is not None


def _phase_in(game: Game, player_id: InstrumentedAttribute[int]) -> ScalarSelect[Phase]:
    theirs = select(Run.phase).where(Run.game_id == game.id, Run.player_id == player_id)
    return theirs.scalar_subquery()
