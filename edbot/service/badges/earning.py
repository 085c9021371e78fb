"""Noting on a seat the badges that it earned, for its result to tell of."""

from collections.abc import Sequence

from sqlalchemy import update

from edbot.rules.places import Placed
from edbot.service.badges import progress, ways
from edbot.service.badges.catalogue import Measure, Progress, Way, gained
from edbot.service.standings import counting, streaks
from edbot.store.models.games import Game, Kind, Seat
from edbot.store.models.standings import NO_GROUP
from edbot.writer.transaction import Tx


def note_game(tx: Tx, game: Game, standing: Sequence[Placed]) -> None:
    """Call before the game is counted in the careers."""
    people = [placed for placed in standing if placed.player != game.computer_id]
    if game.kind is Kind.DAILY or not (people and game.rounds_played):
        return
    session, players = tx.session, [placed.player for placed in people]
    session.flush()
    outcome = counting.outcome_of(session, game, people)
    pasts, firsts = progress.pasts(session, players), ways.firsts(session, game.id, players)
    rows = []
    for entrant in outcome.entrants:
        past = pasts[entrant.player]
        before = past.measured()
        past.careers[game.chat_id or NO_GROUP].enter(outcome, entrant)
        after: Progress = {**past.measured(), **dict.fromkeys(firsts[entrant.player], 1)}
        if keys := _keys(before, after):
            rows.append({"game_id": game.id, "player_id": entrant.player, "badges": keys})
    if rows:
        session.execute(update(Seat), rows)


def note_daily(tx: Tx, game: Game, seat: Seat) -> None:
    """Its result is shown as the attempt ends, long before the game is counted."""
    session, player_id = tx.session, seat.player_id
    session.flush()
    past = progress.pasts(session, [player_id])[player_id]
    days = streaks.days_played(session, player_id)
    after: Progress = {**past.measured(), Measure.DAYS: streaks.of(days).best, Way.DAILY: 1}
    del past.uncounted[game.id]
    others = [day for day in days if day != game.day]
    best = streaks.of(others).best
    seat.badges = _keys({**past.measured(), Measure.DAYS: best, Way.DAILY: len(others)}, after)


def _keys(before: Progress, after: Progress) -> str | None:
    return " ".join(badge.key for badge in gained(before, after)) or None
