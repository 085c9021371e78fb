"""What Change leads to: moving, skipping, pausing and ending a night, and its attendance."""

from datetime import date, time, timedelta

from babel.dates import format_skeleton, format_timedelta

from edbot.language.i18n import Translator
from edbot.language.reader.days import Counted
from edbot.service import zones
from edbot.service.nights import attendance, planning, schedule
from edbot.service.nights.planning import NO_DRAFT, Question
from edbot.store.models.nights import Night
from edbot.store.models.people import Chat
from edbot.telegram.buttons import DAY, DRAFT, MOMENT, ON, WHEN, Field, kind
from edbot.telegram.features.nights import questions, views
from edbot.telegram.screens import Button, Screen, button, paragraphs, rows
from edbot.telegram.views import figures, steps
from edbot.telegram.views.places import MOST_LISTED, name_list
from edbot.writer.transaction import Tx

_PAUSES = (1, 2, 3, 4, 6, 8)
_DATES = 12
_CLOCKS = [time(hour) for hour in questions.HOURS]

# A first MOMENT is the time of the night that was shown, or 0 while it was paused.
MENU = kind("nm")
DATES = kind("nv") / MOMENT / DAY
HOURS = kind("nh") / MOMENT / DAY
MOVE = kind("nt") / MOMENT / MOMENT
PAUSES = kind("nu") / MOMENT
BREAK = kind("nb") / MOMENT / Field({str(weeks): weeks for weeks in (0, *_PAUSES)}.__getitem__)
STOP = kind("ne") / MOMENT / ON
ALTERNATE = kind("nw") / ON
KEEP = kind("nk")
END = kind("nx")
REPLACE = kind("no") / DRAFT / MOMENT / ON
RESCHEDULE = kind("nz") / DRAFT / WHEN
ATTENDANCE = kind("nl") / Field(MOMENT.read)


def menu(tx: Tx, t: Translator, chat: Chat, night: Night) -> Screen:
    at, choices = night.starts_at, []
    if schedule.is_on_a_break(tx, chat, night):
        choices.append(button(t("Resume"), views.RESUME_NIGHT, style="primary"))
    if at:
        choices.append(button(t("Move this one"), DATES, at, None))
    if at and night.repeats:
        choices += [_skip(t, at), button(t("Pause"), PAUSES, at)]
    if night.repeats:
        is_weekly = night.weeks == 1
        label = t("Every second week") if is_weekly else t("Every week")
        choices.append(button(label, ALTERNATE, is_weekly))
    choices.append(button(t("New schedule"), questions.NIGHT_DAYS, NO_DRAFT))
    choices.append(button(t("Attendance"), ATTENDANCE, 0))
    end = button(t("End the series") if night.repeats else t("Turn it off"), END, style="danger")
    return _about(tx, t, chat, night, t("What would you like to change?"), *rows(choices, 2), [end])


def dates(tx: Tx, t: Translator, chat: Chat, night: Night, first: date | None) -> Screen:
    at, zone = night.starts_at or 0, chat.time_zone
    today = schedule.local(zone, tx.now).date()
    last = schedule.local(zone, planning.latest_move(tx, chat, night) - 1).date()
    first = max(today, min(first or schedule.local(zone, at).date() - timedelta(4), last))
    days = [first + timedelta(ahead) for ahead in range(_DATES + 1)]
    free = [day for day in days if planning.times_on(tx, chat, night, day, _CLOCKS)]
    choices = [button(_date(t, day), HOURS, at, day) for day in free if day != days[-1]]
    turns = [_back(t)]
    if first > today:
        turns.append(button(t("Earlier"), DATES, at, first - timedelta(_DATES)))
    if days[-1] in free:
        turns.append(button(t("Later"), DATES, at, days[-1]))
    question = t("Move it to which day? Those who are in will be asked to confirm.")
    return _about(tx, t, chat, night, question, *rows(choices, 3), turns)


def hours(tx: Tx, t: Translator, chat: Chat, night: Night, day: date) -> Screen:
    at, zone = night.starts_at or 0, chat.time_zone
    times = planning.times_on(tx, chat, night, day, _CLOCKS)
    choices = [button(f"{schedule.local(zone, to):%H:%M}", MOVE, at, to) for to in times]
    question = t(
        "Move it to <b>{day}</b>, at what time ({zone})? For any other, type it, as in "
        "<code>/night this sat 19:30</code>.",
        day=_date(t, day),
        zone=zones.label(zone),
    )
    back = [button(t("◀ Back"), DATES, at, None)]
    return _about(tx, t, chat, night, question, *rows(choices, 3), back)


