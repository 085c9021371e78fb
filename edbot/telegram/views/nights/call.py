"""What those who are in read in private."""

from edbot.language.i18n import Translator
from edbot.service.nights import schedule
from edbot.store.models.nights import Night
from edbot.store.models.notices import Notice
from edbot.store.models.people import Chat
from edbot.telegram.screens import Screen
from edbot.telegram.views import figures, steps
from edbot.writer.transaction import Tx


def call(t: Translator, group: Chat, starts_at: int, message_id: int | None) -> Screen:
    name, time = _place_and_time(t, group, starts_at)
    text = t(
        "🌙 Game night in <b>{group}</b> is about to start: {time}. You have a seat.",
        group=name,
        time=time,
    )
    return Screen(text, steps.to_group(t, group, message_id))


def change(tx: Tx, t: Translator, group: Chat, notice: Notice, message_id: int | None) -> Screen:
    night = schedule.of(tx, group)
    if night is None or night.starts_at is None:
        name, time = _place_and_time(t, group, notice.detail)
        return Screen(t("🌙 Game night in <b>{group}</b> is off: {time}.", group=name, time=time))
    name, time = _place_and_time(t, group, night.starts_at)
    moved = t("🌙 Game night in <b>{group}</b> has moved to {time}.", group=name, time=time)
    if notice.player_id in schedule.players(tx, night):
        advice = t("You are still in.")
    else:
        advice = t("If you can come then, say so again on its card in the group.")
    return Screen(f"{moved}\n{advice}", steps.to_group(t, group, message_id))


def promise(t: Translator, group: Chat, night: Night) -> Screen:
    name, time = _place_and_time(t, group, night.starts_at)
    text = t(
        "🌙 You are in for game night in <b>{group}</b>: {time}. "
        "I will write to you here 10 minutes before.",
        group=name,
        time=time,
    )
    return Screen(text, [[steps.go(t, "learn"), steps.go(t, "start")]])


def _place_and_time(t: Translator, group: Chat, starts_at: int | None) -> tuple[str, str]:
    return figures.group_name(group), figures.deadline(t, group, starts_at or 0)
