"""Times of day: `8`, `20:00`, `19.30`, `8 p.m.`, `eight in the evening`, `noon`."""

from collections.abc import Sequence
from datetime import time

from edbot.language.i18n import Translator, translatable
from edbot.language.reader.terms import Terms
from edbot.language.reader.words import Word

_TERMS = Terms(
    {
        # Translators: this and the four below list every way to type it, with commas between.
        "am": translatable("am, morning, mornings"),
        "pm": translatable("pm, afternoon, afternoons"),
        "late": translatable("evening, evenings, night, nights, tonight"),
        "noon": translatable("noon, midday"),
        "midnight": translatable("midnight, at midnight"),
        # Translators: words around a time of day that add nothing to it. Commas go between.
        "": translatable("at, o'clock, h, hrs, in, the, every, each, day, daily, me, please"),
    }
)
_NAMED_HOURS = {"noon": 12, "midnight": 0}


def time_of_day(t: Translator, words: Sequence[Word]) -> time | None:
    """None unless the words are a time and nothing else. With no am or pm, 8 is 08:00."""
    scanned = [(term, word) for term, word in _TERMS.scan(t, words) if term != ""]
    parts = {term for term, _ in scanned if term}
    figures = [word for term, word in scanned if term is None]
    if len(parts) > 1 or any(word.number is None or word.is_negative for word in figures):
        return None
    part = parts.pop() if parts else None
    if part in _NAMED_HOURS:
        return time(_NAMED_HOURS[part]) if [w.number for w in figures] in ([], [12]) else None
    match figures:
        case [Word(key=digits)] if digits.isdecimal() and len(digits) in (3, 4):
            hour, minute = divmod(int(digits), 100)
        case [Word(number=int(hour))]:
            minute = 0
        case [Word(number=int(hour)), Word(number=int(minute), key=digits)] if len(digits) > 1:
            pass
        case _:
            return None
    hour_of_day = _in_part_of_day(hour, part)
    return time(hour_of_day, minute) if hour_of_day in range(24) and minute < 60 else None


def part_of_day(t: Translator, words: Sequence[Word]) -> str | None:
    """The first that the words name: am, pm, late, noon or midnight."""
    return next((term for term, _ in _TERMS.scan(t, words) if term), None)


def _in_part_of_day(hour: int, part: str | None) -> int:
    """Outside 0 to 23 if there is no such hour."""
    if part is None:
        return hour
    if part == "late":
        return hour + 12 if 5 <= hour < 12 else 0 if hour == 12 else hour
    return hour % 12 + 12 * (part == "pm") if hour <= 12 else -1
