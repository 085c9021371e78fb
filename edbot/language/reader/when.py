"""When something is to happen: `fri 20:00`, `Fridays 8pm`, `tomorrow 19.30`, `in 2h`."""

from collections.abc import Sequence
from datetime import time

from edbot.language.i18n import Translator
from edbot.language.reader.clock import is_filler, part_of_day, time_of_day
from edbot.language.reader.days import (
    AHEAD,
    TERMS,
    Counted,
    Part,
    Scanned,
    Term,
    When,
    days_meant,
    scan_days,
    without_fillers,
)
from edbot.language.reader.delays import delay_before_its_word, leading_delay
from edbot.language.reader.durations import TERMS as DURATION_TERMS
from edbot.language.reader.durations import Duration, take_duration
from edbot.language.reader.option_words import TERMS as OPTION_TERMS
from edbot.language.reader.option_words import Joint
from edbot.language.reader.series import is_unit
from edbot.language.reader.words import Misread, Word, without

_LONGEST = 16
"""Words, in a day and a time together."""
_WITHIN_A_TIME = (":", ".", "-", "–", "/")
_DAWN = 5


class NoWhen(Misread):
    """Nothing in the words says when."""


class WrongTime(Misread):
    pass


def take_when(t: Translator, words: Sequence[Word]) -> tuple[list[When] | Duration, list[Word]]:
    """A delay, or each time that may be meant, and the other words. May raise a `Misread`."""
    scanned = scan_days(t, words)
    words = [word for _, word in scanned]
    if found := delay_before_its_word(t, scanned):
        return found
    start = next((at for at in range(len(words)) if _opens(t, scanned[at:])), None)
    if start is None:
        raise _nothing_in(t, words)
    if scanned[start][0] is Part.IN and (delay := leading_delay(t, words[start + 1 :])):
        end = start + 1 + delay[1]
        if _is_at(t, words[end - 1]) and any(
            word.number is not None for word in words[end : end + 1]
        ):
            raise WrongTime(words[start:])  # in "in 2 days at 8", the 8 is no table's size
        return delay[0], without(words, start, end)
    for end in range(min(len(words), start + _LONGEST), start, -1):
        if _can_end(t, words[end - 1], words[end:]) and (meant := _meant(t, scanned[start:end])):
            if _is_a_bound(t, scanned[start:end]):
                raise WrongTime(words[start:end])
            rest = without(words, start, end)
            if meant[0].clock is None:
                _require_no_time(t, words[end:])
            return meant, rest
    raise WrongTime(words[start:])


def _is_at(t: Translator, word: Word) -> bool:
    is_and = OPTION_TERMS.named(t, word.typed) is Joint.AND
    return TERMS.named(t, word.typed) is Part.FILLER and not is_and


def _opens(t: Translator, scanned: Scanned) -> bool:
    """A number does only if it looks like no option's."""
    lead = next((at for at, each in enumerate(scanned) if not _leads_in(t, *each)), len(scanned))
    if lead == len(scanned):
        return False
    (term, word), after = scanned[lead], [word for _, word in scanned[lead + 1 : lead + 3]]
    if word.number is None:
        return term is not None or any(time_of_day(t, [word, *after[:n]]) for n in (0, 1))
    if word.is_tied or not after:
        return not word.is_tied
    if _is_cut_short(after) or part_of_day(t, after) or scanned[lead + 1][0] is not None:
        return True
    # "20 Uhr" is a time, and so are "à 20h" and "20h vendredi". A bare "2h" is a length of time.
    is_length = DURATION_TERMS.leading(t, after)[0] is not None
    has_day = any(term is not None for term, _ in scanned[lead + 2 : lead + 3])
    return is_filler(t, after[0]) and (not is_length or lead > 0 or has_day)


def _leads_in(t: Translator, term: Term | None, word: Word) -> bool:
    """Such as "at", "saat" and "शाम", which say nothing without what follows them."""
    if term is not None:
        return term in (Part.FILLER, Part.TO)
    return is_filler(t, word) or part_of_day(t, [word]) in ("am", "pm", "late")


def _nothing_in(t: Translator, words: Sequence[Word]) -> Misread:
    if (duration := take_duration(t, words)[0]) is not None:
        return NoWhen(words, f"in {duration.typed}")
    return NoWhen(words)


