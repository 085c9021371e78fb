"""Games, the runs through them, and their history."""

from datetime import date
from enum import StrEnum

from sqlalchemy import JSON, ForeignKey, Index, UniqueConstraint, false
from sqlalchemy.orm import Mapped, mapped_column, relationship

from edbot.rules.cards import Card, Table
from edbot.rules.flips import Flip
from edbot.rules.options import Options
from edbot.rules.places import Unranked
from edbot.rules.state import RULES_VERSION, Play, Team, Verdict
from edbot.store.models.base import NEVER_REUSE_IDS, Base, partial_index
from edbot.store.models.busy import Busy
from edbot.store.models.people import Chat, Player, Priority
from edbot.store.models.types import CardText, OptionWords, PlayJson, TableText

CROWD = 32
"""A game of more players than this has too many pairs of them to keep head-to-head totals for."""
IS_CROWDED = f"seat_count > {CROWD}"


class Kind(StrEnum):
    LIVE = "live"
    SOLO = "solo"
    CHALLENGE = "challenge"
    DAILY = "daily"
    SPRINT = "sprint"
    DUEL = "duel"
    INLINE = "inline"  # a live game in an inline message, which belongs to no group

    @property
    def is_contest(self) -> bool:
        """Whether each player has a run of their own, in their own time."""
        return self in (Kind.CHALLENGE, Kind.DAILY, Kind.SPRINT, Kind.DUEL)

    @property
    def is_personal(self) -> bool:
        """Whether it is a contest that one player opened, in which an attempt counts as it ends."""
        return self in (Kind.SPRINT, Kind.DUEL)


class Status(StrEnum):
    LOBBY = "lobby"
    CANCELLED = "cancelled"  # never dealt, so no part of history
    RUNNING = "running"
    FINISHED = "finished"
    STOPPED = "stopped"
    ABANDONED = "abandoned"
    INTERRUPTED = "interrupted"  # by long downtime; only a tournament is


class Phase(StrEnum):
    WAITING = "waiting"  # for the first deal
    PLAYING = "playing"
    PAUSED = "paused"
    OVER = "over"


class Chooser(StrEnum):
    PERSON = "person"
    BOT = "bot"


