"""An owner's word to the groups that have played lately."""

from sqlalchemy import Select, delete, exists, func, select

from edbot.errors import Refusal
from edbot.service import notices
from edbot.store.models.games import Game, Status
from edbot.store.models.notices import News
from edbot.store.models.owners import Announcement, Ban
from edbot.store.models.people import Chat
from edbot.writer.transaction import Tx

_DAY = 24 * 60 * 60
_LATELY, _NEWS_FOR, _KEPT = 30 * _DAY, 3 * _DAY, 7 * _DAY
_LONGEST = 2000


def draft(tx: Tx, text: str) -> Announcement:
    if len(text) > _LONGEST:
        raise Refusal("That is too long. I read up to {most} characters.", most=_LONGEST)
    last_used = func.coalesce(Announcement.sent_at, Announcement.created_at)
    tx.session.execute(delete(Announcement).where(last_used < tx.now - _KEPT))
    return tx.insert(Announcement(text=text, created_at=tx.now))


def audience(tx: Tx) -> int:
    return tx.session.scalar(select(func.count()).select_from(_groups(tx).subquery())) or 0


def send(tx: Tx, announcement: Announcement) -> None:
    announcement.sent_at = tx.now
    notices.tell_chats(tx, News.ANNOUNCEMENT, announcement.id, _groups(tx), tx.now + _NEWS_FOR)


def _groups(tx: Tx) -> Select[int]:
    theirs = exists().where(Game.chat_id == Chat.id)
    ended = theirs.where(Game.ended_at >= tx.now - _LATELY)
    running = theirs.where(Game.ended_at.is_(None), Game.status == Status.RUNNING)
    banned = exists().where(Ban.chat_id == Chat.id)
    groups = select(Chat.id).where(Chat.is_group, Chat.public_id.is_not(None))  # no rooms
    return groups.where(~Chat.blocked, ~banned, ended | running)
