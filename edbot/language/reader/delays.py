"""How long from now: `in 2h`, and the same with "in" last."""

from collections.abc import Sequence

from edbot.language.i18n import Translator
from edbot.language.reader.days import TERMS, Part, Scanned, says_which_day
from edbot.language.reader.durations import Duration, take_duration
from edbot.language.reader.words import Word, without

_LONGEST = 16
"""In words."""


def leading_delay(t: Translator, words: Sequence[Word]) -> tuple[Duration, int] | None:
    """The longest that the words begin with, and how many it takes."""
    for length in range(min(len(words), _LONGEST), 0, -1):
        duration, others = take_duration(t, words[:length])
        if duration and all(TERMS.named(t, word.typed) is Part.FILLER for word in others):
            return duration, length
    return None


def delay_before_its_word(t: Translator, scanned: Scanned) -> tuple[Duration, list[Word]] | None:
    """As in "2 saat sonra" and "2 घंटे में". Persian's word is also its "next"."""
    words = [word for _, word in scanned]
    end = next((at for at, (term, _) in enumerate(scanned) if term in (Part.IN, Part.NEXT)), 0)
    if not end or TERMS.is_english(words[end]) or leading_delay(t, words[end + 1 :]):
        return None
    for start in range(max(0, end - _LONGEST), end):
        delay = leading_delay(t, words[start:end])
        if delay and delay[1] == end - start:
            names_a_day = any(says_which_day(term) for term, _ in scanned[:start])
            return None if names_a_day else (delay[0], without(words, start, end + 1))
    return None
