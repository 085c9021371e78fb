"""`/remind`, and Remind me at this time tomorrow."""

from edbot.errors import Refusal
from edbot.language.i18n import translatable
from edbot.language.reader import numbers
from edbot.language.reader.clock import time_of_day
from edbot.language.reader.keywords import is_off
from edbot.service.schedule import reminders
from edbot.telegram import buttons
from edbot.telegram.context import Said, Tap
from edbot.telegram.delivery import outbox, settling
from edbot.telegram.routes import Routes, StaleButton, Where
from edbot.telegram.screens import Answer, Screen
from edbot.telegram.views import steps
from edbot.telegram.views.calls import reminders as views
from edbot.telegram.views.play import verdicts

routes = Routes()


@routes.command("remind", translatable("A reminder of the daily game"), Where.PRIVATE)
def remind(said: Said) -> None:
    if not said.text:
        said.reply(views.picker(said.t, said.chat))
        return
    hour = None if is_off(said.t, said.text) else _whole_hour(said)
    reminders.set_hour(said.tx, said.chat, hour)
    said.reply(Screen(views.state(said.t, said.chat), [[steps.todays_game(said.t)]]))


@routes.link("tomorrow")
def remind_at_this_time(said: Said) -> None:
    """Its link comes where the daily game's last cards were."""
    latest = outbox.sender_state(said.tx, said.chat.id).latest_board
    if settling.voids_button(said.tx, said.chat, latest or 0, said.settle):
        said.reply(Screen(verdicts.too_soon(said.t), [[steps.go(said.t, "remind")]]))
        return
    replaces = reminders.set_for_this_time(said.tx, said.chat)
    said.reply(views.confirmation(said.t, said.chat, replaces=replaces))


@routes.button(buttons.REMINDER)
def offer_hours(tap: Tap) -> None:
    if tap.chat.is_group:
        raise StaleButton
    tap.send(views.picker(tap.t, tap.chat))


@routes.button(buttons.REMINDER_HOURS)
def turn_hours(tap: Tap, first: int | None) -> None:
    if tap.chat.is_group:
        raise StaleButton
    tap.show(views.picker(tap.t, tap.chat, first))


@routes.button(buttons.SET_REMINDER)
def pick_hour(tap: Tap, hour: int | None) -> Answer:
    if tap.chat.is_group:
        raise StaleButton
    reminders.set_hour(tap.tx, tap.chat, hour)
    tap.show(views.picker(tap.t, tap.chat))
    return Answer(views.state(tap.own_t, tap.chat))


def _whole_hour(said: Said) -> int:
    time = time_of_day(said.t, numbers.read(said.t, said.text))
    if time is None or time.minute:
        raise Refusal(
            "Give a whole hour from 0 to 23, as in <code>/remind 8</code>, "
            "or <code>/remind off</code>."
        )
    return time.hour
