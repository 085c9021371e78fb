"""A night's card in the group, and what those who are in read in private."""

from datetime import timedelta

from babel.dates import format_timedelta, get_day_names
from babel.lists import format_list

from edbot.language.i18n import Translator, translatable
from edbot.language.reader.days import EVERY_DAY, Counted, When
from edbot.service import zones
from edbot.service.nights import attendance, schedule
from edbot.store.models.nights import Night
from edbot.store.models.notices import News, Notice
from edbot.store.models.people import Chat
from edbot.telegram import buttons
from edbot.telegram.buttons import kind
from edbot.telegram.screens import Button, Screen, button, reserved
from edbot.telegram.views import figures, steps
from edbot.telegram.views import options as option_views
from edbot.telegram.views.places import name_list
from edbot.writer.transaction import Tx

IN_NEXT_NIGHT = kind("ni") / buttons.MOMENT
RESUME_NIGHT = kind("nr")
CONFIRM_MOVE = kind("ny") / buttons.CHAT / buttons.MOMENT / buttons.ON


def weekday(t: Translator, day: int, *, short: bool = False) -> str:
    return str(get_day_names("abbreviated" if short else "wide", locale=t.locale)[day])


def days(t: Translator, when: When) -> str:
    if when.counted is Counted.AHEAD:
        return _ahead(t, when.days[0])
    if when.days == EVERY_DAY:
        return t("Every day")
    names = format_list([weekday(t, day) for day in when.days], locale=t.locale)
    if when.counted is Counted.COMING:
        return t("This coming {day}", day=names)
    if when.counted is Counted.WEEK_AFTER:
        return t("{day} of the week after", day=names)
    return t("Every {day}", day=names)


def _ahead(t: Translator, days: int) -> str:
    named = (t("Today"), t("Tomorrow"), t("The day after tomorrow"))
    if days < len(named):
        return named[days]
    # Only as the other reading of "the day after tomorrow at midnight".
    words = format_timedelta(timedelta(days), add_direction=True, locale=t.locale)
    return words[:1].upper() + words[1:]


def in_words(t: Translator, when: When) -> str:
    if when.clock is None:
        return days(t, when)
    return t("{days} at {time}", days=days(t, when), time=when.clock.strftime("%H:%M"))


_WHY_NOT = {
    News.NIGHT_EMPTY: translatable("🌙 Nobody was in, so there was no game night this time."),
    News.NIGHT_BLOCKED: translatable(
        "🌙 Game night could not start: another game was still in play here after the wait."
    ),
    News.NIGHT_MISSED: translatable(
        "🌙 Game night was skipped: I was down at its time, and came back too late. Sorry!"
    ),
}


def draw(tx: Tx, t: Translator, chat: Chat) -> Screen:
    night = schedule.of(tx, chat)
    if night is None:
        return Screen(t("🌙 No game night is planned."), [[steps.go(t, "night")]])
    if night.starts_at is None:
        return Screen("\n".join([*terms(t, chat, night), "", _paused(t, night)]), [_resuming(t)])
    return _card(tx, t, chat, night, night.starts_at)


def begun(tx: Tx, t: Translator, chat: Chat) -> Screen:
    if not attendance.is_on(tx, chat):
        return Screen(t("🌙 Game night is over."), [[steps.go(t, "history")]])
    text = t("🌙 <b>Game night has begun.</b> Anyone can play: tap a card, and you are in.")
    return Screen(text, [[steps.go(t, "board")]])


def warning(t: Translator, chat: Chat, starts_at: int) -> Screen:
    text = t(
        "🌙 Game night needs this chat: {time}. "
        "The unfinished game here will be stopped, unless someone plays on.",
        time=figures.deadline(t, chat, starts_at),
    )
    return Screen(text, [[steps.go(t, "board")]])


def took_over(t: Translator) -> Screen:
    text = t("🌙 The unfinished game was stopped to make room for game night.")
    return Screen(text, [[steps.go(t, "board")]])


def next_time(tx: Tx, t: Translator, chat: Chat) -> Screen | None:
    """A line and a button for the end of another message, if a night is planned."""
    night = schedule.of(tx, chat)
    if night is None or night.starts_at is None:
        return None
    text = t("🌙 Next game night: {time}", time=figures.deadline(t, chat, night.starts_at))
    return Screen(text, [[button(t("I'm in"), IN_NEXT_NIGHT, night.starts_at)]])


