"""Changing options, by typed words or by a tap."""

from collections.abc import Iterable
from dataclasses import replace

from edbot.language.i18n import Translator
from edbot.rules.options import MAX_ROUNDS, MORE_OR_FEWER, BadOption, Options, meaning, with_words
from edbot.telegram.screens import Answer
from edbot.telegram.views import options as views

_STEPS_START_AT = 20


def typed(base: Options, words: Iterable[str]) -> Options:
    try:
        return with_words(base, words)
    except BadOption as error:
        raise views.refusal_for(error) from None


def tapped(t: Translator, base: Options, word: str) -> tuple[Options, Answer]:
    """The new options, and a toast that says what changed: the edit may be seconds away."""
    if word in MORE_OR_FEWER:
        rounds = base.rounds + MORE_OR_FEWER[word] if base.rounds else _STEPS_START_AT
        field, options = "rounds", replace(base, rounds=min(max(rounds, 1), MAX_ROUNDS))
    else:
        field, options = meaning(word)[0], with_words(base, [word])
    return options, Answer(f"{options.word(field)}: {views.meaning(t, options, field)}")
