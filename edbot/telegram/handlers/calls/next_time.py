"""🔔 Next time, on a group's result."""

from edbot.service import notices
from edbot.telegram import buttons
from edbot.telegram.context import Said, Tap
from edbot.telegram.routes import Routes, StaleButton
from edbot.telegram.screens import Answer
from edbot.telegram.views.calls import next_time as views
from edbot.telegram.views.chat import welcome

routes = Routes()


@routes.button(buttons.NEXT_TIME)
def ask(tap: Tap) -> Answer:
    if not tap.chat.is_group:
        raise StaleButton
    notices.await_lobby(tap.tx, tap.chat, tap.player.id)
    if notices.private_chat(tap.tx, tap.player.id) is None:  # a bot cannot write first
        return Answer(url=tap.me.start_link("next"))
    return Answer(tap.own_t("🔔 I will tell you in private when the next game opens here."))


@routes.link("next")
def confirm(said: Said) -> None:
    group = notices.latest_awaited(said.tx, said.reader_id)
    said.reply(views.promise(said.t, group) if group else welcome.home(said.t, said.me))
