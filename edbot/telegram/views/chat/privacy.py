"""What we tell players about their data."""

from edbot.language.i18n import Translator
from edbot.telegram import buttons
from edbot.telegram.context import Identity
from edbot.telegram.screens import Screen, button
from edbot.telegram.views import steps


def policy(t: Translator, me: Identity, *, in_group: bool) -> Screen:
    kept = t(
        "🔒 <b>What is kept</b>\n"
        "• Your Telegram id and name, and your settings.\n"
        "• Your games: each claim with its response time, your scores and ratings, and the "
        "groups that you play in, with their titles.\n"
        "• Which calls you want, whether you are in for a game night, and which groups you "
        "have left.\n"
        "• Your phone number, if you play by SMS. It is never shown.\n"
        "What you write is not kept.\n\n"
        "A group sees only its own games, and its members' daily results. "
        "Whoever has a duel's link sees its players' names and scores. "
        "Whoever hosts this bot can read all that is stored."
    )
    if in_group:  # where a command is written with our name, and these two do not work
        how = t("In our private chat you can get your data, or erase your name and identifiers.")
        ways = [steps.in_private(t, me, "mydata")]
    else:
        how = t("/mydata sends you your data, and /forgetme erases your name and identifiers.")
        ways = [steps.go(t, "mydata"), steps.go(t, "forgetme")]
    stays = t(
        "Messages already sent stay in Telegram, and the host's backups last until they are "
        "deleted."
    )
    return Screen(f"{kept}\n\n{how} {stays}", [ways])


def confirmation(t: Translator, player_id: int) -> Screen:
    text = t(
        "<b>Erase your name, Telegram id and phone number?</b>\n"
        "Your results stay in the groups' tables as those of a former player, and can never be "
        "yours again. This cannot be undone."
    )
    erase = button(t("Yes, forget me"), buttons.FORGET, player_id, style="danger")
    return Screen(text, [[erase, button(t("Cancel"), buttons.KEEP)]])
