"""The ways from Telegram to a browser: a group's table in the app, one's own, and `/room`."""

import re
from collections.abc import Container

from edbot.errors import Refusal
from edbot.language.i18n import Translator, translatable
from edbot.service import measures, notices, rooms
from edbot.service.play import tables
from edbot.store.models.games import Run
from edbot.telegram import buttons
from edbot.telegram.buttons import HelpPage, kind
from edbot.telegram.context import Context, Identity, Said, Tap
from edbot.telegram.routes import Where, routes
from edbot.telegram.screens import Answer, Button, Screen, button, escape, link

OPEN_TABLE = kind("ao") / buttons.RUN


def require_on(context: Context) -> str:
    """Returns the site."""
    if context.me.site is None:
        raise Refusal("This bot's host has not turned the app on, so games are played in the chat.")
    return context.me.site


def check_choice(context: Context, words: Container[str]) -> None:
    if "app" not in words:
        return
    require_on(context)
    if not context.chat.is_group:
        raise Refusal("That option is for groups. To play alone in the app, send /start.")


def own_table(t: Translator, me: Identity) -> list[list[Button]]:
    return [[Button(t("📱 Play in the app"), web_app=f"{me.site}/app")]] if me.site else []


def open_table(t: Translator, me: Identity, run: Run) -> Button:
    label = t("Open the table")
    if me.has_main_app:
        url = f"https://t.me/{me.username}?startapp={run.venue_id}"
        return Button(label, url=url, style="primary")
    return button(label, OPEN_TABLE, run, style="primary")


def vouch(tap: Tap) -> None:
    """A tap in the group shows that they are in it, even one that is refused."""
    tx, chat, player = tap.tx, tap.chat, tap.player
    measures.require_unblocked(player, chat.id)
    notices.note_presence(tx, chat, player.id)
    tables.vouch(tx, chat.id, player.id)


@routes.button(OPEN_TABLE)
def lead_to_table(tap: Tap, run: Run) -> Answer:
    require_on(tap)
    vouch(tap)
    return Answer(url=tap.me.start_link(f"table-{run.venue_id}"))


@routes.link("table")
def offer_table(said: Said) -> None:
    """It tells nothing of the table, which asks for itself who may come in."""
    site, code = require_on(said), re.sub("[^0-9]", "", said.text)[:15] or "0"
    way = Button(said.t("Open the table"), style="primary", web_app=f"{site}/app?table={code}")
    said.reply(Screen(said.t("Your group's table opens here."), [[way]]))


@routes.command(
    "room",
    translatable("A projector game for guests without Telegram"),
    Where.PRIVATE,
    label=translatable("Room"),
    listed=(HelpPage.SET_UP, 9),
)
def room(said: Said) -> None:
    t, tx, site, owner_id = said.t, said.tx, require_on(said), said.player.id
    try:
        shown = [rooms.open_public(tx, owner_id)]
        heading = t(
            "Your room is open. Open this link on the screen that everyone sees, and guests join "
            "by its QR code. Whoever has the link is the host."
        )
    except Refusal as refusal:
        shown, heading = list(rooms.open_rooms(tx, owner_id)), refusal.html(t, escape)
    links = [rooms.host_link(each, site) for each in shown]
    kept = t(
        "A room is erased, guests and all, {days} days after its last game. "
        "Until then you can save its results there, as CSV.",
        days=rooms.KEPT_DAYS,
    )
    text = "\n\n".join([heading, *map(escape, links), kept])
    said.reply(Screen(text, [[link(t("Open the room"), links[-1])]]))
