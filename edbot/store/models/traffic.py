"""What is on its way in or out. All of it is pruned."""

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from edbot.store.models.base import Base
from edbot.store.models.people import Chat


class Receipt(Base):
    """An update that has been handled, with the answer that a redelivery gets too."""

    __tablename__ = "receipts"
    __table_args__ = ({"sqlite_with_rowid": False},)

    key: Mapped[str] = mapped_column(primary_key=True)
    answer: Mapped[str | None]
    expires_at: Mapped[float] = mapped_column(index=True)


class Throttle(Base):
    __tablename__ = "throttles"
    __table_args__ = ({"info": {"erased_by": "player_id"}},)

    chat_id: Mapped[int] = mapped_column(ForeignKey(Chat.id), primary_key=True)
    player_id: Mapped[int] = mapped_column(primary_key=True)
    """0 stands for all who write anonymously, and less than that for someone who is no player."""
    rested_at: Mapped[float]
    """When their whole burst is available again."""
    warned: Mapped[bool]
    taps_rested_at: Mapped[float] = mapped_column(default=0.0, server_default="0")


class Uptime(Base):
    """How long the bot has run, and when it was last seen to."""

    __tablename__ = "uptimes"

    beside: Mapped[str] = mapped_column(primary_key=True)
    """The name of a copy from before a migration, or empty for all of the bot's time."""
    seconds: Mapped[float]
    seen_at: Mapped[float]
