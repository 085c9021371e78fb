"""`/night`, the questions that it may lead to, Change, and I'm in and Can't."""

from contextlib import suppress
from dataclasses import replace
from datetime import date

from edbot.errors import Refusal
from edbot.language.i18n import Translator, translatable
from edbot.language.reader import numbers
from edbot.language.reader.days import When
from edbot.language.reader.durations import Duration
from edbot.language.reader.keywords import is_off
from edbot.language.reader.options import has_lone_number
from edbot.language.reader.when import take_when
from edbot.language.reader.words import Misread, Word
from edbot.service import notices
from edbot.service.nights import attendance, planning, schedule
from edbot.service.nights.planning import Lacking, Question
from edbot.service.tournaments import Terms
from edbot.store.models.nights import Night
from edbot.store.models.notices import Call
from edbot.telegram import buttons
from edbot.telegram.buttons import HelpPage
from edbot.telegram.context import Context, Said, Tap
from edbot.telegram.delivery import night_boards
from edbot.telegram.features.nights import calendar, questions, views
from edbot.telegram.features.start import views as start_views
from edbot.telegram.features.tournaments.handlers import read_terms, terms_in
from edbot.telegram.routes import Changes, StaleButton, Where, routes
from edbot.telegram.screens import Answer, Screen, button, escape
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
            night_boards.post(said.tx, said.chat.id, said.topic)
        else:
            said.reply(_none_planned(said))
        return
    said.require_admin()
    if not is_off(said.t, said.text):
        _plan_typed(said)
    elif held := planning.turn_off(said.tx, said.chat):
        said.reply(steps.for_admins(said, calendar.ending(said.tx, said.t, said.chat, held)))
    else:
        said.reply(questions.turned_off(said.t))


@routes.button(buttons.CHANGE_NIGHT, Where.GROUP)
def change(tap: Tap) -> None:
    tap.send(steps.for_admins(tap, _menu(tap)))


@routes.button(calendar.MENU, Where.GROUP)
def back_to_menu(tap: Tap) -> None:
    _show(tap, _menu(tap))


@routes.button(questions.NIGHT_DAYS, Where.GROUP)
def back_to_days(tap: Tap, draft_id: int) -> None:
    tap.require_admin()
    _show(tap, questions.which_day(tap.t, draft_id))


@routes.button(questions.PLAN_NIGHT, Where.GROUP)
def choose(tap: Tap, draft_id: int, when: When) -> Answer | None:
    tap.require_admin()
    return _answer(tap, planning.choose(tap.tx, tap.venue, draft_id, when))


@routes.button(calendar.DATES, Where.GROUP)
def ask_date(tap: Tap, shown: int, first: date | None) -> None:
    _show(tap, calendar.dates(tap.tx, tap.t, tap.chat, _night(tap, shown), first))


@routes.button(calendar.HOURS, Where.GROUP)
def ask_hour(tap: Tap, shown: int, day: date | None) -> None:
    if day is None:
        raise StaleButton
    _show(tap, calendar.hours(tap.tx, tap.t, tap.chat, _night(tap, shown), day))


@routes.button(calendar.MOVE, Where.GROUP)
def move(tap: Tap, shown: int, starts_at: int) -> Answer | None:
    return _answer(tap, planning.move(tap.tx, tap.chat, _night(tap, shown), starts_at))


@routes.button(calendar.PAUSES, Where.GROUP)
def ask_weeks(tap: Tap, shown: int) -> None:
    _show(tap, calendar.pauses(tap.tx, tap.t, tap.chat, _series(tap, shown)))


@routes.button(calendar.BREAK, Where.GROUP)
def take_break(tap: Tap, shown: int, weeks: int) -> None:
    _present(tap, planning.take_break(tap.tx, tap.chat, _series(tap, shown), weeks))


@routes.button(calendar.ALTERNATE, Where.GROUP)
def alternate(tap: Tap, is_on: bool) -> None:
    _present(tap, planning.set_weeks(tap.tx, tap.chat, _series(tap), 2 if is_on else 1))


@routes.button(calendar.END, Where.GROUP)
def ask_to_end(tap: Tap) -> None:
    _show(tap, calendar.ending(tap.tx, tap.t, tap.chat, _night(tap)))


