"""Playing cards. Shape, fill and position carry the meaning, so colour can be lost in print.

Each outline spans about -1 to 1, with y pointing down.
"""

from matplotlib.path import Path
from matplotlib.transforms import Affine2D

from edbot.language.i18n import Translator
from edbot.pictures.canvas import INK, MUTED, WHITE, Box, Canvas
from edbot.pictures.lettering import Block, fit
from edbot.rules.cards import RANKS, Card, Suit, cards
from edbot.rules.flips import Flip, right_cards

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


RED = "#c42538"
PURPLE = "#5f3a9c"
EXAMPLE = cards("4H 4S 7C QD KS")
"""One table for every flip. Each has a different answer, with a tie and court cards among them."""

_CARD_SHAPE = 1.4
_FAINT = "#a9b0bc"


def colour_of(suit: Suit | None) -> str:
    if suit is None:
        return PURPLE
    return RED if suit in (Suit.HEARTS, Suit.DIAMONDS) else INK


def arrow_of(flip: Flip) -> Path:
    if flip is Flip.JOKER:
        return ARROW_BOTH
    return ARROW_DOWN if flip.wants_lowest else ARROW_UP


def draw_flip(t: Translator, canvas: Canvas, flip: Flip, x: float, y: float, width: float) -> None:
    """An ace or the joker, centred on a point."""
    colour, height = colour_of(flip.suit), width * _CARD_SHAPE
    box = Box(x - width / 2, y - height / 2, width, height)
    canvas.box(box, WHITE, radius=width * 0.11, edge=colour, weight=1.3)
    if flip.suit is None:
        canvas.shape(JESTER_CAP, x, y - width * 0.15, width * 0.72, colour)
        name = fit(t("Joker"), width * 0.86, width * 0.35, width * 0.28, bold=True)
        canvas.text(name, x, y + width * 0.42, colour, "center")
        return
    canvas.shape(SUITS[flip.suit], x, y, width * 0.62, colour)
    index = Block(["A"], width * 0.26, bold=True)
    for side in (canvas, canvas.turned(x, y)):
        side.text(index, box.left + width * 0.18, box.top + width * 0.2, colour, "center")


def draw_example(canvas: Canvas, flip: Flip, centre: float, top: float, width: float) -> None:
    """The example table, with the flip's right cards raised, filled and ticked."""
    right = right_cards(EXAMPLE, flip)
    card_width = width / (len(EXAMPLE) * 1.1 - 0.1)
    lift = card_width * 0.42
    for slot, card in enumerate(EXAMPLE):
        left = centre - width / 2 + slot * card_width * 1.1
        box = Box(left, top + (0 if card in right else lift), card_width, card_width * _CARD_SHAPE)
        _draw_card(canvas, card, box, is_right=card in right)
        if card in right:
            canvas.shape(TICK, box.centre, box.bottom + lift * 0.62, lift * 0.9, INK)


def _draw_card(canvas: Canvas, card: Card, box: Box, *, is_right: bool) -> None:
    colour = colour_of(card.suit)
    fill, edge, marks = (colour, colour, WHITE) if is_right else (WHITE, _FAINT, MUTED)
    canvas.box(box, fill, radius=box.width * 0.14, edge=edge, weight=0.8)
    rank = Block([RANKS[card.rank]], box.width * 0.58, bold=True)
    canvas.text(rank, box.centre, box.top + box.height * 0.29, marks, "center")
    pip_y = box.top + box.height * 0.73
    canvas.shape(SUITS[card.suit], box.centre, pip_y, box.width * 0.46, marks)
