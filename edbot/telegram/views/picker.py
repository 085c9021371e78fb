"""Choosing options by tapping, in a lobby or in the settings: presets, then a few at a time."""

from collections.abc import Callable
from typing import NamedTuple

from edbot.language.i18n import Translator, translatable
from edbot.rules import presets
from edbot.rules.options import CHOICES, NeedsTapping, Options
from edbot.telegram.screens import TICK, Button, Screen, fitted, rows
from edbot.telegram.views import options as option_views

PRESET_PAGE = 0

_PRESET_LABELS = {
    "quick": translatable("Quick"),
    "classic": translatable("Classic"),
    "easy": translatable("Easy"),
    "expert": translatable("Expert"),
    "big": translatable("Big group"),
}
_PAGES = (
    (translatable("Length"), ("rounds", "relaxed")),
    (translatable("Cards"), ("size", "jokers", "hints")),
    (translatable("Scoring"), ("scoring", "penalty")),
    (translatable("Playing"), ("claiming", "dealer", "reshuffle")),
    (translatable("Computer and teams"), ("cpu", "teams")),
)
"""From page 1. With Join, Deal and the way on, none has more than 12 buttons."""
_OFFERED = {**CHOICES, "size": ("6", "8", "12"), "rounds": ("rounds=5", "rounds=10", "full")}


class Controls(NamedTuple):
    """The buttons of the screen that holds the picker."""

    choose: Callable[[str, str], Button]
    """Given a label and a choice."""
    turn: Callable[[str, int], Button]
    """Given a label and a page."""
    done: Button
    hears_typing: bool = True


def page_of(choice: str) -> int:
    field = presets.field_of(choice)
    found = (page for page, (_, fields) in enumerate(_PAGES, 1) if field in fields)
    return next(found, PRESET_PAGE)


def picker(t: Translator, options: Options, page: int, controls: Controls) -> Screen:
    if not 1 <= page <= len(_PAGES):
        return _presets(t, options, controls)
    title, on_page = _PAGES[page - 1]
    fields = [field for field in on_page if controls.hears_typing or field != "claiming"]
    position = t("{number} of {total}", number=page, total=len(_PAGES))
    heading = t(title)
    lines = [f"<b>{heading}</b> · {position}"]
    lines += [option_views.meaning(t, options, field) for field in fields]
    keyboard = [row for field in fields for row in _choices(t, options, field, controls)]
    # Past the last page come the presets, so that no button moves under a finger.
    back, on = controls.turn("◀", page - 1), controls.turn("▶", (page + 1) % (len(_PAGES) + 1))
    return Screen("\n".join(lines), [*keyboard, [back, controls.done, on]])


def _presets(t: Translator, options: Options, controls: Controls) -> Screen:
    lines, choices = [], []
    for preset in _PRESET_LABELS:
        name = t(_PRESET_LABELS[preset])
        lines.append(f"<b>{name}</b>: {option_views.audience(t, preset)}")
        choices.append(controls.choose(_ticked(name, options, preset), preset))
    more = controls.turn(t("More"), 1)
    return Screen("\n".join(lines), [*rows(choices, 2), [more, controls.done]])


def _choices(t: Translator, options: Options, field: str, controls: Controls) -> list[list[Button]]:
    row = [
        controls.choose(_ticked(option_views.label(t, word), options, word), word)
        for word in _OFFERED[field]
    ]
    choices = fitted(row, 3 if len(row) == 3 else 2)
    if field != "rounds":
        return choices
    fewer, more = t("−1 round"), t("+1 round")
    steps = [controls.choose(fewer, presets.FEWER), controls.choose(more, presets.MORE)]
    return [*choices, steps]


def _ticked(label: str, options: Options, choice: str) -> str:
    try:
        return TICK + label if presets.chosen(options, choice) == options else label
    except NeedsTapping:
        return label
