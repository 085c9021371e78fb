"""Noting on a seat the badges that it earned, for its result to tell of."""

from collections.abc import Sequence

from sqlalchemy import update

from edbot.rules.places import Placed
from edbot.service.badges import progress, ways
from edbot.service.badges.catalogue import Measure, Progress, gained
from edbot.service.standings import counting, streaks
from edbot.store.models.games import Game, Seat
from edbot.store.models.standings import NO_GROUP
from edbot.writer.transaction import Tx


def note_game(tx: Tx, game: Game, standing: Sequence[Placed]) -> None:
    """Call before the game is counted in the careers."""
    people = [placed for placed in standing if placed.player != game.computer_id]
    if not (people and game.rounds_played):
        return
    session, players = tx.session, [placed.player for placed in people]
    session.flush()
    outcome = counting.outcome_of(session, game, people)
    pasts, firsts = progress.pasts(session, players), ways.firsts(session, game.id, players)
    rows = []
    for entrant in outcome.entrants:
        careers = pasts[entrant.player]
        before = progress.measured(careers)
        careers[game.chat_id or NO_GROUP].enter(outcome, entrant)
        after = progress.measured(careers) | dict.fromkeys(firsts[entrant.player], 1)
        if game.day:
            days = streaks.days_played(session, entrant.player, game.day)
            before[Measure.DAYS] = streaks.of(days[:-1]).best
            after[Measure.DAYS] = streaks.of(days).best
        if keys := _keys(before, after):
            rows.append({"game_id": game.id, "player_id": entrant.player, "badges": keys})
    if rows:
        session.execute(update(Seat), rows)


def _keys(before: Progress, after: Progress) -> str | None:
    return " ".join(badge.key for badge in gained(before, after)) or None
