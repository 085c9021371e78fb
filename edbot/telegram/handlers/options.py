"""Changing options, by typed words or by a tap."""

from collections.abc import Iterable
from dataclasses import replace

from edbot.language.i18n import Translator
from edbot.rules.options import MAX_ROUNDS, BadOption, Options, meaning, with_words
from edbot.telegram.screens import Answer
from edbot.telegram.views import options as views

_STEPS = {views.FEWER_ROUNDS: -1, views.MORE_ROUNDS: 1}
_STEPS_START_AT = 20


def typed(base: Options, words: Iterable[str]) -> Options:
    try:
        return with_words(base, words)
    except BadOption as error:
        raise views.refusal_for(error) from None


def option_word(text: str) -> str:
    """A converter for a picker's buttons."""
    if text not in _STEPS:
        meaning(text)
    return text


def tapped(t: Translator, base: Options, word: str) -> tuple[Options, Answer]:
    """The new options, and a toast that says what changed: the edit may be seconds away."""
    if word in _STEPS:
        rounds = base.rounds + _STEPS[word] if base.rounds else _STEPS_START_AT
        field, options = "rounds", replace(base, rounds=min(max(rounds, 1), MAX_ROUNDS))
    else:
        field, options = meaning(word)[0], with_words(base, [word])
    return options, Answer(f"{options.word(field)}: {views.meaning(t, options, field)}")
