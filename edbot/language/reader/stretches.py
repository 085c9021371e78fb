"""A stretch of the day: `22-8`, `from 23:00 to 07:30`, `10pm until 8am`."""

import re
from collections.abc import Iterator
from datetime import time
from itertools import groupby
from operator import itemgetter

from edbot.language.i18n import Translator, translatable
from edbot.language.reader import numbers
from edbot.language.reader.clock import TERMS, time_of_day
from edbot.language.reader.terms import Terms
from edbot.language.reader.words import Word

# Translators: the words around two times of day, as in "from 22 to 8". Commas go between.
_BOUNDS = Terms({True: translatable("from, between, to, until, till, and")})
_DASH = re.compile("[-\u2010-\u2015\u2212]")


def stretch_of_day(t: Translator, text: str) -> tuple[time, time] | None:
    """None unless the text is two times, and can be read in just one way."""
    match [piece for piece in _pieces(t, text) if piece]:
        case [first, second]:
            halves = [(first, second)]
        case [words]:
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
