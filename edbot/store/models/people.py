"""Players and chats, by ids of our own.

A channel attaches its address for them, which can change or be erased, and which only it reads.
"""

from enum import StrEnum

from sqlalchemy import JSON, ForeignKey, false
from sqlalchemy.orm import Mapped, mapped_column, synonym

from edbot.rules.options import Level, Options
from edbot.store.batching import WrittenInBatches
from edbot.store.models.base import NEVER_REUSE_IDS, Base, OptionWords, partial_index


class Measure(StrEnum):
    """What a group's admin can do about a player."""

    HIDDEN = "hidden"
    EXCLUDED = "excluded"
    BLOCKED = "blocked"


class Player(Base):
    __tablename__ = "players"
    __table_args__ = (
        partial_index("ix_players_measures", "id", where="measures IS NOT NULL"),
        NEVER_REUSE_IDS,
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str | None]
    """None once forgotten, and for a computer."""
    group_names: Mapped[dict[str, str] | None] = mapped_column(JSON(none_as_null=True))
    """By group, the name that it last saw, if they have taken another since."""
    measures: Mapped[dict[str, list[str]] | None] = mapped_column(JSON(none_as_null=True))
    """By group, here where a tap finds them at no cost. Exclusions have a table, for joins."""
    telegram_id: Mapped[int | None] = mapped_column(unique=True)
    chat_id: Mapped[int | None] = mapped_column(ForeignKey("chats.id"), unique=True)
    """Their private chat, once they have opened one."""
    computer: Mapped[Level | None] = mapped_column(unique=True)
    language: Mapped[str | None]
    """Their private chat's, kept here too so that a toast in a group costs no query."""

    @property
    def account(self) -> str | None:
        """Stands for the person at their channel, and stays the same if they start afresh."""
        return None if self.telegram_id is None else str(self.telegram_id)

    def is_under(self, measure: Measure, chat_id: int | None) -> bool:
        return self.measures is not None and measure in self.measures.get(str(chat_id), ())


class Chat(WrittenInBatches, Base):
    """A group, one player's private chat, or a chat that we reach only by inline messages."""

    __tablename__ = "chats"
    __table_args__ = (
        partial_index("ix_chats_instance", "instance", where="instance IS NOT NULL"),
        partial_index("ix_chats_recap_at", "recap_at", where="recap_at IS NOT NULL"),
        partial_index("ix_chats_remind_at", "remind_at", where="remind_at IS NOT NULL"),
        NEVER_REUSE_IDS,
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    is_group: Mapped[bool]
    telegram_id: Mapped[int | None] = mapped_column(unique=True)
    public_id: Mapped[int | None] = synonym("telegram_id")
    """What the export names a group by."""
    former_telegram_id: Mapped[int | None] = mapped_column(unique=True)
    """From before it became a supergroup; buttons left there still work."""
    instance: Mapped[str | None]
    """Opaque, and all that a tap under an inline message tells of its chat."""
    title: Mapped[str | None]
    """Groups only."""
    marks: Mapped[dict[str, int] | None] = mapped_column(JSON(none_as_null=True))
    """Of the erased accounts and phones of players whom it has a measure against."""

    defaults: Mapped[Options] = mapped_column(OptionWords, default=Options())
    has_defaults: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Whether anyone has chosen their length, by itself or with a game type."""
    chose_scoring: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Whether its default scoring was chosen, rather than came with a game type."""
    time_zone: Mapped[str] = mapped_column(default="UTC")
    has_zone: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Whether anyone has chosen it."""
    quiet_from: Mapped[int | None]
    quiet_until: Mapped[int | None]
    """Minutes after midnight, if they have been chosen. Equal for no quiet hours."""
    language: Mapped[str | None]
    """Chosen in /settings, or that of whoever added the bot to the group."""
    app_language: Mapped[str | None]
    """What a private chat's player has set in their Telegram app."""
    reminder_hour: Mapped[int | None]
    reminder_minute: Mapped[int | None]
    """Of a reminder with no hour, once there is a zone: minutes after midnight."""
    remind_at: Mapped[float | None]
    reminders_left: Mapped[int | None]
    """Of a reminder with no hour: how many more may be ignored."""
    wants_recap: Mapped[bool | None]
    """None until an admin has chosen."""
    recap_at: Mapped[float | None]
    """When the next weekly recap is due; None while it is off."""

    blocked: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Its player has blocked the bot, or the group has removed it, so it gets nothing."""
    muted: Mapped[bool] = mapped_column(default=False, server_default=false())
    """The bot is in the group, but was last known to have no right to write there."""


class Member(Base):
    """Someone who plays in a group. Bots cannot list a group's members, so we note them."""

    __tablename__ = "members"
    __table_args__ = ({"info": {"erased_by": "player_id"}},)

    chat_id: Mapped[int] = mapped_column(ForeignKey(Chat.id), primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey(Player.id), primary_key=True, index=True)
