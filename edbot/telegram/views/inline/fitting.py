"""Fitting any board to an inline message, so that no other view need know of them."""

from dataclasses import replace

from edbot.telegram import buttons
from edbot.telegram.button_data import code_of
from edbot.telegram.screens import Button, Screen

_KEPT = {kind.code for kind in (*buttons.WORK_INLINE, buttons.GO)}
"""A command's button leads to the private chat."""


def fitted(screen: Screen) -> Screen:
    rows = ([button for button in row if _works(button)] for row in screen.keyboard)
    return replace(screen, keyboard=[row for row in rows if row])


def _works(button: Button) -> bool:
    return button.data is None or code_of(button.data) in _KEPT
