"""Measuring, wrapping and shrinking text. Widths and sizes are in points."""

import unicodedata
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from matplotlib.textpath import text_to_path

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
