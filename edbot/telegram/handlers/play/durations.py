"""How long a challenge lasts, as people type it."""

import re

from edbot.errors import Refusal
from edbot.rules.options import CHOICES, split_words
from edbot.service.people.names import shortened

_UNITS = {"m": 60, "h": 60 * 60, "d": 24 * 60 * 60, "w": 7 * 24 * 60 * 60}
_SHORTEST, _DEFAULT, _LONGEST = _UNITS["m"], _UNITS["d"], _UNITS["w"]
_AMOUNT = re.compile(
    r"(?<![0-9=.])(-?[0-9]{1,9}(?:\.[0-9]{1,3})?) *"
    r"(m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|s(?:ec(?:ond)?s?)?|w(?:eeks?)?)(?![a-z])",
    re.IGNORECASE,
)


def split_duration(text: str) -> tuple[float, list[str]]:
    """The seconds that the text gives, as in `90m` or `1h 30m`, and its other words."""
    words = split_words(_AMOUNT.sub(" ", text))
    for word in words:
        if word.isdecimal() and word not in CHOICES["size"] and "card" not in text.casefold():
            raise _no_duration(word)
    parts: dict[str, re.Match[str]] = {}
    for part in _AMOUNT.finditer(text):
        if (earlier := parts.setdefault(part[2][0].lower(), part)) is not part:
            raise Refusal(
                "“{word}” conflicts with “{earlier}”. Keep just one of the two.",
                word=shortened(part[0], 40),
                earlier=shortened(earlier[0], 40),
            )
    if not parts:
        return _DEFAULT, words
    seconds = sum(float(part[1]) * _UNITS.get(unit, 0) for unit, part in parts.items())
    if parts.keys() - _UNITS or not _SHORTEST <= seconds <= _LONGEST:
        raise _no_duration(" ".join(part[0] for part in parts.values()))
    return seconds, words


def _no_duration(typed: str) -> Refusal:
    return Refusal(
        "“{word}” won't do: a challenge lasts from 1 minute to 7 days, as in 30m, 24h or 7d.",
        word=shortened(typed, 40),
    )
