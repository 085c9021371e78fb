"""Phones, what they play, and what texting them costs."""

from datetime import date

from sqlalchemy import ForeignKey, false
from sqlalchemy.orm import Mapped, mapped_column

from edbot.store.models.base import Base
from edbot.store.models.games import Game
from edbot.store.models.people import Player

_ERASED_WITH_PLAYER = {"info": {"erased_by": "player_id"}}


class Phone(Base):
    __tablename__ = "phones"
    __table_args__ = _ERASED_WITH_PLAYER

    player_id: Mapped[int] = mapped_column(ForeignKey(Player.id), primary_key=True)
    number: Mapped[str] = mapped_column(unique=True, info={"private": True})
    """The only place where a phone number is stored."""
    game_id: Mapped[int | None] = mapped_column(ForeignKey(Game.id))
    """The contest that its texts are about."""


class LinkCode(Base):
    __tablename__ = "link_codes"
    __table_args__ = _ERASED_WITH_PLAYER

    player_id: Mapped[int] = mapped_column(ForeignKey(Player.id), primary_key=True)
    code: Mapped[str] = mapped_column(unique=True, info={"private": True})
    expires_at: Mapped[float]


class Alias(Base):
    """A player that a phone was before it was linked. Forgetting the one forgets the other."""

    __tablename__ = "aliases"
    __table_args__ = _ERASED_WITH_PLAYER

    player_id: Mapped[int] = mapped_column(ForeignKey(Player.id), primary_key=True)
    former_id: Mapped[int] = mapped_column(primary_key=True)


class SmsEntry(Base):
    """An open contest that a player has joined by text."""

    __tablename__ = "sms_entries"
    __table_args__ = _ERASED_WITH_PLAYER

    player_id: Mapped[int] = mapped_column(ForeignKey(Player.id), primary_key=True)
    game_id: Mapped[int] = mapped_column(ForeignKey(Game.id), primary_key=True, index=True)
    round_texted: Mapped[int] = mapped_column(default=0)
    """The last round that the phone was sent."""


class SmsDay(Base):
    """What all texts have cost on one UTC day."""

    __tablename__ = "sms_days"

    day: Mapped[date] = mapped_column(primary_key=True)
    segments: Mapped[int]


class SmsMeter(Base):
    """One number's limits and consent. It names no player, so that forgetting resets neither."""

    __tablename__ = "sms_meters"

    digest: Mapped[str] = mapped_column(primary_key=True)
    """Of the number, keyed by a secret that is not in the database."""
    day: Mapped[date]
    """The UTC day of the three counts."""
    segments: Mapped[int]
    guesses: Mapped[int]
    hints: Mapped[int]
    rested_at: Mapped[float]
    """When its whole burst is available again."""
    stopped: Mapped[bool]
    stopped_only_here: Mapped[bool] = mapped_column(default=False, server_default=false())
    """By words that Twilio does not know, so that it blocks nothing."""
