"""What those who are in read in private."""

from edbot.language.i18n import Translator
from edbot.store.models.nights import Night
from edbot.store.models.people import Chat
from edbot.telegram.screens import Screen
from edbot.telegram.views import figures, steps


def call(t: Translator, group: Chat, night: Night, newest_message: int | None) -> Screen:
    name, time = _place_and_time(t, group, night)
    text = t(
        "🌙 Game night in <b>{group}</b> is about to start: {time}. You have a seat.",
        group=name,
        time=time,
    )
    return Screen(text, steps.to_group(t, group, night.message_id or newest_message))


def promise(t: Translator, group: Chat, night: Night) -> Screen:
    name, time = _place_and_time(t, group, night)
    text = t(
        "🌙 You are in for game night in <b>{group}</b>: {time}. "
        "I will write to you here 10 minutes before.",
        group=name,
        time=time,
    )
    return Screen(text, [[steps.go(t, "learn"), steps.go(t, "start")]])


def _place_and_time(t: Translator, group: Chat, night: Night) -> tuple[str, str]:
    return figures.group_name(group), figures.deadline(t, group, night.starts_at or 0)
