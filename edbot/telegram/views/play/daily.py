"""The daily game's result and table."""

from datetime import date
from urllib.parse import quote, urlencode

from babel.dates import format_date

from edbot.language.i18n import Translator
from edbot.service.play import games
from edbot.service.play.own_time import daily
from edbot.service.standings import streaks
from edbot.store.models.games import Run
from edbot.store.models.people import Chat
from edbot.telegram import buttons
from edbot.telegram.context import Identity
from edbot.telegram.screens import Screen, button, link
from edbot.telegram.views import places, steps
from edbot.writer.transaction import Tx


def outcome(tx: Tx, t: Translator, me: Identity, run: Run) -> Screen:
    """Fit to forward: it names no card and no ace."""
    game = run.game
    day = game.day or daily.today(tx)
    seat = games.find_seat(tx, game, run.player_id)
    score = [t.plural("{n} card", "{n} cards", seat.cards if seat else 0)]
    if seat and seat.total_ms is not None:
        score.append(places.seconds(t, seat.total_ms))
    streak = streaks.of(streaks.days_played(tx.session, run.player_id or 0, day)).days
    text = "\n".join(
        [
            t("Early Detection daily, {day}", day=_day(t, day)),
            marks(tx, run),
            " · ".join(score),
            t.plural("🔥 Streak: {n} day", "🔥 Streak: {n} days", streak),
        ]
    )
    share = urlencode({"url": me.start_link("daily"), "text": text}, quote_via=quote)
    row = [
        link(t("Share"), f"https://t.me/share/url?{share}"),
        button(t("Remind me"), buttons.REMINDER),
    ]
    # A result that is drawn after midnight belongs to a day that is over.
    newer = [] if day == daily.today(tx) else [steps.todays_game(t)]
    return Screen(text, [row, [*newer, steps.go(t, "duel")]])


def marks(tx: Tx, run: Run) -> str:
    return "".join(places.ROUND_MARKS[round] for round in daily.round_marks(tx, run))


def still_to_count(tx: Tx, t: Translator, chat: Chat, player_id: int | None) -> Screen | None:
    """For a player's own records, which lack today's game until it closes."""
    if chat.is_group or not daily.finished_attempt(tx, player_id):
        return None
    text = t("📅 Today's daily game will show here once it closes, at midnight UTC.")
    return Screen(text, [[button(t("Today's result"), buttons.PLAY_DAILY)]])


def table(tx: Tx, t: Translator, chat: Chat, asker: int | None) -> Screen:
    heading = t("📅 <b>Daily game, {day}</b>", day=_day(t, daily.today(tx)))
    standing = daily.group_table(tx, chat)
    lines = places.place_lines(t, standing, asker) or [
        t("No results here yet. It is ten rounds, the same for everyone.")
    ]
    lines += ["", t("Played already? Tap Refresh to put your result on this table.")]
    keyboard = [
        [
            button(t("Play"), buttons.PLAY_DAILY, style="primary"),
            button(t("Refresh"), buttons.REFRESH_DAILY),
        ]
    ]
    text = "\n".join([heading, *lines])
    return Screen(text, keyboard)


def _day(t: Translator, day: date) -> str:
    return format_date(day, "medium", t.locale)
