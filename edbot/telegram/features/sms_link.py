"""`/link`: a code that joins a phone to the player."""

from edbot.errors import Refusal
from edbot.language.i18n import translatable
from edbot.language.reader.keywords import is_off
from edbot.service import phones
from edbot.telegram.buttons import HelpPage
from edbot.telegram.context import Said
from edbot.telegram.routes import Where, routes
from edbot.telegram.screens import Screen
from edbot.telegram.views import steps


@routes.command(
    "link",
    translatable("Play by SMS as the same player"),
    Where.PRIVATE,
    label=translatable("Play by SMS"),
    listed=(HelpPage.OWN_TIME, 6),
)
def link(said: Said) -> None:
    t = said.t
    if is_off(t, said.text):
        if not phones.unlink(said.tx, said.player.id):
            raise Refusal("No phone is linked to you.")
        said.reply(
            Screen(
                t("📵 Your phone is unlinked, and its number is erased."), [[steps.go(t, "start")]]
            )
        )
        return
    if not said.me.sms_number:
        raise Refusal("This bot's host has not set up SMS.")
    text = t(
        "📱 From your phone, text <code>LINK {code}</code> to {number}\n"
        "The code works once, within {minutes} minutes. Keep it to yourself: whoever texts it "
        "plays as you. <code>/link off</code> unlinks the phone.",
        code=phones.new_link_code(said.tx, said.player.id),
        number=said.me.sms_number,
        minutes=phones.CODE_MINUTES,
    )
    said.reply(Screen(text, [[steps.go(t, "start")]]))
