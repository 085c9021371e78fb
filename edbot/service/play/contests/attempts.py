"""One player's way through a challenge or a daily game."""

from collections.abc import Sequence
from datetime import date

from msgspec.structs import replace
from sqlalchemy import func, select

from edbot.errors import Refusal
from edbot.rules.attempt import AttemptRules
from edbot.rules.cards import Card
from edbot.rules.deals import Deal
from edbot.rules.live import is_excused
from edbot.rules.state import Play, Round, Ruling, Stage, Verdict
from edbot.service import directory, measures, notices
from edbot.service.play import endings, games, runs
from edbot.service.play.contests import entries
from edbot.service.standings import daily_results, recounts, speed
from edbot.store.models.games import DealtRound, Game, Kind, LoggedClaim, Phase, Run, Seat, Venue
from edbot.store.models.notices import News
from edbot.store.models.standings import NO_GROUP
from edbot.writer.transaction import Change, Tx


def find(tx: Tx, game: Game, player_id: int) -> Run | None:
    return tx.session.scalar(select(Run).filter_by(game_id=game.id, player_id=player_id))


def is_open(tx: Tx, game: Game) -> bool:
    """For a text, which has no time of sending: none counts after the hour."""
    return not _is_closed(game, tx.now)


def is_playable(tx: Tx, run: Run) -> bool:
    return run.phase is not Phase.OVER and is_open(tx, run.game)


def require_open(game: Game, made_since: float = 0.0) -> None:
    """`made_since` is for a request that may have waited out downtime, and the close with it."""
    if _is_closed(game, made_since):
        raise Refusal("That game has closed.")


def enter(tx: Tx, game: Game, player_id: int, phone: str | None = None) -> Run:
    """The player's one attempt, made now if need be. Nothing is dealt until `begin`."""
    measures.admit(tx, game, player_id)
    run = find(tx, game, player_id)
    if run is None:
        require_open(game)
        entries.require_first(tx, game, player_id, phone)
        games.check_room(tx, game)
        run = games.add_run(tx, game, Run(player_id=player_id, phase=Phase.WAITING))
    if game.kind is Kind.DUEL:
        notices.withdraw(tx, News.DUEL_INVITATION, subject_id=game.id, player_id=player_id)
    if phone:
        entries.mark_phone(tx, game, phone)
    return run


def enter_at(tx: Tx, game: Game, player_id: int, venue: Venue) -> None:
    """Bring the player's attempt before them at that venue, wherever it stands."""
    run = enter(tx, game, player_id)
    run.venue_id = venue.id
    if run.active_at is not None:
        run.active_at = tx.now
    runs.changed(tx, run, Change.TO_FRONT)


def begin(tx: Tx, run: Run, made_since: float = 0.0) -> None:
    """Deal the first round, unless that has been done."""
    require_open(run.game, made_since)
    if run.phase is not Phase.WAITING:
        return
    rules = _rules_of(tx, run)
    entries.require_first(tx, run.game, rules.player)
    day = run.game.day
    skipped = _begin_day(tx, day, rules.player, made_since) if day else 0
    games.seat(tx, run.game, rules.player)
    if skipped:
        tx.session.get_one(Seat, (run.game_id, rules.player)).dates_skipped = skipped
    run.phase, run.active_at, run.play = Phase.PLAYING, tx.now, rules.start()
    runs.changed(tx, run)
    if run.game.chat_id is not None:
        runs.changed(tx, shared_run(tx, run.game))


def grab(
    tx: Tx, run: Run, card: Card, number: int, made_since: float, made_at: float | None = None
) -> Ruling:
    """A claim that waited out downtime counts, unless it was surely made after the close."""
    if run.phase is Phase.OVER or _is_closed(run.game, made_since):
        return Ruling(Verdict.LATE, card, run.play.recall(number) if run.play else None)
    rules = _rules_of(tx, run)
    play, ruling = rules.claim(games.play_of(run), card, number, tx.now)
    _move_to(tx, run, rules.player, play, [ruling], made_at or tx.now)
    return ruling


def declare(tx: Tx, run: Run, card: Card, typed_at: float) -> Ruling:
    """A card typed under a board, which meets the newest round shown."""
    play = games.play_of(run)
    met = play.newest_shown
    if met is None:
        return Ruling(Verdict.NOT_ON_TABLE, card, None)
    # Only the player's own claim changes this board, so a miss is excused only as its afterthought.
    afterthought = play.previous is not None and card in play.previous.right
    if afterthought and play.is_open(met.number) and is_excused(met, card, typed_at):
        return Ruling(Verdict.EXCUSED, card, met)
    return grab(tx, run, card, met.number, typed_at)


