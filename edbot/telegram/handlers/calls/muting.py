"""The button that ends a kind of private call, and the one that brings it back."""

from edbot.service import notices
from edbot.store.models.notices import Call
from edbot.telegram import buttons
from edbot.telegram.context import Tap
from edbot.telegram.routes import Routes, StaleButton
from edbot.telegram.screens import Answer
from edbot.telegram.views.calls import muting as views

routes = Routes()


@routes.button(buttons.SET_CALLS)
def set_calls(tap: Tap, call: Call, on: bool) -> Answer:
    player = tap.known_player()
    if tap.chat.is_group or player is None:
        raise StaleButton
    if on:
        notices.unmute(tap.tx, player.id, call)
    elif call not in notices.muted(tap.tx, player.id):
        notices.mute(tap.tx, player.id, call)
        tap.send(views.ended(tap.t, call))
    return Answer(views.state(tap.own_t, call, on))
