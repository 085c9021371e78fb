"""A matplotlib figure to draw on in points, from the top left corner."""

from collections.abc import Sequence
from copy import copy
from io import BytesIO
from typing import Any, Literal, NamedTuple, Self

from matplotlib import rc_context
from matplotlib.artist import Artist
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import FancyBboxPatch, PathPatch
from matplotlib.path import Path
from matplotlib.text import Text
from matplotlib.transforms import Affine2D

from edbot.pictures import fonts
from edbot.pictures.lettering import Block

PHONE_WIDTH = 360
"""Pictures for the chat are this many points wide, so a point is a pixel on a small phone."""

INK = "#16233a"
MUTED = "#586274"
RULE = "#d9dde4"
WHITE = "#ffffff"

_POINTS_PER_INCH = 72
_PIXELS_PER_POINT = 3


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> float:
        return self.left + self.width / 2

    @property
    def middle(self) -> float:
        return self.top + self.height / 2


class Canvas:
    """What is drawn later covers what was drawn before."""

    def __init__(self, width: float, height: float, background: str = WHITE) -> None:
        self._figure = Figure(
            figsize=(width / _POINTS_PER_INCH, height / _POINTS_PER_INCH),
            dpi=_POINTS_PER_INCH * _PIXELS_PER_POINT,
            facecolor=background,
        )
        to_inches = Affine2D().translate(0, -height).scale(1, -1).scale(1 / _POINTS_PER_INCH)
        self._transform = to_inches + self._figure.dpi_scale_trans
        self._rotation = 0

    def turned(self, x: float, y: float) -> Self:
        """A view of the same picture, on which everything lands upside down about a point."""
        view = copy(self)
        view._transform = Affine2D().rotate_deg_around(x, y, 180) + self._transform
        view._rotation = self._rotation + 180
        return view

    def text(
        self,
        block: Block,
        x: float,
        middle: float,
        colour: str = INK,
        align: Literal["left", "center", "right"] = "left",
    ) -> None:
        """Literal text: dollar signs never start a formula."""
        top = middle - block.height / 2
        lines = block.lines
        if len(lines) > 1 and block.is_right_to_left:
            # Each line is ordered by itself, and one may begin with a Latin word.
            lines = ["\N{RIGHT-TO-LEFT MARK}" + line for line in lines]
            if align == "left":
                x, align = x + block.width, "right"
        for line, (above, below) in zip(lines, block.extents, strict=True):
            text = Text(
                x,
                top + above,
                line,
                color=colour,
                fontproperties=fonts.installed().choose(line, size=block.size, bold=block.bold),
                horizontalalignment=align,
                rotation=self._rotation,
                rotation_mode="anchor",
                parse_math=False,
                usetex=False,
            )
            self._add(text)
            top += above + below

    def box(
        self, box: Box, fill: str, *, radius: float = 0, edge: str = "none", weight: float = 1
    ) -> None:
        corners = f"round, pad=0, rounding_size={radius}"
        patch = FancyBboxPatch((box.left, box.top), box.width, box.height, corners)
        patch.set(facecolor=fill, edgecolor=edge, linewidth=weight, snap=False)
        self._add(patch)

    def shape(self, shape: Path, x: float, y: float, size: float, fill: str) -> None:
        """Fill a shape that spans -1 to 1, centred on a point and `size` across."""
        placed = shape.transformed(Affine2D().scale(size / 2).translate(x, y))
        self._add(PathPatch(placed, facecolor=fill, edgecolor="none", snap=False))

    def line(self, xs: Sequence[float], ys: Sequence[float], colour: str, **style: Any) -> None:
        """`style` holds `Line2D` properties."""
        self._add(Line2D(xs, ys, color=colour, solid_capstyle="round", **style))

    def png(self) -> bytes:
        return self._save("png", {"Software": None})

    def pdf(self, title: str) -> bytes:
        return self._save("pdf", {"Title": title, "Creator": "edbot", "CreationDate": None})

    def _add(self, artist: Artist) -> None:
        artist.set(transform=self._transform, zorder=1)
        self._figure.add_artist(artist)

    def _save(self, kind: str, metadata: dict[str, str | None]) -> bytes:
        file = BytesIO()
        # Unhinted text is as wide as it was measured; type 42 embeds fonts as real text.
        with rc_context(
            {"text.hinting": "no_hinting", "pdf.fonttype": 42, "savefig.bbox": "standard"}
        ):
            self._figure.savefig(file, format=kind, dpi="figure", metadata=metadata)
        return file.getvalue()
