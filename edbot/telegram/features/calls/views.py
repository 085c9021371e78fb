"""What is said of private calls: 🔔 Next time, their end, and quiet hours."""

from collections.abc import Sequence
from datetime import time

from edbot.language.i18n import Translator, translatable
from edbot.service import quiet_hours
from edbot.service.quiet_hours import Hours
from edbot.store.models.games import Run
from edbot.store.models.notices import Call
from edbot.store.models.people import Chat
from edbot.telegram import buttons
from edbot.telegram.button_data import kind
from edbot.telegram.buttons import SettingsPage
from edbot.telegram.screens import Button, Screen, button, rows
from edbot.telegram.views import figures, steps
from edbot.telegram.views import options as option_views

NEXT_TIME = kind("kn")
SET_QUIET = kind("kq") / buttons.CLOCK / buttons.CLOCK

_NAMES = {
    Call.NEXT_TIME: translatable("Calls to the next game"),
    Call.NIGHT: translatable("Calls to game nights"),
    Call.DUEL: translatable("Invitations to duels"),
}


def call_state(t: Translator, call: Call, on: bool) -> str:
    name = t(_NAMES[call])
    return t("🔔 {calls}: on", calls=name) if on else t("🔕 {calls}: off", calls=name)


def turn_on(t: Translator, call: Call) -> Button:
    return button(t("Turn on: {calls}", calls=t(_NAMES[call])), buttons.SET_CALLS, call, True)


def calls_ended(t: Translator, call: Call) -> Screen:
    return Screen(call_state(t, call, False), [[turn_on(t, call)]])


def next_time_button(t: Translator) -> Button:
    """For every result in a group."""
    return button(t("🔔 Next time"), NEXT_TIME)


def promise(t: Translator, group: Chat) -> Screen:
    text = t(
        "🔔 I will write to you here, once, when the next game opens in {group}.",
        group=figures.group_name(group),
    )
    return Screen(text, [[steps.todays_game(t), steps.go(t, "start")]])


def lobby_call(t: Translator, group: Chat, lobby: Run, message_id: int | None) -> Screen:
    heading = t("🔔 A new game has opened in <b>{group}</b>.", group=figures.group_name(group))
    text = "\n".join([heading, option_views.summary_of(t, lobby.game)])
    return Screen(text, steps.to_group(t, group, message_id))


_OFFERED = (
    Hours(time(21), time(7)),
    quiet_hours.USUAL,
    Hours(time(23), time(7)),
    Hours(time(23), time(9)),
    Hours(time(0), time(10)),
    quiet_hours.NONE,
)


def quiet_state(t: Translator, chat: Chat) -> str:
    hours = quiet_hours.of(chat)
    if hours == quiet_hours.NONE:
        return t("Quiet hours: off")
    return t("Quiet hours: {hours}", hours=_name(t, hours))


def quiet_page(t: Translator, chat: Chat, muted: Sequence[Call]) -> Screen:
    lines = [
        f"⚙️ <b>{quiet_state(t, chat)}</b>",
        t(
            "In these hours, news that nobody asked for waits, and calls come without a sound. "
            "Tap some, or type your own: <code>/settings quiet 23:30-7</code>."
        ),
    ]
    choices = [
        button("✓ " * (hours == quiet_hours.of(chat)) + _name(t, hours), SET_QUIET, *hours)
        for hours in _OFFERED
    ]
    last = [steps.back_to_settings(t)]
    if not chat.has_zone:
        lines.append(t("Choose a time zone too, so that I know when it is night here."))
        last.append(button(t("Time zone"), buttons.SETTINGS, SettingsPage.ZONE))
    ended = [[turn_on(t, call)] for call in muted]
    return Screen("\n".join(lines), [*rows(choices, 2), *ended, last])


def _name(t: Translator, hours: Hours) -> str:
    if hours == quiet_hours.NONE:
        return t("No quiet hours")
    start, end = f"{hours.start:%H:%M}", f"{hours.end:%H:%M}"
    return t("{start} to {end}", start=start, end=end)
