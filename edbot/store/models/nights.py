"""A group's game night, who is coming to the next one, and who signed up for the past ones."""

from datetime import date

from sqlalchemy import ForeignKey, false
from sqlalchemy.orm import Mapped, mapped_column

from edbot.rules.options import Options
from edbot.store.models.base import NEVER_REUSE_IDS, Base, OptionWords
from edbot.store.models.games import Tournament, Venue
from edbot.store.models.people import Chat, Player


class Night(Base):
    """It is deleted when it is turned off, or has had its only time."""

    __tablename__ = "nights"

    chat_id: Mapped[int] = mapped_column(ForeignKey(Chat.id), primary_key=True)
    venue_id: Mapped[int] = mapped_column(ForeignKey(Venue.id))
    games: Mapped[int]
    options: Mapped[Options] = mapped_column(OptionWords)
    repeats: Mapped[str | None]
    """The code of a weekly `When`, on the group's clock."""
    weeks: Mapped[int] = mapped_column(default=1, server_default="1")
    """2 for every second week, counted from `usual_day`."""
    usual_day: Mapped[date | None]
    """The series' day that the next night stands for, even if moved. None is the night's own."""
    has_skipped: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Whether an admin left out the nights before that day."""
    is_held: Mapped[bool] = mapped_column(default=False, server_default=false())
    """An admin has turned it off, and has yet to confirm that."""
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
    is_in: Mapped[bool | None]
    """None if they were in before it was moved, and have yet to confirm."""
    answered_at: Mapped[float]
    called: Mapped[bool] = mapped_column(default=False)


class PastNight(Base):
    """A night whose time came. Who played follows from its tournament, if it got one."""

    __tablename__ = "past_nights"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[int] = mapped_column(primary_key=True)
    chat_id: Mapped[int] = mapped_column(ForeignKey(Chat.id), index=True)
    starts_at: Mapped[int]
    tournament_id: Mapped[int | None] = mapped_column(ForeignKey(Tournament.id), index=True)


class SignUp(Base):
    __tablename__ = "night_sign_ups"
    __table_args__ = ({"info": {"erased_by": "player_id", "unlisted_if_empty": True}},)

    night_id: Mapped[int] = mapped_column(ForeignKey(PastNight.id), primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey(Player.id), primary_key=True, index=True)
    night_at: Mapped[float]
    """So that the row makes sense by itself when it is handed out."""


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
