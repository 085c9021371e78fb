"""Days, as people name them: `fri`, `Mondays and Thursdays`, `mon-fri`, `daily`, `tomorrow`."""

from collections.abc import Sequence
from datetime import time
from enum import Enum, StrEnum, auto
from typing import NamedTuple, Self

from edbot.language.i18n import translatable
from edbot.language.reader.terms import Terms
from edbot.language.reader.words import Misread, Word

EVERY_DAY = tuple(range(7))


class Counted(StrEnum):
    """What a `When`'s days are. The letters are stored, and stand in buttons."""

    WEEKLY = "w"  # weekdays, from Monday as 0
    COMING = "c"  # a weekday, once
    WEEK_AFTER = "n"  # the same, a week later
    AHEAD = "d"  # a number of days from today


class When(NamedTuple):
    """On the clock of a zone that is named elsewhere."""

    counted: Counted
    days: tuple[int, ...]
    clock: time | None = None

    @property
    def code(self) -> str:
        clock = "" if self.clock is None else f"{self.clock:%H%M}"
        return f"{self.counted}{''.join(map(str, self.days))}-{clock}"

    @classmethod
    def parse(cls, code: str) -> Self:
        """Raises ValueError for what is no `code`."""
        head, clock = code.split("-")
        counted, days = Counted(head[:1]), tuple(sorted(set(map(int, head[1:]))))
        if not days or days[-1] > 6 or (len(days) > 1 and counted is not Counted.WEEKLY):
            raise ValueError(code)
        return cls(counted, days, time(int(clock[:2]), int(clock[2:])) if clock else None)


TODAY, TOMORROW = When(Counted.AHEAD, (0,)), When(Counted.AHEAD, (1,))
DAILY = When(Counted.WEEKLY, EVERY_DAY)


class Part(Enum):
    TODAY = auto()
    TONIGHT = auto()
    TOMORROW = auto()
    EVERY = auto()
    ONCE = auto()
    NEXT = auto()
    TO = auto()
    IN = auto()
    FILLER = auto()


Term = Part | tuple[int, ...]
Scanned = Sequence[tuple[Term | None, Word]]

TERMS: Terms[Term] = Terms(
    {
        # Translators: this and each day below lists every way to type it, with commas between.
        (0,): translatable("monday, mondays, mon"),
        (1,): translatable("tuesday, tuesdays, tue, tues"),
        (2,): translatable("wednesday, wednesdays, wed, weds"),
        (3,): translatable("thursday, thursdays, thu, thur, thurs"),
        (4,): translatable("friday, fridays, fri"),
        (5,): translatable("saturday, saturdays, sat"),
        (6,): translatable("sunday, sundays, sun"),
        EVERY_DAY: translatable("daily, every day, each day"),
        EVERY_DAY[:5]: translatable("weekdays, weekday, workdays"),
        EVERY_DAY[5:]: translatable("weekends, weekend"),
        Part.TODAY: translatable("today, later today"),
        Part.TONIGHT: translatable("tonight, this evening"),
        Part.TOMORROW: translatable("tomorrow, tmrw, tmr, tomorow, tommorow"),
        # Translators: as in "every Friday". Commas go between.
        Part.EVERY: translatable("every, each, weekly, every week"),
        # Translators: as in "this Friday", which does not repeat. Commas go between.
        Part.ONCE: translatable("this, coming, once, only once"),
        # Translators: as in "next Friday". Commas go between.
        Part.NEXT: translatable("next, next week"),
        # Translators: as in "Monday to Friday". Commas go between.
        Part.TO: translatable("through, to, till, until"),
        # Translators: as in "in 2 hours". Commas go between.
        Part.IN: translatable("in, after"),
        # Translators: words around days that add nothing, as in "on Monday and Friday".
        Part.FILLER: translatable("on, and, at"),
    }
)
AHEAD = {Part.TODAY: TODAY, Part.TONIGHT: TODAY, Part.TOMORROW: TOMORROW}


class WrongDays(Misread):
    """Days that do not go together, such as "every tomorrow"."""


def days_meant(scanned: Scanned) -> list[When]:
    """Each thing that the words about days may mean, with no time of day yet."""
    terms = {term for term, _ in scanned}
    ahead = {AHEAD[term] for term in AHEAD if term in terms}
    weekdays = _weekdays(scanned)
    once = terms & {Part.ONCE, Part.NEXT}
    if ahead:
        if len(ahead) == 1 and not weekdays and not terms & {Part.EVERY, Part.NEXT}:
            return [*ahead]
    elif not weekdays:
        if Part.NEXT not in terms:
            return [DAILY] if Part.EVERY in terms else [TODAY, TOMORROW, DAILY]
    elif not once:
        return [When(Counted.WEEKLY, weekdays)]
    elif len(weekdays) == 1 and Part.EVERY not in terms:
        later = [When(Counted.WEEK_AFTER, weekdays)] if Part.NEXT in terms else []
        return [When(Counted.COMING, weekdays), *later]
    raise WrongDays([word for _, word in scanned])


def _weekdays(scanned: Scanned) -> tuple[int, ...]:
    days: list[int] = []
    before: Term | None = None
    for term, word in scanned:
        if isinstance(term, tuple):
            if days and (before is Part.TO or word.gap.strip(". ") in ("-", "–")):
                days += [(days[-1] + step) % 7 for step in range((term[0] - days[-1]) % 7)]
            days += term
        before = term
    return tuple(sorted(set(days)))
