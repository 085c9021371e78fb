"""Changing options, by typed words or by a tap."""

from collections.abc import Iterable

from edbot.language.i18n import Translator
from edbot.rules import presets
from edbot.rules.options import BadOption, Options, with_words
from edbot.telegram.screens import Answer
from edbot.telegram.views import options as views


def typed(base: Options, words: Iterable[str]) -> Options:
    try:
        return with_words(base, words)
    except BadOption as error:
        raise views.refusal_for(error) from None


def tapped(t: Translator, base: Options, choice: str) -> tuple[Options, Answer]:
    """The new options, and a toast that says what changed: the edit may be seconds away."""
    options = presets.chosen(base, choice)
    return options, Answer(views.what_changed(t, options, presets.field_of(choice)))
