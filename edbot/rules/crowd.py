"""Crowd scoring: one answer each, points for speed, and a round that waits for everyone."""

from itertools import takewhile

from edbot.rules.cards import Card
from edbot.rules.state import Play, PlayerId, Round, Verdict

MOST, LEAST, UNTIMED = 100, 50, 75
"""Points for a right card: at once, from `_SLOW` seconds on, and at an unknown time."""
_SLOW = 8.0


def judge(met: Round, player: PlayerId, card: Card) -> Verdict:
    if player in met.claimants:
        return Verdict.REPEATED
    if card not in met.right:
        return Verdict.WRONG
    return Verdict.SHARED if any(claim.card == card for claim in met.claims) else Verdict.RIGHT


def points(seconds: float | None) -> int:
    """For a right card."""
    if seconds is None:
        return UNTIMED
    return round(MOST - (MOST - LEAST) * min(seconds, _SLOW) / _SLOW)


def active(play: Play) -> frozenset[PlayerId]:
    """Whom the next round waits for. Joining stands for an answer in the round before the first.

    A late answer counts, or the rounds would go on closing before a slow player.
    """
    before = play.previous.claimants if play.previous else play.round.awaited or frozenset()
    return before | play.round.claimants


def closes_at(play: Play, now: float) -> float | None:
    """When the open round closes, now that its board is up, or someone has answered or left."""
    shown_at, pace, lag = play.round.shown_at, play.pace, play.round.lag
    if shown_at is None or not play.round.claims:
        return None
    if now >= shown_at + pace.longest:
        return now + pace.tail + lag if play.closes_at is None else play.closes_at
    latest = shown_at + pace.longest + lag
    if not _all_have_answered(play):
        return latest
    return min(play.closes_at or latest, max(now, shown_at + pace.shortest))


def _all_have_answered(play: Play) -> bool:
    """Whoever was too late for the round before is waited for in this one already."""
    earlier = reversed(play.previous.claims if play.previous else ())
    late = [claim.player for claim in takewhile(lambda c: c.verdict is Verdict.LATE, earlier)]
    awaited = (play.round.awaited or frozenset()).union(late)
    missing = (play.tallies.get(player) for player in awaited - play.round.claimants)
    return all(tally is None or tally.left for tally in missing)
