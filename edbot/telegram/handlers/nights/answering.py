"""I'm in, and Can't."""

from edbot.service import notices
from edbot.service.nights import schedule
from edbot.store.models.nights import Night
from edbot.store.models.notices import Call
from edbot.telegram import buttons
from edbot.telegram.context import Said, Tap
from edbot.telegram.delivery import night_cards
from edbot.telegram.routes import Routes
from edbot.telegram.screens import Answer
from edbot.telegram.views.chat import welcome
from edbot.telegram.views.nights import call as views
from edbot.writer.lookups import CHAT

routes = Routes()


@routes.button(buttons.ANSWER_NIGHT)
def on_card(tap: Tap, starts_at: int, is_in: bool) -> Answer:
    night = schedule.answer(tap.tx, tap.chat, starts_at, tap.player.id, is_in)
    if tap.can_edit:
        night_cards.note_tapped(tap.tx, tap.chat, tap.topic, tap.message_id)
    return _welcome(tap, night) if is_in else Answer(tap.own_t("Noted. Another time!"))


@routes.button(buttons.IN_NEXT_NIGHT)
def next_time(tap: Tap, starts_at: int) -> Answer:
    return _welcome(tap, schedule.answer(tap.tx, tap.chat, starts_at, tap.player.id, True))


@routes.link("night")
def confirm(said: Said) -> None:
    """They have only now let us write to them, so a call that was due did not reach them."""
    night = schedule.note_reachable(said.tx, said.reader_id)
    if night is None:
        said.reply(welcome.home(said.t, said.me))
    elif not schedule.is_near(said.tx, night):
        said.reply(views.promise(said.t, said.tx.get(CHAT, night.chat_id), night))


def _welcome(tap: Tap, night: Night) -> Answer:
    if tap.player.chat_id is None:  # a bot cannot write first
        return Answer(tap.own_t("You are in."), url=tap.me.start_link("night"))
    is_reached = notices.reach(tap.tx, tap.player.id, Call.NIGHT, tap.chat) is not None
    if is_reached and not schedule.is_near(tap.tx, night):
        return Answer(tap.own_t("You are in. I will tell you in private 10 minutes before."))
    return Answer(tap.own_t("You are in."))
