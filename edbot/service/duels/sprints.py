"""A player's best sprint: the fewest misses, and then the least time."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from edbot.store.models.duels import Sprint


def best_before(session: Session, sprint: Sprint) -> Sprint | None:
    """One whose time is unknown is never compared."""
    earlier = select(Sprint).where(
        Sprint.player_id == sprint.player_id,
        Sprint.game_id < sprint.game_id,
        Sprint.total_ms.is_not(None),
    )
    return session.scalar(earlier.order_by(Sprint.misses, Sprint.total_ms).limit(1))
