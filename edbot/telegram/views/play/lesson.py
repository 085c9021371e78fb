"""The `/learn` lesson."""

from edbot.language import phrases
from edbot.language.i18n import Translator
from edbot.rules.lesson import LENGTH, Lesson
from edbot.telegram import buttons
from edbot.telegram.context import Identity
from edbot.telegram.screens import Screen, button
from edbot.telegram.views import steps
from edbot.telegram.views.chat import welcome
from edbot.telegram.views.play import board


def step(t: Translator, lesson: Lesson, remark: str | None = None) -> Screen:
    heading = t(
        "Lesson {number} of {total} · {goal}",
        number=lesson.step + 1,
        total=LENGTH,
        goal=phrases.flip_and_goal(t, lesson.flip),
    )
    lines = [f"<b>{heading}</b>", t(phrases.LESSON_ADVICE[lesson.step]), phrases.COURT_VALUES]
    keyboard = board.card_grid(
        lesson.table,
        lambda card: button(card.label, buttons.LESSON, lesson.step, card, lesson.taken),
    )
    return Screen("\n".join([*lines, remark] if remark else lines), keyboard)


def passed(t: Translator, me: Identity) -> Screen:
    text = t(
        "🎓 <b>That is the whole game.</b>\n"
        "Red aces want even, and black aces odd. "
        "Pointed aces (♦️ ♠️) want the highest, and round ones (♥️ ♣️) the lowest."
    )
    return Screen(text, [welcome.solo_buttons(t), [steps.add_to_group(t, me)]])
