"""Posting the weekly recaps."""

from edbot.service.people import directory
from edbot.service.recaps import timing, weeks
from edbot.store.models.telegram import Action, Priority
from edbot.telegram.delivery import outbox
from edbot.telegram.views.records import recap as views
from edbot.writer.jobs import Job
from edbot.writer.lookups import CHAT
from edbot.writer.transaction import Tx


def post(tx: Tx, chat_id: int) -> None:
    chat = tx.get(CHAT, chat_id)
    if (due := timing.take(tx, chat)) and (recap := weeks.recap(tx, chat, due.week)):
        content = views.of_week(directory.language_of(chat), recap).stored()
        topic, _, silent = due
        outbox.post(
            tx, chat, Action.SEND, content, topic=topic, priority=Priority.SPARE, silent=silent
        )


JOB = Job(name="posting recaps", due=timing.DUE, do=post, too_late=None, at_once=10)
"""The groups of one zone are all due together, and taps must not wait behind them."""
