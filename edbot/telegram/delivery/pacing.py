"""Whose turn it is to be written to, and with what."""

import secrets
from collections import defaultdict, deque
from collections.abc import Collection
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from sqlalchemy import bindparam, exists, func, select, union_all, update

from edbot.store.models.base import is_among
from edbot.store.models.people import Chat
from edbot.store.models.telegram import Board, Outgoing, Priority, SenderState
from edbot.telegram.delivery import boards, outbox
from edbot.telegram.delivery.outbox import Queued
from edbot.writer.transaction import CHAT, RUN, Tx

_BOARDS_IN_A_ROW = 3
_LULL_AWAITED = 30.0
_PRIVATE_SPEED_UP = 3
"""Telegram allows a group 20 writes a minute, and a private chat 60."""

_LIVE, _ANSWER, _UNASKED, _SPARE = Priority
_USUAL = (_LIVE, _ANSWER, _UNASKED, _SPARE)
_FOR_ANSWERS = (_ANSWER, _LIVE, _UNASKED, _SPARE)
_FOR_UNASKED = (_UNASKED, _LIVE, _ANSWER, _SPARE)
_FOR_SPARE = (_LIVE, _SPARE, _ANSWER, _UNASKED)
_SHARES = (*[*[_USUAL] * 5, _FOR_ANSWERS] * 3, _FOR_SPARE, _FOR_UNASKED)
"""Who has first call on each write. Of 20, live games can have 16, answers 3 and the unasked 1."""

# Ids only, since the records themselves are mostly loaded already.
_HEADS = union_all(
    *(
        select(SenderState.id, SenderState.priority, SenderState.due_at)
        .where(
            SenderState.priority == priority,
            SenderState.due_at.is_not(None),
            SenderState.write_token.is_(None),
        )
        .order_by(SenderState.due_at)
        .limit(bindparam("limit"))
        .subquery()
        .select()
        for priority in Priority
    )
)


_BEHIND = select(Board.id).where(is_among(Board.chat_id, "chats"), boards.IS_BEHIND)
_PLACE = func.row_number().over(
    partition_by=(Outgoing.chat_id, Outgoing.has_file),
    order_by=(Outgoing.urgent.desc(), Outgoing.priority, Outgoing.id),
)
_LINES = (
    select(Outgoing.id, _PLACE.label("place")).where(is_among(Outgoing.chat_id, "chats")).subquery()
)
_FOREMOST = (
    select(*outbox.QUEUED).join(_LINES, _LINES.c.id == Outgoing.id).where(_LINES.c.place <= 2)
)
"""Each chat's next text and next file, and one more of each to show whether any is left."""
_TRIED = (
    update(Outgoing).where(is_among(Outgoing.id, "tried")).values(attempts=Outgoing.attempts + 1)
)


@dataclass(frozen=True, slots=True)
class ChatPace:
    """How often a chat may be written to."""

    group_rate: float
    """Writes a minute."""

    def interval(self, chat: Chat) -> float:
        return 60 / (self.group_rate * (1 if chat.is_group else _PRIVATE_SPEED_UP))


class Turn(NamedTuple):
    chat: Chat
    token: int
    item: Board | Queued
    delay: float
    """How long the chat has waited for the global allowance."""


class Taken(NamedTuple):
    turns: list[Turn]
    unmade: list[tuple[Chat, Queued]]
    """Messages that wait for their file."""
    next_due: float | None


