"""What follows `/challenge`: how long it lasts, and the options that fit one."""

from dataclasses import replace
from typing import NamedTuple

from edbot.errors import Refusal
from edbot.language.i18n import Translator
from edbot.language.reader import numbers
from edbot.language.reader.counts import WrongCount
from edbot.language.reader.durations import DAY, MINUTE, WEEK, duration_meant, take_duration
from edbot.language.reader.options import option_words
from edbot.language.reader.words import Misread, Unknown, Word
from edbot.rules.options import CHOICES, PRESETS, Options
from edbot.service.people.names import shortened
from edbot.service.play.own_time import contests
from edbot.telegram.handlers import options
from edbot.telegram.views import misreadings

_FITTING = (*CHOICES["size"], *CHOICES["jokers"], *PRESETS, "sms")


class ChallengeTerms(NamedTuple):
    seconds: float
    options: Options
    sms: bool
    is_preset_cut: bool
    """Whether a preset was named that has more to it than a challenge can use."""


def read_terms(t: Translator, text: str, defaults: Options) -> ChallengeTerms:
    others: list[Word] = []
    try:
        duration, others = take_duration(t, numbers.read(t, text))
        words = option_words(t, others)
    except Misread as error:
        raise _refusal_for(t, error, others) from None
    if duration and not MINUTE <= duration.seconds <= WEEK:
        raise _no_duration(duration.typed)
    if unfit := [word for word in words if not _fits(word)]:
        raise Refusal(
            "“<code>{word}</code>” is for live games. A challenge takes a time and a few options, "
            "as in <code>2h 12 jokers rounds=5</code>.",
            word=unfit[0],
        )
    asked = options.applied(_fitting_part(defaults), [word for word in words if word != "sms"])
    chosen = replace(_fitting_part(asked), rounds=asked.rounds or _fitting_part(defaults).rounds)
    return ChallengeTerms(
        duration.seconds if duration else DAY, chosen, "sms" in words, chosen != asked
    )


def _fitting_part(whole: Options) -> Options:
    return Options(whole.size, whole.jokers, rounds=whole.rounds or contests.DEFAULT_ROUNDS)


def _fits(word: str) -> bool:
    return word in _FITTING or word.startswith("rounds=")


def _refusal_for(t: Translator, error: Misread, others: list[Word]) -> Refusal:
    """`others` are the words that are no part of a duration."""
    word = shortened(error.typed, 40)
    if isinstance(error, WrongCount) and not any(sign.isalpha() for sign in word):
        return _no_duration(word)
    if not isinstance(error, Unknown):
        return misreadings.refusal_for(error)
    for about_time in (word, *(other.key for other in others)):  # as in "until tomorrow"
        if nearest := duration_meant(t, about_time):
            return Refusal(
                "Say how long the challenge lasts. For “<code>{word}</code>”, "
                "did you mean “<code>{nearest}</code>”?",
                word=about_time,
                nearest=nearest,
            )
    error.meant = tuple(filter(_fits, error.meant))
    if error.meant:
        return misreadings.refusal_for(error)
    return Refusal(
        "I don't know the option “<code>{word}</code>”. A challenge takes a time and a few "
        "options, as in <code>2h 12 jokers rounds=5</code>.",
        word=word,
    )


def _no_duration(typed: str) -> Refusal:
    return Refusal(
        "“<code>{word}</code>” won't do: a challenge lasts from 1 minute to 7 days, "
        "as in <code>30m</code>, <code>24h</code> or <code>7d</code>.",
        word=shortened(typed, 40),
    )
