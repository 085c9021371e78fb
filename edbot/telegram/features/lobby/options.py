"""Changing options, by typed words or by a tap, and what is said of words that are misread."""

from collections.abc import Iterable

from edbot.errors import Refusal
from edbot.language.i18n import Translator
from edbot.language.reader import numbers
from edbot.language.reader.durations import Twice
from edbot.language.reader.options import WrongCount, WrongRounds, option_words
from edbot.language.reader.words import Ambiguous, Misread
from edbot.rules import presets
from edbot.rules.options import MAX_ROUNDS, ConflictingOption, NeedsTapping, Options, with_words
from edbot.service.names import shortened
from edbot.telegram.screens import Answer
from edbot.telegram.views import options as views


def words_in(t: Translator, text: str) -> list[str]:
    try:
        words = option_words(t, numbers.read(t, text))
    except Misread as error:
        raise refusal_for(error) from None
    refuse_sms(words)
    return words


def refuse_sms(words: list[str]) -> None:
    if "sms" in words:
        raise Refusal("Only a challenge can be played by SMS: <code>/challenge sms</code>")


def applied(base: Options, words: Iterable[str]) -> Options:
    try:
        return with_words(base, words)
    except ConflictingOption as error:
        raise conflict(error.word, error.earlier) from None
    except NeedsTapping:
        raise needs_tapping() from None


def tapped(t: Translator, base: Options, choice: str) -> tuple[Options, Answer]:
    """The new options, and a toast that says what changed: the edit may be seconds away."""
    try:
        options = presets.chosen(base, choice)
    except NeedsTapping:
        raise needs_tapping() from None
    return options, Answer(views.what_changed(t, options, presets.field_of(choice)))


def refusal_for(error: Misread) -> Refusal:
    word = shortened(error.typed, 40)
    match error, error.meant:
        case Twice(), (earlier,):
            return conflict(word, shortened(earlier, 40))
        case WrongRounds(), _:
            return Refusal(
                "“<code>{word}</code>” won't do: rounds go from 1 to {most}, "
                "as in <code>rounds=10</code>.",
                word=word,
                most=MAX_ROUNDS,
            )
        case WrongCount(), (nearest,):
            return Refusal(
                "“<code>{word}</code>” won't do: the table holds 6, 8 or 12 cards. "
                "Did you mean “<code>{nearest}</code>”?",
                word=word,
                nearest=nearest,
            )
        case WrongCount(), _:
            return Refusal(
                "“<code>{word}</code>” won't do: the table holds 6, 8 or 12 cards.", word=word
            )
        case _, (one, other, *_):
            return Refusal(
                "By “<code>{word}</code>”, do you mean “<code>{one}</code>” or "
                "“<code>{other}</code>”?",
                word=word,
                one=one,
                other=other,
            )
        case Ambiguous(), _:
            return Refusal(
                "How long is “<code>{word}</code>”? Write it like <code>90m</code> or "
                "<code>1h 30m</code>, with spaces around it.",
                word=word,
            )
        case _, (nearest,):
            return Refusal(
                "I don't know the option “<code>{word}</code>”. "
                "Did you mean “<code>{nearest}</code>”?",
                word=word,
                nearest=nearest,
            )
    return Refusal(
        "I don't know the option “<code>{word}</code>”. "
        "Leave it out, and pick a game type by its buttons.",
        word=word,
    )


def needs_tapping() -> Refusal:
    return Refusal(
        "Crowd scoring is played by tapping, since a typed answer could be copied. "
        "To type, choose another scoring: <code>race</code> or <code>party</code>."
    )


def conflict(word: str, earlier: str) -> Refusal:
    return Refusal(
        "“<code>{word}</code>” conflicts with “<code>{earlier}</code>”. Keep just one of the two.",
        word=word,
        earlier=earlier,
    )
