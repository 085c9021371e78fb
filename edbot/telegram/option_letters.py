"""Options in a few letters, for a button that must carry a whole game that is not yet stored."""

from string import digits

from edbot.rules.options import Options, with_words

_WORDS = {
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
}
"""They stay in chats for ever: add to this table, and change no entry."""


def write(options: Options) -> str:
    """What differs from the printed game, and then the number of rounds."""
    words = options.words()
    return "".join(key for key in _WORDS if _WORDS[key] in words) + str(options.rounds or "")


def read(text: str) -> Options:
    letters = text.rstrip(digits)
    rounds = [f"rounds={text.removeprefix(letters)}"] if letters != text else []
    return with_words(Options(), [*(_WORDS[letter] for letter in letters), *rounds])
