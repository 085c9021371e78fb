"""Crowd scoring: one answer each, points for speed, and a round that waits for nearly everyone."""

from edbot.rules.cards import Card
from edbot.rules.state import Play, PlayerId, Round, Verdict

MOST, LEAST, UNTIMED = 100, 50, 75
"""Points for a right card: at once, from `LONGEST` on, and at an unknown time."""
SHORTEST, LONGEST = 3.0, 8.0
"""Seconds from a round's board to its close."""
QUORUM_PERCENT = 90
LAST_CALL = 1.0
"""Seconds that a round stays open after the quorum has answered."""


def judge(met: Round, player: PlayerId, card: Card) -> Verdict:
    if player in met.claimants:
        return Verdict.REPEATED
    if card not in met.right:
        return Verdict.WRONG
    return Verdict.SHARED if card in met.takers else Verdict.RIGHT


def points(seconds: float | None) -> int:
    """For a right card."""
    if seconds is None:
        return UNTIMED
    return round(MOST - (MOST - LEAST) * min(seconds, LONGEST) / LONGEST)


def active(play: Play) -> frozenset[PlayerId]:
    """Whom the next round waits for. Joining stands for an answer in the round before the first.

    A late answer counts, or the rounds would go on closing before a slow player.
    """
    before = play.previous.claimants if play.previous else play.round.awaited or frozenset()
    return before | play.round.claimants


def closes_at(play: Play, now: float) -> float | None:
    """When the open round closes, now that its board is up, or someone has answered or left."""
    shown_at = play.round.shown_at
    if shown_at is None or not play.round.claims:
        return None
    if now >= shown_at + LONGEST:
        return now + SHORTEST if play.closes_at is None else play.closes_at
    latest = shown_at + LONGEST if play.closes_at is None else play.closes_at
    if not _has_quorum(play):
        return latest
    return min(latest, max(now + LAST_CALL, shown_at + SHORTEST))


def _has_quorum(play: Play) -> bool:
    present = {player for player, tally in play.tallies.items() if not tally.left}
    awaited = present.intersection(play.round.awaited or ())
    return 100 * len(awaited & play.round.claimants) >= QUORUM_PERCENT * len(awaited)