def _card(tx: Tx, t: Translator, chat: Chat, night: Night, starts_at: int) -> Screen:
    coming, absent = schedule.players(tx, night), schedule.players(tx, night, is_in=False)
    lines, is_on_a_break = [*terms(t, chat, night), ""], schedule.is_on_a_break(tx, chat, night)
    if is_on_a_break:
        lines.insert(1, t("⏸ There is no game night until then."))
    if coming:
        lines.append(t("In ({n}): {names}", n=len(coming), names=name_list(t, coming)))
    else:
        lines.append(t("Nobody is in yet."))
    if unsure := schedule.players(tx, night, is_in=None):
        lines.append(
            t(
                "Were in before the move, and have yet to confirm: {names}",
                names=name_list(t, unsure),
            )
        )
    if absent:
        lines.append(t("Can't: {names}", names=figures.some_names(t, absent)))
    if night.is_held:
        lines.append(t("⏸ It is on hold, and will not start unless an admin resumes it."))
    elif night.waiting_since:
        lines.append(t("⏳ It starts as soon as the game in play has ended."))
    else:
        lines.append(t("<i>It starts by itself. I tell those who are in 10 minutes before.</i>"))
    yes = button(t("I'm in"), buttons.ANSWER_NIGHT, starts_at, True, style="primary")
    no = button(t("Can't"), buttons.ANSWER_NIGHT, starts_at, False)
    return Screen(
        "\n".join(lines),
        [[yes, no], _resuming(t) if is_on_a_break or night.is_held else [_change(t)]],
    )


def terms(t: Translator, chat: Chat, night: Night) -> list[str]:
    lines = [t("🌙 <b>Game night</b>")]
    if night.starts_at:
        lines[0] += f" · {figures.deadline(t, chat, night.starts_at)}"
    if night.repeats:
        when = When.parse(night.repeats)
        repeats = in_words(t, when)
        if night.weeks > 1:
            names = format_list([weekday(t, day) for day in when.days], locale=t.locale)
            at = t("{days} at {time}", days=names, time=f"{when.clock:%H:%M}")
            repeats = t("Every second week") + f": {at}"
        if schedule.is_moved(night, chat.time_zone):
            repeats = t("Moved this once. Usually: {when}", when=repeats)
        lines.append(f"{repeats} ({zones.label(chat.time_zone)})")
    return [*lines, f"{figures.games(t, night.games)} · {option_views.summary(t, night.options)}"]


def why_not(tx: Tx, t: Translator, chat: Chat, news: News) -> Screen:
    why = t(_WHY_NOT[news])
    if (night := schedule.of(tx, chat)) is None:
        return Screen(why, [[steps.go(t, "night"), steps.go(t, "tournament")]])
    offer = next_time(tx, t, chat) or Screen(_paused(t, night), [_resuming(t)])
    return Screen(f"{why}\n{offer.text}", offer.keyboard)


def _paused(t: Translator, night: Night) -> str:
    if not night.empty_nights:
        return t("⏸ It is paused until an admin resumes it.")
    return t("⏸ The schedule has paused itself after two empty nights. An admin can resume it.")


def _resuming(t: Translator) -> list[Button]:
    return [reserved(button(t("Resume"), RESUME_NIGHT, style="primary")), _change(t)]


def _change(t: Translator) -> Button:
    return reserved(button(t("Change"), buttons.CHANGE_NIGHT))


def call(t: Translator, group: Chat, starts_at: int, message_id: int | None) -> Screen:
    name, time = _place_and_time(t, group, starts_at)
    text = t(
        "🌙 Game night in <b>{group}</b> is about to start: {time}. You have a seat.",
        group=name,
        time=time,
    )
    return Screen(text, steps.to_group(t, group, message_id))


def change(tx: Tx, t: Translator, group: Chat, notice: Notice, message_id: int | None) -> Screen:
    night = schedule.of(tx, group)
    if not (night and night.starts_at and schedule.was_asked(tx, group.id, notice.player_id)):
        name, time = _place_and_time(t, group, notice.detail)
        off = t("🌙 Game night in <b>{group}</b> is off: {time}.", group=name, time=time)
        offer = next_time(tx, t, group)
        return (
            Screen(f"{off}\n{offer.text}", steps.to_group(t, group, message_id))
            if offer
            else Screen(off)
        )
    at, way_in = night.starts_at, steps.to_group(t, group, message_id)
    name, time = _place_and_time(t, group, at)
    moved = t("🌙 Game night in <b>{group}</b> has moved to {time}.", group=name, time=time)
    if notice.player_id in schedule.players(tx, night):
        return Screen(moved + "\n" + t("You are still in."), way_in)
    yes = button(t("I'm in"), CONFIRM_MOVE, group.id, at, True, style="primary")
    no = button(t("Can't"), CONFIRM_MOVE, group.id, at, False)
    return Screen(moved + "\n" + t("If you can come then, say so again."), [[yes, no], *way_in])


def promise(t: Translator, group: Chat, night: Night) -> Screen:
    name, time = _place_and_time(t, group, night.starts_at)
    text = t(
        "🌙 You are in for game night in <b>{group}</b>: {time}. "
        "I will write to you here 10 minutes before.",
        group=name,
        time=time,
    )
    return Screen(text, [[steps.go(t, "learn"), steps.go(t, "start")]])


def _place_and_time(t: Translator, group: Chat, starts_at: int | None) -> tuple[str, str]:
    return figures.group_name(group), figures.deadline(t, group, starts_at or 0)
