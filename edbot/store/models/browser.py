"""The browser's own tables: rooms, their guests, and who has a table open."""

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from edbot.store.models.base import NEVER_REUSE_IDS, Base
from edbot.store.models.games import Venue
from edbot.store.models.people import Player


class Room(Base):
    """Its games belong to its venue's chat, which is a new one each time that it is reopened."""

    __tablename__ = "rooms"
    __table_args__ = NEVER_REUSE_IDS | {"info": {"unlisted_if_empty": True}}

    id: Mapped[int] = mapped_column(primary_key=True)
    venue_id: Mapped[int] = mapped_column(ForeignKey(Venue.id), unique=True)
    code: Mapped[str] = mapped_column(unique=True)
    """In its links. Empty for the one that `edbot room` serves."""
    secret: Mapped[str] = mapped_column(info={"private": True})
    """The host's."""
    is_locked: Mapped[bool] = mapped_column(default=False)
    typed_names: Mapped[bool] = mapped_column(default=False)
    address: Mapped[str | None]
    """The join link, if the host has picked one."""
    revision: Mapped[int] = mapped_column(default=0)
    """Raised by whatever the host does to it or its guests."""
    guests_at_close: Mapped[int | None]
    """None while it is open."""
    owner_id: Mapped[int | None] = mapped_column(ForeignKey(Player.id), index=True)
    """Who opened it on a public bot."""
    erase_at: Mapped[float | None] = mapped_column(index=True)
    """Unless it has had a game since this was set."""


class Guest(Base):
    __tablename__ = "guests"
    __table_args__ = ({"info": {"erased_by": "player_id"}},)

    player_id: Mapped[int] = mapped_column(ForeignKey(Player.id), primary_key=True)
    room_id: Mapped[int] = mapped_column(ForeignKey(Room.id), index=True)
    token_digest: Mapped[str | None] = mapped_column(unique=True)
    """None once their device has been handed on."""
    joined_at: Mapped[float]


class Presence(Base):
    """A player with the page open. The process that has their socket keeps renewing it."""

    __tablename__ = "presences"
    __table_args__ = ({"info": {"erased_by": "player_id"}},)

    venue_id: Mapped[int] = mapped_column(ForeignKey(Venue.id), primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey(Player.id), primary_key=True)
    allowance: Mapped[float]
    until: Mapped[float]
    holder: Mapped[int | None]
    """The `Writer.name` of that process."""
