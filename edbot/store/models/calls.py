"""Who wants to be called in private, and who does not."""

from enum import StrEnum

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from edbot.store.models.base import Base
from edbot.store.models.people import Chat, Player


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
