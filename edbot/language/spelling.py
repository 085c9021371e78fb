"""Words that compare equal however they were typed, in any script."""

import re
import unicodedata
from collections.abc import Iterator

MAX_TYPED = 256
"""Characters after a command, in an inline query or in an SMS."""

_CLINGING = ("Mn", "Mc", "Cf")
"""Vowel signs and joiners, which belong to a word though they are no letters."""
_OPTIONAL_MARKS = re.compile("[\u0300-\u036f\u0640\u064b-\u065f\u0670\u093c\ufe00-\ufe0f]")
_SAME_LETTERS = str.maketrans(
    {"ı": "i", "ø": "oe", "œ": "oe", "æ": "ae", "ґ": "г"}
    | dict(zip("يىكةەہھٱ", "ییکهههها", strict=True))
    | {"\u0940": "\u093f", "\u0942": "\u0941", "ई": "इ", "ऊ": "उ", "\u0901": "\u0902"}
)
"""Arabic and Persian keyboards differ, and Hindi's long and short vowels are often mixed up."""
_SAME_SIGNS = str.maketrans({"🔟": "10", "\u02bc": "'", "\u200b": " "})
_ARABIC_PREFIXES = ("ال", "وال", "بال", "لل", "و")
"""The article, and "and", "with" and "for", which are written as part of the next word."""
BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\ufffc\U0001d159"
    "\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)
"""What shows nothing though Unicode files it as a letter, a mark or a symbol."""
INVISIBLE_CATEGORIES = {"Cc", "Cf", "Co", "Cs"}


def normalized(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_SAME_SIGNS)


def outline(text: str) -> str:
    """With a letter in the place of all that clings to one, so that a pattern finds whole words."""
    return "".join("a" if unicodedata.category(sign) in _CLINGING else sign for sign in text)


def folded(word: str) -> str:
    """Without case, accents or marks of direction, and with any digits as 0 to 9."""
    if word.isascii():
        return word.lower()
    if word.isdecimal():
        return "".join(str(unicodedata.decimal(digit)) for digit in word)
    bare = _OPTIONAL_MARKS.sub("", unicodedata.normalize("NFD", word.casefold()))
    if not bare.isprintable():
        bare = "".join(sign for sign in bare if unicodedata.category(sign) != "Cf")
    return bare.translate(_SAME_LETTERS)


def stems(key: str) -> Iterator[str]:
    """A folded word, and then what it may be without a prefix."""
    yield key
    for prefix in _ARABIC_PREFIXES:
        if key.startswith(prefix) and len(key) > len(prefix) + 1:
            yield key.removeprefix(prefix)


def listed_in(spellings: str) -> list[str]:
    """Each of a list with commas between, and how it is typed on a keyboard with no umlauts."""
    listed = [word for each in re.split("[,،]", spellings) if (word := each.strip().lower())]
    spelled_out = (re.sub("([äöü])", r"\1e", word) for word in listed)
    return list(dict.fromkeys([*listed, *spelled_out]))
