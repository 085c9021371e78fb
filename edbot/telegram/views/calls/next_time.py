"""🔔 Next time: the button, the promise and the call."""

from edbot.language.i18n import Translator
from edbot.store.models.games import Run
from edbot.store.models.people import Chat
from edbot.telegram import buttons
from edbot.telegram.screens import Button, Screen, button
from edbot.telegram.views import figures, steps
from edbot.telegram.views import options as option_views


def offer(t: Translator) -> Button:
    """For every result in a group."""
    return button(t("🔔 Next time"), buttons.NEXT_TIME)


def promise(t: Translator, group: Chat) -> Screen:
    text = t(
        "🔔 I will write to you here, once, when the next game opens in {group}.",
        group=figures.group_name(group),
    )
    return Screen(text, [[steps.todays_game(t), steps.go(t, "start")]])


def call(t: Translator, group: Chat, lobby: Run, message_id: int | None) -> Screen:
    heading = t("🔔 A new game has opened in <b>{group}</b>.", group=figures.group_name(group))
    text = "\n".join([heading, option_views.summary_of(t, lobby.game)])
    return Screen(text, steps.to_group(t, group, message_id))
