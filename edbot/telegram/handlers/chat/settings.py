"""`/settings`: a chat's default options, time zone and language."""

import re

from babel import Locale

from edbot.errors import Refusal
from edbot.language.i18n import languages, translatable
from edbot.rules.options import split_words
from edbot.service.people.names import shortened
from edbot.service.play import boards, lobbies
from edbot.service.schedule import zones
from edbot.telegram import buttons
from edbot.telegram.buttons import SettingsPage
from edbot.telegram.context import Context, Said, Tap
from edbot.telegram.handlers import options
from edbot.telegram.handlers.throttling import admitted
from edbot.telegram.routes import Routes
from edbot.telegram.screens import Answer
from edbot.telegram.views import picker
from edbot.telegram.views.chat import settings as views

routes = Routes()

_PAGES = {
    SettingsPage.MAIN: views.overview,
    SettingsPage.OPTIONS: views.defaults,
    SettingsPage.ZONE: views.zone,
}
_NAMED = re.compile(r"(?:(time ?zone|zone|tz)|language|lang)\b[\s=:]*(.*)", re.I | re.DOTALL)


@routes.command("settings", translatable("Default options, time zone and language"))
def settings(said: Said) -> None:
    said.require_admin()
    named = _NAMED.fullmatch(said.text)
    if named and named[1] and not named[2]:
        said.reply(views.zone(said.t, said.chat))
        return
    if named and named[2]:
        (_set_zone if named[1] else _set_language)(said, named[2])
    elif said.text and not named:
        _set_whatever(said)
    said.reply(views.overview(said.t, said.chat))


@routes.listener
def zone_by_reply(said: Said) -> Answer | None:
    if not said.replied_buttons(buttons.SET_ZONE):
        return None
    said.require_admin()
    if admitted(said):
        _set_zone(said, said.text)
        said.reply(views.overview(said.t, said.chat))
    return Answer()


@routes.button(buttons.SETTINGS)
def turn_page(tap: Tap, page: SettingsPage) -> None:
    tap.require_admin()
    tap.show(_PAGES[page](tap.t, tap.chat))


@routes.button(buttons.DEFAULTS_PAGE)
def turn_defaults(tap: Tap, page: int) -> None:
    tap.require_admin()
    tap.show(views.defaults(tap.t, tap.chat, page))


@routes.button(buttons.SET_DEFAULT)
def pick_option(tap: Tap, word: str) -> Answer:
    tap.require_admin()
    chosen, answer = options.tapped(tap.t, lobbies.usual_options(tap.chat), word)
    lobbies.save_defaults(tap.chat, chosen)
    tap.show(views.defaults(tap.t, tap.chat, picker.page_of(word)))
    return answer


@routes.button(buttons.SET_ZONE)
def pick_zone(tap: Tap, name: str) -> Answer:
    tap.require_admin()
    _set_zone(tap, name)
    tap.show(views.overview(tap.t, tap.chat))
    return Answer(tap.t("Time zone: {zone}", zone=zones.label(tap.chat.time_zone)))


@routes.button(buttons.SET_LANGUAGE)
def pick_language(tap: Tap, code: str) -> Answer:
    tap.require_admin()
    _set_language(tap, code)
    tap.show(views.overview(tap.t, tap.chat))
    return Answer(tap.t("Language: {language}", language=views.language_name(tap.t.code)))


def _set_whatever(said: Said) -> None:
    """Option words; or else, if it reads as one, a language or a place."""
    try:
        lobbies.save_defaults(said.chat, options.typed(said.chat.defaults, split_words(said.text)))
    except Refusal:
        if _find_language(said.text):
            _set_language(said, said.text)
        elif zones.find_zone(said.text):
            _set_zone(said, said.text)
        else:
            raise


def _set_zone(context: Context, typed: str) -> None:
    zones.set_zone(context.tx, context.chat, zones.require_zone(typed))


def _set_language(context: Context, typed: str) -> None:
    code = _find_language(typed)
    if code is None and typed.casefold() != views.FOLLOW_THE_APP:
        raise Refusal(
            "I don't speak “{word}”. I speak: {languages}.",
            word=shortened(typed, 40),
            languages=", ".join(map(views.language_name, languages())),
        )
    context.chat.language = code
    boards.redraw_open(context.tx, context.chat)


def _find_language(typed: str) -> str | None:
    for code in languages():
        names = (code, views.language_name(code), Locale.parse(code).english_name or code)
        if typed.strip().casefold() in map(str.casefold, names):
            return code
    return None
