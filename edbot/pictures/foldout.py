"""The foldouts, which remind the table what each ace means: one for the chat, one to print."""

from edbot.language.i18n import Translator, translatable
from edbot.language.phrases import COURT_VALUES, goal
from edbot.pictures import Paper
from edbot.pictures.canvas import INK, MUTED, PHONE_WIDTH, WHITE, Box, Canvas
from edbot.pictures.card_art import arrow_of, colour_of, draw_example, draw_flip
from edbot.pictures.fonts import or_in_english
from edbot.pictures.lettering import Block, fit, fit_alike
from edbot.rules.cards import RANKS
from edbot.rules.flips import Flip

_GAME = "Early Detection"
_MOTTO = translatable("An ace is flipped. Be first to claim the right card.")
_TIES = translatable("Every card of the right rank scores.")
_CREDIT = translatable("A game by the iGEM 2020 team SDU-Denmark")
_CREAM = "#f4f0e7"
_PALE = "#d3daea"
# On either paper, this leaves the half inch at each edge that home printers may not reach.
_FACE_HEIGHT = 284
_FACE_WIDTH = 516


@or_in_english
def rules_picture(t: Translator) -> bytes:
    """A PNG for a phone: each ace and the joker, its goal, and an example."""
    canvas = Canvas(PHONE_WIDTH, 500, _CREAM)
    canvas.box(Box(0, 0, PHONE_WIDTH, 68), INK)
    canvas.text(Block([_GAME], 21, bold=True), 16, 21, WHITE)
    canvas.text(fit(t(_MOTTO), 328, 28, 12), 16, 49, _PALE)
    goals = fit_alike(_goals(t), 102, 56, 17, bold=True)
    for index, (flip, words) in enumerate(zip(Flip, goals, strict=True)):
        row = Box(8, 74 + index * 71, PHONE_WIDTH - 16, 66)
        canvas.box(row, WHITE, radius=9)
        draw_flip(t, canvas, flip, row.left + 27, row.middle, 38)
        canvas.shape(arrow_of(flip), row.left + 63, row.middle, 20, colour_of(flip.suit))
        canvas.text(words, row.left + 79, row.middle, colour_of(flip.suit))
        draw_example(canvas, flip, row.right - 82, row.top + 8, 148)
    centre = PHONE_WIDTH / 2
    canvas.text(Block([COURT_VALUES], 16, bold=True), centre, 442, INK, "center")
    canvas.text(fit(t(_TIES), 336, 18, 12.5), centre, 464, INK, "center")
    canvas.text(fit(t(_CREDIT), 336, 16, 10.5), centre, 484, MUTED, "center")
    return canvas.png()


@or_in_english
def foldout_pdf(t: Translator, paper: Paper) -> bytes:
    """One page that folds into a tent: two like faces that meet at the ridge, and two flaps."""
    width, height = paper.points
    canvas = Canvas(width, height)
    ridge = height / 2
    face = Box((width - _FACE_WIDTH) / 2, ridge, _FACE_WIDTH, _FACE_HEIGHT)
    for side in (canvas, canvas.turned(width / 2, ridge)):
        _draw_face(t, side, face)
    for y in (ridge - _FACE_HEIGHT, ridge, face.bottom):
        _draw_fold(t, canvas, face, y)
    _draw_assembly(t, canvas, face._replace(top=ridge - _FACE_HEIGHT - 72, height=56))
    _draw_how_to_play(t, canvas, face._replace(top=face.bottom + 16, height=56))
    return canvas.pdf(_GAME)


def _goals(t: Translator) -> list[str]:
    goals = [goal(t, flip) for flip in Flip]
    return [words[:1].upper() + words[1:] for words in goals]


