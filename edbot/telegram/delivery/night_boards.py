"""A game night's board, which players know as its card. It has no run, and a topic has one."""

from sqlalchemy import delete, select

from edbot.service.nights import attendance, schedule
from edbot.store.models.nights import Night
from edbot.store.models.people import Chat
from edbot.store.models.telegram import Action, Board, Outgoing, Priority
from edbot.telegram import addresses
from edbot.telegram.delivery import boards, placement
from edbot.writer.transaction import CHAT, VENUE, Change, Tx


def follow(tx: Tx, night: Night, change: Change) -> None:
    priority = Priority.UNASKED if Change.UNASKED in change else Priority.ANSWER
    if Change.BEGUN in change:
        post(tx, night.chat_id, topic_of(tx, night), Priority.LIVE)
    for board in _of_chat(tx, night.chat_id):
        board.has_begun = Change.BEGUN in change
        boards.redraw(tx, board, priority)
    if Change.TO_FRONT in change:
        post(tx, night.chat_id, topic_of(tx, night), priority)


def wind_up(tx: Tx, chat_id: int) -> None:
    """A tournament has ended there, which may have been a night's."""
    begun = _of_chat(tx, chat_id, has_begun=True)
    if begun and not attendance.is_on(tx, tx.get(CHAT, chat_id)):
        for board in begun:
            boards.redraw(tx, board, Priority.UNASKED)


def topic_of(tx: Tx, night: Night) -> int:
    return tx.get(VENUE, night.venue_id).topic or 0


def find(tx: Tx, chat_id: int, topic: int) -> Board | None:
    return next((board for board in _of_chat(tx, chat_id) if board.topic == topic), None)


def post(tx: Tx, chat_id: int, topic: int, priority: Priority = Priority.ANSWER) -> None:
    boards.repost(tx, _board_for(tx, chat_id, topic), priority)


def adopt(tx: Tx, chat: Chat, topic: int, message_id: int) -> None:
    """That message is the board from now on."""
    board = _board_for(tx, chat.id, topic)
    edits = {"chat_id": chat.id, "action": Action.EDIT, "message_id": message_id}
    tx.session.execute(delete(Outgoing).filter_by(**edits))
    placement.move(tx, chat, board, message_id)
    boards.redraw(tx, board)


def note_tapped(tx: Tx, chat: Chat, topic: int, message_id: int) -> None:
    """A crash can repeat a send, or hide one from us. The newest copy stays."""
    board = _board_for(tx, chat.id, topic)
    if message_id > (board.message_id or 0):
        adopt(tx, chat, topic, message_id)
    elif message_id != board.message_id:
        placement.retire(tx, chat, board, message_id)


def note_drawn(tx: Tx, board: Board) -> None:
    """It goes once it has said its last."""
    if board.has_begun:
        is_spent = not attendance.is_on(tx, tx.get(CHAT, board.chat_id))
    else:
        is_spent = tx.session.get(Night, board.chat_id) is None
    if is_spent:
        boards.remove(tx, board)


def leave_topic(tx: Tx, chat: Chat, topic: int) -> None:
    """It was deleted, and any board with it. A night that was planned there moves to General."""
    if board := find(tx, chat.id, topic):
        boards.remove(tx, board)
    if topic and (night := schedule.of(tx, chat)) and topic_of(tx, night) == topic:
        night.venue_id = addresses.venue_for(tx, chat, 0).id
        if board:
            post(tx, chat.id, 0, Priority.UNASKED)


def follow_upgrade(tx: Tx, chat: Chat, twin: Chat | None) -> None:
    """The boards stay behind in the old group. A night set under the new id is the newer."""
    left_behind = tx.session.scalars(select(Board).filter_by(chat_id=chat.id, run_id=None)).all()
    for board in left_behind:
        boards.remove(tx, board)
    if twin and (newer := schedule.of(tx, twin)):
        newer.venue_id = addresses.venue_for(tx, chat, topic_of(tx, newer)).id
    elif left_behind and (night := schedule.of(tx, chat)):
        post(tx, chat.id, topic_of(tx, night), Priority.UNASKED)
    if twin:
        schedule.merge(tx, chat, twin)


def _of_chat(tx: Tx, chat_id: int, *, has_begun: bool = False) -> list[Board]:
    found = select(Board).filter_by(chat_id=chat_id, run_id=None, has_begun=has_begun)
    return list(tx.session.scalars(found))


def _board_for(tx: Tx, chat_id: int, topic: int) -> Board:
    return find(tx, chat_id, topic) or boards.add(tx, Board(chat_id=chat_id, topic=topic))
