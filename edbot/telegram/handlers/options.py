"""Changing options, by typed words or by a tap."""

from collections.abc import Iterable

from edbot.errors import Refusal
from edbot.language.i18n import Translator
from edbot.language.reader import numbers
from edbot.language.reader.options import option_words
from edbot.language.reader.words import Misread
from edbot.rules import presets
from edbot.rules.options import ConflictingOption, NeedsTapping, Options, with_words
from edbot.telegram.screens import Answer
from edbot.telegram.views import misreadings
from edbot.telegram.views import options as views


def words_in(t: Translator, text: str) -> list[str]:
    try:
        words = option_words(t, numbers.read(t, text))
    except Misread as error:
        raise misreadings.refusal_for(error) from None
    refuse_sms(words)
    return words


def refuse_sms(words: list[str]) -> None:
    if "sms" in words:
        raise Refusal("Only a challenge can be played by SMS: <code>/challenge sms</code>")


def applied(base: Options, words: Iterable[str]) -> Options:
    try:
        return with_words(base, words)
    except ConflictingOption as error:
        raise misreadings.conflict(error.word, error.earlier) from None
    except NeedsTapping:
        raise misreadings.needs_tapping() from None


def tapped(t: Translator, base: Options, choice: str) -> tuple[Options, Answer]:
    """The new options, and a toast that says what changed: the edit may be seconds away."""
    try:
        options = presets.chosen(base, choice)
    except NeedsTapping:
        raise misreadings.needs_tapping() from None
    return options, Answer(views.what_changed(t, options, presets.field_of(choice)))
