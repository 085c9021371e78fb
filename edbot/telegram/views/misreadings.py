"""Saying what is wrong with a command's words, and what may have been meant."""

from edbot.errors import Refusal
from edbot.language.reader.counts import WrongCount, WrongRounds
from edbot.language.reader.durations import Twice
from edbot.language.reader.words import Ambiguous, Misread
from edbot.rules.options import MAX_ROUNDS
from edbot.service.people.names import shortened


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
