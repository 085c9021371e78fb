"""Rows of buttons whose labels a phone of 360 px shows whole, however long a language's words."""

import unicodedata
from collections.abc import Iterable

from edbot.telegram.screens import Button

TICK = "✓ "
_ROOM = {1: 38, 2: 18, 3: 12, 4: 9}
"""The characters that show on a button, by how many share its row."""


def fitted(buttons: Iterable[Button], most: int) -> list[list[Button]]:
    """In their order, with up to `most` in a row."""
    keyboard: list[list[Button]] = []
    for button in buttons:
        row = [*keyboard[-1], button] if keyboard else []
        if 0 < len(row) <= most and max(map(_width, row)) <= _ROOM[len(row)]:
            keyboard[-1] = row
        else:
            keyboard.append([button])
    return keyboard


def _width(button: Button) -> int:
    """Without its tick, so that no button moves when one is chosen."""
    signs = button.label.removeprefix(TICK)
    return sum(unicodedata.category(sign) not in ("Mn", "Cf") for sign in signs)
