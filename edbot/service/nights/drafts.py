"""What an admin has asked for so far, while a question about it is open."""

from sqlalchemy import delete, select

from edbot.language.reader.days import When
from edbot.service.series.tournaments import Terms
from edbot.store.models.nights import NightDraft
from edbot.store.models.people import Chat
from edbot.writer.transaction import Tx

_AWAITS_ZONE = 60 * 60
"""A zone that is chosen later than this is no answer to our question."""


def keep(tx: Tx, chat: Chat, topic: int, terms: Terms, wanted: When | None = None) -> NightDraft:
    """Pass `wanted` if only the zone is missing. The chat's earlier question lapses."""
    drop(tx, chat)
    draft = NightDraft(chat_id=chat.id, topic=topic, asked_at=tx.now)
    draft.games, draft.options = terms
    draft.wanted = wanted.code if wanted else None
    return tx.insert(draft)


def of(tx: Tx, chat: Chat) -> NightDraft | None:
    return tx.session.scalar(select(NightDraft).filter_by(chat_id=chat.id))


def awaiting_zone(tx: Tx, chat: Chat) -> tuple[NightDraft, When] | None:
    draft = of(tx, chat)
    if draft and draft.wanted and tx.now - draft.asked_at < _AWAITS_ZONE:
        return draft, When.parse(draft.wanted)
    return None


def drop(tx: Tx, chat: Chat) -> None:
    tx.session.execute(delete(NightDraft).filter_by(chat_id=chat.id))
