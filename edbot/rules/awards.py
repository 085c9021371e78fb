"""Who stood out in a game, besides by winning it."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from edbot.rules.state import PlayerId


class Attempted(NamedTuple):
    """A claim that was right or wrong."""

    round: int
    right: bool
    points: int
    response_ms: int | None


class Form(NamedTuple):
    """How one player's game went."""

    right: int
    tried: int
    mean_ms: int | None
    """Of their right claims whose time is known."""
    halves: tuple[float, float] | None
    """Points a round in either half of the game. None for someone who came after the first."""

    @classmethod
    def of(cls, claims: Sequence[Attempted], rounds: int) -> "Form":
        times = [c.response_ms for c in claims if c.right and c.response_ms is not None]
        mean_ms = round(fmean(times)) if times else None
        return cls(sum(c.right for c in claims), len(claims), mean_ms, _halves(claims, rounds))


def fastest(forms: Mapping[PlayerId, Form]) -> list[PlayerId]:
    return _best({who: (-f.mean_ms,) for who, f in _steady(forms).items() if f.mean_ms is not None})


def most_accurate(forms: Mapping[PlayerId, Form]) -> list[PlayerId]:
    """Of those who are level, whoever kept it up the longest."""
    return _best({who: (f.right / f.tried, f.right) for who, f in _steady(forms).items()})


def most_improved(forms: Mapping[PlayerId, Form]) -> list[PlayerId]:
    gains = {who: round(f.halves[1] - f.halves[0], 6) for who, f in forms.items() if f.halves}
    return _best({who: (gain,) for who, gain in gains.items() if gain > 0})


def _halves(claims: Sequence[Attempted], rounds: int) -> tuple[float, float] | None:
    """Counted from their first claim, or coming late would pass for getting better."""
    middle = rounds // 2
    first = min((claim.round for claim in claims), default=rounds + 1)
    if first > middle:
        return None
    early = sum(claim.points for claim in claims if claim.round <= middle)
    late = sum(claim.points for claim in claims) - early
    return early / (middle - first + 1), late / (rounds - middle)


def _steady(forms: Mapping[PlayerId, Form]) -> dict[PlayerId, Form]:
    """Those who were right at least half as often as anyone, so that one lucky tap wins nothing."""
    most = max((form.right for form in forms.values()), default=0)
    return {who: form for who, form in forms.items() if form.right and 2 * form.right >= most}


def _best(merits: Mapping[PlayerId, tuple[float, ...]]) -> list[PlayerId]:
    top = max(merits.values(), default=None)
    return [who for who, merit in merits.items() if merit == top]
