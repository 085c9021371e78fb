"""Numbers, dates, periods and names, as every screen writes them."""

from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

from babel.dates import format_interval, format_skeleton, format_timedelta
from babel.numbers import format_decimal, format_percent

from edbot.language.i18n import Translator, translatable
from edbot.service.names import from_first_visible, mention, shortened
from edbot.service.standings.periods import Season
from edbot.service.standings.ratings import PROVISIONAL_GAMES, Record
from edbot.store.models.people import Chat
from edbot.store.models.standings import Span
from edbot.telegram.screens import as_text

INDENT = "\u2003"
"""Sets a row's second line in. Ordinary spaces at the start of a line are too narrow to see."""
LEFT_TO_RIGHT = "\u200e"
"""Before a name that begins a line, or an Arabic or Hebrew one would turn the whole line round."""

_LONGEST_DATE = 31
"""UTF-16 units. Telegram refuses a whole message for a longer one."""

_OTHER_CALENDAR = ("fa",)
"""An app may write these languages' dates in a calendar that our months and charts do not follow.
Without a form, it shows our words."""

NAME_WIDTH = 16
"""In a row that holds figures too."""

_MOST_NAMED = 3
_RECORDS = {
    Record.CARDS: translatable("Most cards in a game"),
    Record.RESPONSE: translatable("Best response time"),
    Record.TOUCH: translatable("Best time in the app"),
    Record.STREAK: translatable("Most wins in a row"),
}


def points(t: Translator, value: float) -> str:
    shown = format_decimal(value, locale=t.locale)
    count = int(value) if value == int(value) else 2  # gettext has no form for a half
    return t.plural("{points} pt", "{points} pts", count, points=shown)


def games(t: Translator, count: int) -> str:
    return t.plural("{n} game", "{n} games", count)


def response_time(t: Translator, milliseconds: float) -> str:
    return t("{seconds} s", seconds=format_decimal(milliseconds / 1000, "0.0#", t.locale))


def share(t: Translator, part: int, whole: int) -> str:
    """Never 100% while there is a miss."""
    fraction = 1 if part == whole else min(part / whole, 0.99)
    percent = format_percent(fraction, locale=t.locale)
    return t("{percent} ({part} of {whole})", percent=percent, part=part, whole=whole)


def rating(value: int, provisional: bool) -> str:
    return f"{value}?" if provisional else str(value)


def provisional_key(t: Translator) -> str:
    return "<i>" + t("? is provisional: under {n} ranked games.", n=PROVISIONAL_GAMES) + "</i>"


def record(t: Translator, which: Record, value: int, names: str) -> str:
    shown = response_time(t, value) if which.is_time else value
    return t("{record}: {value}, by {names}", record=t(_RECORDS[which]), value=shown, names=names)


def season_name(t: Translator, season: Season) -> str:
    if season.span is Span.ALL:
        return t("All time")
    if season.span is Span.MONTH:
        month = format_skeleton("yMMMM", season.first_day, locale=t.locale)
        return month[0].upper() + month[1:]
    year, week, _ = season.first_day.isocalendar()
    return t("Week {week}, {year}", week=week, year=year)


def days_of_week(t: Translator, week: Season) -> str:
    return format_interval(week.first_day, week.first_day + timedelta(6), "MMMd", locale=t.locale)


def day(t: Translator, on: date) -> str:
    """With the month's name, which no reader can take for the day."""
    return format_skeleton("yMMMd", on, locale=t.locale)


def moment(t: Translator, chat: Chat, at: float | None) -> str:
    local = datetime.fromtimestamp(at or 0, ZoneInfo(chat.time_zone))
    return _dated(t, local, "dt", "yMMMd", "MMMd")


def deadline(t: Translator, chat: Chat, at: float) -> str:
    """A moment that is days away at most."""
    local = datetime.fromtimestamp(at, ZoneInfo(chat.time_zone))
    return _dated(t, local, "wdt", "MMMEd", "MMMd")


def time_until(t: Translator, now: float, at: float) -> str:
    return format_timedelta(timedelta(seconds=at - now), add_direction=True, locale=t.locale)


def countdown(t: Translator, now: float, at: float) -> str:
    """`time_until`, which Telegram keeps current."""
    return _timed(datetime.fromtimestamp(at, UTC), "r", time_until(t, now, at))


def some_names(t: Translator, players: list[int]) -> str:
    names = t.listed(mention(player, NAME_WIDTH) for player in players[:_MOST_NAMED])
    more = len(players) - _MOST_NAMED
    if more <= 0:
        return names
    return t.plural("{names} and {n} more", "{names} and {n} more", more, names=names)


def group_title(chat: Chat, width: int) -> str:
    return as_text(shortened(from_first_visible(chat.title or "") or "…", width))


def group_name(chat: Chat) -> str:
    """For a row: short, and set apart so that its script cannot reorder what stands beside it."""
    return f"\u2068{group_title(chat, 24)}\u2069"


def _dated(t: Translator, local: datetime, form: str, *skeletons: str) -> str:
    """In the first of these forms that is short enough."""
    for skeleton in skeletons:
        words = f"{format_skeleton(skeleton, local, locale=t.locale)} {_clock(local)}"
        if _fits_a_date(words):
            break
    return _timed(local, "" if t.code in _OTHER_CALENDAR else form, words)


def _fits_a_date(words: str) -> bool:
    return len(words.encode("utf-16-le")) // 2 <= _LONGEST_DATE


def _timed(at: datetime, form: str, words: str) -> str:
    """Telegram shows it on the reader's own clock. Older apps show the words."""
    if not _fits_a_date(words):
        return words
    return f'<tg-time unix="{int(at.timestamp())}" format="{form}">{words}</tg-time>'


def _clock(local: datetime) -> str:
    zone = local.tzname() or ""
    return f"{local:%H:%M} {zone if zone.isalpha() else 'UTC' + zone}"
