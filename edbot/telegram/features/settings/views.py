"""The `/settings` screens."""

from collections.abc import Sequence

from babel.dates import get_timezone_location

from edbot.language.i18n import DEFAULT_LANGUAGE, Translator, languages, translator
from edbot.service import recaps, zones
from edbot.service.names import shortened
from edbot.service.play.lobbies import usual_options
from edbot.store.models.people import Chat
from edbot.telegram import buttons
from edbot.telegram.buttons import SettingsPage, kind
from edbot.telegram.context import Context
from edbot.telegram.features import calls
from edbot.telegram.screens import Button, Screen, as_text, button, fitted, rows
from edbot.telegram.views import options as option_views
from edbot.telegram.views import picker, steps

DEFAULTS_PAGE = kind("sp") / buttons.PAGE
SET_DEFAULT = kind("sw") / buttons.OPTION
LANGUAGES_PAGE = kind("sg") / buttons.PAGE
SET_RECAP = kind("sr") / buttons.ON
SET_APP = kind("sa") / buttons.ON

_MOST_CITIES = 11
"""With Back, the 12 buttons that a panel may have."""
COMMON_ZONES = (
    "UTC",
    "Europe/London",
    "Europe/Copenhagen",
    "Europe/Kyiv",
    "Asia/Kolkata",
    "Asia/Singapore",
    "Asia/Tokyo",
    "Australia/Sydney",
    "America/Sao_Paulo",
    "America/New_York",
    "America/Los_Angeles",
)
_WHERE_SPOKEN = {
    "ar": "Africa/Cairo Asia/Riyadh Asia/Baghdad Asia/Dubai Africa/Algiers Africa/Casablanca",
    "de": "Europe/Berlin Europe/Vienna Europe/Zurich",
    "es": "Europe/Madrid America/Mexico_City America/Bogota America/Lima America/Santiago"
    " America/Argentina/Buenos_Aires",
    "fa": "Asia/Tehran Asia/Kabul Europe/Istanbul",
    "fr": "Europe/Paris America/Toronto Africa/Abidjan Africa/Algiers",
    "hi": "Asia/Kolkata Asia/Dubai",
    "id": "Asia/Jakarta Asia/Makassar Asia/Jayapura",
    "it": "Europe/Rome",
    "pt": "America/Sao_Paulo America/Manaus Europe/Lisbon Africa/Luanda Africa/Maputo",
    "ru": "Europe/Moscow Europe/Minsk Asia/Yekaterinburg Asia/Novosibirsk Asia/Almaty",
    "tr": "Europe/Istanbul Europe/Berlin",
    "uk": "Europe/Kyiv Europe/Warsaw",
}


def overview(context: Context) -> Screen:
    t, chat = context.t, context.chat
    lines = [
        t("⚙️ <b>Settings</b>"),
        _new_games(t, chat),
        *_typed_games(t, chat),
        t("Time zone: {zone}", zone=zones.label(chat.time_zone)),
        calls.quiet_state(t, chat),
        language_state(t),
    ]
    pages = [
        button(t("Game type"), buttons.SETTINGS, SettingsPage.OPTIONS),
        button(t("Time zone"), buttons.SETTINGS, SettingsPage.ZONE),
        button(t("Quiet hours"), buttons.QUIET_HOURS),
        button("🌐 " + t("Language"), LANGUAGES_PAGE, 0),
    ]
    if chat.is_group:
        recap = recaps.is_on(chat)
        lines.append(t("Weekly recap: on") if recap else t("Weekly recap: off"))
        pages.append(button("✓ " * recap + t("Weekly recap"), SET_RECAP, not recap))
    if chat.is_group and (context.me.site or chat.defaults.app):
        in_app = chat.defaults.app
        lines.append(option_views.meaning(t, chat.defaults, "app"))
        pages.append(button("✓ " * in_app + option_views.label(t, "app"), SET_APP, not in_app))
    return Screen("\n".join(lines), rows(pages, 2))


