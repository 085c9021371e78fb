"""The Telegram channel's own tables. Nothing in `service/` may import them."""

from enum import IntEnum, StrEnum
from typing import Any

from sqlalchemy import JSON, ForeignKey, Index, false
from sqlalchemy.orm import Mapped, mapped_column

from edbot.store.batching import WrittenInBatches
from edbot.store.models.base import NEVER_REUSE_IDS, Base, partial_index
from edbot.store.models.games import Run
from edbot.store.models.notices import Notice
from edbot.store.models.people import Chat


class Priority(IntEnum):
    """How pressing a write is. The numbers are stored."""

    LIVE = 0  # a game is being played
    ANSWER = 1
    UNASKED = 2  # nobody is waiting for it, as with a reminder
    SPARE = 3  # the same, and it takes only what live games leave


class SenderState(WrittenInBatches, Base):
    """Where a chat stands with the sender, and what we know of its messages."""

    __tablename__ = "sender_states"
    __table_args__ = (
        partial_index("ix_sender_states_queue", "priority", "due_at", where="due_at IS NOT NULL"),
    )

    id: Mapped[int] = mapped_column(ForeignKey(Chat.id, ondelete="CASCADE"), primary_key=True)
    """The chat's."""
    next_write_at: Mapped[float] = mapped_column(default=0.0)
    """The chat's allowance permits no write before this."""
    due_at: Mapped[float | None]
    """Its place in the sender's queue; None when nothing waits."""
    priority: Mapped[int] = mapped_column(default=Priority.ANSWER)
    """Of the most pressing write that waits."""
    write_token: Mapped[int | None]
    """Names the write that is under way."""
    boards_in_a_row: Mapped[int] = mapped_column(default=0)
    failures: Mapped[int] = mapped_column(default=0)
    """Writes that failed in a row, for backing off."""
    latest_board: Mapped[int | None]
    """In private: the message of the board last posted or tapped, which may have ended since."""
    last_message_id: Mapped[int | None]
    """In a supergroup: the highest that we know of."""


class Board(WrittenInBatches, Base):
    """A message that redraws itself from what is stored."""

    __tablename__ = "boards"
    __table_args__ = (
        partial_index("ix_boards_behind", "chat_id", where="version > drawn_version"),
        Index("ix_boards_chat_id", "chat_id", "id"),  # or pruning a chat would read every board
        partial_index("ix_boards_cards", "chat_id", where="run_id IS NULL"),
        partial_index("ix_boards_inline_id", "inline_id", where="inline_id IS NOT NULL"),
        partial_index("ix_boards_retry_at", "retry_at", where="retry_at IS NOT NULL"),
        partial_index("ix_boards_redraw_at", "redraw_at", where="redraw_at IS NOT NULL"),
        NEVER_REUSE_IDS,
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    run_id: Mapped[int | None] = mapped_column(ForeignKey(Run.id, ondelete="CASCADE"), unique=True)
    """None for the card of its chat's game night."""
    has_begun: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Whether a card's night has, after which it is drawn only to say so, and that it is over."""

    chat_id: Mapped[int] = mapped_column(ForeignKey(Chat.id))
    topic: Mapped[int] = mapped_column(default=0)
    """The forum topic; 0 outside of topics."""
    message_id: Mapped[int | None]
    inline_id: Mapped[str | None]
    """In place of `message_id`, for a board that is an inline message."""
    refused_since: Mapped[float | None]
    """Since when that inline message could not be edited."""
    retry_at: Mapped[float | None]
    """When the edit is tried again."""

    version: Mapped[int] = mapped_column(default=0)
    """Raised by every change that the board shows."""
    drawn_version: Mapped[int] = mapped_column(default=0)
    stale_since: Mapped[float | None]
    """Its turn among the chat's boards; None if current, or if the chat refused it."""
    priority: Mapped[int] = mapped_column(default=Priority.ANSWER)
    """Of the change that is still to be drawn."""
    drawn_round: Mapped[int | None]
    """The round whose cards its message shows, if any."""
    repost: Mapped[bool] = mapped_column(default=False)
    messages_below: Mapped[int] = mapped_column(default=0)
    panel: Mapped[int | None]
    """What it has unfolded: a page of a lobby's options, or a challenge's question on closing."""
    lobby_writes: Mapped[int | None]
    """How many it has cost as a lobby."""
    redraw_at: Mapped[float | None]
    """When the lobby of a game in the app shows who has come meanwhile."""

    @property
    def address(self) -> int | str | None:
        """Within its chat."""
        return self.inline_id or self.message_id


class Action(StrEnum):
    SEND = "send"
    EDIT = "edit"
    DELETE = "delete"
    LEAVE = "leave"


class Outgoing(Base):
    """A message other than a board, waiting for the chat's allowance."""

    __tablename__ = "outbox"
    __table_args__ = NEVER_REUSE_IDS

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
    notice_id: Mapped[int | None] = mapped_column(
        ForeignKey(Notice.id, ondelete="CASCADE"), index=True
    )
    """It is worded as it leaves, and goes when the notice is withdrawn."""
    attempts: Mapped[int] = mapped_column(default=0)
    created_at: Mapped[float]


class PublishedMenus(Base):
    """Those for everyone whose app is in that language."""

    __tablename__ = "published_menus"

    language: Mapped[str] = mapped_column(primary_key=True)
    edition: Mapped[str]


class MenuOrder(Base):
    """A chat whose own menu must be brought into line with its language."""

    __tablename__ = "menu_orders"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[int] = mapped_column(primary_key=True)
    chat_id: Mapped[int] = mapped_column(ForeignKey(Chat.id), index=True)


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
