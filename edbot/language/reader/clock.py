"""Times of day: `8`, `20:00`, `8 p.m.`, `eight in the evening`, `noon`, `from 22 to 8`."""

import re
from collections.abc import Iterator, Sequence
from datetime import time
from itertools import groupby
from operator import itemgetter

from edbot.language.i18n import Translator, translatable
from edbot.language.reader import durations, numbers
from edbot.language.reader.words import Terms, Word

TERMS = Terms(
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
PARTS_OF_DAY = ("am", "pm", "late", "noon", "midnight")
_NAMED_HOURS = {"noon": 12, "midnight": 0}
# Translators: the words around two times of day, as in "from 22 to 8". Commas go between.
_BOUNDS = Terms({True: translatable("from, between, to, until, till, and")})
_LONGEST_STRETCH = 16
_DASH = re.compile("[-\u2010-\u2015\u2212]")


def time_of_day(t: Translator, words: Sequence[Word]) -> time | None:
    """None unless the words are a time and nothing else. With no am or pm, 8 is 08:00."""
    scanned = [(term, word) for term, word in TERMS.scan(t, words) if term != ""]
    parts = {term for term, _ in scanned if term}
    figures = _halves_as_minutes(t, [word for term, word in scanned if term is None])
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
    if part and hour > 20 and not figures[0].key.isdecimal():
        return None  # "three and twenty in the afternoon" is not 23:00
    # People say "17 de la tarde", but "17pm" is a slip.
    if part == "pm" and hour > 12 and not any(TERMS.is_english(w) for term, w in scanned if term):
        part = None
    hour_of_day = _in_part_of_day(hour, part)
    return time(hour_of_day, minute) if hour_of_day in range(24) and minute < 60 else None


def part_of_day(t: Translator, words: Sequence[Word]) -> str | None:
    """The first that the words name: am, pm, late, noon or midnight."""
    return next((term for term, _ in TERMS.scan(t, words) if term), None)


def is_filler(t: Translator, word: Word) -> bool:
    return TERMS.leading(t, [word])[0] == ""


def _halves_as_minutes(t: Translator, words: Sequence[Word]) -> Sequence[Word]:
    """8:30 is "8 y media", "साढ़े 8" and "halb 9". In English, "half 9" is an hour later."""
    match list(durations.TERMS.scan(t, words)):
        case [(_, Word(number=int(hour))), ("plus" | "half", _)]:
            pass
        case [("plus", _), (_, Word(number=int(hour)))]:
            pass
        case [("half", half), (_, Word(number=int(hour)))] if not durations.TERMS.is_english(half):
            hour = 12 if hour == 1 else hour - 1
        case _:
            return words
    return [Word(str(number), "", "", number) for number in (hour, 30)]


def _in_part_of_day(hour: int, part: str | None) -> int:
    """Outside 0 to 23 if there is no such hour."""
    if part is None:
        return hour
    if part == "late":
        return hour + 12 if 5 <= hour < 12 else 0 if hour == 12 else hour
    return hour % 12 + 12 * (part == "pm") if hour <= 12 else -1


def stretch_of_day(t: Translator, text: str) -> tuple[time, time] | None:
    """None unless the text is two times, and can be read in just one way."""
    match [piece for piece in _pieces(t, text) if piece]:
        case [first, second]:
            halves = [(first, second)]
        case [words] if len(words) <= _LONGEST_STRETCH:
            halves = [(words[:n], words[n:]) for n, word in enumerate(words) if " " in word.gap]
        case _:
            return None
    read = [(time_of_day(t, first), time_of_day(t, second)) for first, second in halves]
    found = {(start, end) for start, end in read if start is not None and end is not None}
    return found.pop() if len(found) == 1 else None


def _pieces(t: Translator, text: str) -> Iterator[list[Word]]:
    """What stands between words like "to" and dashes. The hyphen of "meia-noite" parts nothing."""
    scanned = _BOUNDS.scan(t, numbers.read(t, text))
    runs = (
        [word for _, word in run] for bound, run in groupby(scanned, itemgetter(0)) if not bound
    )
    for run in runs:
        piece: list[Word] = []
        for _, word in TERMS.scan(t, run):
            if _DASH.search(word.gap):
                yield piece
                piece = [word._replace(gap=" ")]
            else:
                piece.append(word)
        yield piece
