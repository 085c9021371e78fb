"""The daily game's reminder, and choosing when it comes."""

from datetime import time

from edbot.language.i18n import Translator
from edbot.service.schedule import reminders, zones
from edbot.service.schedule.reminders import MOST_IGNORED
from edbot.store.models.people import Chat
from edbot.telegram import buttons
from edbot.telegram.button_data import kind
from edbot.telegram.buttons import SettingsPage
from edbot.telegram.screens import Button, Screen, button, rows

REMINDER = kind("dr")
SET_REMINDER = kind("dh") / buttons.HOUR
REMINDER_HOURS = kind("do") / buttons.HOUR

_MORNING = 6
_HOURS_SHOWN = 8


def reminder(t: Translator, chat: Chat, streak: int) -> Screen:
    lines = [t("📅 Today's daily game is waiting for you.")]
    if streak:
        lines.append(
            t.plural(
                "🔥 Play to keep your streak of {n} day.",
                "🔥 Play to keep your streak of {n} days.",
                streak,
            )
        )
    if chat.reminders_left == 0:
        lines.append(t("This is the last reminder, unless you play."))
    play = button(t("Play"), buttons.PLAY_DAILY, style="primary")
    return Screen("\n".join(lines), [[play], _changes(t)])


def confirmation(t: Translator, chat: Chat, *, replaces: bool) -> Screen:
    lines = [state(t, chat)]
    if replaces:
        lines.append(t("This replaces the reminder that you had."))
    return Screen("\n".join(lines), [_changes(t)])


def picker(t: Translator, chat: Chat, showing: int | None = None) -> Screen:
    """A third of the day at a time: that which holds `showing`, or else the chosen hour."""
    held = next(hour for hour in (showing, chat.reminder_hour, _MORNING) if hour is not None)
    first = held - (held - _MORNING) % _HOURS_SHOWN
    hours = [
        button("✓ " * (hour == chat.reminder_hour) + f"{hour:02}:00", SET_REMINDER, hour)
        for hour in ((first + later) % 24 for later in range(_HOURS_SHOWN))
    ]
    turns = [
        button(t("◀ Earlier"), REMINDER_HOURS, (first - _HOURS_SHOWN) % 24),
        button(t("Later ▶"), REMINDER_HOURS, (first + _HOURS_SHOWN) % 24),
    ]
    others = [
        button(t("No reminder"), SET_REMINDER, None),
        button(t("Time zone"), buttons.SETTINGS, SettingsPage.ZONE),
    ]
    pick = t("Pick an hour, {zone} time.", zone=zones.label(chat.time_zone))
    return Screen(f"{state(t, chat)}\n{pick}", [*rows(hours, 4), turns, others])


def state(t: Translator, chat: Chat) -> str:
    if chat.reminder_hour is not None:
        return t(
            "🔔 I will remind you at {time} ({zone}), unless you have played by then.",
            time=time(chat.reminder_hour).strftime("%H:%M"),
            zone=zones.label(chat.time_zone),
        )
    if chat.remind_at is None:
        return t("🔕 The daily reminder is off.")
    if clock := reminders.time_of(chat):
        return t(
            "🔔 I will remind you each day at {time} ({zone}), unless you have played by then. "
            "If you ignore {count} in a row, I stop.",
            time=clock.strftime("%H:%M"),
            zone=zones.label(chat.time_zone),
            count=MOST_IGNORED,
        )
    return t(
        "🔔 I will remind you each day at the time when you asked, unless you have played by "
        "then. If you ignore {count} in a row, I stop.",
        count=MOST_IGNORED,
    )


def _changes(t: Translator) -> list[Button]:
    return [
        button(t("Change reminder"), REMINDER),
        button(t("🔕 Stop reminders"), SET_REMINDER, None),
    ]