@routes.button(calendar.STOP, Where.GROUP)
def stop(tap: Tap, shown: int, for_good: bool) -> None:
    night = _night(tap, shown) if for_good else _series(tap, shown)
    schedule.stop(tap.tx, tap.chat, night, for_good=for_good)
    if for_good:
        _put(tap, questions.turned_off(tap.t))
    else:
        _present(tap, planning.keep(tap.tx, night))


@routes.button(calendar.KEEP, Where.GROUP)
def keep(tap: Tap) -> None:
    _present(tap, planning.decline(tap.tx, tap.chat, _night(tap)))


@routes.button(calendar.REPLACE, Where.GROUP)
def replace_series(tap: Tap, draft_id: int, starts_at: int, by_clock: bool) -> Answer | None:
    tap.require_admin()
    return _answer(tap, planning.replace_series(tap.tx, tap.chat, draft_id, starts_at, by_clock))


@routes.button(calendar.RESCHEDULE, Where.GROUP)
def reschedule(tap: Tap, draft_id: int, when: When) -> Answer | None:
    tap.require_admin()
    return _answer(tap, planning.reschedule(tap.tx, tap.chat, draft_id, when))


@routes.button(calendar.ATTENDANCE, Where.GROUP)
def show_attendance(tap: Tap, newest_id: int) -> None:
    tap.require_admin()
    _show(tap, calendar.turnouts(tap.tx, tap.t, tap.chat, newest_id))


@routes.button(views.RESUME_NIGHT, Where.GROUP)
def resume(tap: Tap) -> Answer | None:
    return _answer(tap, planning.resume(tap.tx, tap.chat, _night(tap)))


def finish_with_zone(context: Context) -> bool:
    """Whether a night was planned that had been waiting for the zone just chosen."""
    outcome = planning.finish_with_zone(context.tx, context.chat)
    if isinstance(outcome, Refusal):
        context.send(Screen(outcome.html(context.t, escape), [[steps.go(context.t, "night")]]))
    elif isinstance(outcome, Question):
        context.send(steps.for_admins(context, _ask(context, outcome)))
    elif outcome:
        _present(context, outcome)
    return isinstance(outcome, Night)


def _plan_typed(said: Said) -> None:
    tx, t, words = said.tx, said.t, numbers.read(said.t, said.text)
    planned, in_app = schedule.of(tx, said.chat), said.chat.defaults.app
    kept = schedule.terms_of(planned) if planned else read_terms(t, (), in_app=in_app)
    try:
        meant, rest = take_when(t, words)
    except Misread as error:
        draft_id = planning.keep_draft(
            tx, said.venue, _terms_among(t, words) or kept, said.typed_at
        )
        said.reply(steps.for_admins(said, questions.unread(t, draft_id, error)))
        return
    terms = terms_in(said, rest, in_app=in_app) if rest else kept
    outcome = (
        planning.ask_for_delay(tx, said.venue, terms, meant.seconds, said.typed_at)
        if isinstance(meant, Duration)
        else planning.ask_for(tx, said.venue, terms, meant, said.typed_at)
    )
    if isinstance(outcome, Question):
        said.reply(steps.for_admins(said, _ask(said, outcome)))
    else:
        _present(said, outcome)


def _terms_among(t: Translator, words: list[Word]) -> Terms | None:
    """Those at either end of a time that was not read. A lone number may be the time's."""
    for length in range(min(len(words) - 1, _MOST_TERMS), 0, -1):
        for part in (words[-length:], words[:length]):
            with suppress(Refusal):
                if not has_lone_number(t, part) and (terms := read_terms(t, part)) != Terms():
                    return terms
    return None


def _answer(tap: Tap, outcome: Night | Question | None) -> Answer | None:
    if outcome is None:
        raise StaleButton
    if isinstance(outcome, Question):
        _show(tap, _ask(tap, outcome))
        return None
    _present(tap, outcome)
    return Answer(tap.own_t("Game night is planned."))


def _ask(context: Context, question: Question) -> Screen:
    if question.lacking is Lacking.PURPOSE and (night := schedule.of(context.tx, context.chat)):
        return calendar.purpose(context.tx, context.t, context.chat, night, question)
    return questions.ask(context.t, question)


