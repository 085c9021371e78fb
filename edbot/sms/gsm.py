"""Fitting text into one GSM-7 segment, in a language that fits. One odd sign trebles the price."""

import re
import string
import unicodedata

from anyascii import anyascii

from edbot.language import phrases
from edbot.language.i18n import Translator, translator
from edbot.rules.flips import Flip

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


def for_texting(t: Translator) -> Translator:
    """The player's language if it can do without what GSM lacks, and else English.

    People leave accents out of their own texts, but another alphabet in Latin letters is a riddle.
    """
    goals = [phrases.goal(t, flip) for flip in Flip]
    letters = filter(str.isalpha, "".join([t.locale.display_name or "", *goals]))
    is_latin = all(unicodedata.name(letter).startswith("LATIN") for letter in letters)
    return t if is_latin and len(set(map(plain, goals))) == len(goals) else translator()
