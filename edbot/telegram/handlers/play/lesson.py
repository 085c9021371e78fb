"""`/learn`."""

from edbot.language import phrases
from edbot.language.i18n import translatable
from edbot.rules.cards import Card
from edbot.telegram import buttons
from edbot.telegram.context import Said, Tap
from edbot.telegram.routes import Routes, StaleButton
from edbot.telegram.screens import Answer, Screen, link
from edbot.telegram.views.play import lesson

routes = Routes()


@routes.command("learn", translatable("Learn the game in a minute"))
@routes.link("learn")
def learn(said: Said) -> None:
    if not said.chat.is_group:
        said.reply(lesson.step(said.t, 0))
        return
    way_there = link(said.t("Learn"), said.me.start_link("learn"))
    said.reply(Screen(said.t("The lesson takes a minute, in our private chat."), [[way_there]]))


@routes.button(buttons.LESSON)
def try_card(tap: Tap, index: int, card: Card | None, taken: Card | None) -> Answer | None:
    """Without a card, it starts the lesson."""
    t = tap.t
    if card is None:
        tap.send(lesson.step(t, 0))
        return None
    if index >= len(lesson.STEPS) or card not in lesson.STEPS[index].table:
        raise StaleButton
    step = lesson.STEPS[index]
    if card not in step.right:
        why = phrases.miss(t, card, step.flip)
        tap.show(lesson.step(t, index, taken, why))
        return Answer(f"❌ {why}")
    if not set(step.right) <= {card, taken}:
        tap.show(lesson.step(t, index, card))
        return Answer("✅ " + t("Right! Now the other one."))
    is_last = index + 1 == len(lesson.STEPS)
    tap.show(lesson.passed(t, tap.me) if is_last else lesson.step(t, index + 1))
    return Answer(
        "✅ " + t("{card} is the {goal}.", card=card.label, goal=phrases.goal(t, step.flip))
    )
