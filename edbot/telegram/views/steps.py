"""The buttons that lead on from a screen, so that none is a dead end."""

from dataclasses import replace
from urllib.parse import quote, urlencode

from edbot.language.i18n import Translator, translatable
from edbot.store.models.people import Chat
from edbot.telegram import buttons, direction
from edbot.telegram.addresses import SUPERGROUPS_BELOW
from edbot.telegram.buttons import HelpPage, SettingsPage
from edbot.telegram.context import Context, Identity
from edbot.telegram.routes import routes
from edbot.telegram.screens import Button, Keyboard, Screen, button, link

ADMINS_ONLY = translatable("🔒 Only for admins.")


def for_admins(context: Context, screen: Screen) -> Screen:
    """Says so under a screen whose every button is theirs, where members can see it too."""
    if not context.chat.is_group:
        return screen
    note = context.t(ADMINS_ONLY)
    return replace(screen, text=f"{screen.text}\n\n{note}")


def label(t: Translator, command: str) -> str:
    marked = routes.commands[command].label
    return t(marked) if marked else command


def go(t: Translator, command: str) -> Button:
    """Does what the bare command does."""
    return button(label(t, command), buttons.GO, command)


def new_game(t: Translator) -> Button:
    return button(t("New game"), buttons.NEW_GAME, style="primary")


def todays_game(t: Translator) -> Button:
    return button(t("Today's game"), buttons.PLAY_DAILY, style="primary")


def back_to(t: Translator, page: HelpPage) -> Button:
    return button(t("◀ Back"), buttons.HELP, page)


def back_to_settings(t: Translator) -> Button:
    return button(t("◀ Back"), buttons.SETTINGS, SettingsPage.MAIN)


def share(t: Translator, caption: str, url: str, words: str) -> Button:
    """Asks for a chat, and puts the address and these plain words in its text box."""
    query = urlencode({"url": url, "text": direction.ordered(t, words)}, quote_via=quote)
    return link(caption, f"https://t.me/share/url?{query}")


def add_to_group(t: Translator, me: Identity) -> Button:
    return link(t("Add to a group"), f"https://t.me/{me.username}?startgroup=hello")


def to_group(t: Translator, group: Chat, message_id: int | None) -> Keyboard:
    """Nothing for a basic group, whose messages have no address."""
    number = SUPERGROUPS_BELOW - (group.telegram_id or 0)
    url = f"https://t.me/c/{number}/{message_id or 1}"
    return [[link(t("Go to the game"), url)]] if number > 0 else []


def in_private(t: Translator, me: Identity, command: str) -> Button:
    return link(t("Open our chat"), me.start_link(command))
