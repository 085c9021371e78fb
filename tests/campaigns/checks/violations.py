"""What a campaign can find."""

from enum import StrEnum
from typing import NamedTuple


class Broken(StrEnum):
    LOST = "verdict lost"
    TAKEN_BACK = "verdict taken back"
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
    TEXTED = "not one texted result"
    OUTLIVED = "notice outlived its subject"
    ANNOUNCEMENT = "announcement astray"
    REMEMBERED = "forgotten name kept"
    BACKUP = "bad backup"
    STUCK = "game stuck"
    STALE = "stale board"
    TWO_RESULTS = "two results"
    UNANSWERED = "reply lost"
    RATING = "rating miscounted"
    SENSELESS = "makes no sense"
    CRASH = "bot crashed"
    MEMORY = "memory grows"
    UNPLAYED = "never played"


class Violation(NamedTuple):
    kind: Broken
    detail: str
