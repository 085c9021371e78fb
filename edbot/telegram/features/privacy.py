"""A player's say over their own data: `/privacy`, `/mydata`, `/forgetme` and `/link`."""

import gzip
import json

from sqlalchemy.orm import Session

from edbot.errors import Refusal
from edbot.language.i18n import Translator, translatable
from edbot.language.reader.keywords import is_off
from edbot.service import phones, privacy
from edbot.store.models.people import Player
from edbot.telegram import buttons
from edbot.telegram.buttons import HelpPage, kind
from edbot.telegram.context import Identity, Said, Tap
from edbot.telegram.delivery import channel, pruning
from edbot.telegram.routes import Changes, Press, StaleButton, Where, routes
from edbot.telegram.screens import Answer, File, FileOrder, Screen, button
from edbot.telegram.views import steps

FORGET = kind("f") / buttons.PLAYER
KEEP = kind("fk")

BANNED = translatable("You are banned from this bot.")
RIGHTS = ("privacy", "mydata", "forgetme")
"""The commands that a banned player still has, in private."""


def is_a_right(tap: Tap, press: Press | None) -> bool:
    if press is None or tap.chat.is_group:
        return False
    used = press.route.kind
    return used in (FORGET, KEEP) or (used is buttons.GO and press.values[0] in RIGHTS)


def policy(t: Translator, me: Identity, *, in_group: bool) -> Screen:
    kept = t(
        "🔒 <b>What is kept</b>\n"
        "• Your Telegram id and name, and your settings.\n"
        "• Your games: each claim with its response time, your scores and ratings, and the "
        "groups that you play in, with their titles.\n"
        "• Which calls you want, the game nights that you sign up for, and which groups you "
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
    if me.backups:
        stays += " " + t.plural(
            "A forgotten name stays in the daily backups for {n} day.",
            "A forgotten name stays in the daily backups for {n} days.",
            me.backups,
        )
    measures = t(
        "A group keeps the name that it last saw, until you are forgotten. A block, a ban, an "
        "exclusion or a hidden name outlasts that, as a keyed hash of your id or number, until it "
        "is undone. A group's admins can check how fast you play."
    )
    return Screen(f"{kept}\n\n{measures}\n\n{how} {stays}", [ways])


def confirmation(t: Translator, player_id: int) -> Screen:
    text = t(
        "<b>Erase your name, Telegram id and phone number?</b>\n"
        "Your results stay in the groups' tables as those of a former player, and can never be "
        "yours again. This cannot be undone."
    )
    erase = button(t("Yes, forget me"), FORGET, player_id, style="danger")
    return Screen(text, [[erase, button(t("Cancel"), KEEP)]])


_PACKED_ABOVE = 20_000_000
"""Telegram takes files of up to 50 MB."""


@routes.command(
    "privacy",
    translatable("What is kept about you"),
    label=translatable("Privacy"),
    listed=(HelpPage.SET_UP, 4),
    changes=Changes.NOTHING,
)
def show_policy(said: Said) -> None:
    said.reply(policy(said.t, said.me, in_group=said.chat.is_group))


@routes.command(
    "mydata",
    translatable("Get all that is stored about you"),
    Where.PRIVATE,
    label=translatable("Get my data"),
    listed=(HelpPage.SET_UP, 5),
)
def my_data(said: Said) -> None:
    order = FileOrder("mydata", {"player_id": said.reader_id, "chat_id": said.chat.id})
    said.reply(Screen(said.t("This is all that is stored about you."), file=order))


@routes.maker("mydata")
def make_data_file(session: Session, _t: Translator, player_id: int | None, chat_id: int) -> File:
    data = privacy.stored_about(session, player_id, chat_id)
    if player_id is not None:
        data["player"]["telegram_id"] = session.get_one(Player, player_id).telegram_id
    text = json.dumps(data, ensure_ascii=False, indent=1, default=str).encode()
    if len(text) > _PACKED_ABOVE:
        return File("my-data.json.gz", gzip.compress(text))
    return File("my-data.json", text)


@routes.command(
    "forgetme",
    translatable("Erase your name and identifiers"),
    Where.PRIVATE,
    label=translatable("Forget me"),
    listed=(HelpPage.SET_UP, 6),
)
def forget_me(said: Said) -> None:
    """Someone who has never played is named as player 0, so that asking stores nobody."""
    if said.reader_id or pruning.has_settings(said.chat):
        said.reply(confirmation(said.t, said.reader_id or 0))
        return
    nothing = said.t("I keep nothing about you, so there is nothing to erase.")
    last_words = Screen(nothing, [[steps.go(said.t, "start")]])
    pruning.part_with(said.tx, said.chat, last_words.stored())


@routes.button(FORGET, Where.PRIVATE)
def confirm(tap: Tap, player_id: int) -> Answer:
    """The button names the player, so an old one cannot erase a later life of theirs."""
    done = tap.t("You are forgotten. If you play again, you start afresh.")
    # Even a second tap must leave no trace, though it has just made this chat known again.
    if (known := tap.known_player()) and known.id != player_id:
        raise StaleButton
    if known:
        privacy.forget(tap.tx, known.id)
    else:
        channel.forget_account(tap.tx, tap.chat.telegram_id or 0)
    return Answer(done, farewell=done)  # no button: a double tap on it would store the chat again


@routes.button(KEEP)
def keep(tap: Tap) -> Answer:
    kept = tap.t("Nothing was erased.")
    tap.show(Screen(kept, [[steps.go(tap.t, "start")]]))
    return Answer(kept)


@routes.command(
    "link",
    translatable("Play by SMS as the same player"),
    Where.PRIVATE,
    label=translatable("Play by SMS"),
    listed=(HelpPage.OWN_TIME, 6),
)
def link_phone(said: Said) -> None:
    t = said.t
    if is_off(t, said.text):
        if not phones.unlink(said.tx, said.player.id):
            raise Refusal("No phone is linked to you.")
        text = t("📵 Your phone is unlinked, and its number is erased.")
    elif not said.me.sms_number:
        raise Refusal("This bot's host has not set up SMS.")
    else:
        text = t(
            "📱 From your phone, text <code>LINK {code}</code> to {number}\n"
            "The code works once, within {minutes} minutes. Keep it to yourself: whoever texts "
            "it plays as you. <code>/link off</code> unlinks the phone.",
            code=phones.new_link_code(said.tx, said.player.id),
            number=said.me.sms_number,
            minutes=phones.CODE_MINUTES,
        )
    said.reply(Screen(text, [[steps.go(t, "start")]]))
