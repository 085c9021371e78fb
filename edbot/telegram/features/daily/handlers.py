"""`/daily`: today's game in private and its table in a group; and `/remind`, its reminder."""

from edbot.errors import Refusal
from edbot.language.i18n import translatable
from edbot.language.reader import numbers
from edbot.language.reader.clock import time_of_day
from edbot.language.reader.keywords import is_off
from edbot.service import directory, measures, reminders
from edbot.service.play.contests import daily
from edbot.telegram import buttons
from edbot.telegram.addresses import PLAYER_BY_TELEGRAM_ID
from edbot.telegram.buttons import HelpPage
from edbot.telegram.context import Context, Said, Tap
from edbot.telegram.delivery import outbox, settling
from edbot.telegram.features.challenges import show_attempt
from edbot.telegram.features.daily import views
from edbot.telegram.features.play import verdicts
from edbot.telegram.routes import Changes, Where, routes
from edbot.telegram.screens import Answer, Screen
from edbot.telegram.views import places, steps


@routes.command(
    "daily",
    translatable("Today's ten rounds, the same for everyone"),
    label=translatable("Daily game"),
    listed=(HelpPage.OWN_TIME, 3),
)
@routes.link("daily")
def today(said: Said) -> None:
    if said.chat.is_group:
        _list_shared_result(said)
        said.reply(_table(said))
    else:
        show_attempt(said, daily.todays_game(said.tx, said.chat.time_zone))


@routes.button(buttons.PLAY_DAILY)
def play(tap: Tap) -> Answer:
    if tap.chat.is_group:
        directory.note_member(tap.tx, tap.chat.id, tap.player.id)
        return Answer(url=tap.me.start_link("daily"))
    show_attempt(tap, daily.todays_game(tap.tx, tap.chat.time_zone))
    return Answer(tap.own_t("Today's game is on its way."))


@routes.button(views.REFRESH_DAILY)
def refresh(tap: Tap) -> None:
    tap.show(_table(tap))


def _list_shared_result(said: Said) -> None:
    """Whoever has posted their own result in the group has no objection to being on its table."""
    shared = said.replied
    if not (shared and shared.text and shared.from_user):
        return
    sharer = said.tx.find(PLAYER_BY_TELEGRAM_ID, shared.from_user.id)
    run = daily.finished_attempt(said.tx, sharer.id, said.chat.time_zone) if sharer else None
    if sharer and run and places.round_marks(said.tx, run.game, sharer.id) in shared.text.split():
        measures.recognise(said.tx, said.chat, sharer, sharer.account)
        directory.note_member(said.tx, said.chat.id, sharer.id)


def _table(context: Context) -> Screen:
    asker = context.asker.player_id
    if asker is not None:
        directory.note_member(context.tx, context.chat.id, asker)
    return views.table(context.tx, context.t, context.chat, asker)


@routes.command(
    "remind",
    translatable("A reminder of the daily game"),
    Where.PRIVATE,
    label=translatable("Reminder"),
    listed=(HelpPage.OWN_TIME, 5),
    changes=Changes.WITH_WORDS,
)
def remind(said: Said) -> None:
    if not said.text:
        said.reply(views.reminder_picker(said.t, said.chat))
        return
    hour = None if is_off(said.t, said.text) else _whole_hour(said)
    reminders.set_hour(said.tx, said.chat, hour)
    said.reply(Screen(views.reminder_state(said.t, said.chat), [[steps.todays_game(said.t)]]))


@routes.link("tomorrow")
def remind_at_this_time(said: Said) -> None:
    """Its link comes where the daily game's last cards were."""
    latest = outbox.sender_state(said.tx, said.chat.id).latest_board
    if settling.voids_button(said.tx, said.chat, latest or 0, said.settle):
        said.reply(Screen(verdicts.too_soon(said.t), [[steps.go(said.t, "remind")]]))
        return
    replaces = reminders.set_for_this_time(said.tx, said.chat)
    said.reply(views.reminder_confirmation(said.t, said.chat, replaces=replaces))


@routes.button(views.REMINDER, Where.PRIVATE)
def offer_hours(tap: Tap) -> None:
    tap.send(views.reminder_picker(tap.t, tap.chat))


@routes.button(views.REMINDER_HOURS, Where.PRIVATE)
def turn_hours(tap: Tap, first: int | None) -> None:
    tap.show(views.reminder_picker(tap.t, tap.chat, first))


@routes.button(views.SET_REMINDER, Where.PRIVATE)
def pick_hour(tap: Tap, hour: int | None) -> Answer:
    reminders.set_hour(tap.tx, tap.chat, hour)
    tap.show(views.reminder_picker(tap.t, tap.chat))
    return Answer(views.reminder_state(tap.own_t, tap.chat))


def _whole_hour(said: Said) -> int:
    time = time_of_day(said.t, numbers.read(said.t, said.text))
    if time is None or time.minute:
        raise Refusal(
            "Give a whole hour from 0 to 23, as in <code>/remind 8</code>, "
            "or <code>/remind off</code>."
        )
    return time.hour
