"""Fitting text into one GSM-7 segment. One character from outside it would treble the price."""

import re
import string
import unicodedata

from anyascii import anyascii

SEGMENT = 160

_ALPHABET = frozenset(
    string.ascii_letters
    + string.digits
    + " \n!\"#$%&'()*+,-./:;<=>?@_£¥¤§¡¿èéùìòàÇÉØøÅåÆæßÄäÖöÑñÜüΔΦΓΛΩΠΨΣΘΞ"
)
# The rest of ASCII costs two characters, or is missing.
_LOOK_ALIKES = str.maketrans("[]{}\\|~^`\t\r", "()()//-''  ")
_GUILLEMETS = re.compile(r"«\s?|\s?»")


def plain(text: str) -> str:
    """The text in characters that cost one each. Other scripts are transliterated."""
    composed = _GUILLEMETS.sub('"', unicodedata.normalize("NFC", text))
    spelled = "".join(sign if sign in _ALPHABET else anyascii(sign) for sign in composed)
    return "".join(sign for sign in spelled.translate(_LOOK_ALIKES) if sign in _ALPHABET)


def clipped(text: str, width: int) -> str:
    """Plain text, cut after a whole word if it is too long."""
    text = plain(text)
    if len(text) <= width:
        return text
    return text[: width + 1].rpartition(" ")[0].rstrip() or text[:width]


def segment(text: str) -> str:
    """One segment. Lines that do not fit are left out, so put those that matter most first."""
    first, *others = plain(text).split("\n")
    kept = clipped(first, SEGMENT)
    for line in others:
        if len(kept) + 1 + len(line) > SEGMENT:
            break
        kept += "\n" + line
    return kept
