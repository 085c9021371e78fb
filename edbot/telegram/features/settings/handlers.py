"""`/settings`: a chat's default options, time zone and language."""

from edbot.errors import Refusal
from edbot.language.i18n import languages, shipped_language, translatable, translator
from edbot.language.reader import keywords
from edbot.language.reader.keywords import Setting
from edbot.language.reader.words import key_of
from edbot.service import recaps, zones
from edbot.service.names import require_short, shortened
from edbot.service.play import lobbies
from edbot.telegram import buttons, chat_language
from edbot.telegram.buttons import HelpPage, SettingsPage
from edbot.telegram.context import Context, Said, Tap
from edbot.telegram.delivery import boards
from edbot.telegram.features import calls, mini_app
from edbot.telegram.features.lobby import options
from edbot.telegram.features.nights import handlers as night_handlers
from edbot.telegram.features.settings import views
from edbot.telegram.routes import Changes, Hears, routes
from edbot.telegram.screens import Answer, Screen
from edbot.telegram.throttling import admitted
from edbot.telegram.views import picker, steps


@routes.command(
    "settings",
    translatable("Default options, time zone and language"),
    label=translatable("Settings"),
    listed=(HelpPage.SET_UP, 1),
    changes=Changes.WITH_WORDS,
)
def settings(said: Said) -> None:
    said.require_admin()
    match keywords.named_setting(said.t, said.text):
        case Setting.ZONE, "":
            _show(said, views.zone(said.t, said.chat))
        case Setting.OPTIONS, "":
            _show(said, views.defaults(said.t, said.chat))
        case Setting.LANGUAGE, "":
            _show(said, _language_picker(said))
        case Setting.QUIET, hours:
            calls.set_or_show_quiet_hours(said, hours)
        case _, "":
            _show(said, views.overview(said))
        case Setting.ZONE, place:
            _set_zone_or_ask(said, place, is_called_a_zone=True)
        case Setting.RECAP, word:
            _set_recap(said, _is_turned_on(said, word))
            _show(said, views.overview(said))
        case Setting.LANGUAGE, name:
            _choose_language(said, name)
            _show(said, views.overview(said))
        case _, words:
            _set_whatever(said, words)


@routes.button(buttons.SETTINGS)
def turn_page(tap: Tap, page: SettingsPage) -> None:
    tap.require_admin()
    view = {SettingsPage.OPTIONS: views.defaults, SettingsPage.ZONE: views.zone}.get(page)
    _show(tap, view(tap.t, tap.chat) if view else views.overview(tap))


@routes.button(views.DEFAULTS_PAGE)
def turn_defaults(tap: Tap, page: int) -> None:
    tap.require_admin()
    _show(tap, views.defaults(tap.t, tap.chat, page))


@routes.button(views.SET_DEFAULT)
def pick_option(tap: Tap, word: str) -> Answer:
    tap.require_admin()
    mini_app.check_choice(tap, [word])
    chosen, answer = options.tapped(tap.own_t, lobbies.usual_options(tap.chat), word)
    lobbies.save_defaults(tap.chat, chosen, [word])
    _show(tap, views.defaults(tap.t, tap.chat, picker.page_of(word)))
    return answer


@routes.button(views.SET_RECAP)
def switch_recap(tap: Tap, wanted: bool) -> Answer:
    tap.require_admin()
    _set_recap(tap, wanted)
    _show(tap, views.overview(tap))
    if wanted:
        return Answer(
            tap.own_t("On Mondays I will post the week's champion, climbers and records.")
        )
    return Answer(tap.own_t("Weekly recap: off"))


@routes.button(views.SET_APP)
def switch_app(tap: Tap, wanted: bool) -> Answer:
    tap.require_admin()
    word = "app" if wanted else "chat"
    mini_app.check_choice(tap, [word])
    chosen, answer = options.tapped(tap.own_t, tap.chat.defaults, word)
    lobbies.save_defaults(tap.chat, chosen, [word])
    _show(tap, views.overview(tap))
    return answer


def _show(context: Said | Tap, screen: Screen) -> None:
    show = context.show if isinstance(context, Tap) else context.reply
    show(steps.for_admins(context, screen))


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
        chosen = options.applied(said.chat.defaults, words)
    except Refusal:
        if keywords.named_language(said.t, text):
            _choose_language(said, text)
        elif zones.look_up(text).zones:
            _set_zone_or_ask(said, text)
            return
        else:
            raise
    else:
        mini_app.check_choice(said, words)
        lobbies.save_defaults(said.chat, chosen, words)
    _show(said, views.overview(said))


@routes.button(views.LANGUAGES_PAGE)
def turn_languages(tap: Tap, page: int) -> None:
    tap.require_admin()
    _show(tap, _language_picker(tap, page))


@routes.button(buttons.SET_LANGUAGE)
def pick_language(tap: Tap, code: str) -> Answer:
    tap.require_admin()
    _choose_language(tap, code)
    _show(tap, views.overview(tap))
    return Answer(views.language_state(tap.t))  # in the new language, as a first taste of it


def _language_picker(context: Context, page: int = 0) -> Screen:
    likely = shipped_language(context.user and context.user.language_code)
    return views.language_picker(context.t, context.chat, likely, page)


def _choose_language(context: Context, typed: str) -> None:
    code = keywords.named_language(context.t, typed)
    if code is None and key_of(typed) != views.FOLLOW_THE_APP:
        raise Refusal(
            "I don't speak “{word}”. I speak: {languages}.",
            word=shortened(typed, 40),
            languages=context.t.listed(translator(code).name for code in languages()),
        )
    chat_language.choose(context.tx, context.chat, code)
    boards.redraw_open(context.tx, context.chat)


def _set_zone_or_ask(said: Said, typed: str, *, is_called_a_zone: bool = False) -> None:
    found = zones.look_up(typed)
    if len(found.zones) > 1:
        _show(said, views.which_zone(said.t, typed, found.zones))
    elif found.zones and not (found.is_unmistakable or is_called_a_zone):
        _show(said, views.confirm_zone(said.t, said.chat, typed, found.zones[0]))
    else:
        zones.set_zone(said.tx, said.chat, zones.require_zone(typed))
        if not night_handlers.finish_with_zone(said):
            _show(said, views.overview(said))


@routes.listener(Hears.REPLIES)
def zone_by_reply(said: Said) -> Answer | None:
    if not said.replied_buttons(buttons.SET_ZONE):
        return None
    said.require_admin()
    if admitted(said):
        require_short(said.text)
        _set_zone_or_ask(said, said.text)
    return Answer()


@routes.button(buttons.SET_ZONE)
def pick_zone(tap: Tap, name: str) -> Answer:
    tap.require_admin()
    zones.set_zone(tap.tx, tap.chat, zones.require_zone(name))
    if not night_handlers.finish_with_zone(tap):
        _show(tap, views.overview(tap))
    return Answer(tap.own_t("Time zone: {zone}", zone=zones.label(tap.chat.time_zone)))
