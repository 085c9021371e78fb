"""Choosing a chat's time zone. Whatever may mean something else is asked about first."""

from edbot.service.people.names import require_short
from edbot.service.schedule import zones
from edbot.telegram import buttons
from edbot.telegram.context import Said, Tap
from edbot.telegram.handlers.nights import planning
from edbot.telegram.handlers.throttling import admitted
from edbot.telegram.routes import Routes
from edbot.telegram.screens import Answer
from edbot.telegram.views.chat import settings as views

routes = Routes()


def set_or_ask(said: Said, typed: str, *, is_called_a_zone: bool = False) -> None:
    found = zones.look_up(typed)
    if len(found.zones) > 1:
        said.reply(views.which_zone(said.t, typed, found.zones))
    elif found.zones and not (found.is_unmistakable or is_called_a_zone):
        said.reply(views.confirm_zone(said.t, said.chat, typed, found.zones[0]))
    else:
        zones.set_zone(said.tx, said.chat, zones.require_zone(typed))
        if not planning.finish_with_zone(said):
            said.reply(views.overview(said.t, said.chat))


@routes.listener
def zone_by_reply(said: Said) -> Answer | None:
    if not said.replied_buttons(buttons.SET_ZONE):
        return None
    said.require_admin()
    if admitted(said):
        require_short(said.text)
        set_or_ask(said, said.text)
    return Answer()


@routes.button(buttons.SET_ZONE)
def pick_zone(tap: Tap, name: str) -> Answer:
    tap.require_admin()
    zones.set_zone(tap.tx, tap.chat, zones.require_zone(name))
    if not planning.finish_with_zone(tap):
        tap.show(views.overview(tap.t, tap.chat))
    return Answer(tap.own_t("Time zone: {zone}", zone=zones.label(tap.chat.time_zone)))
