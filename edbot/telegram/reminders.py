"""The daily game's reminder, for those who asked for one."""

import asyncio

from edbot.service import daily, outbox, people
from edbot.service.transaction import Tx
from edbot.service.writer import Writer
from edbot.store.models.traffic import Action
from edbot.telegram.views.daily import reminder

_EVERY = 2.0


async def run_reminders(writer: Writer) -> None:
    while True:
        await asyncio.sleep(_EVERY)
        await writer.insist(remind)


def remind(tx: Tx) -> None:
    for chat in daily.take_reminders(tx):
        outbox.post(tx, chat, Action.SEND, reminder(people.language_of(chat)).stored())
