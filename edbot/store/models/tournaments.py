"""Several live games for one podium. Its table is never stored: it follows from their seats."""

from sqlalchemy import ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column

from edbot.store.models.base import NEVER_REUSE_IDS, Base
from edbot.store.models.games import Status
from edbot.store.models.people import Chat


class Tournament(Base):
    """Its host, options and topic are those of its newest game."""

    __tablename__ = "tournaments"
    __table_args__ = (Index("ix_tournaments_chat_id", "chat_id", "id"), NEVER_REUSE_IDS)

    id: Mapped[int] = mapped_column(primary_key=True)
    chat_id: Mapped[int] = mapped_column(ForeignKey(Chat.id))
    games: Mapped[int]
    """How many it has if it runs to the end."""
    status: Mapped[Status]
    """Running from its first lobby on. One that is never dealt is deleted."""
    ended_at: Mapped[float | None]
