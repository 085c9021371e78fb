"""Whose turn it is to be written to, and with what."""

import secrets
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import BindParameter, bindparam, exists, func, select

from edbot.service.delivery import rota
from edbot.service.play import boards
from edbot.service.traffic import outbox
from edbot.store.models.games import Run
from edbot.store.models.people import Chat, Priority
from edbot.store.models.traffic import Outgoing
from edbot.writer.lookups import CHAT, RUN
from edbot.writer.transaction import Tx

_BOARDS_IN_A_ROW = 3
_LULL_AWAITED = 30.0
_PRIVATE_SPEED_UP = 3
"""Telegram allows a group 20 writes a minute, and a private chat 60."""

_CHATS: BindParameter[list[int]] = bindparam("chats", expanding=True)
_BEHIND = select(Run.id).where(Run.chat_id.in_(_CHATS), boards.IS_BEHIND)
_PLACE = func.row_number().over(
    partition_by=(Outgoing.chat_id, Outgoing.has_file),
    order_by=(Outgoing.urgent.desc(), Outgoing.priority, Outgoing.id),
)
_LINES = (
    select(Outgoing.id, _PLACE.label("place"))
    .where(Outgoing.chat_id.in_(_CHATS), outbox.IS_RELEASED)
    .subquery()
)
_FOREMOST = select(Outgoing).join(_LINES, _LINES.c.id == Outgoing.id).where(_LINES.c.place <= 2)
"""Each chat's next text and next file, and one more of each to show whether any is left."""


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


def take(tx: Tx, pace: Pace, limit: int, made: Collection[int] = (), written: int = 0) -> Taken:
    """One write each for the chats that the rota calls. `made` names the files that are ready.

    Their allowance is spent here, before the write, so that a restart cannot flood them.
    """
    due, next_due = rota.call(tx, limit, written)
    taken = Taken([], [], next_due)
    if not due:
        return taken

    chats, among = tx.get_all(CHAT, due), {"chats": due}
    stale: dict[int | None, list[Run]] = defaultdict(list)
    for run in tx.get_all(RUN, tx.session.scalars(_BEHIND, among).all()):
        if run.stale_since is not None:
            stale[run.chat_id].append(run)
    waiting: dict[int, list[Outgoing]] = defaultdict(list)
    for message in sorted(tx.session.scalars(_FOREMOST, among), key=_place):
        waiting[message.chat_id].append(message)

    for chat in chats:
        delay, chat.due_at = tx.now - (chat.due_at or tx.now), None
        # One file at a time for each chat, so that chats take turns at having theirs made.
        file = next((m for m in waiting[chat.id] if "file" in m.content), None)
        if file and file.id not in made:
            taken.unmade.append((chat, file))
            waiting[chat.id] = [m for m in waiting[chat.id] if "file" not in m.content]
        if item := _choose(tx, chat, stale[chat.id], waiting[chat.id]):
            chat.write_token = secrets.randbits(62)
            chat.next_write_at = tx.now + pace.interval(chat)
            work: list[Run | Outgoing] = [*stale[chat.id], *waiting[chat.id]]
            if left := [other.priority for other in work if other is not item]:
                chat.due_at, chat.priority = chat.next_write_at, min(left)
            taken.turns.append(Turn(chat, item, delay))
    return taken


def wrote_lately(tx: Tx) -> bool:
    """Whether any chat may have been written to within the last second."""
    lately = Chat.write_token.is_not(None) | (Chat.next_write_at > tx.now - 1)
    return bool(tx.session.scalar(select(exists().where(lately))))


def reclaim(tx: Tx, under_way: Collection[int] = ()) -> None:
    """Queue again the chats whose write was left unrecorded, or whose file was left unmade."""
    for chat in tx.session.scalars(select(Chat).where(Chat.write_token.is_not(None))).all():
        if chat.write_token not in under_way:
            chat.write_token = chat.due_at = None
            outbox.call_sender(tx, chat, Priority.LIVE)  # for all that we know, it was a board
    waiting = Chat.id.in_(select(Outgoing.chat_id).where(outbox.IS_RELEASED))
    for chat in tx.session.scalars(select(Chat).where(waiting, Chat.due_at.is_(None))).all():
        outbox.call_sender(tx, chat)


def _choose(tx: Tx, chat: Chat, stale: list[Run], waiting: list[Outgoing]) -> Run | Outgoing | None:
    """Boards first, and live ones before others. Whatever they hold up gets every fourth write."""
    stale = sorted(stale, key=lambda run: (run.stale_since, run.id))
    first = [run for run in stale if run.priority == Priority.LIVE] or stale
    held_up: list[Run | Outgoing] = [run for run in stale if run not in first]
    held_up += [m for m in waiting if _may_interrupt(tx, m)][:1]
    if first and not (held_up and chat.boards_in_a_row >= _BOARDS_IN_A_ROW):
        chat.boards_in_a_row = min(chat.boards_in_a_row + 1, _BOARDS_IN_A_ROW)
        return first[0]
    if not (held_up or waiting):
        return None
    chat.boards_in_a_row = 0
    item = min(held_up, key=_waiting_since) if first else waiting[0]
    if isinstance(item, Outgoing):
        item.attempts += 1
    return item


def _may_interrupt(tx: Tx, message: Outgoing) -> bool:
    """Tidying away an old board waits for a lull, but not for ever."""
    if not message.content:
        return tx.now - message.created_at >= _LULL_AWAITED
    return message.priority != Priority.SPARE


def _place(message: Outgoing) -> tuple[bool, int, int]:
    return not message.urgent, message.priority, message.id


def _waiting_since(item: Run | Outgoing) -> float:
    return item.created_at if isinstance(item, Outgoing) else item.stale_since or 0.0
