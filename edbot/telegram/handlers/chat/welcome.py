"""`/start`, `/rules` and `/help`."""

from functools import cache

from sqlalchemy.orm import Session

from edbot.errors import Refusal
from edbot.language.i18n import Translator, translatable
from edbot.service.play import boards
from edbot.telegram.context import Said
from edbot.telegram.handlers.chat import membership
from edbot.telegram.handlers.chat.menus import menu
from edbot.telegram.routes import Routes, Where
from edbot.telegram.screens import Answer, File, FileOrder, Screen
from edbot.telegram.views.chat import welcome

routes = Routes()


@routes.command("rules", translatable("How to play"))
def rules(said: Said) -> None:
    said.reply(welcome.rules(said.t))
    said.send(Screen(said.t("What each ace means"), file=FileOrder("rules", {})))


@routes.maker("rules")
def make_rules_picture(_session: Session, t: Translator) -> File:
    return _rules_picture(t)


@routes.listener
def point_the_way(said: Said) -> None:
    if said.chat.is_group:
        return
    runs = boards.open_runs(said.tx, said.chat, said.topic)
    if not runs:
        raise Refusal("No game is running here. /newgame starts one, and /help shows the rest.")
    if not any(run.play for run in runs):
        raise Refusal("Nothing is dealt yet. Tap Deal to begin; /board brings the button back.")


def guides_to(others: Routes) -> Routes:
    """The two commands that lead to the rest."""
    guides = Routes()

    @guides.command("start")
    def start(said: Said) -> Answer | None:
        if said.chat.is_group:
            membership.greet(said.tx, said.chat, said.topic)
        elif follow := others.links.get(said.text.partition("-")[0]):
            return follow(said)
        else:
            said.reply(welcome.start(said.t, said.me))
        return None

    @guides.command("help", translatable("Commands and options"))
    def help(said: Said) -> None:
        where = Where.GROUP if said.chat.is_group else Where.PRIVATE
        said.reply(welcome.help(said.t, menu(said.t, others, where)))

    return guides


@cache
def _rules_picture(t: Translator) -> File:
    from edbot.pictures.foldout import (
        rules_picture,
    )  # matplotlib belongs in the worker process alone

    return File("aces.png", rules_picture(t), is_photo=True)
