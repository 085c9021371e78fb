"""What people are still to be told, and who wants to be called."""

from enum import StrEnum

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from edbot.store.models.base import NEVER_REUSE_IDS, Base
from edbot.store.models.games import Venue
from edbot.store.models.people import Chat, Player


class News(StrEnum):
    """What a notice tells. Each comment names the notice's subject, and then its detail."""

    LOBBY = "lobby"  # the run
    NIGHT_NEAR = "night near"  # the group; the night's time
    NIGHT_CHANGED = "night changed"  # the group; the time that they were in for
    NIGHT_WARNING = "night warning"  # this and the next four: the group; the night's time
    NIGHT_TOOK_OVER = "night took over"
    NIGHT_EMPTY = "night empty"
    NIGHT_BLOCKED = "night blocked"
    NIGHT_MISSED = "night missed"
    REMINDER = "reminder"  # the private chat; the streak at stake
    RECAP = "recap"  # the group; the ordinal of the week's first day
    DUEL_LINK = "duel link"  # the game
    DUEL_INVITATION = "duel invitation"  # the game
    DUEL_RESULT = "duel result"  # the game; the other player
    DUEL_DIGEST = "duel digest"  # the game
    TEXTED_RESULT = "texted result"  # the challenge, which they joined by text
    ANNOUNCEMENT = "announcement"  # the announcement
    BACKUP_FAILED = "backup failed"  # this and the next: nothing, since the upkeep says it all
    DISK_LOW = "disk low"


class Notice(Base):
    """It is deleted once it has been sent, withdrawn or given up."""

    __tablename__ = "notices"
    __table_args__ = NEVER_REUSE_IDS | {"info": {"erased_by": "player_id"}}

    id: Mapped[int] = mapped_column(primary_key=True)
    news: Mapped[News]
    subject_id: Mapped[int] = mapped_column(index=True)
    detail: Mapped[int | None]

    player_id: Mapped[int | None] = mapped_column(ForeignKey(Player.id), index=True)
    chat_id: Mapped[int | None] = mapped_column(ForeignKey(Chat.id), index=True)
    """Where it goes. A player's is looked up when it is due."""
    group_id: Mapped[int | None] = mapped_column(ForeignKey(Chat.id), index=True)
    """The group that a player is told of, and must still be in."""
    venue_id: Mapped[int | None] = mapped_column(ForeignKey(Venue.id), index=True)
    """Where in its chat."""

    due_at: Mapped[float] = mapped_column(index=True)
    """When its channel next attends to it."""
    stale_at: Mapped[float] = mapped_column(index=True)
    """From then on it is worthless."""
    silent: Mapped[bool | None]
    """None leaves it to quiet hours."""
    attempts: Mapped[int] = mapped_column(default=0, server_default="0")
    """How often its channel has taken it."""


class Call(StrEnum):
    """A kind of private call. Each can be turned off by itself."""

    NEXT_TIME = "next"
    NIGHT = "night"
    DUEL = "duel"


class Mute(Base):
    """A kind of call that a player wants no more of."""

    __tablename__ = "mutes"
    __table_args__ = ({"info": {"erased_by": "player_id"}},)

    player_id: Mapped[int] = mapped_column(ForeignKey(Player.id), primary_key=True)
    call: Mapped[Call] = mapped_column(primary_key=True)


class Departure(Base):
    """A player who is known to have left a group."""

    __tablename__ = "departures"
    __table_args__ = ({"info": {"erased_by": "player_id"}},)

    chat_id: Mapped[int] = mapped_column(ForeignKey(Chat.id), primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey(Player.id), primary_key=True, index=True)


class NextTime(Base):
    """A player's wish to hear of a group's next lobby."""

    __tablename__ = "next_times"
    __table_args__ = ({"info": {"erased_by": "player_id"}},)

    chat_id: Mapped[int] = mapped_column(ForeignKey(Chat.id), primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey(Player.id), primary_key=True, index=True)
    asked_at: Mapped[float]
