"""Posting the weekly recaps."""

import asyncio

from edbot.service.people import directory
from edbot.service.recaps import timing, weeks
from edbot.service.traffic import outbox
from edbot.store.models.people import Priority
from edbot.store.models.traffic import Action
from edbot.telegram.views.records import recap as views
from edbot.writer.queue import Writer
from edbot.writer.transaction import Tx

_EVERY = 2.0


async def run_recaps(writer: Writer) -> None:
    while True:
        await asyncio.sleep(_EVERY)
        await writer.insist(post_due)


def post_due(tx: Tx) -> None:
    for chat, topic, week, silent in timing.take_due(tx):
        if recap := weeks.recap(tx, chat, week):
            content = views.of_week(directory.language_of(chat), recap).stored()
            outbox.post(
                tx, chat, Action.SEND, content, topic=topic, priority=Priority.SPARE, silent=silent
            )
