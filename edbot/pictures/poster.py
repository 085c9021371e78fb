"""A duel's link as a QR code, on a sheet to print. It is white, to spare the ink."""

from collections.abc import Callable
from itertools import groupby

import segno

from edbot.language.i18n import Translator
from edbot.pictures.canvas import INK, MUTED, Box, Canvas
from edbot.pictures.fonts import or_in_english
from edbot.pictures.lettering import Block, fit

_WIDTH, _HEIGHT = 360, 509
"""In the proportions of A4."""
_MARGIN = 20
_CODE = Box(_MARGIN, 96, 320, 320)


@or_in_english
def poster(t: Translator, url: str, warning: Callable[[Translator], str]) -> bytes:
    canvas = Canvas(_WIDTH, _HEIGHT)
    centre, room = _WIDTH / 2, _WIDTH - 2 * _MARGIN
    canvas.text(Block(["Early Detection"], 16, bold=True), centre, 36, MUTED, "center")
    canvas.text(fit(t("Beat my run"), room, 44, 34, bold=True), centre, 72, INK, "center")
    _draw_code(canvas, url)
    how = t("Scan this to play ten quick rounds of cards in Telegram.")
    canvas.text(fit(how, room, 40, 15), centre, 438, INK, "center")
    canvas.text(fit(warning(t), room, 28, 10.5), centre, 476, MUTED, "center")
    return canvas.png()


def _draw_code(canvas: Canvas, url: str) -> None:
    """Level Q still reads with a quarter of it smudged. The rows include the blank border."""
    rows = [list(row) for row in segno.make_qr(url, error="q").matrix_iter()]
    side = _CODE.width / len(rows)
    for down, row in enumerate(rows):
        left = _CODE.left
        for dark, modules in groupby(row):
            width = side * len(list(modules))
            if dark:  # the edge closes the hairline between rows
                canvas.box(
                    Box(left, _CODE.top + down * side, width, side), INK, edge=INK, weight=0.3
                )
            left += width
