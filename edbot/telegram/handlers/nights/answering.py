"""I'm in, and Can't."""

from edbot.service.calls import consent
from edbot.service.nights import answers, cards, plans
from edbot.store.models.calls import Call
from edbot.store.models.nights import Night
from edbot.telegram import addresses, buttons
from edbot.telegram.context import Said, Tap
from edbot.telegram.routes import Routes
from edbot.telegram.screens import Answer
from edbot.telegram.views.chat import welcome
from edbot.telegram.views.nights import call as views
from edbot.writer.lookups import CHAT

routes = Routes()


@routes.button(buttons.ANSWER_NIGHT)
def on_card(tap: Tap, starts_at: int, is_in: bool) -> Answer:
    night = _answer(tap, starts_at, is_in)
    if tap.can_edit and tap.message_id != night.message_id:  # a crash can repeat a send
        if night.message_id is None and tap.topic == night.topic:  # we never heard of this one
            cards.adopt(tap.tx, night, tap.message_id)
        cards.draw_on(tap.tx, tap.chat, tap.message_id)
    return _welcome(tap, night) if is_in else Answer(tap.own_t("Noted. Another time!"))


@routes.button(buttons.IN_NEXT_NIGHT)
def next_time(tap: Tap, starts_at: int) -> Answer:
    return _welcome(tap, _answer(tap, starts_at, True))


@routes.link("night")
def confirm(said: Said) -> None:
    """They have only now let us write to them, so a call that was due did not reach them."""
    answer = answers.latest_yes(said.tx, said.reader_id)
    if answer is None:
        said.reply(welcome.home(said.t, said.me))
        return
    group = said.tx.get(CHAT, answer.chat_id)
    night = said.tx.session.get_one(Night, group.id)
    if answers.is_near(said.tx, night):
        answers.call_again(said.tx, night, answer)
    else:
        said.reply(views.promise(said.t, group, night))


def _answer(tap: Tap, starts_at: int, is_in: bool) -> Night:
    night = answers.require_open(plans.of(tap.tx, tap.chat), starts_at, tap.tx.now)
    answers.give(tap.tx, night, tap.player.id, is_in)
    return night


def _welcome(tap: Tap, night: Night) -> Answer:
    if addresses.find_chat(tap.tx, tap.player.telegram_id or 0) is None:  # a bot cannot write first
        return Answer(tap.own_t("You are in."), url=tap.me.start_link("night"))
    is_reached = consent.reach(tap.tx, tap.player.id, Call.NIGHT, tap.chat) is not None
    if is_reached and not answers.is_near(tap.tx, night):
        return Answer(tap.own_t("You are in. I will tell you in private 10 minutes before."))
    return Answer(tap.own_t("You are in."))
