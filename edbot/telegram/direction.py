"""Keeping cards, scores and commands in order within a language that runs from the right.

Left alone, Unicode's bidirectional algorithm shows 10♥️ as ♥️10, +84 as 84+ and /help as help/,
and a line that begins with a Latin name runs the wrong way. Catalogues and views hold no marks
against that: they are added here, as a text leaves. `names.fill` sets the names apart.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from edbot.language.i18n import Translator
from edbot.telegram.screens import Button, Screen

_LRM, _RLM = "\u200e", "\u200f"
_LRI, _FSI, _PDI = "\u2066", "\u2068", "\u2069"
"""An isolate runs from the left, or as its first letter does, and is one sign to its line."""

_MARKS = re.compile("[\u061c\u200e\u200f\u2066-\u2069]")
_SCRIPTS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_RUNS_FROM_THE_RIGHT = re.compile(f"[{_SCRIPTS}]")
_CARD = "(?:10|[2-9AJQK])[♠♥♦♣]\ufe0f?"
_LETTER = rf"[^\W\d_{_SCRIPTS}]"
# Devanagari's vowel signs are no letters to Python.
_SIGN = rf"(?:[^\W{_SCRIPTS}]|[\u0300-\u036f\u0900-\u0dff])"
_WORD = rf"{_SIGN}+(?:(?:[-+=/:.@?'’]+| = ){_SIGN}+)*"
_LATIN = rf"(?!{_CARD})(?=[0-9]*{_LETTER}){_WORD}"
# The marks go around code, so that none is copied with it. An app writes a time in its own words.
_WHOLE = "<code>.*?</code>|<tg-time .*?</tg-time>"
_UNTOUCHED = rf"{_FSI}.*?{_PDI}|<[^>]*>|&\w+;"
_FROM_THE_LEFT = (
    rf"(?:{_CARD}|·)(?:\u2003(?:{_CARD}|·))+",  # a row of the table lies as its buttons did
    rf"{_CARD}(?: {_CARD})*",
    rf"(?<!\w)/{_LATIN}(?: (?!{_CARD}){_WORD})*",  # a command, with its arguments
    rf"@?{_LATIN}(?:,? {_LATIN})*",
    r"(?<![0-9])(?:[+−±]|(?<!\w)-)[0-9]+(?:[.,][0-9]+)?",
    r"[0-9]+%",
)
_PARTS = re.compile(
    "|".join([f"(?P<whole>{_WHOLE})", f"(?P<untouched>{_UNTOUCHED})", *_FROM_THE_LEFT])
)
_NOT_OUR_WORDS = re.compile(f"{_WHOLE}|{_UNTOUCHED}")
_ENGLISH = re.compile("[a-z]{2}")


def ordered(t: Translator, text: str) -> str:
    """HTML or plain text, with its mentions still in it. Other languages are left alone."""
    if not (t.runs_from_the_right and _RUNS_FROM_THE_RIGHT.search(text)):
        return text
    return _lines(text)


def ordered_toast(text: str) -> str:
    """A toast repeats nothing that was typed, so its own letters tell how its language runs."""
    is_ours = _RUNS_FROM_THE_RIGHT.search(text) and _RUNS_FROM_THE_RIGHT.search(_our_words(text))
    return _lines(text) if is_ours else text


def ordered_screen(t: Translator, screen: Screen) -> Screen:
    if not t.runs_from_the_right:
        return screen
    rows = map(_arrows_outward, screen.keyboard)
    keyboard = [[b._replace(label=ordered(t, b.label)) for b in row] for row in rows]
    return replace(screen, text=ordered(t, screen.text), keyboard=keyboard)


def unmarked(text: str) -> str:
    """For a text of ours that comes back, copied or replied to."""
    return _MARKS.sub("", text)


def _arrows_outward(row: Sequence[Button]) -> Sequence[Button]:
    """Buttons keep their places, but for Earlier and Later, whose arrows translators turn round."""
    is_turned = len(row) == 2 and row[0].label.startswith("▶") and row[1].label.endswith("◀")
    return row[::-1] if is_turned else row


def _our_words(text: str) -> str:
    return _NOT_OUR_WORDS.sub("", text)


def _lines(text: str) -> str:
    # Views and Babel bring marks of their own, and Telegram spoils two in a row.
    return "\n".join(map(_line, text.replace(_LRM, "").replace(_RLM, "").split("\n")))


def _line(line: str) -> str:
    """Some apps find a direction for each line, so each begins with a mark."""
    words = _our_words(line)
    if _ENGLISH.search(words) and not _RUNS_FROM_THE_RIGHT.search(words):  # not translated yet
        return _RLM + _LRI + line + _PDI
    return line and _RLM + _PARTS.sub(_set_apart, line)


def _set_apart(part: re.Match[str]) -> str:
    if part["untouched"]:
        return part[0]
    return (_FSI if part["whole"] else _LRI) + part[0] + _PDI