def pauses(tx: Tx, t: Translator, chat: Chat, night: Night) -> Screen:
    at, choices = night.starts_at or 0, []
    for weeks in _PAUSES:
        length = format_timedelta(timedelta(weeks=weeks), "week", threshold=99, locale=t.locale)
        back = schedule.local(chat.time_zone, planning.after_break(tx, chat, night, weeks))
        choices.append(button(f"{length} · {_date(t, back)}", BREAK, at, weeks))
    question = t("Pause for how long? Each button has the date of the first night after it.")
    endless = [button(t("Until resumed"), STOP, at, False)]
    return _about(tx, t, chat, night, question, *rows(choices, 2), endless, [_back(t)])


def ending(tx: Tx, t: Translator, chat: Chat, night: Night) -> Screen:
    at = night.starts_at or 0
    question = t("End the series for good?") if night.repeats else t("Turn this night off?")
    if night.is_held and at:
        question += "\n" + t("Until you choose, it is on hold and will not start.")
    milder = [[_skip(t, at), button(t("Pause"), PAUSES, at)]] if night.repeats and at else []
    yes = button(t("Yes, end it"), STOP, at, True, style="danger")
    return _about(tx, t, chat, night, question, [yes], *milder, [_keep(t)])


def purpose(tx: Tx, t: Translator, chat: Chat, night: Night, asked: Question) -> Screen:
    if asked.meant and (when := asked.meant[0]).counted is Counted.WEEKLY:
        question = t("Replace this schedule? The new one: {when}", when=views.in_words(t, when))
        yes = button(t("Yes, change it"), RESCHEDULE, asked.draft_id, when, style="primary")
        return _about(tx, t, chat, night, question, [yes, _keep(t)])
    question = t(
        "Move just the next night to {time}, with the series' options? "
        "Or end the series, and have only that night?",
        time=figures.deadline(t, chat, asked.starts_at),
    )
    move = button(t("Move this one"), MOVE, night.starts_at or 0, asked.starts_at, style="primary")
    single = (asked.draft_id, asked.starts_at, bool(asked.meant))
    end = button(t("End the series"), REPLACE, *single, style="danger")
    return _about(tx, t, chat, night, question, [move], [end], [_keep(t)])


def turnouts(tx: Tx, t: Translator, chat: Chat, newest_id: int) -> Screen:
    """The names of one night, and the numbers of that one and those before it."""
    heading, nights = t("🌙 <b>Attendance</b>"), attendance.past(tx, chat, newest_id)
    back = [_back(t) if schedule.of(tx, chat) else steps.go(t, "night")]
    if not nights:
        return Screen(heading + "\n" + t("Nothing yet. It begins with the next night."), [back])
    days = [_date(t, schedule.local(chat.time_zone, night.starts_at)) for night in nights]
    found = [attendance.turnout(tx, night) for night in nights]
    titles = (t("Signed up"), t("Played"), t("New"), t("Came back"))
    names = [
        f"{title} ({len(players)}): {name_list(t, players, figures.NAME_WIDTH) or '–'}"
        for title, players in zip(titles, found[0], strict=True)
    ]
    if len(found[0].played) > MOST_LISTED:  # the two lines below name them, and all would not fit
        names[1] = f"{titles[1]} ({len(found[0].played)})"
    numbers = [
        f"{day}: " + " · ".join(str(len(players)) for players in turnout)
        for day, turnout in zip(days, found, strict=True)
    ]
    older = [button(day, ATTENDANCE, night.id) for day, night in zip(days, nights, strict=True)][1:]
    table = [f"<b>{' · '.join(titles)}</b>", *numbers] if older else []
    if newest_id:
        back.append(button(t("◀ Newest"), ATTENDANCE, 0))
    return Screen(paragraphs([[f"{heading} · {days[0]}", *names], table]), [*rows(older, 3), back])


def _about(
    tx: Tx, t: Translator, chat: Chat, night: Night, question: str, *keyboard: list[Button]
) -> Screen:
    lines = views.terms(t, chat, night)
    if count := schedule.count_interested(tx, night):
        lines.append(t.plural("{n} player has signed up.", "{n} players have signed up.", count))
    return Screen(paragraphs([lines, [question]]), keyboard)


def _date(t: Translator, day: date) -> str:
    return format_skeleton("MMMEd", day, locale=t.locale)


def _skip(t: Translator, at: int) -> Button:
    return button(t("Skip this one"), BREAK, at, 0)


def _keep(t: Translator) -> Button:
    return button(t("Keep it"), KEEP)


def _back(t: Translator) -> Button:
    return button(t("◀ Back"), MENU)
