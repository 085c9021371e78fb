"""A stretch of the day: `22-8`, `from 23:00 to 07:30`, `10pm until 8am`."""

import re
from datetime import time

from edbot.language.i18n import Translator, translatable
from edbot.language.reader import numbers
from edbot.language.reader.clock import time_of_day
from edbot.language.reader.terms import Terms
from edbot.language.reader.words import Word

# Translators: the words around two times of day, as in "from 22 to 8". Commas go between.
_BOUNDS = Terms({True: translatable("from, between, to, until, till, and")})
_DASH = re.compile("[-\u2010-\u2015\u2212]")


def stretch_of_day(t: Translator, text: str) -> tuple[time, time] | None:
    """None unless the text is two times, and can be read in just one way."""
    pieces: list[list[Word]] = []
    for dashed in _DASH.split(text):
        pieces.append([])
        for is_bound, word in _BOUNDS.scan(t, numbers.read(t, dashed)):
            if is_bound:
                pieces.append([])
            else:
                pieces[-1].append(word)
    match [piece for piece in pieces if piece]:
        case [first, second]:
            halves = [(first, second)]
        case [words]:
            halves = [(words[:n], words[n:]) for n, word in enumerate(words) if " " in word.gap]
        case _:
            return None
    read = [(time_of_day(t, first), time_of_day(t, second)) for first, second in halves]
    found = {(start, end) for start, end in read if start is not None and end is not None}
    return found.pop() if len(found) == 1 else None
