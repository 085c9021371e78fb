"""Private calls: 🔔 Next time, ending a kind of call, and quiet hours."""

from collections.abc import Sequence
from datetime import time

from edbot.errors import Refusal
from edbot.language.i18n import Translator, translatable
from edbot.language.reader import keywords
from edbot.language.reader.clock import stretch_of_day
from edbot.service import notices, quiet_hours
from edbot.service.quiet_hours import Hours
from edbot.store.models.games import Run
from edbot.store.models.notices import Call
from edbot.store.models.people import Chat
from edbot.telegram import buttons
from edbot.telegram.buttons import SettingsPage, kind
from edbot.telegram.context import Context, Said, Tap
from edbot.telegram.features.start import views as start_views
from edbot.telegram.routes import StaleButton, Where, routes
from edbot.telegram.screens import Answer, Button, Screen, button, rows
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


@routes.button(buttons.SET_CALLS, Where.PRIVATE)
def set_calls(tap: Tap, call: Call, on: bool) -> Answer:
    player = tap.known_player()
    if player is None:
        raise StaleButton
    if on:
        notices.unmute(tap.tx, player.id, call)
    elif call not in notices.muted(tap.tx, player.id):
        notices.mute(tap.tx, player.id, call)
        tap.send(Screen(call_state(tap.t, call, False), [[turn_on(tap.t, call)]]))
    return Answer(call_state(tap.own_t, call, on))


@routes.button(NEXT_TIME, Where.GROUP)
def ask_for_next_time(tap: Tap) -> Answer:
    notices.await_lobby(tap.tx, tap.chat, tap.player.id)
    if notices.private_chat(tap.tx, tap.player.id) is None:  # a bot cannot write first
        return Answer(url=tap.me.start_link("next"))
    return Answer(tap.own_t("🔔 I will tell you in private when the next game opens here."))


@routes.link("next")
def confirm(said: Said) -> None:
    group = notices.latest_awaited(said.tx, said.reader_id)
    said.reply(promise(said.t, group) if group else start_views.home(said.t))


def set_or_show_quiet_hours(said: Said, typed: str) -> None:
    if typed:
        quiet_hours.choose(said.chat, _read(said, typed))
    said.reply(_page(said))


@routes.button(buttons.QUIET_HOURS)
def show_quiet_hours(tap: Tap) -> None:
    tap.require_admin()
    tap.show(_page(tap))


@routes.button(SET_QUIET)
def pick_quiet_hours(tap: Tap, start: time, end: time) -> Answer:
    tap.require_admin()
    quiet_hours.choose(tap.chat, quiet_hours.NONE if start == end else Hours(start, end))
    tap.show(_page(tap))
    return Answer(quiet_state(tap.own_t, tap.chat))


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
    return steps.for_admins(context, quiet_page(context.t, context.chat, muted))
