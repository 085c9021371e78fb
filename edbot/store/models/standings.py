"""What ended games add up to. Periods and exclusions are facts; the rest can be rebuilt."""

from datetime import date
from enum import StrEnum
from typing import Any

from sqlalchemy import JSON, ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column

from edbot.store.models.base import Base, partial_index
from edbot.store.models.people import Chat, Player

NO_GROUP = 0
"""The `chat_id` of the careers made in solo and daily games."""


class Span(StrEnum):
    WEEK = "week"
    MONTH = "month"
    ALL = "all"


class Period(Base):
    """A week or month in which a group played, with the bounds that its clock gave it then."""

    __tablename__ = "periods"
    __table_args__ = (Index("ix_periods_chat_id_ends_at", "chat_id", "ends_at"),)

    chat_id: Mapped[int] = mapped_column(ForeignKey(Chat.id), primary_key=True)
    span: Mapped[Span] = mapped_column(primary_key=True)
    first_day: Mapped[date] = mapped_column(primary_key=True)
    starts_at: Mapped[float]
    ends_at: Mapped[float]


class Standing(Base):
    """A player's row in the table of a period, or of all time."""

    __tablename__ = "standings"
    __table_args__ = (
        Index("ix_standings_player_id", "player_id", "span", "first_day", "chat_id"),
        Index("ix_standings_points", "chat_id", "span", "first_day", "points"),
        {"sqlite_with_rowid": False},
    )

    chat_id: Mapped[int] = mapped_column(ForeignKey(Chat.id), primary_key=True)
    span: Mapped[Span] = mapped_column(primary_key=True)
    first_day: Mapped[date] = mapped_column(primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey(Player.id), primary_key=True)
    points: Mapped[float]
    wins: Mapped[int]
    games: Mapped[int]
    cards: Mapped[int]
    rating_before: Mapped[int | None]
    """Their rating when the period began; None if they had none."""


class Rating(Base):
    """A player's skill in a group, and their bests in its ranked games."""

    __tablename__ = "ratings"

    chat_id: Mapped[int] = mapped_column(ForeignKey(Chat.id), primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey(Player.id), primary_key=True, index=True)
    mu: Mapped[float]
    sigma: Mapped[float]
    games: Mapped[int]
    most_cards: Mapped[int]
    fastest_ms: Mapped[int | None]
    fastest_touch_ms: Mapped[int | None]
    """By a device's clock."""
    streak: Mapped[int]
    longest_streak: Mapped[int]


class Career(Base):
    """What /stats tells of a player in one group, from ranked and unranked games alike."""

    __tablename__ = "careers"

    chat_id: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey(Player.id), primary_key=True, index=True)
    figures: Mapped[dict[str, Any]] = mapped_column(JSON)


class Rivalry(Base):
    """How often the one with the lower id finished ahead of, level with and behind the other."""

    __tablename__ = "rivalries"

    player_id: Mapped[int] = mapped_column(ForeignKey(Player.id), primary_key=True)
    other_id: Mapped[int] = mapped_column(ForeignKey(Player.id), primary_key=True, index=True)
    ahead: Mapped[int]
    level: Mapped[int]
    behind: Mapped[int]


class DailyResult(Base):
    """How many have finished a day's game with about the same result. It names nobody."""

    __tablename__ = "daily_results"

    day: Mapped[date] = mapped_column(primary_key=True)
    cards: Mapped[int] = mapped_column(primary_key=True)
    total_ms: Mapped[int] = mapped_column(primary_key=True)
    """To two digits, and negative if unknown."""
    players: Mapped[int]


class Exclusion(Base):
    """A player whom an admin has taken off the group's tables."""

    __tablename__ = "exclusions"

    chat_id: Mapped[int] = mapped_column(ForeignKey(Chat.id), primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey(Player.id), primary_key=True)


class Revision(Base):
    """A group whose past has changed, as when a game is voided."""

    __tablename__ = "revisions"
    __table_args__ = (partial_index("ix_revisions_due_at", "due_at", where="due_at IS NOT NULL"),)

    chat_id: Mapped[int] = mapped_column(ForeignKey(Chat.id), primary_key=True)
    number: Mapped[int]
    """Raised by each change, so that a recount that began before it starts again."""
    due_at: Mapped[float | None]
    """Since when the group has waited for a recount; None if it needs none."""
