"""The daily game's result, table and reminder."""

from datetime import date, time

from babel.numbers import format_percent

from edbot.language.i18n import Translator, translatable
from edbot.language.phrases import ordinal
from edbot.service import reminders, zones
from edbot.service.play.contests import daily, entries
from edbot.service.play.runs import chat_of
from edbot.service.reminders import MOST_IGNORED
from edbot.service.standings import daily_results
from edbot.store.models.games import Run, Seat
from edbot.store.models.people import Chat
from edbot.telegram import buttons
from edbot.telegram.buttons import SettingsPage, kind
from edbot.telegram.context import Identity
from edbot.telegram.features.stats import views as stats_views
from edbot.telegram.screens import Button, Screen, button, link, rows
from edbot.telegram.views import figures, places, steps
from edbot.writer.transaction import Tx

REFRESH_DAILY = kind("dt")

_NEXT_DEAL = translatable("⏳ Next deal {when}")
_MOST_PLACED = 100
"""Among more players, a share says more than a place."""


def outcome(tx: Tx, t: Translator, me: Identity, run: Run) -> Screen:
    """Fit to forward: it names no card and no ace, and only link buttons survive a forward."""
    chat, day = chat_of(tx, run), run.game.day or daily.today(tx)
    closes_at = entries.end_of(day, chat.time_zone)
    text = plain = "\n".join(_outcome_lines(tx, t, run, day))
    if tx.now < closes_at:
        text += "\n" + t(_NEXT_DEAL, when=figures.countdown(t, tx.now, closes_at))
        plain += "\n" + t(_NEXT_DEAL, when=figures.time_until(t, tx.now, closes_at))
    url = me.start_link("daily")
    keyboard = [[steps.share(t, t("Share"), url, plain), link(t("Today's game"), url)]]
    if chat.reminder_hour is None:
        keyboard.append([link(t("Remind me at this time tomorrow"), me.start_link("tomorrow"))])
    return Screen(text, [*keyboard, [link(steps.label(t, "duel"), me.start_link("duel"))]])


def table(tx: Tx, t: Translator, chat: Chat, asker: int | None) -> Screen:
    heading = t(
        "📅 <b>Daily game, {day}</b>", day=figures.day(t, daily.day_to_play(tx, chat.time_zone))
    )
    standing = daily.group_table(tx, chat)
    lines = places.place_lines(t, standing, asker) or [
        t("No results here yet. It is ten rounds, the same for everyone.")
    ]
    lines += ["", t("Played already? Tap Refresh to put your result on this table.")]
    play = button(t("Play"), buttons.PLAY_DAILY, style="primary")
    return Screen("\n".join([heading, *lines]), [[play, button(t("Refresh"), REFRESH_DAILY)]])


def _outcome_lines(tx: Tx, t: Translator, run: Run, day: date) -> list[str]:
    seat = tx.session.get_one(Seat, (run.game_id, run.player_id))
    score = [t.plural("{n} card", "{n} cards", seat.cards)]
    if seat.total_ms is not None:
        score.append(places.seconds(t, seat.total_ms))
    played = places.round_marks(tx, run.game, seat.player_id)
    share = daily_results.share_of(tx.session, day, seat) if len(played) == daily.ROUNDS else None
    return [
        t("Early Detection daily, {day}", day=figures.day(t, day)),
        played,
        " · ".join(score),
        *([_place(tx, t, run, share)] if share else []),
        *_streak(t, daily_results.streak(tx.session, seat.player_id, day)),
        *stats_views.own_badges(t, seat),
    ]


def _place(tx: Tx, t: Translator, run: Run, share: daily_results.Share) -> str:
    if share.players == 1:
        return t("📊 First to finish today")
    if share.players <= _MOST_PLACED:
        place = ordinal(t, daily.place_so_far(tx, run.game, run.player_id or 0))
        return t.plural(
            "📊 {place} of {n} player today",
            "📊 {place} of {n} players today",
            share.players,
            place=place,
        )
    percent = format_percent(share.top_percent / 100, locale=t.locale)
    return t.plural(
        "📊 Top {percent} of {n} player today",
        "📊 Top {percent} of {n} players today",
        share.players,
        percent=percent,
    )


