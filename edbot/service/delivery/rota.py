"""Which chats share the token's allowance now: the most pressing first, and none never."""

from collections import deque
from typing import NamedTuple

from sqlalchemy import bindparam, select, union_all

from edbot.store.models.people import Chat, Priority
from edbot.writer.transaction import Tx

_LIVE, _ANSWER, _UNASKED, _SPARE = Priority
_USUAL = (_LIVE, _ANSWER, _UNASKED, _SPARE)
_FOR_ANSWERS = (_ANSWER, _LIVE, _UNASKED, _SPARE)
_FOR_UNASKED = (_UNASKED, _LIVE, _ANSWER, _SPARE)
_FOR_SPARE = (_LIVE, _SPARE, _ANSWER, _UNASKED)
_ROTA = (*[*[_USUAL] * 5, _FOR_ANSWERS] * 3, _FOR_SPARE, _FOR_UNASKED)
"""Who has first call on each write. Of 20, live games can have 16, answers 3 and the unasked 1."""

# Ids only, since the records themselves are mostly loaded already.
_HEADS = union_all(
    *(
        select(Chat.id, Chat.priority, Chat.due_at)
        .where(Chat.priority == priority, Chat.due_at.is_not(None), Chat.write_token.is_(None))
        .order_by(Chat.due_at)
        .limit(bindparam("limit"))
        .subquery()
        .select()
        for priority in Priority
    )
)


class Called(NamedTuple):
    chat_ids: list[int]
    next_due: float | None


def call(tx: Tx, limit: int, written: int) -> Called:
    """`written` counts the writes so far, which is our place in the rota."""
    heads = tx.session.execute(_HEADS, {"limit": limit + 1})
    lines: dict[int, deque[tuple[float, int]]] = {priority: deque() for priority in Priority}
    for chat_id, priority, due_at in sorted(heads, key=lambda head: head.due_at):
        lines[priority].append((due_at, chat_id))
    called = []
    for turn in range(written, written + limit):
        in_order = (lines[priority] for priority in _ROTA[turn % len(_ROTA)])
        first = next((line for line in in_order if line and line[0][0] <= tx.now), None)
        if first is None:
            break
        called.append(first.popleft()[1])
    return Called(called, min((line[0][0] for line in lines.values() if line), default=None))
