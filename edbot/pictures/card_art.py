"""Playing cards. Shape, fill and position carry the meaning, so colour can be lost in print."""

from matplotlib.path import Path

from edbot.language.i18n import Translator
from edbot.pictures import shapes
from edbot.pictures.canvas import INK, MUTED, WHITE, Box, Canvas
from edbot.pictures.lettering import Block, fit
from edbot.rules.cards import RANKS, Card, Suit, cards
from edbot.rules.flips import Flip, right_cards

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
        return shapes.ARROW_BOTH
    return shapes.ARROW_DOWN if flip.wants_lowest else shapes.ARROW_UP


def draw_flip(t: Translator, canvas: Canvas, flip: Flip, x: float, y: float, width: float) -> None:
    """An ace or the joker, centred on a point."""
    colour, height = colour_of(flip.suit), width * _CARD_SHAPE
    box = Box(x - width / 2, y - height / 2, width, height)
    canvas.box(box, WHITE, radius=width * 0.11, edge=colour, weight=1.3)
    if flip.suit is None:
        canvas.shape(shapes.JESTER_CAP, x, y - width * 0.15, width * 0.72, colour)
        name = fit(t("Joker"), width * 0.86, width * 0.35, width * 0.28, bold=True)
        canvas.text(name, x, y + width * 0.42, colour, "center")
        return
    canvas.shape(shapes.SUITS[flip.suit], x, y, width * 0.62, colour)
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
            canvas.shape(shapes.TICK, box.centre, box.bottom + lift * 0.62, lift * 0.9, INK)


def _draw_card(canvas: Canvas, card: Card, box: Box, *, is_right: bool) -> None:
    colour = colour_of(card.suit)
    fill, edge, ink = (colour, colour, WHITE) if is_right else (WHITE, _FAINT, MUTED)
    canvas.box(box, fill, radius=box.width * 0.14, edge=edge, weight=0.8)
    rank = Block([RANKS[card.rank]], box.width * 0.58, bold=True)
    canvas.text(rank, box.centre, box.top + box.height * 0.29, ink, "center")
    pip_y = box.top + box.height * 0.73
    canvas.shape(shapes.SUITS[card.suit], box.centre, pip_y, box.width * 0.46, ink)
