"""What people asked to be told of: the daily game, and a group's next lobby."""

from functools import partial

from edbot.service.calls import next_time
from edbot.service.people import directory
from edbot.service.schedule import reminders
from edbot.store.models.calls import Call
from edbot.store.models.telegram import Action, Priority
from edbot.telegram import quiet
from edbot.telegram.delivery import boards, outbox
from edbot.telegram.views.calls import next_time as next_time_views
from edbot.telegram.views.calls.reminders import reminder
from edbot.writer.jobs import Job
from edbot.writer.lookups import CHAT
from edbot.writer.transaction import Tx


def remind(tx: Tx, chat_id: int) -> None:
    if due := reminders.take(tx, tx.get(CHAT, chat_id)):
        screen = reminder(directory.language_of(due.chat), due)
        if due.chat.reminder_hour is None:
            quiet.post(tx, due.chat, screen, asked=True)
        else:  # they chose this very hour, so it has its sound even at night
            outbox.post(tx, due.chat, Action.SEND, screen.stored(), priority=Priority.UNASKED)


def call_to_lobby(tx: Tx, chat_id: int) -> None:
    group = tx.get(CHAT, chat_id)
    for lobby, player_id in next_time.take(tx, group):
        draw = partial(
            next_time_views.call,
            group=group,
            lobby=lobby,
            message_id=boards.of(tx, lobby).message_id,
        )
        quiet.call(tx, player_id, Call.NEXT_TIME, draw, asked=True, group=group)


REMINDERS = Job(name="reminding", due=reminders.DUE, do=remind, too_late=None, at_once=50)
CALLS = Job(name="reminding", due=next_time.DUE, do=call_to_lobby, too_late=None)
