"""Characters that take up a place in a text and show nothing."""

import re
import unicodedata

BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\ufffc\U0001d159"
    "\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)
"""Those that Unicode files as letters, marks or symbols, and then the variation selectors."""
INKLESS_CATEGORIES = {"Cc", "Cf", "Co", "Cs"}
_SHOW_NOTHING_ALONE = INKLESS_CATEGORIES | {"Zs", "Zl", "Zp", "Mn", "Me"}


def inked(text: str) -> str:
    """Only what can be seen of the text, with single spaces. For comparing, not for showing."""
    signs = BLANKS.sub("", " ".join(text.split()))
    seen = (sign for sign in signs if unicodedata.category(sign) not in INKLESS_CATEGORIES)
    return " ".join("".join(seen).split())


def from_first_ink(text: str) -> str:
    """Empty if nothing shows. A mark with no letter to sit on does not count."""
    for at, sign in enumerate(text):
        if unicodedata.category(sign) not in _SHOW_NOTHING_ALONE and not BLANKS.match(sign):
            return text[at:]
    return ""
