"""When something is to happen: `fri 20:00`, `Fridays 8pm`, `tomorrow 19.30`, `in 2h`."""

from collections.abc import Sequence
from datetime import time
from itertools import pairwise

from edbot.language.i18n import Translator
from edbot.language.reader import days, durations, options
from edbot.language.reader.clock import is_filler, part_of_day, time_of_day
from edbot.language.reader.days import TERMS, Counted, Part, Scanned, Term, When
from edbot.language.reader.durations import Duration, take_duration
from edbot.language.reader.options import Joint, WrongCount, games_and_options, is_size, is_unit
from edbot.language.reader.words import Misread, Unknown, Word, without

_LONGEST = 16
"""Words, in a day and a time together."""
_WITHIN_A_TIME = (":", ".", "-", "–", "/")
_BEFORE_MINUTES = ("", ":", ".")
_BETWEEN_OPTIONS = (Joint.FILLER, Joint.AND)
_DAWN = 5


class NoWhen(Misread):
    """Nothing in the words says when."""


class WrongTime(Misread):
    pass


def take_when(t: Translator, words: Sequence[Word]) -> tuple[list[When] | Duration, list[Word]]:
    """A delay, or each time that may be meant, and the other words. May raise a `Misread`."""
    scanned = days.scan_days(t, words)
    words = [word for _, word in scanned]
    if found := _delay_before_its_word(t, scanned):
        return found[0], _options(t, words, found[1], is_closed=True)
    start = _start(t, scanned)
    if scanned[start][0] is Part.IN and (delay := _leading_delay(t, words[start + 1 :])):
        last = start + delay[1]
        is_closed = scanned[last][0] is not Part.FILLER
        return delay[0], _options(t, words, range(start, last + 1), is_closed=is_closed)
    for end in range(min(len(words), start + _LONGEST), start, -1):
        span, word = scanned[start:end], words[end - 1]
        if _can_end(t, word, words[end:]) and (meant := _meant(t, span)):
            if _is_a_bound(t, span) or _counts_days(span):
                raise WrongTime(words[start:end])
            is_minutes = word.number is not None and word.gap in _BEFORE_MINUTES
            is_closed = bool(meant[0].clock and (is_minutes or part_of_day(t, [word])))
            return meant, _options(t, words, range(start, end), is_closed=is_closed)
    raise WrongTime(words[start:])


def _options(t: Translator, words: Sequence[Word], span: range, *, is_closed: bool) -> list[Word]:
    """The words around the time, unless some may be more of it, as in "7pm to 9" and "20h 12".

    A number with no unit can only be a table's size, and follows only a time that `is_closed`.
    """
    rest, tail = without(words, span.start, span.stop), words[span.stop :]
    has_figures = any(words[at].number is not None for at in span)
    wrong_time = WrongTime(words[span.start :] if has_figures or not tail else tail)
    after = [w for w in tail if options.TERMS.leading(t, [w])[0] not in _BETWEEN_OPTIONS]
    is_lone = bool(after) and after[0].number is not None and not _is_counted(t, after[1:])
    if is_lone and is_size(after[0]):
        is_set_off = after[0] is tail[0] and (is_closed or after[0].is_apart)
        if not is_set_off or after[0].gap.strip(" ,;\n"):
            raise wrong_time
    if len(rest) == 1 and rest[0].number is not None and not is_size(rest[0]):
        raise wrong_time
    try:
        games_and_options(t, rest)
    except Unknown as fault:
        if not fault.meant:
            raise (wrong_time if is_lone else fault) from None
    except Misread as fault:
        is_stray = isinstance(fault, WrongCount) and not any(is_unit(t, word) for word in rest)
        if is_stray or (is_lone and not is_size(after[0])):
            raise wrong_time from None
    return rest


def _is_counted(t: Translator, after: Sequence[Word]) -> bool:
    """Whether the words after a number say what it counts."""
    has_value = any(word.is_tied for word in after[1:2])
    return bool(after) and not after[0].is_apart and is_unit(t, after[0]) and not has_value


def _start(t: Translator, scanned: Scanned) -> int:
    start = 0
    for at, (term, word) in enumerate(scanned):
        if not _leads_in(t, term, word):
            if _opens(t, scanned[at : at + 3], is_led_in=at > start):
                return start
            start = at + 1
    words = [word for _, word in scanned]
    duration = take_duration(t, words)[0]
    raise NoWhen(words, f"in {duration.typed}") if duration else NoWhen(words)


def _opens(t: Translator, scanned: Scanned, *, is_led_in: bool) -> bool:
    """A number does only if it looks like no option's."""
    (term, word), after = scanned[0], [word for _, word in scanned[1:]]
    if word.number is None:
        return term is not None or any(time_of_day(t, [word, *after[:n]]) for n in (0, 1))
    if word.is_tied or not after:
        return not word.is_tied
    if _is_cut_short(after) or part_of_day(t, after) or scanned[1][0] is not None:
        return True
    # "20 Uhr" is a time, and so are "à 20h" and "20h vendredi". A bare "2h" is a length of time.
    is_length = durations.TERMS.leading(t, after)[0] is not None
    has_day = any(term is not None for term, _ in scanned[2:])
    return is_filler(t, after[0]) and (not is_length or is_led_in or has_day)