def defaults(t: Translator, chat: Chat, page: int = picker.PRESET_PAGE) -> Screen:
    controls = picker.Controls(
        lambda label, choice: button(label, SET_DEFAULT, choice),
        lambda label, to: button(label, DEFAULTS_PAGE, to),
        button(t("Done"), buttons.SETTINGS, SettingsPage.MAIN),
    )
    panel = picker.picker(t, usual_options(chat), page, controls)
    return Screen(f"⚙️ <b>{_new_games(t, chat)}</b>\n\n{panel.text}", panel.keyboard)


def zone(t: Translator, chat: Chat) -> Screen:
    text = t(
        "⚙️ <b>Time zone</b>: {zone}\n"
        "Weeks, months and reminders follow it. Tap one, or reply to this message with any city "
        "or zone, like <code>Oslo</code> or <code>America/Chicago</code>.",
        zone=zones.label(chat.time_zone),
    )
    return Screen(text, [*common_zones(t), [steps.back_to_settings(t)]])


def common_zones(t: Translator) -> list[list[Button]]:
    likeliest = [*dict.fromkeys([*_WHERE_SPOKEN.get(t.code, "").split(), *COMMON_ZONES])]
    return fitted(_city_buttons(t, likeliest), 3)


def which_zone(t: Translator, typed: str, meant: Sequence[str]) -> Screen:
    text = t(
        "“<code>{word}</code>” may mean several time zones. Tap the city whose clock you keep, "
        "or reply to this message with your own city and country.",
        word=as_text(shortened(typed, 40)),
    )
    return Screen(text, [*fitted(_city_buttons(t, meant), 3), [steps.back_to_settings(t)]])


def confirm_zone(t: Translator, chat: Chat, typed: str, meant: str) -> Screen:
    text = t(
        "“<code>{word}</code>” is a place in {zone}. Change the time zone to that?",
        word=as_text(shortened(typed, 40)),
        zone=zones.label(meant),
    )
    keep = t("Keep {zone}", zone=zones.label(chat.time_zone))
    answers = [
        button(t("Yes, change it"), buttons.SET_ZONE, meant),
        button(keep, buttons.SETTINGS, SettingsPage.MAIN),
    ]
    return Screen(text, [answers])


def _city_buttons(t: Translator, zones: Sequence[str]) -> list[Button]:
    return [button(_city(t, name), buttons.SET_ZONE, name) for name in zones[:_MOST_CITIES]]


def _city(t: Translator, zone: str) -> str:
    return zone if zone == "UTC" else get_timezone_location(zone, t.locale, return_city=True)


def _new_games(t: Translator, chat: Chat) -> str:
    return t("New games: {words}", words=option_views.summary(t, usual_options(chat)))


def _typed_games(t: Translator, chat: Chat) -> list[str]:
    """Until defaults are saved, the bare command deals another game than the button does."""
    if chat.defaults == usual_options(chat):
        return []
    return [f"/newgame: {option_views.summary(t, chat.defaults)}"]


FOLLOW_THE_APP = "auto"
_PER_PAGE = 9
"""With the row below them, the 12 buttons that a panel may have."""


def language_picker(t: Translator, chat: Chat, likely: str | None, page: int = 0) -> Screen:
    """`likely` is the language of the reader's app, which must not hide on a later page."""
    first = (t.code, likely, DEFAULT_LANGUAGE)
    codes = sorted(languages(), key=lambda code: code not in first)
    pages = rows(codes, _PER_PAGE)
    page %= len(pages)
    offered = [
        button("✓ " * (code == t.code) + translator(code).name, buttons.SET_LANGUAGE, code)
        for code in pages[page]
    ]
    others = [steps.back_to_settings(t)]
    if len(pages) > 1:
        others.append(button("🌐 " + t("More"), LANGUAGES_PAGE, page + 1))
    following = []
    if chat.language and not chat.is_group:
        following.append([button(t("As my app"), buttons.SET_LANGUAGE, FOLLOW_THE_APP)])
    lines = [
        "🌐 " + language_state(t),
        t("All but English are model-translated, so a word may be off here and there."),
    ]
    return Screen("\n".join(lines), [*rows(offered, 3), *following, others])


def language_state(t: Translator) -> str:
    return t("Language: {language}", language=t.name)
