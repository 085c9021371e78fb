"""`/start`, `/help` and `/rules`, which lead to all else, and words for whoever is lost."""

from functools import cache

from sqlalchemy.orm import Session

from edbot.errors import Refusal
from edbot.language.i18n import Translator, translatable
from edbot.telegram import buttons
from edbot.telegram.buttons import HelpPage
from edbot.telegram.context import Context, Said, Tap, cards_in
from edbot.telegram.delivery import boards
from edbot.telegram.features import lesson
from edbot.telegram.features.start import membership, views
from edbot.telegram.routes import Changes, Hears, StaleButton, Where, routes
from edbot.telegram.screens import Answer, File, FileOrder, Screen
from edbot.telegram.throttling import admitted


@routes.command("start", translatable("The home screen"), label=translatable("Home"))
def start(said: Said) -> Answer | None:
    word = said.text.partition("-")[0]
    if said.chat.is_group:
        membership.greet(said.tx, said.chat, said.topic)
    elif word in routes.links:
        return routes.links[word](said)
    elif _is_private_only(word):
        said.text = ""
        return routes.commands[word].handler(said)
    else:
        said.reply(_page(said, HelpPage.HOME))
    return None


@routes.command(
    "help", translatable("Everything else"), label=translatable("Help"), changes=Changes.NOTHING
)
def show_help(said: Said) -> None:
    said.reply(_page(said, HelpPage.OVERVIEW))


@routes.button(buttons.HELP)
def turn_page(tap: Tap, page: HelpPage) -> None:
    tap.show(_page(tap, page))


@routes.button(buttons.GO)
def go(tap: Tap, name: str) -> Answer | None:
    if not routes.has_button(name) or Where.of(tap.chat) not in routes.commands[name].where:
        raise StaleButton
    return routes.commands[name].handler(tap.as_command())


def _is_private_only(command: str) -> bool:
    """Whoever sends such a command in a group is given a link that carries it here."""
    return routes.has_button(command) and routes.commands[command].where is Where.PRIVATE


def _page(context: Context, page: HelpPage) -> Screen:
    t, in_group = context.t, context.chat.is_group
    match page:
        case HelpPage.HOME if not in_group:
            return views.home(t)
        case HelpPage.ALONE if not in_group:
            return views.alone(t, context.me)
        case HelpPage.FRIEND if not in_group:
            return views.with_a_friend(t, context.me)
        case HelpPage.MINE if not in_group:
            return views.own_results(t)
        case HelpPage.HOME | HelpPage.ALONE | HelpPage.FRIEND | HelpPage.MINE | HelpPage.OVERVIEW:
            return views.help_overview(t, in_group=in_group)
    return views.help_topic(context, page)


@routes.command(
    "rules",
    translatable("How to play"),
    label=translatable("Rules"),
    listed=(HelpPage.LEARNING, 1),
    changes=Changes.NOTHING,
)
def rules(said: Said) -> None:
    said.reply(views.rules(said.t, in_group=said.chat.is_group))
    said.send(Screen(said.t("What each ace means"), file=FileOrder("rules", {})))


@routes.maker("rules")
def make_rules_picture(_session: Session, t: Translator) -> File:
    return _rules_picture(t)


@routes.listener(Hears.THE_REST)
def point_the_way(said: Said) -> Answer | None:
    if said.chat.is_group:
        return None
    if answer := lesson.bring_back(said):
        return answer
    runs = boards.open_runs(said.tx, said.chat, said.topic)
    if not (runs or cards_in(said)):
        if admitted(said):
            said.reply(views.home(said.t))
        return Answer()
    if not runs:
        raise Refusal("No game is running here.")
    if not any(run.play for run in runs):
        raise Refusal("Nothing is dealt yet. Tap Deal to begin.")
    return None


@cache
def _rules_picture(t: Translator) -> File:
    from edbot.pictures.foldout import rules_picture  # matplotlib stays in the worker process

    return File("aces.png", rules_picture(t), is_photo=True)
