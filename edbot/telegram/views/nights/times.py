"""A night's days and hour, in words."""

from datetime import timedelta

from babel.dates import format_timedelta, get_day_names
from babel.lists import format_list

from edbot.language.i18n import Translator
from edbot.language.reader.days import EVERY_DAY, Counted, When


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
