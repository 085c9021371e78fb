"""Choosing a chat's language."""

from edbot.errors import Refusal
from edbot.language.i18n import languages, shipped_language, translator
from edbot.language.reader import keywords
from edbot.language.reader.words import key_of
from edbot.service.people.names import shortened
from edbot.telegram import buttons, chat_language
from edbot.telegram.context import Context, Tap
from edbot.telegram.delivery import boards
from edbot.telegram.routes import Routes
from edbot.telegram.screens import Answer, Screen
from edbot.telegram.views.chat import languages as views
from edbot.telegram.views.chat import settings

routes = Routes()


@routes.button(buttons.LANGUAGES_PAGE)
def turn_page(tap: Tap, page: int) -> None:
    tap.require_admin()
    tap.show(picker(tap, page))


@routes.button(buttons.SET_LANGUAGE)
def pick(tap: Tap, code: str) -> Answer:
    tap.require_admin()
    choose(tap, code)
    tap.show(settings.overview(tap.t, tap.chat))
    return Answer(views.state(tap.t))  # in the new language, as a first taste of it


def picker(context: Context, page: int = 0) -> Screen:
    likely = shipped_language(context.user and context.user.language_code)
    return views.picker(context.t, context.chat, likely, page)


def choose(context: Context, typed: str) -> None:
    code = keywords.named_language(context.t, typed)
    if code is None and key_of(typed) != views.FOLLOW_THE_APP:
        raise Refusal(
            "I don't speak “{word}”. I speak: {languages}.",
            word=shortened(typed, 40),
            languages=context.t.listed(translator(code).name for code in languages()),
        )
    chat_language.choose(context.tx, context.chat, code)
    boards.redraw_open(context.tx, context.chat)
