"""Players' names, made fit to draw: visible, free of empty boxes, and told apart."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import count

from anyascii import anyascii

from edbot.language.i18n import Translator
from edbot.language.spelling import BLANKS, INVISIBLE_CATEGORIES
from edbot.pictures import fonts
from edbot.pictures.lettering import Block, abridge

_SKIN_TONES = re.compile("[\U0001f3fb-\U0001f3ff]")
_MOST_MARKS = 5
"""On one letter. Real scripts need no more, and a taller pile runs into the next label."""
_REPEATED_EMOJI_NAME = re.compile(r"(:[a-z][\w-]*:)\1+")


def legible(text: str) -> str:
    """The text on one line, transliterated where no font has it. Empty if nothing would show."""
    words = [_visible(word) for word in unicodedata.normalize("NFC", text).split()]
    if any(char.isalpha() for char in text):  # then a stray emoji is better left out than named
        words = [_without_lost_emoji(word) for word in words]
    return " ".join(" ".join(map(_drawable, words)).split())


def name_labels(t: Translator, names: Sequence[str], width: float, size: float) -> list[Block]:
    """A label for each name. Those that would look alike are numbered from the second on."""
    labels: list[Block] = []
    for name in names:
        text = legible(name) or t("Unnamed")
        endings = (f" ({n})" if n > 1 else "" for n in count(1))
        options = (abridge(text, width, size, ending=ending) for ending in endings)
        labels.append(next(label for label in options if label not in labels))
    return labels


def _visible(word: str) -> str:
    kept, marks = "", 0
    for char in BLANKS.sub("", _SKIN_TONES.sub("", word)):
        category = unicodedata.category(char)
        if category in INVISIBLE_CATEGORIES and char not in fonts.JOINERS:
            continue
        if category.startswith("M") or char in fonts.JOINERS:
            marks += 1
            if not kept or marks > _MOST_MARKS:
                continue
        else:
            marks = 0
        kept += char
    return kept


def _without_lost_emoji(word: str) -> str:
    lost = {each for each in fonts.installed().missing(word) if _is_emoji(each)}
    return "".join(each for each in fonts.clusters(word) if each not in lost) if lost else word


def _is_emoji(cluster: str) -> bool:
    return anyascii(cluster[0]).startswith(":") and not cluster[0].isascii()


def _drawable(word: str) -> str:
    missing = fonts.installed().missing
    lost = missing(word)
    if not lost:
        return word
    # Decorated names put marks from one script on letters from another. The letters are enough.
    bare = "".join(cluster[0] if cluster in lost else cluster for cluster in fonts.clusters(word))
    lost = missing(bare)
    # Half a word in Latin letters reads worse than all of it; an emoji is replaced alone.
    if any(char.isalpha() for char in lost):
        spelled = anyascii(word)
    else:
        spelled = "".join(anyascii(each) if each in lost else each for each in fonts.clusters(bare))
    return _REPEATED_EMOJI_NAME.sub(r"\1", spelled).replace("::", ": :")
