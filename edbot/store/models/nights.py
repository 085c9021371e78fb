"""A group's game night, and who is coming to the next one."""

from sqlalchemy import ForeignKey, false
from sqlalchemy.orm import Mapped, mapped_column

from edbot.rules.options import Options
from edbot.store.models.base import NEVER_REUSE_IDS, Base
from edbot.store.models.games import Venue
from edbot.store.models.people import Chat, Player
from edbot.store.models.types import OptionWords


class Night(Base):
    """It is deleted when it is turned off, or has had its only time."""

    __tablename__ = "nights"

    chat_id: Mapped[int] = mapped_column(ForeignKey(Chat.id), primary_key=True)
    venue_id: Mapped[int] = mapped_column(ForeignKey(Venue.id))
    games: Mapped[int]
    options: Mapped[Options] = mapped_column(OptionWords)
    repeats: Mapped[str | None]
    """The code of a weekly `When`, on the group's clock."""
    follows_clock: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Whether it was set for an hour of the day, rather than after a delay."""

    starts_at: Mapped[int | None]
    """The next time; None while it is paused."""
    due_at: Mapped[float | None] = mapped_column(index=True)
    announces_at: Mapped[float | None]
    """When the card is to be posted afresh."""
    waiting_since: Mapped[float | None]
    """For a game that is in its way."""
    warned_at: Mapped[float | None]
    """When the group was told that it will stop that game."""
    empty_nights: Mapped[int] = mapped_column(default=0)
    """In a row."""


class NightAnswer(Base):
    __tablename__ = "night_answers"
    __table_args__ = ({"info": {"erased_by": "player_id"}},)

    chat_id: Mapped[int] = mapped_column(ForeignKey(Chat.id), primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey(Player.id), primary_key=True, index=True)
    is_in: Mapped[bool]
    answered_at: Mapped[float]
    called: Mapped[bool] = mapped_column(default=False)


class NightDraft(Base):
    """A plan that waits for the answer to a question."""

    __tablename__ = "night_drafts"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[int] = mapped_column(primary_key=True)
    chat_id: Mapped[int] = mapped_column(ForeignKey(Chat.id), unique=True)
    venue_id: Mapped[int] = mapped_column(ForeignKey(Venue.id))
    games: Mapped[int]
    options: Mapped[Options] = mapped_column(OptionWords)
    wanted: Mapped[str | None]
    """The code of a `When` that lacks only the group's time zone."""
    asked_at: Mapped[float]