def take(tx: Tx, pace: ChatPace, limit: int, made: Collection[int] = (), written: int = 0) -> Taken:
    """One write each for the chats whose turn it is. `made` names the files that are ready.

    Their allowance is spent here, before the write, so that a restart cannot flood them.
    """
    due, next_due = _call(tx, limit, written)
    taken = Taken([], [], next_due)
    if not due:
        return taken

    chats, among = tx.get_all(CHAT, due), {"chats": due}
    connection = tx.session.connection_for(Board, Outgoing)
    stale: dict[int | None, list[Board]] = defaultdict(list)
    for board in tx.get_all(boards.BOARD, connection.scalars(_BEHIND, among).all()):
        if board.stale_since is not None:
            stale[board.chat_id].append(board)
    tx.fetch(RUN, [board.run_id for board in chain.from_iterable(stale.values())])
    waiting: dict[int, list[Queued]] = defaultdict(list)
    for message in sorted(map(Queued._make, connection.execute(_FOREMOST, among)), key=_place):
        waiting[message.chat_id].append(message)

    for chat, state in zip(chats, tx.get_all(outbox.SENDER_STATE, due), strict=True):
        delay, state.due_at = tx.now - (state.due_at or tx.now), None
        # One file at a time for each chat, so that chats take turns at having theirs made.
        file = next((m for m in waiting[chat.id] if "file" in m.content), None)
        if file and file.id not in made:
            taken.unmade.append((chat, file))
            waiting[chat.id] = [m for m in waiting[chat.id] if "file" not in m.content]
        if item := _choose(tx, state, stale[chat.id], waiting[chat.id]):
            state.write_token = secrets.randbits(62)
            state.next_write_at = tx.now + pace.interval(chat)
            work: list[Board | Queued] = [*stale[chat.id], *waiting[chat.id]]
            if left := [other.priority for other in work if other is not item]:
                state.due_at, state.priority = state.next_write_at, min(left)
            taken.turns.append(Turn(chat, state.write_token, item, delay))
    if tried := [turn.item.id for turn in taken.turns if isinstance(turn.item, Queued)]:
        connection.execute(_TRIED, {"tried": tried})
    return taken


def wrote_lately(tx: Tx) -> bool:
    """Whether any chat may have been written to within the last second."""
    lately = SenderState.write_token.is_not(None) | (SenderState.next_write_at > tx.now - 1)
    return bool(tx.session.scalar(select(exists().where(lately))))


def reclaim(tx: Tx, under_way: Collection[int] = ()) -> None:
    """Queue again the chats whose write was left unrecorded, or whose file was left unmade."""
    writing = select(SenderState).where(SenderState.write_token.is_not(None))
    for state in tx.session.scalars(writing).all():
        if state.write_token not in under_way:
            state.write_token = state.due_at = None
            outbox.call_sender(tx, state.id, Priority.LIVE)  # for all that we know, it was a board
    queued = select(SenderState.id).where(SenderState.due_at.is_not(None))
    waiting = select(Outgoing.chat_id).where(Outgoing.chat_id.not_in(queued))
    for chat_id in tx.session.scalars(waiting.distinct()).all():
        outbox.call_sender(tx, chat_id)


def _call(tx: Tx, limit: int, written: int) -> tuple[list[int], float | None]:
    """The chats that share the allowance now, and when the next is due.

    `written` counts the writes so far, which is our place among the `_SHARES`.
    """
    heads = tx.session.connection_for(SenderState).execute(_HEADS, {"limit": limit + 1})
    lines: dict[int, deque[tuple[float, int]]] = {priority: deque() for priority in Priority}
    for chat_id, priority, due_at in sorted(heads, key=lambda head: head.due_at):
        lines[priority].append((due_at, chat_id))
    called = []
    for turn in range(written, written + limit):
        in_order = (lines[priority] for priority in _SHARES[turn % len(_SHARES)])
        first = next((line for line in in_order if line and line[0][0] <= tx.now), None)
        if first is None:
            break
        called.append(first.popleft()[1])
    return called, min((line[0][0] for line in lines.values() if line), default=None)


def _choose(
    tx: Tx, state: SenderState, stale: list[Board], waiting: list[Queued]
) -> Board | Queued | None:
    """Boards first, and live ones before others. Whatever they hold up gets every fourth write."""
    stale = sorted(stale, key=lambda board: (board.stale_since, board.id))
    first = [board for board in stale if board.priority == Priority.LIVE] or stale
    held_up: list[Board | Queued] = [board for board in stale if board not in first]
    held_up += [m for m in waiting if _may_interrupt(tx, m)][:1]
    if first and not (held_up and state.boards_in_a_row >= _BOARDS_IN_A_ROW):
        state.boards_in_a_row = min(state.boards_in_a_row + 1, _BOARDS_IN_A_ROW)
        return first[0]
    if not (held_up or waiting):
        return None
    state.boards_in_a_row = 0
    return min(held_up, key=_waiting_since) if first else waiting[0]


def _may_interrupt(tx: Tx, message: Queued) -> bool:
    """Tidying away an old board waits for a lull, but not for ever."""
    if not message.content:
        return tx.now - message.created_at >= _LULL_AWAITED
    return message.priority != Priority.SPARE


def _place(message: Queued) -> tuple[bool, int, int]:
    return not message.urgent, message.priority, message.id


def _waiting_since(item: Board | Queued) -> float:
    return item.created_at if isinstance(item, Queued) else item.stale_since or 0.0