def _draw_face(t: Translator, canvas: Canvas, face: Box) -> None:
    canvas.text(Block([_GAME], 19, bold=True), face.left, face.top + 30)
    canvas.text(Block([COURT_VALUES], 14, bold=True), face.right, face.top + 31, INK, "right")
    gap = 10
    column = (face.width - 2 * gap) / len(Flip)
    groups = (
        (t("Even"), _ranks(0), [Flip.LOWEST_EVEN, Flip.HIGHEST_EVEN]),
        (t("Odd"), _ranks(1), [Flip.LOWEST_ODD, Flip.HIGHEST_ODD]),
        (t("Joker"), "", [Flip.JOKER]),
    )
    goals = dict(zip(Flip, fit_alike(_goals(t), column - 12, 44, 17, bold=True), strict=True))
    left = face.left
    for heading, ranks, flips in groups:
        panel = Box(left, face.top + 50, column * len(flips), 198)
        _draw_panel(canvas, panel, heading, ranks, colour_of(flips[0].suit))
        for index, flip in enumerate(flips):
            centre, colour = left + (index + 0.5) * column, colour_of(flip.suit)
            draw_flip(t, canvas, flip, centre - 14, panel.top + 68, 50)
            canvas.shape(arrow_of(flip), centre + 29, panel.top + 68, 26, colour)
            canvas.text(goals[flip], centre, panel.top + 130, colour, "center")
            draw_example(canvas, flip, centre, panel.top + 159, column - 16)
        left = panel.right + gap
    half, foot = face.width / 2 - gap, face.bottom - 22
    canvas.text(fit(t(_TIES), half, 14, 10.5), face.left, foot)
    canvas.text(fit(t(_CREDIT), half, 14, 8.5), face.right, foot, MUTED, "right")


def _ranks(parity: int) -> str:
    return "  ".join(name for rank, name in RANKS.items() if rank % 2 == parity)


def _draw_panel(canvas: Canvas, panel: Box, heading: str, ranks: str, colour: str) -> None:
    band = panel._replace(height=23)
    canvas.box(panel, WHITE, radius=7, edge=colour)
    canvas.box(band, colour, radius=7, edge=colour)
    canvas.box(band._replace(top=band.middle, height=band.height / 2), colour, edge=colour)
    canvas.text(fit(heading, 76, 18, 13, bold=True), band.left + 11, band.middle, WHITE)
    if ranks:
        canvas.text(Block([ranks], 11, bold=True), band.right - 11, band.middle, WHITE, "right")


def _draw_fold(t: Translator, canvas: Canvas, face: Box, y: float) -> None:
    word = fit(t("fold"), 80, 10, 7)
    canvas.text(word, face.centre, y, MUTED, "center")
    clear = word.width / 2 + 6
    for ends in ((face.left, face.centre - clear), (face.right, face.centre + clear)):
        canvas.line(ends, (y, y), MUTED, linewidth=0.5, linestyle=(0, (8, 6)))


def _draw_assembly(t: Translator, canvas: Canvas, flap: Box) -> None:
    # The finished tent, seen from one end.
    x, ridge, base = flap.left + 2, flap.top + 6, flap.bottom - 4
    canvas.line(
        [x + 21, x + 57, x + 78, x + 42, x + 21], [ridge + 5, ridge, base - 8, base, ridge + 5], INK
    )
    canvas.line([x + 21, x, x + 34], [ridge + 5, base, base], INK)
    canvas.line([x + 10, x + 40], [base - 3.5, base - 3.5], INK)
    steps = t(
        "Fold back along the three dashed lines, with the print facing out. "
        "Overlap the two flaps underneath, and tape or clip them together."
    )
    _draw_note(canvas, flap._replace(left=x + 96, width=flap.width - 98), t("Stand it up"), steps)


def _draw_how_to_play(t: Translator, canvas: Canvas, flap: Box) -> None:
    rules = t(
        "Keep the aces, and any jokers, in a pile of their own. Lay 8 other cards face up and "
        "flip an ace. The first to claim a right card takes it, for one point. Fill the gaps, "
        "shuffle the ace back and flip again. Most points wins."
    )
    _draw_note(canvas, flap, t("How to play"), rules)


def _draw_note(canvas: Canvas, box: Box, heading: str, text: str) -> None:
    title = fit(heading, box.width, 16, 11, bold=True)
    body = fit(text, box.width, box.height - 18, 9.5)
    for block, middle, colour in ((title, 8, INK), (body, 18 + body.height / 2, MUTED)):
        if title.is_right_to_left:
            canvas.text(block, box.right, box.top + middle, colour, "right")
        else:
            canvas.text(block, box.left, box.top + middle, colour)