def _meant(t: Translator, span: Scanned) -> list[When]:
    """Nothing, unless it is days, a time of day or both, and no more."""
    about_days = [(term, word) for term, word in span if term is not None]
    # Kept apart, or "y media de la noche" would be left as "media noche".
    clock_words = [
        word._replace(gap="," + word.gap) if at and span[at - 1][0] is not None else word
        for at, (term, word) in enumerate(span)
        if term is None
    ]
    is_tonight = any(term is Part.TONIGHT for term, _ in span)
    part = part_of_day(t, clock_words) or ("late" if is_tonight else None)
    clock = time_of_day(t, clock_words)
    if clock is None:
        names_a_day = any(isinstance(term, tuple) or term in AHEAD for term, _ in about_days)
        is_vague = all(part_of_day(t, [word]) for word in clock_words)  # "Friday evening"
        return days_meant(about_days) if names_a_day and is_vague else []
    if not _is_one_time(t, span):
        return []
    clocks = _clocks(clock, clock_words, part, is_tonight)
    days = days_meant(about_days)
    meant = [day._replace(clock=clock) for day in days for clock in clocks]
    if len(days) == 1 and clocks[0].hour < _DAWN and (is_tonight or part in ("late", "midnight")):
        return list(dict.fromkeys([*meant, *map(_a_day_later, meant)]))
    return meant


def _is_a_bound(t: Translator, span: Scanned) -> bool:
    """As in "until Friday" and "after 8", unless the word also means "on", or joins two days."""
    span = without_fillers(span)
    terms = [None, *(term for term, _ in span)]
    return any(
        term in (Part.TO, Part.IN)
        and not is_filler(t, word)
        and not (term is Part.TO and isinstance(before, tuple) and isinstance(after, tuple))
        for before, (term, word), after in zip(terms, span, terms[2:], strict=False)
    )


def _is_one_time(t: Translator, span: Scanned) -> bool:
    """In "8pm 12" and "20 12" the second number is the table's size, but not in "8 12 pm"."""
    figures = [at for at, (_, word) in enumerate(span) if word.number is not None]
    if len(figures) < 2:
        return True
    minutes, after = span[figures[1]][1], [word for _, word in span[figures[1] + 1 :]]
    if minutes.gap in ("", ":", ".") or minutes.key == "00":
        return True
    if figures[1] == figures[0] + 2 and minutes.number in (15, 30, 45):  # "20 Uhr 15"
        return part_of_day(t, [span[figures[0] + 1][1]]) is None
    is_spaced = minutes.gap == " " and figures[1] == figures[0] + 1
    return is_spaced and (minutes.number in (30, 45) or part_of_day(t, after) is not None)


def _clocks(clock: time, words: Sequence[Word], part: str | None, is_tonight: bool) -> list[time]:
    """`8` and `8:30` may be morning or evening, and `08:30` and `10:30` are as they stand."""
    other = clock.replace(hour=(clock.hour + 12) % 24)
    if is_tonight and part == "late" and _DAWN <= clock.hour <= 12:
        return [other]
    digits = [word.key for word in words if word.number is not None]
    is_plain = "".join(digits).isdecimal() and len("".join(digits)) == 4
    if part or is_plain or digits[0].startswith("0") or not 1 <= clock.hour <= 12:
        return [clock]
    return sorted([clock, other])


def _a_day_later(when: When) -> When:
    """Friday night at one may well be on Saturday."""
    wrap = 7 if when.counted is not Counted.AHEAD else 8
    return when._replace(days=tuple(sorted((day + 1) % wrap for day in when.days)))


def _can_end(t: Translator, last: Word, rest: Sequence[Word]) -> bool:
    """Not within `13pm`, nor with the number of "3 games"."""
    if last.number is None or not rest or rest[0].is_apart:
        return True
    has_own_number = len(rest) > 1 and rest[1].number is not None
    is_counted = last.gap.endswith(" ") and is_unit(t, rest[0]) and not has_own_number
    return not (is_counted or _is_cut_short(rest) or part_of_day(t, rest[:1]))


def _is_cut_short(rest: Sequence[Word]) -> bool:
    """Whether the words before these stop in the middle of `20:75`."""
    return bool(rest) and rest[0].number is not None and rest[0].gap in _WITHIN_A_TIME


def _require_no_time(t: Translator, rest: Sequence[Word]) -> None:
    """What follows a day and looks like a time is a wrong one, and no option."""
    if rest and rest[0].number is not None:
        has_unit = len(rest) > 1 and rest[1].number is None and not part_of_day(t, rest[1:2])
        if not has_unit:
            raise WrongTime(rest[:2])
