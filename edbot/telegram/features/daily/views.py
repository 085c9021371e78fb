"""The daily game's result and table."""

from datetime import date

from babel.numbers import format_percent

from edbot.language.i18n import Translator, translatable
from edbot.language.phrases import ordinal
from edbot.service.play.contests import daily, entries
from edbot.service.play.runs import chat_of
from edbot.service.standings import daily_field, streaks
from edbot.store.models.games import Run, Seat
from edbot.store.models.people import Chat
from edbot.telegram import buttons
from edbot.telegram.button_data import kind
from edbot.telegram.context import Identity
from edbot.telegram.features.stats import badges
from edbot.telegram.screens import Screen, button, link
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


def marks(tx: Tx, run: Run) -> str:
    return "".join(places.ROUND_MARKS[round] for round in daily.round_marks(tx, run))


def table(tx: Tx, t: Translator, chat: Chat, asker: int | None) -> Screen:
    heading = t(
        "📅 <b>Daily game, {day}</b>", day=figures.day(t, daily.day_to_play(tx, chat.time_zone))
    )
    standing = daily.group_table(tx, chat)
    lines = places.place_lines(t, standing, asker) or [
        t("No results here yet. It is ten rounds, the same for everyone.")
    ]
    lines += ["", t("Played already? Tap Refresh to put your result on this table.")]
    keyboard = [
        [
            button(t("Play"), buttons.PLAY_DAILY, style="primary"),
            button(t("Refresh"), REFRESH_DAILY),
        ]
    ]
    text = "\n".join([heading, *lines])
    return Screen(text, keyboard)


def _outcome_lines(tx: Tx, t: Translator, run: Run, day: date) -> list[str]:
    seat = tx.session.get_one(Seat, (run.game_id, run.player_id))
    score = [t.plural("{n} card", "{n} cards", seat.cards)]
    if seat.total_ms is not None:
        score.append(places.seconds(t, seat.total_ms))
    played = marks(tx, run)
    share = daily_field.share_of(tx.session, day, seat) if len(played) == daily.ROUNDS else None
    return [
        t("Early Detection daily, {day}", day=figures.day(t, day)),
        played,
        " · ".join(score),
        *([_place(tx, t, run, share)] if share else []),
        *_streak(t, streaks.of(streaks.days_played(tx.session, seat.player_id, day))),
        *badges.own_lines(t, seat),
    ]


def _place(tx: Tx, t: Translator, run: Run, share: daily_field.Share) -> str:
    if share.players == 1:
        return t("📊 First to finish today")
    if share.players <= _MOST_PLACED:
        return t.plural(
            "📊 {place} of {n} player today",
            "📊 {place} of {n} players today",
            share.players,
            place=ordinal(t, daily.place_so_far(tx, run.game, run.player_id or 0)),
        )
    percent = format_percent(share.top_percent / 100, locale=t.locale)
    return t.plural(
        "📊 Top {percent} of {n} player today",
        "📊 Top {percent} of {n} players today",
        share.players,
        percent=percent,
    )


def _streak(t: Translator, streak: streaks.Streak) -> list[str]:
    days = t.plural("🔥 Streak: {n} day", "🔥 Streak: {n} days", streak.days)
    bridge = [t("🌉 One missed day is forgiven, so the streak goes on.")] if streak.bridged else []
    return [days + " · " + t("best: {days}", days=streak.best), *bridge]
