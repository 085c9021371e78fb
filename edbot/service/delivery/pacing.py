"""Whose turn it is to be written to, and with what."""

import secrets
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import BindParameter, bindparam, exists, select

from edbot.service.play import boards
from edbot.service.traffic import outbox
from edbot.store.models.games import Run
from edbot.store.models.people import Chat
from edbot.store.models.traffic import Outgoing
from edbot.writer.lookups import CHAT, RUN
from edbot.writer.transaction import Tx

_BOARDS_IN_A_ROW = 3
_PRIVATE_SPEED_UP = 3
"""Telegram allows a group 20 writes a minute, and a private chat 60."""

# Ids only, since the records themselves are mostly loaded already.
_QUEUE = (
    select(Chat.id, Chat.due_at)
    .where(Chat.due_at.is_not(None), Chat.write_token.is_(None))
    .order_by(Chat.due_at)
    .limit(bindparam("limit"))
)
_CHATS: BindParameter[list[int]] = bindparam("chats", expanding=True)
_BEHIND = select(Run.id).where(Run.chat_id.in_(_CHATS), boards.IS_BEHIND)
_WAITING = select(Outgoing).where(Outgoing.chat_id.in_(_CHATS))


@dataclass(frozen=True, slots=True)
class Pace:
    group_rate: float
    """Writes a minute."""

    def interval(self, chat: Chat) -> float:
        return 60 / (self.group_rate * (1 if chat.is_group else _PRIVATE_SPEED_UP))


class Turn(NamedTuple):
    chat: Chat
    item: Run | Outgoing
    delay: float
    """How long the chat has waited for the global allowance."""


class Taken(NamedTuple):
    turns: list[Turn]
    unmade: list[tuple[Chat, Outgoing]]
    """Messages that wait for their file."""
    next_due: float | None


def take(tx: Tx, pace: Pace, limit: int, made: Collection[int] = ()) -> Taken:
    """One write each for the chats that have waited longest. `made` names the files that are ready.

    Their allowance is spent here, before the write, so that a restart cannot flood them.
    """
    session = tx.session
    queue = session.execute(_QUEUE, {"limit": limit + 1}).all()
    due = [chat_id for chat_id, due_at in queue[:limit] if (due_at or 0.0) <= tx.now]
    taken = Taken([], [], queue[len(due)].due_at if len(queue) > len(due) else None)
    if not due:
        return taken

    chats, among = tx.get_all(CHAT, due), {"chats": due}
    stale: dict[int | None, list[Run]] = defaultdict(list)
    for run in tx.get_all(RUN, session.scalars(_BEHIND, among).all()):
        if run.stale_since is not None:
            stale[run.chat_id].append(run)
    waiting: dict[int, list[Outgoing]] = defaultdict(list)
    for message in session.scalars(_WAITING, among):
        if "file" in message.content and message.id not in made:
            taken.unmade.append((tx.get(CHAT, message.chat_id), message))
        else:
            waiting[message.chat_id].append(message)

    for chat in chats:
        delay, chat.due_at = tx.now - (chat.due_at or tx.now), None
        if item := _choose(chat, stale[chat.id], waiting[chat.id]):
            chat.write_token = secrets.randbits(62)
            chat.next_write_at = tx.now + pace.interval(chat)
            if len(stale[chat.id]) + len(waiting[chat.id]) > 1:
                chat.due_at = chat.next_write_at
            taken.turns.append(Turn(chat, item, delay))
    return taken


def wrote_lately(tx: Tx) -> bool:
    """Whether any chat may have been written to within the last second."""
    lately = Chat.write_token.is_not(None) | (Chat.next_write_at > tx.now - 1)
    return bool(tx.session.scalar(select(exists().where(lately))))


def reclaim(tx: Tx, under_way: Collection[int] = ()) -> None:
    """Queue again the chats whose write was left unrecorded, or whose file was left unmade."""
    left = select(Chat).where(Chat.write_token.is_not(None))
    waiting = select(Chat).where(Chat.id.in_(select(Outgoing.chat_id)))
    for chat in (*tx.session.scalars(left), *tx.session.scalars(waiting)):
        if chat.write_token not in under_way:
            chat.write_token = chat.due_at = None
            outbox.call_sender(tx, chat)


def _choose(chat: Chat, stale: list[Run], waiting: list[Outgoing]) -> Run | Outgoing | None:
    """Boards first, the longest stale of them; but a waiting reply gets every fourth write."""
    replies = any(message.content for message in waiting)
    if stale and not (replies and chat.boards_in_a_row >= _BOARDS_IN_A_ROW):
        chat.boards_in_a_row = min(chat.boards_in_a_row + 1, _BOARDS_IN_A_ROW)
        return min(stale, key=lambda run: (run.stale_since, run.id))
    if not waiting:
        return None
    chat.boards_in_a_row = 0
    message = min(waiting, key=lambda m: (not m.urgent, not m.content, m.id))
    message.attempts += 1
    return message
