"""Games, the runs through them, and their history."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import JSON, ColumnElement, ForeignKey, Index, UniqueConstraint, false
from sqlalchemy.orm import Mapped, mapped_column, relationship

from edbot.rules.cards import Card, Table
from edbot.rules.flips import Flip
from edbot.rules.options import Options
from edbot.rules.places import Unranked
from edbot.rules.state import RULES_VERSION, Play, Team, Verdict
from edbot.store.batching import WrittenInBatches
from edbot.store.models.base import (
    NEVER_REUSE_IDS,
    Base,
    CardText,
    OptionWords,
    PlayJson,
    TableText,
    partial_index,
)
from edbot.store.models.people import Chat, Player

CROWD = 32
"""A game of more players than this has too many pairs of them to keep head-to-head totals for."""
IS_CROWDED = f"seat_count > {CROWD}"


class Traits(NamedTuple):
    """What sets a kind of game apart."""

    is_contest: bool = False
    """Each player has a run of their own, in their own time."""
    is_personal: bool = False
    """It is a contest that one player opened, and may pass on."""
    has_lobby: bool = False
    has_host: bool = True
    """If not, whoever plays has the say."""
    in_group: bool = False
    """It belongs to the chat of its venue, and can count in that group's tables."""
    hears_typing: bool = True
    limits_players: bool = True
    lobby_closes: bool = True
    """When nobody has used it for a while."""
    on_devices: bool = False


class Kind(StrEnum):
    LIVE = "live"
    SOLO = "solo"
    INLINE = "inline"
    ROOM = "room"
    CHALLENGE = "challenge"
    DAILY = "daily"
    SPRINT = "sprint"
    DUEL = "duel"

    @property
    def traits(self) -> Traits:
        return _TRAITS[self]

    @property
    def is_contest(self) -> bool:
        return self.traits.is_contest

    @property
    def is_personal(self) -> bool:
        return self.traits.is_personal


_TRAITS = {
    Kind.LIVE: Traits(has_lobby=True, in_group=True),
    Kind.SOLO: Traits(),
    Kind.INLINE: Traits(has_lobby=True, has_host=False, hears_typing=False),
    Kind.ROOM: Traits(
        has_lobby=True, in_group=True, hears_typing=False, lobby_closes=False, on_devices=True
    ),
    Kind.CHALLENGE: Traits(is_contest=True, in_group=True),
    Kind.DAILY: Traits(is_contest=True, limits_players=False),
    Kind.SPRINT: Traits(is_contest=True, is_personal=True),
    Kind.DUEL: Traits(is_contest=True, is_personal=True),
}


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


class Game(WrittenInBatches, Base):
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
    on_devices: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Its players' own devices time it. Such times are never compared with a chat's."""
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


class Venue(Base):
    """Where one live game runs at a time: a chat, a topic of one, an inline message or a room."""

    __tablename__ = "venues"
    __table_args__ = (
        UniqueConstraint("chat_id", "topic"),
        partial_index("ix_venues_passing", "id", where="topic IS NULL"),
        NEVER_REUSE_IDS,
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    chat_id: Mapped[int] = mapped_column(ForeignKey(Chat.id))
    kind: Mapped[Kind]
    """Of the live games that are played there."""
    topic: Mapped[int | None]
    """Telegram's address for it within the chat, with 0 outside of topics."""


class Run(WrittenInBatches, Base):
    """A way through a game.

    Every game has one run that all share. In a contest that one is only the announcement and the
    clock, and each player has another. A tournament's last game has one more, for the podium.
    """

    __tablename__ = "runs"
    __table_args__ = (
        UniqueConstraint("game_id", "player_id"),
        Index("ix_runs_venue_id", "venue_id", "active_at"),
        partial_index("ix_runs_deadline", "deadline", where="deadline IS NOT NULL"),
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

    venue_id: Mapped[int | None] = mapped_column(ForeignKey(Venue.id))
    """Where it is played; None if nowhere in particular, as by SMS."""
    version: Mapped[int] = mapped_column(default=0)
    """Raised by every change, so that a watcher can tell the newer of two snapshots."""
    is_shown: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Whether it has reached its venue yet."""

    @property
    def is_under_way(self) -> bool:
        """For a live game that is open: whether it has been dealt, or is a tournament's break."""
        return self.play is not None or self.game.follows_a_game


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
    too_fast: Mapped[bool | None]
    """Whether it is a daily run faster than people can be, which pushes nobody down."""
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

    @classmethod
    def made_from(cls, seat: type[Seat]) -> ColumnElement[bool]:
        """The condition for that seat's claims."""
        return (cls.game_id == seat.game_id) & (cls.player_id == seat.player_id)


class Tournament(Base):
    """Its host, options and topic are those of its newest game."""

    __tablename__ = "tournaments"
    __table_args__ = (Index("ix_tournaments_chat_id", "chat_id", "id"), NEVER_REUSE_IDS)

    id: Mapped[int] = mapped_column(primary_key=True)
    chat_id: Mapped[int] = mapped_column(ForeignKey(Chat.id))
    games: Mapped[int]
    """How many it has if it runs to the end."""
    status: Mapped[Status]
    """Running from its first lobby on. One that is never dealt is deleted."""
    ended_at: Mapped[float | None]


class Duel(Base):
    """One player's run, for others to beat."""

    __tablename__ = "duels"
    __table_args__ = (Index("ix_duels_owner_id_opened_at", "owner_id", "opened_at"),)

    game_id: Mapped[int] = mapped_column(ForeignKey(Game.id), primary_key=True)
    owner_id: Mapped[int] = mapped_column(ForeignKey(Player.id))
    rival_id: Mapped[int | None] = mapped_column(ForeignKey(Player.id), index=True)
    """Whom a rematch is against."""
    opened_at: Mapped[float]
    """When its days began to run."""
    digest_at: Mapped[float | None]
    """When the owner's latest digest is, or was, due."""


class Sprint(Base):
    """A sprint that was played to its end. It stays one when its game is passed on as a duel."""

    __tablename__ = "sprints"
    __table_args__ = (Index("ix_sprints_best", "player_id", "misses", "total_ms"),)

    game_id: Mapped[int] = mapped_column(ForeignKey(Game.id), primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey(Player.id))
    misses: Mapped[int]
    """Rounds that ended at a wrong card."""
    total_ms: Mapped[int | None]
