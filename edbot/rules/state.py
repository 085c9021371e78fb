"""Where a run through a game stands. Every tap makes new values, which a `Struct` does in C."""

from collections.abc import Mapping
from enum import StrEnum
from operator import itemgetter
from typing import NamedTuple, Self

from msgspec import Struct, field
from msgspec.structs import replace

from edbot.rules.cards import Card, Table, face_up
from edbot.rules.flips import Flip, right_cards
from edbot.rules.pace import Pace

RULES_VERSION = 3

PlayerId = int


class Verdict(StrEnum):
    RIGHT = "right"
    SHARED = "shared"  # in a party or a crowd: right, but not first
    WRONG = "wrong"
    LATE = "late"
    # The rest change nothing, and are not logged.
    REPEATED = "repeated"
    FROZEN = "frozen"
    EXCUSED = "excused"  # typed against a board that had only just appeared
    VOID = "void"  # tapped on a board that had only just appeared
    NOT_ON_TABLE = "not on table"
    HELD = "held"  # to be judged once no quicker touch can arrive

    @property
    def scores(self) -> bool:
        return self in (Verdict.RIGHT, Verdict.SHARED)


class Claim(NamedTuple):
    player: PlayerId
    card: Card
    verdict: Verdict


_PLAYER = itemgetter(0)
"""A crowd's claims are gone through for each answer, which this does in C."""


class Touch(NamedTuple):
    """A claim on a right card, which another device may yet beat."""

    at: float
    player: PlayerId
    card: Card
    due_at: float


class Team(StrEnum):
    FOXES = "foxes"
    OWLS = "owls"


class Tally(NamedTuple):
    cards: int = 0
    score: int = 0
    last_round: int = 0
    """The round under way at the player's latest claim; 0 before their first."""
    left: bool = False
    team: Team | None = None


class Round(Struct, frozen=True):
    number: int
    flip: Flip
    table: Table
    """As dealt: taken cards stay in it."""
    claims: tuple[Claim, ...] = ()
    """In order of arrival, at most one per player and card."""
    shown_at: float | None = None
    timed: bool = True
    """False when we cannot know since when players have seen it."""
    frozen_until: Mapping[PlayerId, float] = field(default_factory=dict)
    computer_woke_at: float | None = None
    accepted_at: float | None = None
    """When Telegram took the board that started its clock, if we heard."""
    awaited: frozenset[PlayerId] | None = None
    """With crowd scoring, the players who were active when it was dealt."""
    lag: float = 0.0
    """How long after a touch its claim may still arrive, from the slowest device."""
    held: tuple[Touch, ...] = ()
    taken_at: Mapping[str, float] = field(default_factory=dict)
    """In a crowd with some `lag`, when each card's taker touched it. By the card's code."""

    @property
    def right(self) -> tuple[Card, ...]:
        return right_cards(self.table, self.flip)

    @property
    def takers(self) -> dict[Card, PlayerId]:
        """Who took which card, in the order taken."""
        return {c.card: c.player for c in self.claims if c.verdict is Verdict.RIGHT}

    @property
    def claimants(self) -> frozenset[PlayerId]:
        return frozenset(map(_PLAYER, self.claims))

    @property
    def remaining(self) -> Table:
        taken = self.takers
        return tuple([None if card in taken else card for card in self.table])

    def has_claim(self, player: PlayerId, card: Card) -> bool:
        return any(claim.player == player and claim.card == card for claim in self.claims)

    def holds(self, player: PlayerId, card: Card) -> bool:
        return any(touch.player == player and touch.card == card for touch in self.held)

    def with_claim(self, claim: Claim) -> Self:
        return replace(self, claims=(*self.claims, claim))

    def shown(self, now: float, *, timed: bool) -> Self:
        """With its clock started, unless that is running already."""
        if self.shown_at is not None:
            return self
        accepted_at = now if timed else None
        return replace(self, shown_at=now, timed=timed and self.timed, accepted_at=accepted_at)

    def response_time(self, now: float, up_since: float) -> float | None:
        """Seconds since it appeared; None if that is unknown or the bot was away in between."""
        if self.shown_at is None or not self.timed or self.shown_at < up_since:
            return None
        return max(0.0, now - self.shown_at)


class Stage(StrEnum):
    CLAIMING = "claiming"
    DEALING = "dealing"  # between rounds, until someone taps Deal
    OVER = "over"


class Play(Struct, frozen=True):
    round: Round
    """The newest round dealt; it has ended unless the stage is `CLAIMING`."""
    tallies: Mapping[PlayerId, Tally]
    previous: Round | None = None
    deck: tuple[Card, ...] = ()
    stage: Stage = Stage.CLAIMING
    closes_at: float | None = None
    offered_at: float | None = None
    """When the dealer's button appeared."""
    pace: Pace = field(default_factory=Pace)

    @property
    def cards_left(self) -> int:
        return len(self.deck) + len(face_up(self.round.remaining))

    @property
    def on_show(self) -> Table:
        """In a crowd a taken card lies until the round closes, or its gap would be the answer."""
        lies = self.round.awaited is not None and self.stage is Stage.CLAIMING
        return self.round.table if lies else self.round.remaining

    @property
    def rounds_played(self) -> int:
        return self.round.number - (not self.round.claims)

    @property
    def last_ended(self) -> Round | None:
        return self.previous if self.stage is Stage.CLAIMING else self.round

    @property
    def newest_shown(self) -> Round | None:
        return self.previous if self.round.shown_at is None else self.round

    def is_open(self, number: int) -> bool:
        return self.stage is Stage.CLAIMING and number == self.round.number

    def recall(self, number: int) -> Round | None:
        """That round, if it is one of the two that are kept."""
        kept = (self.round, self.previous)
        return next((round for round in kept if round and round.number == number), None)


class Ruling(Struct, frozen=True):
    """What became of a claim."""

    verdict: Verdict
    card: Card
    round: Round | None
    """The round that the claim met, as it stands afterwards; None if that is long over."""
    points: int = 0
    logged: bool = False
    """Whether the claim is now the last of `round.claims`."""
    displaced: PlayerId | None = None
    """In a crowd: who seemed to have taken the card, until this quicker claim arrived."""
