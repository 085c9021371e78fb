"""Closing a contest, in transactions that stay short however many have played.

1. It is shut, after which no score changes.
2. Places and ratings are worked out off the write lock, and stored where no screen looks yet.
3. One transaction ends it, for everyone at once.
4. A sweep counts the seats that are not counted yet, and puts the attempts away. Its last slice
   shows the result, and orders the recount that takes a big challenge into its group's tables.

Each step finds its work in the database, so any leader can carry on from any point.
"""

import asyncio
from functools import partial

from sqlalchemy import delete, func, select, update

from edbot.rules.places import Placed
from edbot.service import notices
from edbot.service.play import endings, results, runs
from edbot.service.play.contests import attempts
from edbot.service.play.results import Reckoning
from edbot.service.standings import counting, recounts
from edbot.store.database import Database
from edbot.store.models.games import Game, Kind, Phase, Run, Seat, Status
from edbot.store.models.notices import News
from edbot.store.models.people import Member, Player
from edbot.store.models.sms import SmsEntry
from edbot.writer.jobs import BREATHER, LongJob
from edbot.writer.queue import Writer
from edbot.writer.transaction import Change, Tx

_Gains = dict[int, counting.Gain]

_PLACES_AT_ONCE = 1000
_RESULT_IS_NEWS_FOR = 7 * 24 * 60 * 60
_SWEPT_AT_ONCE = 200


def shut(tx: Tx, shared: Run) -> None:
    """Let nobody play on. The rest follows at once, or else in `JOB`."""
    game = shared.game
    game.swept_to, shared.deadline = 0, None
    some = select(Seat.player_id).filter_by(game_id=game.id).limit(counting.AT_ONCE + 1)
    if len(tx.session.scalars(some).all()) <= counting.AT_ONCE:
        end(tx, game.id, results.reckon(tx.session, game))
        sweep(tx, game.id)


def end(tx: Tx, game_id: int, reckoning: Reckoning) -> None:
    game = tx.session.get_one(Game, game_id)
    if game.ended_at is not None:
        return
    endings.conclude(tx, game, Status.FINISHED, reckoning)
    if len(reckoning.standing) <= counting.AT_ONCE:
        endings.store_places(tx, game.id, reckoning.standing)
        endings.count_rest(tx, game, reckoning.players)


def sweep(tx: Tx, game_id: int) -> None:
    """Deal with the next few players of an ended contest."""
    game = tx.session.get_one(Game, game_id)
    if game.swept_to is None:
        return
    ahead = select(Run.player_id).where(Run.game_id == game.id, Run.player_id > game.swept_to)
    found = tx.session.scalars(ahead.order_by(Run.player_id).limit(_SWEPT_AT_ONCE))
    players = [player for player in found if player is not None]
    is_last = len(players) < _SWEPT_AT_ONCE
    if players:
        endings.count_rest(tx, game, players)
        _put_away(tx, game, players)
    _text_results(tx, game, None if is_last else _SWEPT_AT_ONCE)
    if game.kind is Kind.DAILY:
        _forget_groups(tx, game, players)
    if is_last:
        _show_result(tx, game)
    game.swept_to = None if is_last else players[-1]


async def _advance(writer: Writer, game_id: int) -> None:
    database = writer.database
    game = await asyncio.to_thread(_read, database, game_id)
    if game.ended_at is not None:
        await writer.submit(partial(sweep, game_id=game.id))
        return
    reckoning, unstored, gains = await asyncio.to_thread(_reckon, database, game, writer.clock())
    for start in range(0, len(unstored), _PLACES_AT_ONCE):
        some = unstored[start : start + _PLACES_AT_ONCE]
        await writer.submit(partial(_store, game_id=game.id, some=some, gains=gains))
        await asyncio.sleep(BREATHER)
    await writer.submit(partial(end, game_id=game.id, reckoning=reckoning))


_SHUT = select(Game.id, Game.created_at).where(Game.swept_to.is_not(None))
JOB = LongJob(
    name="closing contests",
    due=_SHUT.order_by(Game.ended_at.desc().nulls_first()),
    advance=_advance,
    every=0.5,
)
"""Those whose players still wait for the result come first, and then the newest."""


def _read(database: Database, game_id: int) -> Game:
    with database.reading() as session:
        return session.get_one(Game, game_id)


def _reckon(database: Database, game: Game, now: float) -> tuple[Reckoning, list[Placed], _Gains]:
    """With the places that must be stored before the end, and are not yet."""
    with database.reading() as session:
        reckoning = results.reckon(session, game)
        if len(standing := reckoning.standing) <= counting.AT_ONCE:
            return reckoning, [], {}
        # They are stored best first, so their number says how far an earlier leader came.
        stored = session.scalar(select(func.count(Seat.place)).filter_by(game_id=game.id))
        unranked = reckoning.why_unranked(game)
        gains = {} if unranked else counting.foresee(session, game, standing, now)
        return reckoning, standing[stored:], gains


def _store(tx: Tx, game_id: int, some: list[Placed], gains: _Gains) -> None:
    endings.store_places(tx, game_id, some)
    counting.store_gains(
        tx, game_id, {p.player: gains[p.player] for p in some if p.player in gains}
    )


def _show_result(tx: Tx, game: Game) -> None:
    if game.chat_id and counting.is_left_to_recount(game):
        recounts.order(tx, game.chat_id)
    shared = attempts.shared_run(tx, game)
    if shared.phase is not Phase.OVER:
        endings.close_run(tx, shared)
        runs.changed(tx, shared, Change.TO_FRONT)


def _put_away(tx: Tx, game: Game, players: list[int]) -> None:
    """End their attempts where they stand. The seats and the log keep all that is still shown."""
    theirs = (Run.game_id == game.id) & Run.player_id.between(players[0], players[-1])
    outdated = select(Run).where(theirs)
    # A finished attempt's message promises the result at `closes_at`, which misleads until then.
    if tx.now >= (game.closes_at or 0.0):
        outdated = outdated.where(Run.phase != Phase.OVER)
    elif game.kind is Kind.DUEL:  # there only the owner's does
        outdated = outdated.where((Run.phase != Phase.OVER) | (Run.player_id == game.host_id))
    for run in tx.session.scalars(outdated).all():
        endings.close_run(tx, run, Change.UNASKED)
    tx.session.execute(update(Run).where(theirs, Run.play.is_not(None)).values(play=None))


def _forget_groups(tx: Tx, game: Game, players: list[int]) -> None:
    """Those of forgotten players were remembered only for the daily tables."""
    later = select(Seat).join(Game).where(Seat.player_id == Player.id, Game.day > game.day)
    forgotten = select(Player.id).where(Player.id.in_(players), Player.name.is_(None))
    tx.session.execute(delete(Member).where(Member.player_id.in_(forgotten.where(~later.exists()))))


def _text_results(tx: Tx, game: Game, most: int | None) -> None:
    """Clear that many of its entries by text. Only a challenge has a result to tell them."""
    entries = tx.session.scalars(select(SmsEntry).filter_by(game_id=game.id).limit(most)).all()
    for entry in entries:
        tx.session.delete(entry)
    if game.kind is Kind.CHALLENGE:
        players = [entry.player_id for entry in entries]
        notices.tell(tx, News.TEXTED_RESULT, game.id, players, until=tx.now + _RESULT_IS_NEWS_FOR)
