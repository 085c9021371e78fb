"""Starting game nights, and calling those who are in."""

from functools import partial

from edbot.service.nights import plans, starting
from edbot.store.models.calls import Call
from edbot.telegram import quiet
from edbot.telegram.delivery import outbox
from edbot.telegram.views.nights import call as views
from edbot.writer.jobs import Job
from edbot.writer.lookups import CHAT
from edbot.writer.transaction import Tx


def attend(tx: Tx, chat_id: int) -> None:
    group = tx.get(CHAT, chat_id)
    if night := plans.of(tx, group):
        draw = partial(
            views.call,
            group=group,
            night=night,
            newest_message=outbox.sender_state(tx, chat_id).last_message_id,
        )
        for player_id in starting.step(tx, group, night):
            quiet.call(tx, player_id, Call.NIGHT, draw, asked=True, group=group)


JOB = Job(name="starting game nights", due=starting.DUE, do=attend, too_late=None, at_once=5)
"""Many groups choose the same hour, and to start a night costs as much as dozens of taps."""
