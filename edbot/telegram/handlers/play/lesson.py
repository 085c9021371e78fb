"""`/learn`."""

from dataclasses import replace

from edbot.language import phrases
from edbot.language.i18n import translatable
from edbot.rules.cards import Card
from edbot.rules.lesson import Lesson
from edbot.service.play.own_time import lessons
from edbot.telegram import buttons
from edbot.telegram.context import Context, Said, Tap
from edbot.telegram.handlers.play.naming import cards_in
from edbot.telegram.handlers.throttling import admitted
from edbot.telegram.routes import Routes, StaleButton
from edbot.telegram.screens import Answer, Screen, link
from edbot.telegram.views.play import lesson as views

routes = Routes()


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
    lesson = replied_to[0] if replied_to else lessons.in_hand(said.tx, said.chat)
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
    lessons.take_in_hand(context.tx, context.chat, following or lesson)
    return views.step(t, following or lesson, verdict), verdict


def _next_table(context: Context, lesson: Lesson) -> Screen:
    lessons.take_in_hand(context.tx, context.chat, lesson)
    t = context.t
    screen = views.passed(t, context.me) if lesson.is_passed else views.step(t, lesson)
    return replace(screen, replaces_cards=True)
