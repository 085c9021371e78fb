"""Choosing quiet hours, by buttons or as `/settings quiet 23-7`."""

from datetime import time

from edbot.errors import Refusal
from edbot.language.reader import keywords
from edbot.language.reader.clock import stretch_of_day
from edbot.service import notices, quiet_hours
from edbot.service.quiet_hours import Hours
from edbot.telegram import buttons
from edbot.telegram.context import Context, Said, Tap
from edbot.telegram.routes import Routes
from edbot.telegram.screens import Answer, Screen
from edbot.telegram.views.calls import quiet_hours as views

routes = Routes()


def set_or_show(said: Said, typed: str) -> None:
    if typed:
        quiet_hours.choose(said.chat, _read(said, typed))
    said.reply(_page(said))


@routes.button(buttons.QUIET_HOURS)
def show(tap: Tap) -> None:
    tap.require_admin()
    tap.show(_page(tap))


@routes.button(buttons.SET_QUIET)
def pick(tap: Tap, start: time, end: time) -> Answer:
    tap.require_admin()
    quiet_hours.choose(tap.chat, quiet_hours.NONE if start == end else Hours(start, end))
    tap.show(_page(tap))
    return Answer(views.state(tap.own_t, tap.chat))


def _read(said: Said, typed: str) -> Hours:
    if keywords.is_off(said.t, typed):
        return quiet_hours.NONE
    stretch = stretch_of_day(said.t, typed)
    if stretch is None or stretch[0] == stretch[1]:
        raise Refusal(
            "Quiet hours need a start and a different end, as in "
            "<code>/settings quiet 22:00-08:00</code>, or <code>/settings quiet off</code>."
        )
    return Hours(*stretch)


def _page(context: Context) -> Screen:
    muted = [] if context.chat.is_group else notices.muted(context.tx, context.reader_id)
    return views.page(context.t, context.chat, muted)
