"""How each player of an ended game did, read from its log."""

from collections import defaultdict

from sqlalchemy import select
from sqlalchemy.orm import Session

from edbot.rules.awards import Attempted, Form
from edbot.rules.state import Verdict
from edbot.store.models.games import Game, LoggedClaim

_ATTEMPTS = select(
    LoggedClaim.player_id,
    LoggedClaim.round,
    LoggedClaim.verdict != Verdict.WRONG,
    LoggedClaim.points,
    LoggedClaim.response_ms,
).where(LoggedClaim.verdict != Verdict.LATE)


def read(session: Session, game: Game, only: int | None = None) -> dict[int, Form]:
    """For those who made a claim in time."""
    query = _ATTEMPTS.where(LoggedClaim.game_id == game.id).order_by(LoggedClaim.player_id)
    if only is not None:
        query = query.where(LoggedClaim.player_id == only)
    claims: dict[int, list[Attempted]] = defaultdict(list)
    for player, *claim in session.execute(query):
        claims[player].append(Attempted._make(claim))
    return {player: Form.of(theirs, game.rounds_played or 0) for player, theirs in claims.items()}
