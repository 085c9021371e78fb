"""What people asked to be told of: the daily game, and a group's next lobby."""

import asyncio
from functools import partial

from edbot.service.calls import next_time
from edbot.service.people import directory
from edbot.service.schedule import reminders
from edbot.service.traffic import outbox
from edbot.store.models.calls import Call
from edbot.store.models.people import Priority
from edbot.store.models.traffic import Action
from edbot.telegram import quiet
from edbot.telegram.views.calls import next_time as next_time_views
from edbot.telegram.views.calls.reminders import reminder
from edbot.writer.queue import Writer
from edbot.writer.transaction import Tx

_EVERY = 2.0


async def run_reminders(writer: Writer) -> None:
    while True:
        await asyncio.sleep(_EVERY)
        await writer.insist(remind)
        await writer.insist(call_to_lobbies)


def remind(tx: Tx) -> None:
    for due in reminders.take_due(tx):
        screen = reminder(directory.language_of(due.chat), due)
        if due.chat.reminder_hour is None:
            quiet.post(tx, due.chat, screen, asked=True)
        else:  # they chose this very hour, so it has its sound even at night
            outbox.post(tx, due.chat, Action.SEND, screen.stored(), priority=Priority.UNASKED)


def call_to_lobbies(tx: Tx) -> None:
    for group, lobby, player_id in next_time.take_due(tx):
        draw = partial(next_time_views.call, group=group, lobby=lobby)
        quiet.call(tx, player_id, Call.NEXT_TIME, draw, asked=True, group=group)
