"""What a campaign can find."""

from enum import StrEnum
from typing import NamedTuple


class Broken(StrEnum):
    LOST = "verdict lost"
    TWO_OWNERS = "card with two owners"
    UNFOUNDED = "unfounded claim"
    SCORE = "wrong score"
    CROWD = "wrong crowd points"
    TEAMS = "wrong teams"
    TABLE = "wrong tournament table"
    DEALS = "tournament misdealt"
    PODIUM = "not one podium"
    NIGHT = "night not started once"
    ATTEMPTS = "not one attempt"
    ROUNDS = "other rounds"
    COMPARISON = "comparison lost or wrong"
    INLINE = "inline games overlap"
    STUCK = "game stuck"
    STALE = "stale board"
    TWO_RESULTS = "two results"
    UNANSWERED = "reply lost"
    RATING = "rating miscounted"
    SENSELESS = "makes no sense"
    CRASH = "bot crashed"
    UNPLAYED = "never played"


class Violation(NamedTuple):
    kind: Broken
    detail: str
