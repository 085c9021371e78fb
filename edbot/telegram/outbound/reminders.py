"""The daily game's reminder, for those who asked for one."""

import asyncio

from edbot.service.people import directory
from edbot.service.play.own_time import daily
from edbot.service.traffic import outbox
from edbot.store.models.people import Priority
from edbot.store.models.traffic import Action
from edbot.telegram.views.play.daily import reminder
from edbot.writer.queue import Writer
from edbot.writer.transaction import Tx

_EVERY = 2.0


async def run_reminders(writer: Writer) -> None:
    while True:
        await asyncio.sleep(_EVERY)
        await writer.insist(remind)


def remind(tx: Tx) -> None:
    for chat in daily.take_reminders(tx):
        screen = reminder(directory.language_of(chat))
        outbox.post(tx, chat, Action.SEND, screen.stored(), priority=Priority.UNASKED)
