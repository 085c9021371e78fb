"""One attempt each, and its end outside a group, which counts at once and waits for no close.

Being forgotten makes a new player, but not one who has never seen the deal.
"""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from sqlalchemy import func, select

from edbot.errors import Refusal
from edbot.rules.places import Placed
from edbot.rules.state import Verdict
from edbot.service import directory, notices, traffic
from edbot.service.play import deadlines, endings, games
from edbot.service.play.games import account_seal
from edbot.service.play.results import Reckoning
from edbot.service.standings import daily_results
from edbot.store.models.games import Duel, Game, Kind, LoggedClaim, Run, Seat, Sprint, Status
from edbot.store.models.notices import Call, News
from edbot.writer.transaction import PLAYER, Tx

LINK_LIFE = 7 * 24 * 60 * 60
_TOLD_ONE_BY_ONE = 3
"""A link's owner hears of the players after these in digests."""
_DIGEST_GATHERS = 60 * 60
_DIGESTS_APART = 24 * 60 * 60


def finish(tx: Tx, shared: Run, seat: Seat) -> None:
    game = shared.game
    rounds = game.options.rounds or 0
    if game.kind is Kind.SPRINT:
        _note_sprint(tx, seat)
        endings.close_run(tx, shared)
        endings.end_game(tx, game, Status.FINISHED, Reckoning([alone(seat)], 1, rounds))
        return
    game.rounds_played = rounds
    endings.count_seats(tx, game, [alone(seat)])
    if game.day:
        daily_results.enter(tx.session, game.day, seat)
        notices.withdraw(tx, News.REMINDER, player_id=seat.player_id)
        return
    if games.seated(tx, game) == [game.host_id]:
        open_link(tx, shared)
    _spread_news(tx, game, seat.player_id)


def alone(seat: Seat) -> Placed:
    return Placed(1, seat.player_id, seat.cards, seat.score, seat.total_ms)


def open_link(tx: Tx, shared: Run) -> None:
    """A link has its full time from when there is a run to beat."""
    tx.session.get_one(Duel, shared.game_id).opened_at = tx.now
    shared.game.closes_at = tx.now + LINK_LIFE
    deadlines.schedule(tx, shared)


def _spread_news(tx: Tx, game: Game, player_id: int) -> None:
    """The other gets a result or an invitation. An owner who has no other gets the link."""
    duel = tx.session.get_one(Duel, game.id)
    is_owner = player_id == duel.owner_id
    other_id = duel.rival_id if is_owner else duel.owner_id
    other = games.find_seat(tx, game, other_id)
    closes_at = game.closes_at or tx.now
    if other and other.ended_at is not None:
        _tell_result(tx, duel, player_id, other.player_id)
    elif other:  # they are at it already
        return
    elif other_id and notices.reach(tx, other_id, Call.DUEL):
        notices.withdraw(tx, News.DUEL_INVITATION, subject_id=game.id, player_id=other_id)
        notices.tell(tx, News.DUEL_INVITATION, game.id, [other_id], until=closes_at)
    elif is_owner:
        duel.rival_id = None
        notices.tell(tx, News.DUEL_LINK, game.id, [player_id], until=closes_at, silent=False)


def _tell_result(tx: Tx, duel: Duel, player_id: int, other_id: int) -> None:
    game_id, until = duel.game_id, tx.now + LINK_LIFE
    finished = select(func.count(Seat.ended_at)).filter_by(game_id=game_id)
    challengers = tx.session.scalar(finished.where(Seat.player_id != duel.owner_id)) or 0
    if challengers <= _TOLD_ONE_BY_ONE or player_id in (duel.owner_id, duel.rival_id):
        notices.tell(tx, News.DUEL_RESULT, game_id, [other_id], until=until, detail=player_id)
    elif duel.digest_at is None or duel.digest_at <= tx.now:
        duel.digest_at = max(tx.now + _DIGEST_GATHERS, (duel.digest_at or 0) + _DIGESTS_APART)
        notices.withdraw(tx, News.DUEL_DIGEST, subject_id=game_id)
        notices.tell(tx, News.DUEL_DIGEST, game_id, [other_id], until=until, due_at=duel.digest_at)


def _note_sprint(tx: Tx, seat: Seat) -> None:
    theirs = {"game_id": seat.game_id, "player_id": seat.player_id}
    wrong = select(func.count()).select_from(LoggedClaim).filter_by(**theirs, verdict=Verdict.WRONG)
    tx.insert(Sprint(**theirs, misses=tx.session.scalar(wrong), total_ms=seat.total_ms))


def zone_of(tx: Tx, player_id: int) -> str:
    """That of their private chat. A phone that is linked to none goes by UTC."""
    chat = directory.private_chat(tx, player_id)
    return chat.time_zone if chat else "UTC"


def end_of(day: date, zone: str) -> float:
    return datetime.combine(day + timedelta(days=1), time(), ZoneInfo(zone)).timestamp()


def has_had_attempt(tx: Tx, game: Game, player_id: int) -> bool:
    """As an earlier player with the same account."""
    account = tx.get(PLAYER, player_id).account
    return account is not None and traffic.receipt(tx, _account_mark(game, account)) is not None


def require_first(tx: Tx, game: Game, player_id: int, phone: str | None = None) -> None:
    """`phone` stands for the number, if they come by text."""
    if has_had_attempt(tx, game, player_id):
        raise Refusal("You have had your attempt at this game.")
    if phone and traffic.receipt(tx, _phone_mark(game, phone)):
        raise Refusal("This phone has had its attempt at that game.")


def mark_phone(tx: Tx, game: Game, phone: str) -> None:
    _keep(tx, game, _phone_mark(game, phone))


def mark_account(tx: Tx, player_id: int, account: str) -> None:
    """For each open contest whose deal the player has seen."""
    may_be_open = Seat.ended_at.is_(None) | (Seat.ended_at > tx.now - LINK_LIFE)
    begun = select(Game).join(Seat).where(Seat.player_id == player_id, may_be_open)
    for game in tx.session.scalars(begun.where(Game.closes_at > tx.now)).all():
        _keep(tx, game, _account_mark(game, account))


def _keep(tx: Tx, game: Game, mark: str) -> None:
    traffic.keep_receipt(tx, mark, (game.closes_at or tx.now) - tx.now)


def _account_mark(game: Game, account: str) -> str:
    return f"attempt:{account_seal(game, account)}"


def _phone_mark(game: Game, phone: str) -> str:
    return f"sms-entered:{game.id}:{phone}"
