"""Suits and signs as outlines. Each spans about -1 to 1, with y pointing down."""

from matplotlib.path import Path
from matplotlib.transforms import Affine2D

from edbot.rules.cards import Suit

_Point = tuple[float, float]


def _symmetric(start: _Point, *curves: tuple[_Point, _Point, _Point]) -> Path:
    """Bézier curves down the right half, from the axis to the axis, and their mirror image."""
    right = [start, *(point for curve in curves for point in curve)]
    left = [(-x, y) for x, y in reversed(right[:-1])]
    codes = [Path.MOVETO, *[Path.CURVE4] * (2 * len(left)), Path.CLOSEPOLY]
    return Path([*right, *left, start], codes)


def _polygon(*corners: _Point) -> Path:
    return Path([*corners, corners[0]], closed=True)


_STEM = _symmetric(
    (0, -0.1),
    ((0.06, 0.1), (0.04, 0.72), (0.38, 1)),
    ((0.3, 1), (0.1, 1), (0, 1)),
)
_HEART = _symmetric(
    (0, -0.48),
    ((0.08, -0.76), (0.26, -0.92), (0.5, -0.92)),
    ((0.78, -0.92), (0.96, -0.7), (0.96, -0.4)),
    ((0.96, 0.1), (0.34, 0.44), (0, 0.98)),
)
_DIAMOND = _symmetric(
    (0, -1),
    ((0.22, -0.64), (0.5, -0.28), (0.8, 0)),
    ((0.5, 0.28), (0.22, 0.64), (0, 1)),
)
_BLADE = _symmetric(
    (0, -1),
    ((0.3, -0.54), (0.88, -0.26), (0.88, 0.2)),
    ((0.88, 0.46), (0.7, 0.63), (0.47, 0.63)),
    ((0.26, 0.63), (0.08, 0.5), (0, 0.28)),
)
_LEAVES = [Path.circle(centre, 0.43) for centre in ((0, -0.56), (-0.52, 0.2), (0.52, 0.2))]

SUITS = {
    Suit.HEARTS: _HEART,
    Suit.DIAMONDS: _DIAMOND,
    Suit.CLUBS: Path.make_compound_path(*_LEAVES, Path.circle((0, -0.02), 0.24), _STEM),
    Suit.SPADES: Path.make_compound_path(_BLADE, _STEM),
}
JESTER_CAP = Path.make_compound_path(
    _symmetric(
        (0, -0.72),
        ((0.14, -0.52), (0.22, -0.3), (0.24, -0.08)),
        ((0.44, -0.62), (0.96, -0.56), (0.92, 0.08)),
        ((0.72, -0.28), (0.5, -0.02), (0.54, 0.52)),
        ((0.4, 0.52), (0.2, 0.52), (0, 0.52)),
    ),
    _polygon((-0.56, 0.62), (0.56, 0.62), (0.56, 0.84), (-0.56, 0.84)),
    *[Path.circle(bell, 0.14) for bell in ((0, -0.84), (-0.9, 0.2), (0.9, 0.2))],
)
ARROW_UP = _polygon(
    (0, -1), (0.8, -0.05), (0.28, -0.05), (0.28, 1), (-0.28, 1), (-0.28, -0.05), (-0.8, -0.05)
)
ARROW_DOWN = ARROW_UP.transformed(Affine2D().scale(1, -1))
ARROW_BOTH = Path.make_compound_path(
    ARROW_UP.transformed(Affine2D().scale(0.62, 1).translate(-0.48, 0)),
    ARROW_DOWN.transformed(Affine2D().scale(0.62, 1).translate(0.48, 0)),
)
TICK = _polygon((-1, 0.1), (-0.68, -0.22), (-0.3, 0.16), (0.68, -0.82), (1, -0.5), (-0.3, 0.8))
