"""What duels and sprints have that other contests lack."""

from sqlalchemy import ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column

from edbot.store.models.base import Base
from edbot.store.models.games import Game
from edbot.store.models.people import Player


class Duel(Base):
    """One player's run, for others to beat."""

    __tablename__ = "duels"
    __table_args__ = (Index("ix_duels_owner_id_opened_at", "owner_id", "opened_at"),)

    game_id: Mapped[int] = mapped_column(ForeignKey(Game.id), primary_key=True)
    owner_id: Mapped[int] = mapped_column(ForeignKey(Player.id))
    rival_id: Mapped[int | None] = mapped_column(ForeignKey(Player.id), index=True)
    """Whom a rematch is against."""
    opened_at: Mapped[float]
    """When its days began to run."""
    digest_at: Mapped[float | None]
    """When the owner's latest digest is, or was, due."""


class Sprint(Base):
    """A sprint that was played to its end. It stays one when its game is passed on as a duel."""

    __tablename__ = "sprints"
    __table_args__ = (Index("ix_sprints_best", "player_id", "misses", "total_ms"),)

    game_id: Mapped[int] = mapped_column(ForeignKey(Game.id), primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey(Player.id))
    misses: Mapped[int]
    """Rounds that ended at a wrong card."""
    total_ms: Mapped[int | None]
