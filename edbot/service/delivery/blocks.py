"""People who have blocked the bot. They get nothing until they speak to it again."""

from sqlalchemy import delete

from edbot.service.schedule import reminders
from edbot.store.models.people import Chat, Priority
from edbot.store.models.traffic import Outgoing
from edbot.writer.transaction import Tx


def note_block(tx: Tx, chat: Chat) -> None:
    """Answers stay queued: one may be to the `/start` with which they have just come back."""
    chat.blocked = True
    reminders.set_hour(tx, chat, None)
    unwanted = (Outgoing.priority > Priority.ANSWER) | Outgoing.not_before.is_not(None)
    tx.session.execute(delete(Outgoing).where(Outgoing.chat_id == chat.id, unwanted))