def _present(context: Context, night: Night) -> None:
    """A question that was answered by a tap turns into the card."""
    tx, topic = context.tx, night_boards.topic_of(context.tx, night)
    if isinstance(context, Tap) and context.can_edit and context.topic == topic:
        night_boards.adopt(tx, context.chat, topic, context.message_id)


def _show(tap: Tap, screen: Screen) -> None:
    _put(tap, steps.for_admins(tap, screen))


def _put(tap: Tap, screen: Screen) -> None:
    """Another admin's tap may just have made that message the card, which must stay."""
    card = night_boards.find(tap.tx, tap.chat.id, tap.topic)
    if card and card.message_id == tap.message_id:
        tap.send(screen)
    else:
        tap.show(screen)


def _menu(tap: Tap) -> Screen:
    tap.require_admin()
    night = schedule.of(tap.tx, tap.chat)
    return calendar.menu(tap.tx, tap.t, tap.chat, night) if night else _without_a_night(tap)


def _none_planned(said: Said) -> Screen:
    if said.may_be_admin():
        return steps.for_admins(said, _without_a_night(said))
    t = said.t
    text = t("🌙 No game night is planned.") + " " + t("An admin can plan one with /night.")
    return Screen(text, [[steps.new_game(t), steps.go(t, "tournament")]])


def _without_a_night(context: Context) -> Screen:
    screen = questions.which_day(context.t)
    if not attendance.past(context.tx, context.chat):
        return screen
    past = [button(context.t("Attendance"), calendar.ATTENDANCE, 0)]
    return replace(screen, keyboard=[*screen.keyboard, past])


def _night(tap: Tap, shown: int | None = None) -> Night:
    """A change is for the night that was `shown`, so a second or late tap changes no other."""
    tap.require_admin()
    night = schedule.of(tap.tx, tap.chat)
    if night is None:
        raise Refusal("No game night is planned.")
    if shown not in (None, night.starts_at or 0):
        raise Refusal("⏱ That night has changed or passed. Tap Change on its card again.")
    return night


def _series(tap: Tap, shown: int | None = None) -> Night:
    if (night := _night(tap, shown)).repeats is None:
        raise StaleButton
    return night


@routes.button(buttons.ANSWER_NIGHT)
def on_card(tap: Tap, starts_at: int, is_in: bool) -> Answer:
    night = schedule.answer(tap.tx, tap.chat, starts_at, tap.player.id, is_in)
    if tap.can_edit:
        night_boards.note_tapped(tap.tx, tap.chat, tap.topic, tap.message_id)
    return _welcome(tap, night) if is_in else Answer(tap.own_t("Noted. Another time!"))


@routes.button(views.IN_NEXT_NIGHT)
def next_time(tap: Tap, starts_at: int) -> Answer:
    return _welcome(tap, schedule.answer(tap.tx, tap.chat, starts_at, tap.player.id, True))


@routes.button(views.CONFIRM_MOVE)
def in_private(tap: Tap, group_id: int, starts_at: int, is_in: bool) -> Answer:
    if not schedule.was_asked(tap.tx, group_id, tap.reader_id):
        raise StaleButton
    group = tap.tx.get(CHAT, group_id)
    schedule.answer(tap.tx, group, starts_at, tap.player.id, is_in)
    return Answer(tap.own_t("You are in.") if is_in else tap.own_t("Noted. Another time!"))


@routes.link("night")
def confirm(said: Said) -> None:
    """They have only now let us write to them, so a call that was due did not reach them."""
    night = schedule.note_reachable(said.tx, said.reader_id)
    if night is None:
        said.reply(start_views.home(said.t))
    elif not schedule.is_near(said.tx, night):
        said.reply(views.promise(said.t, said.tx.get(CHAT, night.chat_id), night))


def _welcome(tap: Tap, night: Night) -> Answer:
    if tap.player.chat_id is None:  # a bot cannot write first
        return Answer(tap.own_t("You are in."), url=tap.me.start_link("night"))
    is_reached = notices.reach(tap.tx, tap.player.id, Call.NIGHT, tap.chat) is not None
    if is_reached and not schedule.is_near(tap.tx, night):
        return Answer(tap.own_t("You are in. I will tell you in private 10 minutes before."))
    return Answer(tap.own_t("You are in."))
