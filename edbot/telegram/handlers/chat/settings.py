"""`/settings`: a chat's default options, time zone and language."""

from edbot.errors import Refusal
from edbot.language.i18n import translatable
from edbot.language.reader import keywords
from edbot.language.reader.keywords import Setting
from edbot.service import recaps
from edbot.service.play.lobby import new_games
from edbot.service.schedule import zones
from edbot.telegram import buttons
from edbot.telegram.buttons import SettingsPage
from edbot.telegram.context import Context, Said, Tap
from edbot.telegram.handlers import options
from edbot.telegram.handlers.calls import quiet_hours
from edbot.telegram.handlers.chat import language, time_zone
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


@routes.command("settings", translatable("Default options, time zone and language"))
def settings(said: Said) -> None:
    said.require_admin()
    match keywords.named_setting(said.t, said.text):
        case Setting.ZONE, "":
            said.reply(views.zone(said.t, said.chat))
        case Setting.OPTIONS, "":
            said.reply(views.defaults(said.t, said.chat))
        case Setting.LANGUAGE, "":
            said.reply(language.picker(said))
        case Setting.QUIET, hours:
            quiet_hours.set_or_show(said, hours)
        case _, "":
            said.reply(views.overview(said.t, said.chat))
        case Setting.ZONE, place:
            time_zone.set_or_ask(said, place, is_called_a_zone=True)
        case Setting.RECAP, word:
            _set_recap(said, _is_turned_on(said, word))
            said.reply(views.overview(said.t, said.chat))
        case Setting.LANGUAGE, name:
            language.choose(said, name)
            said.reply(views.overview(said.t, said.chat))
        case _, words:
            _set_whatever(said, words)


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
    chosen, answer = options.tapped(tap.own_t, new_games.usual_options(tap.chat), word)
    new_games.save_defaults(tap.chat, chosen, [word])
    tap.show(views.defaults(tap.t, tap.chat, picker.page_of(word)))
    return answer


@routes.button(buttons.SET_RECAP)
def switch_recap(tap: Tap, wanted: bool) -> Answer:
    tap.require_admin()
    _set_recap(tap, wanted)
    tap.show(views.overview(tap.t, tap.chat))
    if wanted:
        return Answer(
            tap.own_t("On Mondays I will post the week's champion, climbers and records.")
        )
    return Answer(tap.own_t("Weekly recap: off"))


def _is_turned_on(said: Said, word: str) -> bool:
    is_on = keywords.is_on(said.t, word)
    if not (is_on or keywords.is_off(said.t, word)):
        raise Refusal("The recap is on or off, as in <code>/settings recap on</code>.")
    return is_on


def _set_recap(context: Context, wanted: bool) -> None:
    if not context.chat.is_group:
        raise Refusal("Only a group has a weekly recap.")
    recaps.choose(context.tx, context.chat, wanted)


def _set_whatever(said: Said, text: str) -> None:
    """Option words; or else, if it reads as one, a language or a place."""
    try:
        words = options.words_in(said.t, text)
        new_games.save_defaults(said.chat, options.applied(said.chat.defaults, words), words)
    except Refusal:
        if keywords.named_language(said.t, text):
            language.choose(said, text)
        elif zones.look_up(text).zones:
            time_zone.set_or_ask(said, text)
            return
        else:
            raise
    said.reply(views.overview(said.t, said.chat))
