"""`/learn`."""

from dataclasses import replace

from edbot.language import phrases
from edbot.language.i18n import translatable
from edbot.rules.cards import BY_CODE, Card
from edbot.rules.lesson import Lesson
from edbot.service.traffic import receipts
from edbot.store.models.people import Chat
from edbot.telegram import buttons
from edbot.telegram.context import Context, Said, Tap
from edbot.telegram.delivery import outbox
from edbot.telegram.handlers.play.naming import cards_in
from edbot.telegram.handlers.throttling import admitted
from edbot.telegram.routes import Routes, StaleButton
from edbot.telegram.screens import Answer, Screen, link
from edbot.telegram.views.play import lesson as views
from edbot.writer.transaction import Tx

routes = Routes()

_NO_BOARD = 0
_REMEMBERED = 24 * 60 * 60


@routes.command("learn", translatable("Learn the game in a minute"))
@routes.link("learn")
def learn(said: Said) -> None:
    if not said.chat.is_group:
        said.reply(_next_table(said, Lesson()))
        return
    way_there = link(said.t("Learn"), said.me.start_link("learn"))
    said.reply(Screen(said.t("The lesson takes a minute, in our private chat."), [[way_there]]))


@routes.button(buttons.LESSON)
def try_card(tap: Tap, step: int, card: Card | None, taken: Card | None) -> Answer | None:
    """Without a card, it starts the lesson."""
    if card is None:
        tap.send(_next_table(tap, Lesson()))
        return None
    lesson = Lesson(step, taken)
    if lesson.is_passed or card not in lesson.table:
        raise StaleButton
    screen, verdict = _judged(tap, lesson, card)
    tap.show(screen)
    return Answer(verdict)


def answer_typed(said: Said) -> Answer | None:
    """None unless it names a card, and answers the lesson or is typed under it."""
    if said.chat.is_group or not (named := cards_in(said)):
        return None
    replied_to = [
        Lesson(step, taken) for step, card, taken in said.replied_buttons(buttons.LESSON) if card
    ]
    if said.replied and not replied_to:
        return None
    lesson = replied_to[0] if replied_to else _in_hand(said.tx, said.chat)
    if lesson is None:
        return None
    found = [card for naming in named for card in naming.among(lesson.table)]
    if len(found) == 1:
        screen, verdict = _judged(said, lesson, found[0])
    else:
        verdict = said.t("Name one card that lies here, with its suit, like 2h.")
        screen = views.step(said.t, lesson, verdict)
    if admitted(said):
        said.reply(screen)
    return Answer(reaction={"✅": "👍", "❌": "👎"}.get(verdict[0], "🤔"))


def _judged(context: Context, lesson: Lesson, card: Card) -> tuple[Screen, str]:
    t, following = context.t, lesson.after(card)
    if following and following.step > lesson.step:
        right = t("{card} is the {goal}.", card=card.label, goal=phrases.goal(t, lesson.flip))
        return _next_table(context, following), f"✅ {right}"
    if following:
        verdict = "✅ " + t("Right! Now the other one.")
    else:
        verdict = "❌ " + phrases.miss(t, card, lesson.flip)
    _take_in_hand(context.tx, context.chat, following or lesson)
    return views.step(t, following or lesson, verdict), verdict


def _next_table(context: Context, lesson: Lesson) -> Screen:
    _take_in_hand(context.tx, context.chat, lesson)
    t = context.t
    screen = views.passed(t, context.me) if lesson.is_passed else views.step(t, lesson)
    return replace(screen, replaces_cards=True)


def _take_in_hand(tx: Tx, chat: Chat, lesson: Lesson) -> None:
    """A typed card answers it, until a board is posted or tapped."""
    outbox.sender_state(tx, chat.id).latest_board = _NO_BOARD
    taken = lesson.taken.code if lesson.taken else ""
    receipts.keep(tx, f"lesson:{chat.id}", _REMEMBERED, f"{lesson.step}:{taken}")


def _in_hand(tx: Tx, chat: Chat) -> Lesson | None:
    is_latest = outbox.sender_state(tx, chat.id).latest_board == _NO_BOARD
    kept = receipts.recall(tx, f"lesson:{chat.id}") if is_latest else None
    if not (kept and kept.answer):
        return None
    step, _, taken = kept.answer.partition(":")
    lesson = Lesson(int(step), BY_CODE.get(taken))
    return None if lesson.is_passed else lesson
