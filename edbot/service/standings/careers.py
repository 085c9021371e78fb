"""The figures behind the statistics, in a form that does not grow with the games played."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from edbot.rules.flips import Flip
from edbot.service.standings.outcomes import Entrant, Outcome
from edbot.store.models.games import CROWD

_SUMMED = ("games", "ranked", "wins", "cards")
_HIGHEST = ("streak", "longest_streak", "longest_run")
_COUNTED = ("right", "wrong", "times")


class HeadToHead(NamedTuple):
    """In how many games one player finished ahead of, level with and behind another."""

    ahead: int = 0
    level: int = 0
    behind: int = 0

    def after(self, place: int, other_place: int) -> "HeadToHead":
        return HeadToHead(
            self.ahead + (place < other_place),
            self.level + (place == other_place),
            self.behind + (place > other_place),
        )


@dataclass
class Figures:
    """Stored as JSON, which is why every key is text."""

    games: int = 0
    ranked: int = 0
    wins: int = 0
    cards: int = 0
    streak: int = 0
    """Wins in a row. A game without an opponent neither adds to it nor breaks it."""
    longest_streak: int = 0
    run: int = 0
    """Right claims in a row."""
    longest_run: int = 0
    fastest_ms: int | None = None
    """By a chat's clock, as are `times`."""
    fastest_touch_ms: int | None = None
    """By a device's."""
    right: dict[str, int] = field(default_factory=dict)
    """By flip, as is `wrong`."""
    wrong: dict[str, int] = field(default_factory=dict)
    times: dict[str, int] = field(default_factory=dict)
    """How often each response time was seen, in milliseconds to two digits."""
    rivals: dict[str, list[int]] = field(default_factory=dict)
    """A `HeadToHead` by opponent, leaving out crowded games."""

    @classmethod
    def combined(cls, parts: Iterable[Self]) -> Self:
        """Across groups. A streak belongs to one of them, so the longest stands for all."""
        whole = cls()
        for part in parts:
            for name in _SUMMED:
                setattr(whole, name, getattr(whole, name) + getattr(part, name))
            for name in _HIGHEST:
                setattr(whole, name, max(getattr(whole, name), getattr(part, name)))
            for name in _COUNTED:
                setattr(whole, name, Counter(getattr(whole, name)) + Counter(getattr(part, name)))
            whole.fastest_ms = least(whole.fastest_ms, part.fastest_ms)
            whole.fastest_touch_ms = least(whole.fastest_touch_ms, part.fastest_touch_ms)
        return whole

    def stored(self) -> dict[str, Any]:
        stored = vars(self) | {"rivals": dict(sorted(self.rivals.items()))}
        if self.fastest_touch_ms is None:  # or a recount would find every older row changed
            del stored["fastest_touch_ms"]
        return stored

    def enter(self, outcome: Outcome, me: Entrant) -> None:
        self.games += 1
        self.ranked += outcome.ranked
        self.cards += me.cards
        if outcome.seat_count > 1:
            won = me.place == 1 and (
                outcome.ranked or me.cards > 0 or any(t.right for t in me.tries)
            )
            self.wins += won
            self.streak = self.streak + 1 if won else 0
            self.longest_streak = max(self.longest_streak, self.streak)
        for flip, right, _ in me.tries:
            _add_one(self.right if right else self.wrong, flip)
            self.run = self.run + 1 if right else 0
            self.longest_run = max(self.longest_run, self.run)
        times = me.times
        if me.on_devices:
            self.fastest_touch_ms = least(self.fastest_touch_ms, *times)
            return
        for ms in times:
            _add_one(self.times, str(to_two_digits(ms)))
        self.fastest_ms = least(self.fastest_ms, *times)

    def meet(self, outcome: Outcome, me: Entrant) -> None:
        """Bring the head-to-head totals up to date, after a game in a group."""
        if outcome.seat_count > CROWD:
            return
        for other in outcome.entrants:
            if other is not me:
                total = self.against(other.player).after(me.place, other.place)
                self.rivals[str(other.player)] = list(total)

    def against(self, player: int) -> HeadToHead:
        return HeadToHead(*self.rivals.get(str(player), ()))

    def claims(self, *flips: Flip) -> tuple[int, int]:
        """How many were right, of how many: for these goals, or else for all."""
        right = sum(self.right.get(flip, 0) for flip in flips or Flip)
        return right, right + sum(self.wrong.get(flip, 0) for flip in flips or Flip)

    def median_ms(self) -> float | None:
        total, seen = sum(self.times.values()), 0
        middles: list[int] = []
        for ms, count in sorted((int(ms), count) for ms, count in self.times.items()):
            middles += [ms for n in ((total - 1) // 2, total // 2) if seen <= n < seen + count]
            seen += count
        return sum(middles) / 2 if middles else None


def least(*times: int | None) -> int | None:
    return min((ms for ms in times if ms is not None), default=None)


def to_two_digits(ms: int) -> int:
    return round(ms, 2 - len(str(ms)))


def _add_one(counts: dict[str, int], key: str) -> None:
    counts[key] = counts.get(key, 0) + 1
