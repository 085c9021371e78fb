"""Quiet hours, as `/settings` shows them."""

from collections.abc import Sequence
from datetime import time

from edbot.language.i18n import Translator
from edbot.service import quiet_hours
from edbot.service.quiet_hours import Hours
from edbot.store.models.notices import Call
from edbot.store.models.people import Chat
from edbot.telegram import buttons
from edbot.telegram.buttons import SettingsPage
from edbot.telegram.screens import Screen, button, rows
from edbot.telegram.views import steps
from edbot.telegram.views.calls import muting

_OFFERED = (
    Hours(time(21), time(7)),
    quiet_hours.USUAL,
    Hours(time(23), time(7)),
    Hours(time(23), time(9)),
    Hours(time(0), time(10)),
    quiet_hours.NONE,
)


def state(t: Translator, chat: Chat) -> str:
    hours = quiet_hours.of(chat)
    if hours == quiet_hours.NONE:
        return t("Quiet hours: off")
    return t("Quiet hours: {hours}", hours=_name(t, hours))


def page(t: Translator, chat: Chat, muted: Sequence[Call]) -> Screen:
    lines = [
        f"⚙️ <b>{state(t, chat)}</b>",
        t(
            "In these hours, news that nobody asked for waits, and calls come without a sound. "
            "Tap some, or type your own: <code>/settings quiet 23:30-7</code>."
        ),
    ]
    choices = [
        button("✓ " * (hours == quiet_hours.of(chat)) + _name(t, hours), buttons.SET_QUIET, *hours)
        for hours in _OFFERED
    ]
    last = [steps.back_to_settings(t)]
    if not quiet_hours.has_zone(chat):
        lines.append(t("Choose a time zone too, so that I know when it is night here."))
        last.append(button(t("Time zone"), buttons.SETTINGS, SettingsPage.ZONE))
    ended = [[muting.turn_on(t, call)] for call in muted]
    return Screen("\n".join(lines), [*rows(choices, 2), *ended, last])


def _name(t: Translator, hours: Hours) -> str:
    if hours == quiet_hours.NONE:
        return t("No quiet hours")
    start, end = f"{hours.start:%H:%M}", f"{hours.end:%H:%M}"
    return t("{start} to {end}", start=start, end=end)
