"""A button's data, `1:code:value:…`, written and read by one description of it."""

from collections.abc import Callable, Sequence
from string import digits
from typing import Any, Generic, NamedTuple, TypeVar, TypeVarTuple

from edbot.rules.options import Options, with_words

Value = TypeVar("Value")
Values = TypeVarTuple("Values")

FORMAT = "1"


class Field(NamedTuple, Generic[Value]):
    read: Callable[[str], Value]
    """Raises ValueError or LookupError for a text that no button of ours could carry."""
    write: Callable[[Value], object] = str


class Kind(Generic[*Values]):
    """A kind of button. `kind("c") / ROUND / CARD` is one that carries those two values."""

    def __init__(self, code: str, fields: tuple[Field[Any], ...]) -> None:
        self.code = code
        self.fields = fields

    def __truediv__(self, field: Field[Value]) -> "Kind[*Values, Value]":
        return Kind(self.code, (*self.fields, field))

    def data(self, *values: *Values) -> str:
        given: tuple[object, ...] = values
        texts = [str(field.write(value)) for field, value in zip(self.fields, given, strict=True)]
        return ":".join([FORMAT, self.code, *texts])

    def values(self, data: str) -> Sequence[Any] | None:
        """What `data` carries; None unless it is of this kind."""
        parts = data.split(":")
        if parts[:2] != [FORMAT, self.code]:
            return None
        try:
            return [field.read(text) for field, text in zip(self.fields, parts[2:], strict=True)]
        except (ValueError, LookupError):
            return None


def kind(code: str) -> Kind[()]:
    return Kind(code, ())


def code_of(data: str) -> str:
    return data.partition(":")[2].partition(":")[0]


_OPTION_LETTERS = {
    "s": "6",
    "t": "12",
    "j": "jokers",
    "r": "reshuffle",
    "m": "minus",
    "n": "nopenalty",
    "p": "party",
    "c": "crowd",
    "d": "dealer",
    "g": "grab",
    "h": "hints",
    "E": "cpu=easy",
    "M": "cpu=medium",
    "H": "cpu=hard",
    "T": "teams",
    "R": "relaxed",
}
"""They stay in chats for ever: add to this table, and change no entry."""


def write_options(options: Options) -> str:
    """What differs from the printed game, and then the number of rounds."""
    words = options.words()
    return "".join(key for key in _OPTION_LETTERS if _OPTION_LETTERS[key] in words) + str(
        options.rounds or ""
    )


def read_options(text: str) -> Options:
    letters = text.rstrip(digits)
    rounds = [f"rounds={text.removeprefix(letters)}"] if letters != text else []
    return with_words(Options(), [*(_OPTION_LETTERS[letter] for letter in letters), *rounds])
