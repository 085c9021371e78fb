"""`/night`, the questions that it may lead to, and I'm in and Can't."""

from contextlib import suppress

from edbot.errors import Refusal
from edbot.language.i18n import Translator, translatable
from edbot.language.reader import numbers
from edbot.language.reader.days import When
from edbot.language.reader.durations import Duration
from edbot.language.reader.keywords import is_off
from edbot.language.reader.tournaments import has_lone_number
from edbot.language.reader.when import take_when
from edbot.language.reader.words import Misread, Word
from edbot.service import notices
from edbot.service.nights import planning, schedule
from edbot.service.nights.planning import NO_DRAFT, Planned, Question
from edbot.service.tournaments import Terms
from edbot.store.models.nights import Night
from edbot.store.models.notices import Call
from edbot.telegram import buttons
from edbot.telegram.buttons import HelpPage
from edbot.telegram.context import Context, Said, Tap
from edbot.telegram.delivery import night_cards
from edbot.telegram.features.nights import questions, views
from edbot.telegram.features.start import views as start_views
from edbot.telegram.features.tournaments.handlers import read_terms
from edbot.telegram.routes import Changes, StaleButton, Where, routes
from edbot.telegram.screens import Answer, Screen, escape
from edbot.telegram.views import steps
from edbot.writer.transaction import CHAT

_MOST_TERMS = 12
"""In words."""


@routes.command(
    "night",
    translatable("Plan a game night, or see the next"),
    Where.GROUP,
    label=translatable("🌙 Game night"),
    listed=(HelpPage.TOGETHER, 2),
    changes=Changes.WITH_WORDS,
)
def night(said: Said) -> None:
    if not said.text:
        if schedule.of(said.tx, said.chat):
            night_cards.post(said.tx, said.chat.id, said.topic)
        else:
            said.reply(questions.which_day(said.t))
        return
    said.require_admin()
    if is_off(said.t, said.text):
        planning.call_off(said.tx, said.chat)
        said.reply(questions.turned_off(said.t))
    else:
        _plan_typed(said)


@routes.button(buttons.CHANGE_NIGHT)
def change(tap: Tap) -> None:
    _require_group_admin(tap)
    tap.send(_days(tap, NO_DRAFT))


@routes.button(questions.NIGHT_DAYS)
def back_to_days(tap: Tap, draft_id: int) -> None:
    _require_group_admin(tap)
    tap.show(_days(tap, draft_id))


@routes.button(questions.PLAN_NIGHT)
def choose(tap: Tap, draft_id: int, when: When) -> Answer | None:
    _require_group_admin(tap)
    return _answer(tap, planning.choose(tap.tx, tap.venue, draft_id, when))


@routes.button(questions.END_NIGHT)
def end(tap: Tap) -> None:
    _require_group_admin(tap)
    planning.call_off(tap.tx, tap.chat)
    tap.show(questions.turned_off(tap.t))


@routes.button(views.RESUME_NIGHT)
def resume(tap: Tap) -> Answer | None:
    _require_group_admin(tap)
    return _answer(tap, planning.resume(tap.tx, tap.chat))


def finish_with_zone(context: Context) -> bool:
    """Whether a night was planned that had been waiting for the zone just chosen."""
    outcome = planning.finish_with_zone(context.tx, context.chat)
    if isinstance(outcome, Refusal):
        context.send(Screen(outcome.html(context.t, escape), [[steps.go(context.t, "night")]]))
    elif outcome:
        _present(context, outcome)
    return isinstance(outcome, Planned)


def _plan_typed(said: Said) -> None:
    tx, t, words = said.tx, said.t, numbers.read(said.t, said.text)
    try:
        meant, rest = take_when(t, words)
    except Misread as error:
        draft_id = planning.keep_draft(tx, said.venue, _terms_among(t, words), said.typed_at)
        said.reply(questions.unread(t, draft_id, error))
        return
    terms = read_terms(t, rest)
    outcome = (
        planning.ask_for_delay(tx, said.venue, terms, meant.seconds, said.typed_at)
        if isinstance(meant, Duration)
        else planning.ask_for(tx, said.venue, terms, meant, said.typed_at)
    )
    if isinstance(outcome, Question):
        said.reply(questions.ask(t, outcome))
    else:
        _present(said, outcome)


def _terms_among(t: Translator, words: list[Word]) -> Terms:
    """Those at either end of a time that was not read. A lone number may be the time's."""
    for length in range(min(len(words) - 1, _MOST_TERMS), 0, -1):
        for part in (words[-length:], words[:length]):
            with suppress(Refusal):
                if not has_lone_number(t, part) and (terms := read_terms(t, part)) != Terms():
                    return terms
    return Terms()


def _answer(tap: Tap, outcome: Planned | Question | None) -> Answer | None:
    if outcome is None:
        raise StaleButton
    if isinstance(outcome, Question):
        tap.show(questions.ask(tap.t, outcome))
        return None
    _present(tap, outcome)
    return Answer(tap.own_t("Game night is planned."))


def _present(context: Context, planned: Planned) -> None:
    """A question that was answered by a tap turns into the card."""
    tx, topic = context.tx, night_cards.topic_of(context.tx, planned.night)
    if isinstance(context, Tap) and context.can_edit and context.topic == topic:
        night_cards.adopt(tx, context.chat, topic, context.message_id)
    if planned.replaced:
        context.send(questions.replaced(context.t, planned.replaced))


def _days(tap: Tap, draft_id: int) -> Screen:
    return questions.which_day(tap.t, draft_id, can_end=schedule.of(tap.tx, tap.chat) is not None)


def _require_group_admin(tap: Tap) -> None:
    if not tap.chat.is_group:
        raise StaleButton
    tap.require_admin()


@routes.button(buttons.ANSWER_NIGHT)
def on_card(tap: Tap, starts_at: int, is_in: bool) -> Answer:
    night = schedule.answer(tap.tx, tap.chat, starts_at, tap.player.id, is_in)
    if tap.can_edit:
        night_cards.note_tapped(tap.tx, tap.chat, tap.topic, tap.message_id)
    return _welcome(tap, night) if is_in else Answer(tap.own_t("Noted. Another time!"))


@routes.button(views.IN_NEXT_NIGHT)
def next_time(tap: Tap, starts_at: int) -> Answer:
    return _welcome(tap, schedule.answer(tap.tx, tap.chat, starts_at, tap.player.id, True))


@routes.link("night")
def confirm(said: Said) -> None:
    """They have only now let us write to them, so a call that was due did not reach them."""
    night = schedule.note_reachable(said.tx, said.reader_id)
    if night is None:
        said.reply(start_views.home(said.t, said.me))
    elif not schedule.is_near(said.tx, night):
        said.reply(views.promise(said.t, said.tx.get(CHAT, night.chat_id), night))


def _welcome(tap: Tap, night: Night) -> Answer:
    if tap.player.chat_id is None:  # a bot cannot write first
        return Answer(tap.own_t("You are in."), url=tap.me.start_link("night"))
    is_reached = notices.reach(tap.tx, tap.player.id, Call.NIGHT, tap.chat) is not None
    if is_reached and not schedule.is_near(tap.tx, night):
        return Answer(tap.own_t("You are in. I will tell you in private 10 minutes before."))
    return Answer(tap.own_t("You are in."))