class Game(Busy, Base):
    __tablename__ = "games"
    __table_args__ = (
        Index("ix_games_chat_id_ended_at", "chat_id", "ended_at", "id"),
        partial_index("ix_games_never_dealt", "created_at", where="started_at IS NULL"),
        partial_index("ix_games_crowded", "chat_id", where=IS_CROWDED),
        partial_index("ix_games_closing", "swept_to", where="swept_to IS NOT NULL"),
        partial_index("ix_games_tournament_id", "tournament_id", where="tournament_id IS NOT NULL"),
        NEVER_REUSE_IDS,
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    kind: Mapped[Kind]
    status: Mapped[Status]
    chat_id: Mapped[int | None] = mapped_column(ForeignKey(Chat.id))
    """Its group. Solo and daily games have none."""
    host_id: Mapped[int | None] = mapped_column(ForeignKey(Player.id))
    options: Mapped[Options] = mapped_column(OptionWords)
    scoring_by: Mapped[Chooser | None]
    """Who chose the scoring; None if it merely came with the game type."""
    rules_version: Mapped[int] = mapped_column(default=RULES_VERSION)
    seed: Mapped[str]
    """Secret: the deals, the buttons and the links follow from it."""
    computer_id: Mapped[int | None] = mapped_column(ForeignKey(Player.id))

    day: Mapped[date | None] = mapped_column(unique=True)
    """A daily game's date."""
    language: Mapped[str | None]
    """Of a race in a chat that has no language of its own."""
    join_code: Mapped[str | None] = mapped_column(unique=True)
    """What SMS players text to join a challenge."""
    closes_at: Mapped[float | None]
    swept_to: Mapped[int | None]
    """Set while a contest is closing: the highest player id that has been dealt with, or 0."""

    tournament_id: Mapped[int | None]
    tournament_game: Mapped[int | None]
    """Its number in the tournament, from 1."""

    created_at: Mapped[float]
    started_at: Mapped[float | None]
    ended_at: Mapped[float | None]
    """Set for finished, stopped and abandoned games, and no others."""
    rounds_played: Mapped[int | None]
    seat_count: Mapped[int | None]
    unranked: Mapped[Unranked | None]
    """Why an ended game does not count."""
    voided: Mapped[bool] = mapped_column(default=False)

    @property
    def follows_a_game(self) -> bool:
        """Whether its lobby is a tournament's break."""
        return (self.tournament_game or 0) > 1

    @property
    def takes_play(self) -> bool:
        """A contest that has begun to close is still running, but no score can change."""
        return self.status is Status.RUNNING and self.swept_to is None


class Run(Busy, Base):
    """A way through a game, with its board: the one message that shows it.

    Every game has one run that all share. In a contest that one is only the announcement and the
    clock, and each player has another. A tournament's last game has one more, for the podium.
    """

    __tablename__ = "runs"
    __table_args__ = (
        UniqueConstraint("game_id", "player_id"),
        partial_index("ix_runs_open", "chat_id", "topic", where="active_at IS NOT NULL"),
        partial_index("ix_runs_behind", "chat_id", where="version > drawn_version"),
        Index("ix_runs_chat_id", "chat_id", "id"),  # or pruning a chat would read every run
        partial_index("ix_runs_deadline", "deadline", where="deadline IS NOT NULL"),
        partial_index("ix_runs_inline_id", "inline_id", where="inline_id IS NOT NULL"),
        partial_index("ix_runs_player_id", "player_id", where="player_id IS NOT NULL"),
        NEVER_REUSE_IDS,
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    game_id: Mapped[int] = mapped_column(ForeignKey(Game.id))
    game: Mapped[Game] = relationship(lazy="joined", innerjoin=True, viewonly=True)
    player_id: Mapped[int | None] = mapped_column(ForeignKey(Player.id))
    """None for the shared run."""
    phase: Mapped[Phase]
    play: Mapped[Play | None] = mapped_column(PlayJson)
    active_at: Mapped[float | None]
    """When a person last did something in it; None once it is over."""
    deadline: Mapped[float | None]
    deals_at: Mapped[float | None]
    """When a tournament's break ends; None while it is paused."""
    is_podium: Mapped[bool] = mapped_column(default=False, server_default=false())

    chat_id: Mapped[int | None] = mapped_column(ForeignKey(Chat.id))
    """Where its board is; None if it has none, as by SMS."""
    topic: Mapped[int] = mapped_column(default=0)
    """The forum topic; 0 outside of topics."""
    message_id: Mapped[int | None]
    inline_id: Mapped[str | None]
    """In place of `message_id`, for a board that is an inline message. Its rematches share it."""
    refused_since: Mapped[float | None]
    """Since when that inline message could not be edited."""
    version: Mapped[int] = mapped_column(default=0)
    """Raised by every change that the board shows."""
    drawn_version: Mapped[int] = mapped_column(default=0)
    stale_since: Mapped[float | None]
    """Its turn among the chat's boards; None if current, or if the chat refused it."""
    priority: Mapped[int] = mapped_column(default=Priority.ANSWER, server_default="1")
    """Of the change that is still to be drawn."""
    drawn_round: Mapped[int | None]
    """The round whose cards its message shows, if any."""
    repost: Mapped[bool] = mapped_column(default=False)
    messages_below: Mapped[int] = mapped_column(default=0)
    shows_options: Mapped[bool] = mapped_column(default=False)
    """A lobby shows its options; a challenge asks whether to close now."""
    options_page: Mapped[int] = mapped_column(default=0, server_default="0")

    @property
    def address(self) -> int | str | None:
        """Of its board, within its chat."""
        return self.inline_id or self.message_id


class Seat(Base):
    """A player in a game. The result is filled in at the end."""

    __tablename__ = "seats"
    __table_args__ = (Index("ix_seats_player_id_ended_at", "player_id", "ended_at", "game_id"),)

    game_id: Mapped[int] = mapped_column(ForeignKey(Game.id), primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey(Player.id), primary_key=True)
    joined_at: Mapped[float]
    cards: Mapped[int] = mapped_column(default=0)
    score: Mapped[int] = mapped_column(default=0)
    total_ms: Mapped[int | None]
    """Total response time in a contest; None if unknown."""
    place: Mapped[int | None]
    team: Mapped[Team | None]
    ended_at: Mapped[float | None]
    """Set as it is counted for them. It makes a player's history one index range.

    In a group it is the game's. In a duel or the daily game it is when they finished, and `place`
    comes later.
    """
    dates_skipped: Mapped[int | None]
    """Of the daily games just before this one, how many fell to a change of their midnight."""

    rating: Mapped[int | None]
    """This and the rest are what `Game over` announced, which no later recount changes."""
    rating_change: Mapped[int | None]
    provisional: Mapped[bool | None]
    records: Mapped[dict[str, int] | None] = mapped_column(JSON(none_as_null=True))
    badges: Mapped[str | None]
    """Their keys, with spaces between."""


class DealtRound(Base):
    """A round as it was dealt, so that history never depends on a shuffle's implementation."""

    __tablename__ = "rounds"
    __table_args__ = ({"sqlite_with_rowid": False},)

    game_id: Mapped[int] = mapped_column(ForeignKey(Game.id), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    flip: Mapped[Flip]
    cards: Mapped[Table] = mapped_column(TableText)


class LoggedClaim(Base):
    __tablename__ = "claims"
    __table_args__ = ({"sqlite_with_rowid": False},)

    game_id: Mapped[int] = mapped_column(ForeignKey(Game.id), primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey(Player.id), primary_key=True)
    round: Mapped[int] = mapped_column(primary_key=True)
    card: Mapped[Card] = mapped_column(CardText, primary_key=True)
    position: Mapped[int]
    """Order of arrival within the round of its run, from 1."""
    verdict: Mapped[Verdict]
    points: Mapped[int]
    at: Mapped[float]
    response_ms: Mapped[int | None]
