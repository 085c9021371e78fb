"""The bot's owners, what they decide, and what the bot does for them by itself."""

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from edbot.store.models.base import NEVER_REUSE_IDS, Base
from edbot.store.models.people import Chat, Player


class Key(Base):
    """A secret that is made on first use, and never changes."""

    __tablename__ = "keys"

    purpose: Mapped[str] = mapped_column(primary_key=True)
    secret: Mapped[str]


class Owner(Base):
    __tablename__ = "owners"
    __table_args__ = ({"info": {"erased_by": "player_id", "unlisted_if_empty": True}},)

    player_id: Mapped[int] = mapped_column(ForeignKey(Player.id), primary_key=True)
    created_at: Mapped[float]


class Ban(Base):
    """Of a group, or of a person, who is known by marks that outlast their erasure."""

    __tablename__ = "bans"
    __table_args__ = NEVER_REUSE_IDS | {"info": {"unlisted_if_empty": True}}

    id: Mapped[int] = mapped_column(primary_key=True)
    chat_id: Mapped[int | None] = mapped_column(ForeignKey(Chat.id), unique=True)
    player_id: Mapped[int | None] = mapped_column(ForeignKey(Player.id), unique=True)
    """None once forgotten, so that no mark leads to their games."""
    account_mark: Mapped[str | None] = mapped_column(info={"private": True})
    phone_mark: Mapped[str | None] = mapped_column(info={"private": True})
    created_at: Mapped[float]


class Announcement(Base):
    __tablename__ = "announcements"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[int] = mapped_column(primary_key=True)
    text: Mapped[str]
    created_at: Mapped[float]
    sent_at: Mapped[float | None]
    """None for a draft."""


class Upkeep(Base):
    """How the daily backup, or the look at the disk, has gone."""

    __tablename__ = "upkeep"

    task: Mapped[str] = mapped_column(primary_key=True)
    due_at: Mapped[float]
    done_at: Mapped[float | None]
    """When it last went well."""
    file: Mapped[str | None]
    """What it made then."""
    fault: Mapped[str | None]
    """What has been wrong since."""
