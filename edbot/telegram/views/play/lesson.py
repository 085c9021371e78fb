"""The `/learn` lesson. Its buttons hold all its state."""

from typing import NamedTuple

from edbot.language import phrases
from edbot.language.i18n import Translator, translatable
from edbot.rules.cards import Card, cards
from edbot.rules.flips import Flip, right_cards
from edbot.telegram import buttons
from edbot.telegram.context import Identity
from edbot.telegram.screens import Screen, button
from edbot.telegram.views import steps
from edbot.telegram.views.chat import welcome
from edbot.telegram.views.play import board


class Step(NamedTuple):
    flip: Flip
    table: tuple[Card, ...]
    advice: str

    @property
    def right(self) -> tuple[Card, ...]:
        return right_cards(self.table, self.flip)


STEPS = (
    Step(
        Flip.LOWEST_EVEN,
        cards("7C 4S 9D 3H 8H 10C"),
        translatable(
            "The ace sets the goal. Red aces want an even card, and hearts the lowest. Tap it!"
        ),
    ),
    Step(
        Flip.LOWEST_ODD,
        cards("9S 2D 6C 5H 10H 7D"),
        translatable(
            "Black aces want an odd card, and clubs the lowest. A card's own suit never counts."
        ),
    ),
    Step(
        Flip.HIGHEST_EVEN,
        cards("10S KH 4D QC 9H JS"),
        translatable(
            "Pointed suits point up: diamonds want the highest even. Court cards are numbers too."
        ),
    ),
    Step(
        Flip.HIGHEST_ODD,
        cards("QD 9C JH 10D 3S 6H"),
        translatable("Spades are black and pointed, so they want the highest odd."),
    ),
    Step(
        Flip.LOWEST_EVEN,
        cards("2H 8D 5C KS 2S 6D"),
        translatable("In a tie, every card of the right rank scores. Take both!"),
    ),
)


def step(t: Translator, number: int, taken: Card | None = None, miss: str | None = None) -> Screen:
    lesson = STEPS[number]
    heading = t(
        "Lesson {number} of {total} · {goal}",
        number=number + 1,
        total=len(STEPS),
        goal=phrases.flip_and_goal(t, lesson.flip),
    )
    lines = [f"<b>{heading}</b>", t(lesson.advice), phrases.COURT_VALUES]
    if miss:
        lines.append(f"❌ {miss}")
    slots = tuple(None if card == taken else card for card in lesson.table)
    keyboard = board.card_grid(
        slots, lambda card: button(card.label, buttons.LESSON, number, card, taken)
    )
    return Screen("\n".join(lines), keyboard)


def passed(t: Translator, me: Identity) -> Screen:
    text = t(
        "🎓 <b>That is the whole game.</b>\n"
        "Red aces want even, and black aces odd. "
        "Pointed aces (♦️ ♠️) want the highest, and round ones (♥️ ♣️) the lowest."
    )
    return Screen(text, [welcome.solo_buttons(t), [steps.add_to_group(t, me)]])
