"""Lengths of time: `90m`, `1h30`, `8,5 hours`, `an hour and a half`."""

from collections.abc import Sequence
from typing import NamedTuple

from edbot.language.i18n import Translator, translatable
from edbot.language.reader.words import (
    Ambiguous,
    Misread,
    Terms,
    Word,
    as_typed,
    duals_counted,
    parted,
)
from edbot.rules.options import CHOICES

MINUTE, HOUR, DAY, WEEK = 60, 60 * 60, 24 * 60 * 60, 7 * 24 * 60 * 60

_UNITS: dict[int | str, str] = {
    # Translators: this and each unit below lists every way to type it, with commas between.
    1: translatable("seconds, second, secs, sec, s"),
    MINUTE: translatable("minutes, minute, mins, min, m"),
    HOUR: translatable("hours, hour, hrs, hr, h"),
    DAY: translatable("days, day, d"),
    WEEK: translatable("weeks, week, wks, wk, w"),
    30 * DAY: translatable("months, month"),
}
_PARTS: dict[int | str, str] = {
    # Translators: words that mean one of a unit, as in "an hour". Commas go between.
    "a": translatable("a, an, a whole, one whole"),
    # Translators: as in "half an hour".
    "half": translatable("half, half a, half an, a half"),
    # Translators: as in "two and a half hours".
    "plus": translatable("and a half, and half"),
    # Translators: one word for one and a half, like Danish "halvanden".
    "oneplus": translatable("one and a half, one and half"),
}
TERMS = Terms(_UNITS | _PARTS)
_AMOUNTS = {"a": 1.0, "half": 0.5, "oneplus": 1.5}
_POINTS = (".", ",", "٫")
_OTHER_SIGNS = (":", "/", "⁄", "-", "–")
_USUAL_FRACTIONS = ("5", "25", "75")
_ROUGHLY = Terms(
    {
        # Translators: words for which 24 hours is suggested. Commas go between.
        "24h": translatable("tomorrow, overnight"),
        # Translators: words for which 6 hours is suggested. Commas go between.
        "6h": translatable("today, tonight"),
    }
)
_ONE_OF: dict[int | str | None, str] = {HOUR: "1h", DAY: "24h", WEEK: "7d"}


class Duration(NamedTuple):
    seconds: float
    typed: str


class Twice(Misread):
    """The same unit was given before. `meant` is that earlier amount."""


def take_duration(t: Translator, words: Sequence[Word]) -> tuple[Duration | None, list[Word]]:
    """The length of time that the words add up to, and the other words."""
    units = TERMS.keys(t, *_UNITS)
    words = parted(duals_counted(words, units), TERMS.keys(t, *_AMOUNTS), units)
    scanned = list(TERMS.scan(t, words))
    spans: dict[int, Duration] = {}
    others: list[Word] = []
    while scanned:
        found = _span_at_start(scanned[:4]) or _unit_alone(scanned[:3])
        if found is None:
            others.append(scanned.pop(0)[1])
            continue
        unit, seconds, length = found
        span, scanned = [word for _, word in scanned[:length]], scanned[length:]
        if unit in spans:
            raise Twice(span, spans[unit].typed)
        spans[unit] = Duration(-seconds if span[0].is_negative else seconds, as_typed(span))
    if not spans:
        return None, others
    lengths, typed = zip(*spans.values(), strict=True)
    return Duration(sum(lengths) if min(lengths) >= 0 else min(lengths), " ".join(typed)), others


Scanned = Sequence[tuple[int | str | None, Word]]


def _span_at_start(scanned: Scanned) -> tuple[int, float, int] | None:
    """Its unit, its seconds and its number of words."""
    match scanned:
        case [(_, Word(number=int(n))), (_, one), (_, two), (int(unit), _)] if _is_half(one, two):
            return unit, unit * (n + 0.5), 4
        case [(_, whole), (_, part), (int(unit), name), *_] if _is_decimal(whole, part, name):
            return unit, unit * _decimal(whole, part, name), 3
        case [(_, Word(number=int(n))), ("plus", _), (int(unit), _), *_]:
            return unit, unit * (n + 0.5), 3
        case [("plus", _), (_, Word(number=int(n))), (int(unit), _), *_]:
            return unit, unit * (n + 0.5), 3
        case [(_, Word(number=int(n)) as count), ("half", half), (int(unit), _), *_] if not (
            count.key.isdecimal() or half.is_apart or TERMS.is_english(half)
        ):  # "dua setengah jam", but in "12 media hora" the 12 is the table's size
            return unit, unit * (n + 0.5), 3
        case [(part, word), (int(unit), name), *rest] if not name.is_apart:
            amount = _AMOUNTS.get(str(part), word.number)
            if word.key.isdecimal() and word.gap.endswith(" ."):
                amount = float(f"0.{word.key}")
            if amount is not None:
                more, length = _tail(unit, rest)
                return unit, unit * min(amount, 1e9) + more, 2 + length
    return None


def _unit_alone(scanned: Scanned) -> tuple[int, float, int] | None:
    """It is one, as in "через час" and "hora y media". But "jam 8" is a time of day."""
    (unit, name), *rest = scanned
    if not isinstance(unit, int) or unit < MINUTE or len(name.key) < 3 or TERMS.is_english(name):
        return None
    match rest:
        case [(_, Word(number=int(n)) as count), *_] if not count.is_apart:
            is_one = n == 1 and not count.key.isdecimal()  # "ساعة واحدة"
            return (unit, unit, 2) if is_one else None
    more, length = _tail(unit, rest)
    return unit, unit + more, 1 + length


def _tail(unit: int, rest: Scanned) -> tuple[float, int]:
    """What follows the unit in "an hour and a half" and in `1h30`, but not in `1h30m`."""
    match rest:
        case [("plus", _), *_]:
            return unit / 2, 1
        case [_, (int(), _), *_]:
            return 0, 0
        case [(_, Word(gap="", number=int(minutes))), *_] if unit == HOUR and minutes < 60:
            return minutes * MINUTE, 1
    return 0, 0


def _is_decimal(whole: Word, part: Word, unit: Word) -> bool:
    """Not `rounds=5,2h`, where the 5 is spoken for, nor `12,2h`, which is a list."""
    if not (whole.key.isdecimal() and part.key.isdecimal()) or whole.is_tied:
        return False
    return part.gap in _POINTS + _OTHER_SIGNS and not (_may_be_a_list(whole, part) and not unit.gap)


def _is_half(one: Word, two: Word) -> bool:
    return (one.key, two.gap, two.key) == ("1", "/", "2") and not one.is_apart


def _may_be_a_list(whole: Word, part: Word) -> bool:
    return part.gap == "," and whole.key in CHOICES["size"] and part.key not in _USUAL_FRACTIONS


def _decimal(whole: Word, part: Word, unit: Word) -> float:
    """`1.000 minutes` may be a thousand, and `1:30 min` anything."""
    if _is_half(whole, part):
        return 0.5
    if part.gap not in _POINTS or len(part.key) > 2 or _may_be_a_list(whole, part):
        raise Ambiguous([whole, part, unit])
    return float(f"{whole.key}.{part.key}")


def duration_meant(t: Translator, typed: str) -> str | None:
    """For a word that is about time without being a length of it."""
    return _ROUGHLY.named(t, typed) or _ONE_OF.get(TERMS.named(t, typed))
