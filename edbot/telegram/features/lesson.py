"""`/learn`: a table for each ace, which the player answers by tap or by text."""

from dataclasses import replace

from edbot.language import phrases
from edbot.language.i18n import Translator, translatable
from edbot.rules.cards import BY_CODE, Card
from edbot.rules.lesson import LENGTH, Lesson
from edbot.service import traffic
from edbot.store.models.people import Chat
from edbot.telegram import buttons
from edbot.telegram.buttons import HelpPage
from edbot.telegram.context import Context, Identity, Said, Tap, cards_in
from edbot.telegram.delivery import outbox
from edbot.telegram.features.play import board
from edbot.telegram.features.start import views as start_views
from edbot.telegram.routes import StaleButton, routes
from edbot.telegram.screens import Answer, Screen, button, link
from edbot.telegram.throttling import admitted
from edbot.telegram.views import steps
from edbot.writer.transaction import Tx


def _step_screen(t: Translator, lesson: Lesson, remark: str | None = None) -> Screen:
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


def _passed_screen(t: Translator, me: Identity) -> Screen:
    text = t(
        "🎓 <b>That is the whole game.</b>\n"
        "Red aces want even, and black aces odd. "
        "Pointed aces (♦️ ♠️) want the highest, and round ones (♥️ ♣️) the lowest."
    )
    return Screen(text, [start_views.solo_buttons(t), [steps.add_to_group(t, me)]])


_NO_BOARD = 0
_REMEMBERED = 24 * 60 * 60


@routes.command(
    "learn",
    translatable("Learn the game in a minute"),
    label=translatable("Learn"),
    listed=(HelpPage.LEARNING, 2),
)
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
    """None unless it answers the lesson, or is typed under it."""
    if said.chat.is_group:
        return None
    if said.replied is None:
        return bring_back(said)
    for step, card, taken in said.replied_buttons(buttons.LESSON):
        if card:
            return _hear(said, Lesson(step, taken))
    return None


def bring_back(said: Said) -> Answer | None:
    """The lesson that is under way, if any, with what this message comes to in it."""
    lesson = _in_hand(said.tx, said.chat)
    return _hear(said, lesson) if lesson else None


def _hear(said: Said, lesson: Lesson) -> Answer:
    named = cards_in(said)
    found = [card for naming in named for card in naming.among(lesson.table)]
    if len(found) == 1:
        screen, _ = _judged(said, lesson, found[0])
        reaction = "👍" if lesson.after(found[0]) else "👎"
    else:
        remark = (
            said.t("Name one card that lies here, with its suit, like 2h.")
            if named
            else said.t("Tap a card below to go on. /start has everything else.")
        )
        screen, reaction = _step_screen(said.t, lesson, remark), "🤔"
    if admitted(said):
        said.reply(screen)
    return Answer(reaction=reaction)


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
    return _step_screen(t, following or lesson, verdict), verdict


def _next_table(context: Context, lesson: Lesson) -> Screen:
    _take_in_hand(context.tx, context.chat, lesson)
    t = context.t
    screen = _passed_screen(t, context.me) if lesson.is_passed else _step_screen(t, lesson)
    return replace(screen, replaces_cards=True)


def _take_in_hand(tx: Tx, chat: Chat, lesson: Lesson) -> None:
    """A typed card answers it, until a board is posted or tapped."""
    outbox.sender_state(tx, chat.id).latest_board = _NO_BOARD
    taken = lesson.taken.code if lesson.taken else ""
    traffic.keep_receipt(tx, f"lesson:{chat.id}", _REMEMBERED, f"{lesson.step}:{taken}")


def _in_hand(tx: Tx, chat: Chat) -> Lesson | None:
    is_latest = outbox.sender_state(tx, chat.id).latest_board == _NO_BOARD
    kept = traffic.receipt(tx, f"lesson:{chat.id}") if is_latest else None
    if not (kept and kept.answer):
        return None
    step, _, taken = kept.answer.partition(":")
    lesson = Lesson(int(step), BY_CODE.get(taken))
    return None if lesson.is_passed else lesson
