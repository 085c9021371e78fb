"""`/rules`, and words for whoever writes in private with no game on."""

from functools import cache

from sqlalchemy.orm import Session

from edbot.errors import Refusal
from edbot.language.i18n import Translator, translatable
from edbot.telegram.context import Said
from edbot.telegram.delivery import boards
from edbot.telegram.routes import Routes
from edbot.telegram.screens import File, FileOrder, Screen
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
        raise Refusal("No game is running here.")
    if not any(run.play for run in runs):
        raise Refusal("Nothing is dealt yet. Tap Deal to begin.")


@cache
def _rules_picture(t: Translator) -> File:
    from edbot.pictures.foldout import rules_picture  # matplotlib stays in the worker process

    return File("aces.png", rules_picture(t), is_photo=True)