def answer(tx: Tx, run: Run, named: Sequence[Card]) -> list[Ruling]:
    """One text's cards for the round under way. Its response time is unknown."""
    rules = _rules_of(tx, run)
    play, rulings = rules.answer(games.play_of(run), named, tx.now)
    _move_to(tx, run, rules.player, play, rulings, None)
    return rulings


def show_untimed(tx: Tx, run: Run) -> None:
    """The round is going out by text. Who has seen it there must not be timed on a board later."""
    play = games.play_of(run)
    run.play = replace(play, round=play.round.shown(tx.now, timed=False))


def hand_over(tx: Tx, run: Run, heir_id: int) -> None:
    """Make the attempt another player's, as it stands. They must not have begun their own."""
    game = run.game
    heirs = find(tx, game, heir_id)
    if heirs is None:
        heirs = games.add_run(tx, game, Run(player_id=heir_id, phase=Phase.WAITING))
    heirs.phase, heirs.active_at = run.phase, run.active_at
    heirs.play = run.play and _played_by(run.play, heir_id)
    theirs = {"game_id": game.id, "player_id": run.player_id}
    former_id, seat = run.player_id or 0, games.find_seat(tx, game, run.player_id)
    if seat:
        seat.player_id = heir_id
    for claim in tx.session.scalars(select(LoggedClaim).filter_by(**theirs)).all():
        claim.player_id = heir_id
    tx.session.delete(run)
    tx.start_afresh()
    if seat and seat.ended_at is not None:
        endings.count_seats(tx, game, [entries.alone(seat)])
        recounts.carry_out(tx, recounts.Recount(NO_GROUP, [former_id]))
    runs.changed(tx, heirs)
    if game.chat_id is not None:
        directory.note_member(tx, game.chat_id, heir_id)
        runs.changed(tx, shared_run(tx, game))


def shared_run(tx: Tx, game: Game) -> Run:
    return tx.session.scalars(select(Run).filter_by(game_id=game.id, player_id=None)).one()


def _begin_day(tx: Tx, day: date, player_id: int, made_since: float) -> int:
    """It is dealt before the player's midnight, and may end after. Returns the dates skipped."""
    zone = entries.zone_of(tx, player_id)
    if made_since >= entries.end_of(day, zone):
        raise Refusal("That game has closed.")
    return daily_results.dates_skipped(tx.session, player_id, day, zone)


def _is_closed(game: Game, at: float) -> bool:
    return not game.takes_play or at >= (game.closes_at or 0.0)


def _rules_of(tx: Tx, run: Run) -> AttemptRules:
    if run.player_id is None:
        raise LookupError(f"Run {run.id} is nobody's attempt")
    rounds = select(DealtRound.flip, DealtRound.cards).filter_by(game_id=run.game_id)
    dealt = tx.session.execute(rounds.order_by(DealtRound.number))
    return AttemptRules(run.player_id, [Deal._make(row) for row in dealt])


def _played_by(play: Play, player_id: int) -> Play:
    def renamed(round: Round) -> Round:
        return replace(round, claims=tuple(c._replace(player=player_id) for c in round.claims))

    (tally,) = play.tallies.values()
    previous = play.previous and renamed(play.previous)
    return replace(play, round=renamed(play.round), previous=previous, tallies={player_id: tally})


def _move_to(
    tx: Tx, run: Run, player_id: int, play: Play, rulings: list[Ruling], made_at: float | None
) -> None:
    before = games.play_of(run)
    if play is before:
        return
    run.play, run.active_at = play, tx.now
    for ruling in rulings:
        games.log_claim(tx, run.game, player_id, ruling, made_at)
    seat = tx.session.get_one(Seat, (run.game_id, player_id))
    seat.cards = seat.score = play.tallies[player_id].cards
    _note_times(tx, run.game, seat)
    if play.stage is Stage.OVER:
        endings.close_run(tx, run)
        if run.game.chat_id is None:
            entries.finish(tx, shared_run(tx, run.game), seat)
    else:
        moved_on = play.round.number != before.round.number
        runs.changed(tx, run, Change.USUAL if moved_on else Change.MID_ROUND)


def _note_times(tx: Tx, game: Game, seat: Seat) -> None:
    """Each round counts up to its last claim. One unknown time makes the total unknown."""
    ms = LoggedClaim.response_ms
    quick = func.count().filter(speed.IS_QUICK, LoggedClaim.position == 1)
    rounds = tx.session.execute(
        select(func.max(ms), func.count(ms) == func.count(), quick)
        .where(LoggedClaim.game_id == seat.game_id, LoggedClaim.player_id == seat.player_id)
        .group_by(LoggedClaim.round)
    ).all()
    is_timed = all(known for _, known, _ in rounds)
    seat.total_ms = sum(longest or 0 for longest, _, _ in rounds) if is_timed else None
    if game.day and not game.on_devices:
        seat.too_fast = speed.is_inhuman(len(rounds), sum(quick for _, _, quick in rounds))