def _streak(t: Translator, streak: daily_results.Streak) -> list[str]:
    days = t.plural("🔥 Streak: {n} day", "🔥 Streak: {n} days", streak.days)
    bridge = [t("🌉 One missed day is forgiven, so the streak goes on.")] if streak.bridged else []
    return [days + " · " + t("best: {days}", days=streak.best), *bridge]


REMINDER = kind("dr")
SET_REMINDER = kind("dh") / buttons.HOUR
REMINDER_HOURS = kind("do") / buttons.HOUR

_MORNING = 6
_HOURS_SHOWN = 8


def reminder(t: Translator, chat: Chat, streak: int) -> Screen:
    lines = [t("📅 Today's daily game is waiting for you.")]
    if streak:
        lines.append(
            t.plural(
                "🔥 Play to keep your streak of {n} day.",
                "🔥 Play to keep your streak of {n} days.",
                streak,
            )
        )
    if chat.reminders_left == 0:
        lines.append(t("This is the last reminder, unless you play."))
    play = button(t("Play"), buttons.PLAY_DAILY, style="primary")
    return Screen("\n".join(lines), [[play], _changes(t)])


def reminder_confirmation(t: Translator, chat: Chat, *, replaces: bool) -> Screen:
    lines = [reminder_state(t, chat)]
    if replaces:
        lines.append(t("This replaces the reminder that you had."))
    return Screen("\n".join(lines), [_changes(t)])


def reminder_picker(t: Translator, chat: Chat, showing: int | None = None) -> Screen:
    """A third of the day at a time: that which holds `showing`, or else the chosen hour."""
    held = next(hour for hour in (showing, chat.reminder_hour, _MORNING) if hour is not None)
    first = held - (held - _MORNING) % _HOURS_SHOWN
    hours = [
        button("✓ " * (hour == chat.reminder_hour) + f"{hour:02}:00", SET_REMINDER, hour)
        for hour in ((first + later) % 24 for later in range(_HOURS_SHOWN))
    ]
    turns = [
        button(t("◀ Earlier"), REMINDER_HOURS, (first - _HOURS_SHOWN) % 24),
        button(t("Later ▶"), REMINDER_HOURS, (first + _HOURS_SHOWN) % 24),
    ]
    others = [
        button(t("No reminder"), SET_REMINDER, None),
        button(t("Time zone"), buttons.SETTINGS, SettingsPage.ZONE),
    ]
    pick = t("Pick an hour, {zone} time.", zone=zones.label(chat.time_zone))
    return Screen(f"{reminder_state(t, chat)}\n{pick}", [*rows(hours, 4), turns, others])


def reminder_state(t: Translator, chat: Chat) -> str:
    if chat.reminder_hour is not None:
        return t(
            "🔔 I will remind you at {time} ({zone}), unless you have played by then.",
            time=time(chat.reminder_hour).strftime("%H:%M"),
            zone=zones.label(chat.time_zone),
        )
    if chat.remind_at is None:
        return t("🔕 The daily reminder is off.")
    if clock := reminders.time_of(chat):
        return t(
            "🔔 I will remind you each day at {time} ({zone}), unless you have played by then. "
            "If you ignore {count} in a row, I stop.",
            time=clock.strftime("%H:%M"),
            zone=zones.label(chat.time_zone),
            count=MOST_IGNORED,
        )
    return t(
        "🔔 I will remind you each day at the time when you asked, unless you have played by "
        "then. If you ignore {count} in a row, I stop.",
        count=MOST_IGNORED,
    )


def _changes(t: Translator) -> list[Button]:
    return [
        button(t("Change reminder"), REMINDER),
        button(t("🔕 Stop reminders"), SET_REMINDER, None),
    ]
