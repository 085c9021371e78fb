"""Starting game nights, and calling those who are in."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from edbot.runtime import side_jobs
from edbot.service.nights import plans, starting
from edbot.store.database import DatabaseAway
from edbot.store.models.calls import Call
from edbot.telegram import quiet
from edbot.telegram.views.nights import call as views
from edbot.writer.lookups import CHAT
from edbot.writer.queue import Writer
from edbot.writer.transaction import Tx

_EVERY = 2.0


async def run_nights(writer: Writer, caught_up: Callable[[], Awaitable[object]]) -> None:
    """`caught_up` holds a night back while answers, or claims in its way, may be waiting."""
    while True:
        due = await writer.insist(starting.due)
        if not due:
            await asyncio.sleep(_EVERY)
            continue
        await caught_up()
        await asyncio.gather(*(_attend_or_postpone(writer, chat_id) for chat_id in due))


def attend(tx: Tx, chat_id: int) -> None:
    group = tx.get(CHAT, chat_id)
    if night := plans.of(tx, group):
        draw = partial(views.call, group=group, night=night)
        for player_id in starting.step(tx, group, night):
            quiet.call(tx, player_id, Call.NIGHT, draw, asked=True, group=group)


async def _attend_or_postpone(writer: Writer, chat_id: int) -> None:
    try:
        await writer.submit(partial(attend, chat_id=chat_id), [(CHAT, chat_id)])
    except DatabaseAway:
        pass  # still due, so it is found again
    except Exception as error:
        side_jobs.report("starting game nights", error, f"chat {chat_id}")
        await writer.insist(partial(starting.postpone, chat_id=chat_id))
