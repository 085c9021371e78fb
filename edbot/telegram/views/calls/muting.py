"""Turning a kind of private call off, and on again."""

from edbot.language.i18n import Translator, translatable
from edbot.store.models.notices import Call
from edbot.telegram import buttons
from edbot.telegram.screens import Button, Screen, button

_NAMES = {
    Call.NEXT_TIME: translatable("Calls to the next game"),
    Call.NIGHT: translatable("Calls to game nights"),
    Call.DUEL: translatable("Invitations to duels"),
}


def state(t: Translator, call: Call, on: bool) -> str:
    name = t(_NAMES[call])
    return t("🔔 {calls}: on", calls=name) if on else t("🔕 {calls}: off", calls=name)


def turn_on(t: Translator, call: Call) -> Button:
    return button(t("Turn on: {calls}", calls=t(_NAMES[call])), buttons.SET_CALLS, call, True)


def ended(t: Translator, call: Call) -> Screen:
    return Screen(state(t, call, False), [[turn_on(t, call)]])
