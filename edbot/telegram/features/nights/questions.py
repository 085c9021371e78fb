"""Setting a night up by buttons, and asking what was meant."""

from collections.abc import Sequence
from datetime import time

from edbot.errors import Refusal
from edbot.language.i18n import Translator
from edbot.language.reader.days import DAILY, EVERY_DAY, TODAY, TOMORROW, Counted, When, WrongDays
from edbot.language.reader.when import NoWhen, WrongTime
from edbot.language.reader.words import Misread, Unknown
from edbot.service.names import shortened
from edbot.service.nights.planning import NO_DRAFT, Lacking, Question
from edbot.telegram import buttons
from edbot.telegram.buttons import kind
from edbot.telegram.features.lobby import options
from edbot.telegram.features.nights import views as night_views
from edbot.telegram.features.settings import views as settings_views
from edbot.telegram.screens import Button, Screen, button, escape, fitted, rows
from edbot.telegram.views import steps

PLAN_NIGHT = kind("np") / buttons.DRAFT / buttons.WHEN
NIGHT_DAYS = kind("nd") / buttons.DRAFT

HOURS = (12, 15, 16, 17, 18, 19, 20, 21, 22)


def which_day(t: Translator, draft: int = NO_DRAFT) -> Screen:
    text = t(
        "🌙 <b>Game night</b> is a tournament that starts by itself.\n"
        "Which day? A weekday repeats every week. An admin can tap one, or type it all, as in "
        "<code>/night fri 20:00</code> or <code>/night in 2h games=3</code>."
    )
    weekly = [
        _choice(night_views.weekday(t, day, short=True), draft, When(Counted.WEEKLY, (day,)))
        for day in EVERY_DAY
    ]
    others = [_choice(night_views.days(t, when), draft, when) for when in (DAILY, TODAY, TOMORROW)]
    return Screen(text, [*fitted(weekly, 4), *fitted(others, 3)])


def unread(t: Translator, draft: int, error: Misread) -> Screen:
    text = _fault(error).html(t, escape) + "\n\n" + t("🌙 Or tap a day, and then an hour.")
    return Screen(text, which_day(t, draft).keyboard)


def ask(t: Translator, question: Question) -> Screen:
    lacking, draft, meant, _ = question
    if lacking is Lacking.CHOICE:
        return _which_of(t, draft, meant)
    return _which_hour(t, draft, meant[0]) if lacking is Lacking.HOUR else _which_zone(t, meant[0])


def _which_hour(t: Translator, draft: int, when: When) -> Screen:
    text = t(
        "🌙 <b>{days}</b>, at what time? For any other, type it all, as in "
        "<code>/night fri 19:30</code>.",
        days=night_views.days(t, when),
    )
    hours = [_choice(f"{hour}:00", draft, when._replace(clock=time(hour))) for hour in HOURS]
    return Screen(text, [*rows(hours, 3), [button(t("◀ Back"), NIGHT_DAYS, draft)]])


def _which_of(t: Translator, draft: int, meant: Sequence[When]) -> Screen:
    choices = [[_choice(night_views.in_words(t, when), draft, when)] for when in meant]
    return Screen(t("🌙 Which do you mean?"), choices)


def _which_zone(t: Translator, when: When) -> Screen:
    text = t(
        "🌙 {when}, but in which time zone? This group has none yet. Tap one, or reply to this "
        "message with any city or zone, like <code>Oslo</code> or <code>America/Chicago</code>.",
        when=night_views.in_words(t, when),
    )
    return Screen(text, settings_views.common_zones(t))


def turned_off(t: Translator) -> Screen:
    return Screen(t("🌙 Game night is off."), [[steps.go(t, "night")]])


def _fault(error: Misread) -> Refusal:
    word = shortened(error.typed, 40)
    match error, error.meant:
        case NoWhen(), (meant,):
            return Refusal(
                "“<code>{word}</code>” does not say when. Did you mean “<code>{nearest}</code>”?",
                word=word,
                nearest=shortened(meant, 40),
            )
        case NoWhen(), _:
            return Refusal(
                "“<code>{word}</code>” does not say when. Begin with a day and a time, as in "
                "<code>/night fri 20:00</code>, or with a delay, as in <code>/night in 2h</code>.",
                word=word,
            )
        case WrongTime(), _:
            return Refusal(
                "I cannot read “<code>{word}</code>” as a time. Write it like "
                "<code>fri 20:00</code>, <code>tomorrow 8pm</code> or <code>in 2h</code>.",
                word=word,
            )
        case WrongDays(), _:
            return Refusal(
                "“<code>{word}</code>” won't do. Name days that repeat, like <code>mon fri</code>, "
                "or a single one, like <code>tomorrow</code> or <code>this fri</code>.",
                word=word,
            )
        case Unknown(), _:
            return Refusal(
                "I cannot read “<code>{word}</code>”. Write it like <code>fri 20:00</code>, "
                "<code>tomorrow 8pm</code> or <code>in 2h games=3</code>.",
                word=word,
            )
    return options.refusal_for(error)


def _choice(label: str, draft: int, when: When) -> Button:
    return button(label, PLAN_NIGHT, draft, when)
