"""Making text and players' names fit to draw. Widths and sizes are in points."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import count, pairwise
from typing import NamedTuple

from anyascii import anyascii
from matplotlib.textpath import text_to_path

from edbot.language.i18n import Translator
from edbot.language.spelling import BLANKS, INVISIBLE_CATEGORIES
from edbot.pictures import fonts

# A line's least room above and below its baseline, as multiples of the size.
_ASCENT, _DESCENT = 0.965, 0.235
_CLEARANCE = 0.025
_SHRINK = 0.96
_SMALLEST = 4


class Block(NamedTuple):
    """Text that has been broken into lines."""

    lines: Sequence[str]
    size: float
    bold: bool = False

    @property
    def width(self) -> float:
        return max(width_of(line, self.size, bold=self.bold) for line in self.lines)

    @property
    def height(self) -> float:
        return sum(above + below for above, below in self.extents)

    @property
    def is_right_to_left(self) -> bool:
        """By its first letter, as in a browser."""
        ways = (unicodedata.bidirectional(char) for line in self.lines for char in line)
        return next((way for way in ways if way in ("L", "R", "AL")), "L") != "L"

    @property
    def extents(self) -> list[tuple[float, float]]:
        """Each line's room above and below its baseline. Burmese and Tibetan need extra."""
        inks = [_measure(line, self.size, self.bold) for line in self.lines]
        above, below, gap = (share * self.size for share in (_ASCENT, _DESCENT, _CLEARANCE))
        return [
            (max(height - descent + gap, above), max(descent + gap, below))
            for _, height, descent in inks
        ]


def width_of(text: str, size: float, *, bold: bool = False) -> float:
    return _measure(text, size, bold)[0]


def _measure(text: str, size: float, bold: bool) -> tuple[float, float, float]:
    font = fonts.installed().choose(text, size=size, bold=bold)
    return text_to_path.get_text_width_height_descent(text, font, ismath=False)


def wrap(text: str, width: float, size: float, *, bold: bool = False) -> Block:
    """Break at spaces. A word wider than `width` gets a line of its own, and sticks out."""
    first, *words = text.split(" ")
    lines = [first]
    for word in words:
        if width_of(f"{lines[-1]} {word}", size, bold=bold) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return Block(lines, size, bold)


def fit(text: str, width: float, height: float, size: float, *, bold: bool = False) -> Block:
    """The whole text, wrapped, and shrunk from `size` as far as the room demands."""
    while True:
        block = wrap(text, width, size, bold=bold)
        if (block.height <= height and block.width <= width) or size <= _SMALLEST:
            return block
        size *= _SHRINK


def fit_alike(
    texts: Sequence[str], width: float, height: float, size: float, *, bold: bool = False
) -> list[Block]:
    """Like `fit`, with one size for texts that stand side by side."""
    shared = min(fit(text, width, height, size, bold=bold).size for text in texts)
    return [wrap(text, width, shared, bold=bold) for text in texts]


def abridge(text: str, width: float, size: float, *, bold: bool = False, ending: str = "") -> Block:
    """At most two lines at full size, cut with an ellipsis. `ending` is never cut."""

    def fits(line: str) -> bool:
        return width_of(line, size, bold=bold) <= width

    def longest_start(line: str, suffix: str) -> str:
        # A cut never parts a letter from its marks.
        cuts = [at for at in range(1, len(line)) if unicodedata.category(line[at])[0] != "M"]
        steps = pairwise([*cuts, len(line)])
        last = (cut for cut, further in steps if not fits(line[:further] + suffix))
        return line[: next(last, len(line))]

    if fits(text + ending):
        return Block([text + ending], size, bold)
    first = longest_start(text, "")
    if first != text and " " in text[: len(first) + 1]:
        first = text[: len(first) + 1].rpartition(" ")[0]
    rest = text[len(first) :].strip()
    if not fits(rest + ending):
        ending = "…" + ending
        rest = longest_start(rest, ending).rstrip()
    return Block([first, (rest + ending).strip()], size, bold)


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
