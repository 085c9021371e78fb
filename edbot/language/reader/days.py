"""Days, as people name them: `fri`, `Mondays and Thursdays`, `mon-fri`, `daily`, `tomorrow`."""

from collections.abc import Iterator, Sequence
from datetime import time
from enum import Enum, StrEnum, auto
from itertools import pairwise
from typing import NamedTuple, Self

from babel import Locale
from babel.core import get_global

from edbot.language.i18n import Translator, translatable
from edbot.language.reader import durations
from edbot.language.reader.clock import PARTS_OF_DAY, part_of_day
from edbot.language.reader.clock import TERMS as CLOCK_TERMS
from edbot.language.reader.words import Misread, Terms, Word, parted

EVERY_DAY = tuple(range(7))
_SATURDAY = 5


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
    DAY_AFTER_TOMORROW = auto()
    WORKDAYS = auto()
    WEEKEND = auto()
    EVERY = auto()
    ONCE = auto()
    NEXT = auto()
    TO = auto()
    IN = auto()
    FILLER = auto()


Term = Part | tuple[int, ...]
Scanned = Sequence[tuple[Term | None, Word]]


class _DayTerms(Terms[Term]):
    def _spell(self, t: Translator) -> dict[str, Term]:
        """The weekend is that of the language's main country: Friday, in Persian."""
        country = Locale.parse(get_global("likely_subtags").get(t.code, t.code))
        # India's is Sunday alone, but people there mean Saturday too.
        weekend = EVERY_DAY[min(country.weekend_start, _SATURDAY) : country.weekend_end + 1]
        workdays = tuple(day for day in EVERY_DAY if day not in weekend)
        days: dict[Term, Term] = {Part.WEEKEND: weekend, Part.WORKDAYS: workdays}
        return {key: days.get(term, term) for key, term in super()._spell(t).items()}


TERMS = _DayTerms(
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
        Part.WORKDAYS: translatable("weekdays, weekday, workdays"),
        Part.WEEKEND: translatable("weekends, weekend"),
        Part.TODAY: translatable("today, later today"),
        Part.TONIGHT: translatable("tonight, this evening"),
        Part.TOMORROW: translatable("tomorrow, tmrw, tmr, tomorow, tommorow"),
        Part.DAY_AFTER_TOMORROW: translatable(
            "the day after tomorrow, day after tomorrow, after tomorrow, overmorrow"
        ),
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
        Part.FILLER: translatable("on, and, at, from"),
    }
)
AHEAD = {
    Part.TODAY: TODAY,
    Part.TONIGHT: TODAY,
    Part.TOMORROW: TOMORROW,
    Part.DAY_AFTER_TOMORROW: When(Counted.AHEAD, (2,)),
}
_ONE_DAY: list[Term] = [(day,) for day in EVERY_DAY]


class WrongDays(Misread):
    """Days that do not go together, such as "every tomorrow"."""


def scan_days(t: Translator, words: Sequence[Word]) -> Scanned:
    """Each word about days with its meaning. Those of a time of day are left with none."""
    words = parted(words, TERMS.keys(t, *_ONE_DAY), CLOCK_TERMS.keys(t, *PARTS_OF_DAY))
    scanned = list(_longest_phrases(t, words))
    first_day = next((at for at, (term, _) in enumerate(scanned) if says_which_day(term)), 0)
    for at, (term, word) in enumerate(scanned):
        precedes_a_day = any(isinstance(term, tuple) for term, _ in scanned[at + 1 : at + 2])
        if term is Part.TOMORROW and part_of_day(t, [word]) and at > first_day:
            scanned[at] = None, word  # the second "mañana" is the morning
        elif term == EVERY_DAY and precedes_a_day:
            scanned[at] = Part.EVERY, word  # "setiap hari Jumat" is "every day Friday"
        elif isinstance(term, tuple) or (term is not None and precedes_a_day):
            scanned[at] = term, word._replace(number=None)  # Arabic's Monday is also its two
        elif word.number is not None:
            scanned[at] = None, word  # the Turkish "on" is ten, but not in "on Friday"
    named = without_fillers(scanned)
    if sum(isinstance(term, tuple) for term, _ in named) > 1:
        for (before, every), (term, word) in pairwise(named):
            is_week = durations.TERMS.named(t, word.typed) == durations.WEEK
            if before is Part.EVERY and isinstance(term, tuple) and is_week:
                raise WrongDays([every, word])  # "setiap minggu" is every Sunday, or every week
    return scanned


def _longest_phrases(t: Translator, words: Sequence[Word]) -> Iterator[tuple[Term | None, Word]]:
    while words:
        length, of_clock = TERMS.leading(t, words)[1], CLOCK_TERMS.leading(t, words)[1]
        if of_clock > length:
            yield from ((None, word) for _, word in CLOCK_TERMS.scan(t, words[:of_clock]))
        else:
            yield from TERMS.scan(t, words[: length or 1])
        words = words[max(length, of_clock, 1) :]


def says_which_day(term: Term | None) -> bool:
    return isinstance(term, tuple) or term in AHEAD or term is Part.EVERY


def without_fillers(scanned: Scanned) -> Scanned:
    """Arabic and Indonesian say "Monday to day Friday"."""
    return [(term, word) for term, word in scanned if term is not Part.FILLER]


def days_meant(scanned: Scanned) -> list[When]:
    """Each thing that the words about days may mean, with no time of day yet."""
    terms = {term for term, _ in scanned}
    ahead = {AHEAD[term] for term in AHEAD if term in terms}
    weekdays = _weekdays(without_fillers(scanned))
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
    terms = [term for term, _ in scanned]
    for at, (term, word) in enumerate(scanned):
        if isinstance(term, tuple):
            # In Russian and Ukrainian, the word for "through" is also that for "on".
            is_through = at > 1 and terms[at - 1] is Part.TO and isinstance(terms[at - 2], tuple)
            if days and (is_through or word.gap.strip(". ") in ("-", "–")):
                days += [(days[-1] + step) % 7 for step in range((term[0] - days[-1]) % 7)]
            days += term
    return tuple(sorted(set(days)))
