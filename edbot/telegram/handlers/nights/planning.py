"""`/night`, and the questions that it may lead to."""

from contextlib import suppress

from edbot.errors import Refusal
from edbot.language.i18n import Translator, translatable
from edbot.language.reader import numbers
from edbot.language.reader.days import When
from edbot.language.reader.durations import Duration
from edbot.language.reader.keywords import is_off
from edbot.language.reader.series import has_lone_number
from edbot.language.reader.when import take_when
from edbot.language.reader.words import Misread, Word
from edbot.service.calls import quiet_hours
from edbot.service.nights import cards, drafts, plans
from edbot.service.series.tournaments import Terms
from edbot.store.models.nights import Night, NightDraft
from edbot.telegram import buttons
from edbot.telegram.context import Context, Said, Tap
from edbot.telegram.handlers.series.terms import read_terms
from edbot.telegram.routes import Routes, StaleButton, Where
from edbot.telegram.screens import Answer, Screen, escape
from edbot.telegram.views import steps
from edbot.telegram.views.nights import questions

routes = Routes()

_MOST_TERMS = 12
"""In words."""


@routes.command("night", translatable("Plan a game night, or see the next"), Where.GROUP)
def night(said: Said) -> None:
    if not said.text:
        if planned := plans.of(said.tx, said.chat):
            cards.post(said.tx, planned, said.topic)
        else:
            said.reply(questions.which_day(said.t))
        return
    said.require_admin()
    if is_off(said.t, said.text):
        _end(said)
        said.reply(questions.turned_off(said.t))
    else:
        _plan_typed(said)


@routes.button(buttons.CHANGE_NIGHT)
def change(tap: Tap) -> None:
    _require_group_admin(tap)
    tap.send(_days(tap, questions.NO_DRAFT))


@routes.button(buttons.NIGHT_DAYS)
def back_to_days(tap: Tap, draft_id: int) -> None:
    _require_group_admin(tap)
    tap.show(_days(tap, draft_id))


@routes.button(buttons.PLAN_NIGHT)
def choose(tap: Tap, draft_id: int, when: When) -> Answer | None:
    _require_group_admin(tap)
    tx, chat = tap.tx, tap.chat
    draft = _draft(tap, draft_id)
    terms = plans.terms_of(draft or plans.of(tx, chat))
    if when.clock is None:
        tap.show(questions.which_hour(tap.t, draft_id, when))
        return None
    if not quiet_hours.has_zone(chat):
        drafts.keep(tx, chat, tap.topic, terms, when)
        tap.show(questions.which_zone(tap.t, when))
        return None
    earlier = _repeats(tap)
    planned = plans.plan(tx, chat, tap.topic, terms, when, draft.asked_at if draft else tx.now)
    _present(tap, planned, earlier)
    return Answer(tap.own_t("Game night is planned."))


@routes.button(buttons.END_NIGHT)
def end(tap: Tap) -> None:
    _require_group_admin(tap)
    _end(tap)
    tap.show(questions.turned_off(tap.t))


@routes.button(buttons.RESUME_NIGHT)
def resume(tap: Tap) -> Answer:
    _require_group_admin(tap)
    paused = plans.of(tap.tx, tap.chat)
    if paused is None or paused.starts_at is not None:
        raise StaleButton
    plans.resume(tap.tx, tap.chat, paused)
    _present(tap, paused, None)
    return Answer(tap.own_t("Game night is planned."))


def finish_with_zone(context: Context) -> bool:
    """Plan the night that was waiting for the zone just chosen. False if none was."""
    tx, chat = context.tx, context.chat
    awaiting = drafts.awaiting_zone(tx, chat)
    if awaiting is None:
        return False
    (draft, when), earlier = awaiting, _repeats(context)
    try:
        planned = plans.plan(tx, chat, draft.topic, plans.terms_of(draft), when, draft.asked_at)
    except Refusal as refusal:  # the zone stands, though the time has passed in it
        drafts.drop(tx, chat)
        context.send(Screen(refusal.html(context.t, escape), [[steps.go(context.t, "night")]]))
        return False
    _present(context, planned, earlier)
    return True


def _plan_typed(said: Said) -> None:
    tx, t, chat, topic = said.tx, said.t, said.chat, said.topic
    words = numbers.read(t, said.text)
    try:
        meant, rest = take_when(t, words)
    except Misread as error:
        draft = drafts.keep(tx, chat, topic, _terms_among(t, words))
        said.reply(questions.unread(t, draft.id, error))
        return
    terms, earlier = read_terms(t, rest), _repeats(said)
    if isinstance(meant, Duration):
        _present(said, plans.plan_in(tx, chat, topic, terms, meant.seconds), earlier)
        return
    meant = plans.still_ahead(tx, chat, meant)
    if question := _question(said, terms, meant):
        said.reply(question)
    else:
        _present(said, plans.plan(tx, chat, topic, terms, meant[0], tx.now), earlier)


def _terms_among(t: Translator, words: list[Word]) -> Terms:
    """Those at either end of a time that was not read. A lone number may be the time's."""
    for length in range(min(len(words) - 1, _MOST_TERMS), 0, -1):
        for part in (words[-length:], words[:length]):
            with suppress(Refusal):
                if not has_lone_number(t, part) and (terms := read_terms(t, part)) != Terms():
                    return terms
    return Terms()


def _question(said: Said, terms: Terms, meant: list[When]) -> Screen | None:
    asked = (said.tx, said.chat, said.topic, terms)
    if len(meant) > 1:
        return questions.which_of(said.t, drafts.keep(*asked).id, meant)
    if meant[0].clock is None:
        return questions.which_hour(said.t, drafts.keep(*asked).id, meant[0])
    if not quiet_hours.has_zone(said.chat):
        drafts.keep(*asked, meant[0])
        return questions.which_zone(said.t, meant[0])
    return None


def _present(context: Context, planned: Night, earlier: When | None) -> None:
    """A question that was answered by a tap turns into the card."""
    if isinstance(context, Tap) and context.can_edit and context.topic == planned.topic:
        cards.adopt(context.tx, planned, context.message_id)
        cards.redraw(context.tx, planned)
    else:
        cards.post(context.tx, planned, planned.topic)
    if earlier and not planned.repeats:
        context.send(questions.replaced(context.t, earlier))


def _end(context: Context) -> None:
    planned = plans.of(context.tx, context.chat)
    if planned is None and drafts.of(context.tx, context.chat) is None:
        raise Refusal("No game night is planned.")
    drafts.drop(context.tx, context.chat)
    if planned:
        cards.redraw(context.tx, planned)
        plans.end(context.tx, context.chat, planned)


def _days(tap: Tap, draft_id: int) -> Screen:
    return questions.which_day(tap.t, draft_id, can_end=plans.of(tap.tx, tap.chat) is not None)


def _draft(tap: Tap, draft_id: int) -> NightDraft | None:
    if draft_id == questions.NO_DRAFT:
        return None
    draft = drafts.of(tap.tx, tap.chat)
    if draft is None or draft.id != draft_id:
        raise StaleButton
    return draft


def _repeats(context: Context) -> When | None:
    planned = plans.of(context.tx, context.chat)
    return When.parse(planned.repeats) if planned and planned.repeats else None


def _require_group_admin(tap: Tap) -> None:
    if not tap.chat.is_group:
        raise StaleButton
    tap.require_admin()
