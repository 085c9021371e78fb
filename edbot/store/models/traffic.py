"""What is on its way in or out. All of it is pruned."""

from enum import StrEnum
from typing import Any

from sqlalchemy import JSON, ForeignKey, Index, false
from sqlalchemy.orm import Mapped, mapped_column

from edbot.store.models.base import NEVER_REUSE_IDS, Base, partial_index
from edbot.store.models.people import Chat, Priority


class Receipt(Base):
    """An update that has been handled, with the answer that a redelivery gets too."""

    __tablename__ = "receipts"
    __table_args__ = ({"sqlite_with_rowid": False},)

    key: Mapped[str] = mapped_column(primary_key=True)
    answer: Mapped[str | None]
    expires_at: Mapped[float] = mapped_column(index=True)


class Waiting(Base):
    """An update that waits: in a flood, for an admin check, or behind one that does."""

    __tablename__ = "inbox"
    __table_args__ = (Index("ix_inbox_queue", "queue", "id"), NEVER_REUSE_IDS)

    id: Mapped[int] = mapped_column(primary_key=True)
    queue: Mapped[int]
    """The first id that its chat had at Telegram."""
    sender: Mapped[int]
    sent_at: Mapped[float] = mapped_column(index=True)
    begun: Mapped[bool]
    """Its handler has run as far as asking who is an admin."""
    payload: Mapped[str]


class Action(StrEnum):
    SEND = "send"
    EDIT = "edit"
    DELETE = "delete"


class Outgoing(Base):
    """A message other than a board, waiting for the chat's allowance."""

    __tablename__ = "outbox"
    __table_args__ = (
        partial_index("ix_outbox_not_before", "not_before", where="not_before IS NOT NULL"),
        NEVER_REUSE_IDS,
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    chat_id: Mapped[int] = mapped_column(ForeignKey(Chat.id), index=True)
    topic: Mapped[int]
    action: Mapped[Action]
    message_id: Mapped[int | None]
    """The message to edit or delete, or to reply to."""
    content: Mapped[dict[str, Any]] = mapped_column(JSON)
    """Empty where it only retires an old board."""
    digest: Mapped[str | None]
    """The same for messages that can be merged."""
    has_file: Mapped[bool] = mapped_column(default=False, server_default=false())
    urgent: Mapped[bool]
    """It goes before the chat's other messages."""
    priority: Mapped[int] = mapped_column(default=Priority.ANSWER, server_default="1")
    silent: Mapped[bool] = mapped_column(default=False, server_default=false())
    not_before: Mapped[float | None]
    """None once that time has come."""
    attempts: Mapped[int] = mapped_column(default=0)
    created_at: Mapped[float]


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
