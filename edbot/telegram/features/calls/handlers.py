"""Private calls: 🔔 Next time, ending a kind of call, and quiet hours."""

from datetime import time

from edbot.errors import Refusal
from edbot.language.reader import keywords
from edbot.language.reader.clock import stretch_of_day
from edbot.service import notices, quiet_hours
from edbot.service.quiet_hours import Hours
from edbot.store.models.notices import Call
from edbot.telegram import buttons
from edbot.telegram.context import Context, Said, Tap
from edbot.telegram.features.calls import views
from edbot.telegram.features.start import views as start_views
from edbot.telegram.routes import StaleButton, routes
from edbot.telegram.screens import Answer, Screen


@routes.button(buttons.SET_CALLS)
def set_calls(tap: Tap, call: Call, on: bool) -> Answer:
    player = tap.known_player()
    if tap.chat.is_group or player is None:
        raise StaleButton
    if on:
        notices.unmute(tap.tx, player.id, call)
    elif call not in notices.muted(tap.tx, player.id):
        notices.mute(tap.tx, player.id, call)
        tap.send(views.calls_ended(tap.t, call))
    return Answer(views.call_state(tap.own_t, call, on))


@routes.button(views.NEXT_TIME)
def ask_for_next_time(tap: Tap) -> Answer:
    if not tap.chat.is_group:
        raise StaleButton
    notices.await_lobby(tap.tx, tap.chat, tap.player.id)
    if notices.private_chat(tap.tx, tap.player.id) is None:  # a bot cannot write first
        return Answer(url=tap.me.start_link("next"))
    return Answer(tap.own_t("🔔 I will tell you in private when the next game opens here."))


@routes.link("next")
def confirm(said: Said) -> None:
    group = notices.latest_awaited(said.tx, said.reader_id)
    said.reply(views.promise(said.t, group) if group else start_views.home(said.t, said.me))


def set_or_show_quiet_hours(said: Said, typed: str) -> None:
    if typed:
        quiet_hours.choose(said.chat, _read(said, typed))
    said.reply(_page(said))


@routes.button(buttons.QUIET_HOURS)
def show_quiet_hours(tap: Tap) -> None:
    tap.require_admin()
    tap.show(_page(tap))


@routes.button(views.SET_QUIET)
def pick_quiet_hours(tap: Tap, start: time, end: time) -> Answer:
    tap.require_admin()
    quiet_hours.choose(tap.chat, quiet_hours.NONE if start == end else Hours(start, end))
    tap.show(_page(tap))
    return Answer(views.quiet_state(tap.own_t, tap.chat))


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
    return views.quiet_page(context.t, context.chat, muted)
