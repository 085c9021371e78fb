"""Remembering the lesson that a player has before them, so that a typed card can answer it."""

from edbot.rules.cards import BY_CODE
from edbot.rules.lesson import Lesson
from edbot.service.traffic import receipts
from edbot.store.models.people import Chat
from edbot.writer.transaction import Tx

_NO_BOARD = 0
_REMEMBERED = 24 * 60 * 60


def take_in_hand(tx: Tx, chat: Chat, lesson: Lesson) -> None:
    """Until a board is posted or tapped."""
    chat.latest_board = _NO_BOARD
    taken = lesson.taken.code if lesson.taken else ""
    receipts.keep(tx, f"lesson:{chat.id}", _REMEMBERED, f"{lesson.step}:{taken}")


def in_hand(tx: Tx, chat: Chat) -> Lesson | None:
    kept = receipts.recall(tx, f"lesson:{chat.id}") if chat.latest_board == _NO_BOARD else None
    if not (kept and kept.answer):
        return None
    step, _, taken = kept.answer.partition(":")
    lesson = Lesson(int(step), BY_CODE.get(taken))
    return None if lesson.is_passed else lesson