def _leads_in(t: Translator, term: Term | None, word: Word) -> bool:
    """Such as "at", "saat" and "शाम", which say nothing without what follows them."""
    if term is not None:
        return term in (Part.FILLER, Part.TO)
    return is_filler(t, word) or part_of_day(t, [word]) in ("am", "pm", "late")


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
        names_a_day = any(isinstance(term, tuple) or term in days.AHEAD for term, _ in about_days)
        is_vague = all(part_of_day(t, [word]) for word in clock_words)  # "Friday evening"
        return days.days_meant(about_days) if names_a_day and is_vague else []
    if not _is_one_time(t, span):
        return []
    clocks = _clocks(clock, clock_words, part, is_tonight)
    named = days.days_meant(about_days)
    meant = [day._replace(clock=clock) for day in named for clock in clocks]
    if len(named) == 1 and clocks[0].hour < _DAWN and (is_tonight or part in ("late", "midnight")):
        return list(dict.fromkeys([*meant, *map(_a_day_later, meant)]))
    return meant


def _is_a_bound(t: Translator, span: Scanned) -> bool:
    """As in "until Friday" and "after 8", unless the word also means "on", or joins two days."""
    span = days.without_fillers(span)
    terms = [None, *(term for term, _ in span)]
    return any(
        term in (Part.TO, Part.IN)
        and not is_filler(t, word)
        and not (term is Part.TO and isinstance(before, tuple) and isinstance(after, tuple))
        for before, (term, word), after in zip(terms, span, terms[2:], strict=False)
    )


def _counts_days(span: Scanned) -> bool:
    """As in "jeden 2. Freitag", and in Persian, where Thursday is "5 Saturday"."""
    return any(
        len(word.key) == 1 and word.number in range(1, _DAWN + 1) and isinstance(term, tuple)
        for (_, word), (term, _) in pairwise(span)
    )


def _is_one_time(t: Translator, span: Scanned) -> bool:
    """The second number is no minutes in "8pm 12" and "20 12", but is in "8 12 pm"."""
    figures = [at for at, (_, word) in enumerate(span) if word.number is not None]
    if len(figures) < 2:
        return True
    minutes, after = span[figures[1]][1], [word for _, word in span[figures[1] + 1 :]]
    if minutes.gap in _BEFORE_MINUTES or minutes.key == "00":
        return True
    if figures[1] == figures[0] + 2 and minutes.number in (15, 30, 45):  # "20 Uhr 15"
        term, between = span[figures[0] + 1]  # but "de 14 à 15" is two times
        is_and = options.TERMS.named(t, between.typed) is Joint.AND
        return (term is None or is_and) and part_of_day(t, [between]) is None
    is_spaced = minutes.gap == " " and figures[1] == figures[0] + 1
    return is_spaced and (minutes.number in (30, 45) or part_of_day(t, after) in ("am", "pm"))


def _clocks(clock: time, words: Sequence[Word], part: str | None, is_tonight: bool) -> list[time]:
    """`8` and `10:30` may be morning or evening, and `08:30` and `12:30` are as they stand."""
    other = clock.replace(hour=(clock.hour + 12) % 24)
    if is_tonight and part == "late" and _DAWN <= clock.hour <= 12:
        return [other]
    digits = [word.key for word in words if word.number is not None]
    is_plain = clock.hour == 12 and len("".join(digits)) == 4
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


def _leading_delay(t: Translator, words: Sequence[Word]) -> tuple[Duration, int] | None:
    """The longest that the words begin with, and how many it takes."""
    for length in range(min(len(words), _LONGEST), 0, -1):
        if duration := _delay(t, words[:length]):
            return duration, length
    return None


def _delay_before_its_word(t: Translator, scanned: Scanned) -> tuple[Duration, range] | None:
    """And where it stands, as in "2 saat sonra" and "2 घंटे में". Persian's word is also "next"."""
    words = [word for _, word in scanned]
    end = next((at for at, (term, _) in enumerate(scanned) if term in (Part.IN, Part.NEXT)), 0)
    if not end or TERMS.is_english(words[end]) or _leading_delay(t, words[end + 1 :]):
        return None
    for start in range(max(0, end - _LONGEST), end):
        if delay := _delay(t, words[start:end]):
            names_a_day = any(days.says_which_day(term) for term, _ in scanned[:start])
            return None if names_a_day else (delay, range(start, end + 1))
    return None


def _delay(t: Translator, words: Sequence[Word]) -> Duration | None:
    duration, others = take_duration(t, words)
    return duration if all(TERMS.named(t, word.typed) is Part.FILLER for word in others) else None
