"""What differs for a board in an inline message, which can be edited and nothing else.

Its chat is known only by an opaque `instance`, and serves for pacing and for the language.
"""

from sqlalchemy import select

from edbot.rules.options import Options
from edbot.service.play import endings, lobbies
from edbot.store.models.games import Kind, Phase, Run, Status, Venue
from edbot.store.models.people import Chat
from edbot.store.models.telegram import Board
from edbot.telegram.delivery import boards, outbox
from edbot.writer.jobs import Job
from edbot.writer.transaction import CHAT, VENUE, Tx

_EDIT_AGAIN_EVERY = 3.0
_DELETED_AFTER = 30.0
"""No message is too new to edit for this long, so one that still refuses has been deleted."""
_SURELY_SEEN_AFTER = 5.0
"""Until then, a tap on an old button may only mean that the newest edit is on its way."""


def chat_of_instance(tx: Tx, instance: str) -> Chat:
    """A group that we are in shares its allowance with its inline messages."""
    known = select(Chat).filter_by(instance=instance).order_by(Chat.telegram_id.is_(None), Chat.id)
    chat = tx.session.scalar(known.limit(1)) or tx.insert(Chat(instance=instance, is_group=True))
    tx.remember(CHAT, chat)
    return chat


def adopt(tx: Tx, group: Chat, instance: str) -> None:
    """Races that were posted before the group told us its instance come under its measures."""
    stand_ins = select(Chat.id).filter_by(instance=instance, telegram_id=None)
    for board in tx.session.scalars(select(Board).where(Board.chat_id.in_(stand_ins))).all():
        board.chat_id = tx.get(VENUE, boards.run_of(tx, board).venue_id).chat_id = group.id
        outbox.call_sender(tx, group.id)
    group.instance = instance


def describe(chat: Chat, language: str, *, between_two: bool) -> None:
    """What the query told of the chat. Until then it is paced as a group."""
    if chat.telegram_id is None:
        chat.app_language, chat.is_group = language, not between_two


def open_lobby(
    tx: Tx, chat: Chat, inline_id: str, options: Options, *, names_scoring: bool = False
) -> Run:
    """An empty one. It takes the message over from any earlier game."""
    last_end = language = None
    if earlier := boards.shown_in(tx, inline_id):
        last = boards.run_of(tx, earlier)
        venue, last_end = tx.get(VENUE, last.venue_id), last.game.ended_at
        language = last.game.language
        boards.remove(tx, earlier)
    else:
        venue = tx.insert(Venue(chat_id=chat.id, kind=Kind.INLINE))
    run = lobbies.open_game(tx, venue, None, options, names_scoring=names_scoring)
    if chat.telegram_id is None:  # whose language is only that of whoever posted a race last
        run.game.language = language or chat.app_language
    board = boards.add(tx, Board(run_id=run.id, chat_id=chat.id, inline_id=inline_id))
    boards.hurry_if_playing_on(tx, board, last_end)
    boards.redraw(tx, board)
    return run


def open_or_join(
    tx: Tx, chat: Chat, inline_id: str, player_id: int, options: Options, *, names_scoring: bool
) -> bool:
    """Like `lobbies.open_or_join`, in the message that showed the last game."""
    board = boards.shown_in(tx, inline_id)
    if board and (shown := boards.run_of(tx, board)).phase is not Phase.OVER:
        tx.even_if_undone(lambda: mend(tx, board))
        lobbies.join(tx, shown, player_id)
        return False
    run = open_lobby(tx, chat, inline_id, options, names_scoring=names_scoring)
    lobbies.join(tx, run, player_id)
    return True


def mend(tx: Tx, board: Board) -> None:
    """Someone has tapped a button that should be long gone.

    Inline edits keep no order, so one that we gave up on may have landed on top of a newer one.
    """
    quiet_since = outbox.sender_state(tx, board.chat_id).next_write_at
    if board.stale_since is None and tx.now >= quiet_since + _SURELY_SEEN_AFTER:
        boards.redraw(tx, board)


def note_refused(tx: Tx, board: Board, at: float) -> None:
    """Telegram says the same of a message that is too new as of one that was deleted.

    The board waits by itself for its next try, and holds up no other in its chat.
    """
    board.stale_since = None
    if board.refused_since is None:
        board.refused_since = at
    waited = at - board.refused_since
    if waited < _DELETED_AFTER:
        board.retry_at = at + _EDIT_AGAIN_EVERY - waited % _EDIT_AGAIN_EVERY
        return
    run = boards.run_of(tx, board)
    if run.phase is Phase.WAITING:
        endings.cancel(tx, run)
    elif run.phase is not Phase.OVER:
        endings.end_live(tx, run, Status.ABANDONED)
    # Should the message be there after all, a tap draws how it ended.
    board.stale_since = board.refused_since = board.retry_at = None


def _retry(tx: Tx, board_id: int) -> None:
    board = tx.get(boards.BOARD, board_id)
    board.retry_at = None
    boards.requeue(tx, board)


RETRIES = Job(
    name="retrying an inline edit",
    due=select(Board.id, Board.retry_at),
    do=_retry,
    too_late=None,
    at_once=100,
    every=0.5,
    is_round_timer=True,
)


def let_go(tx: Tx, board: Board) -> None:
    """Rematch brings its message's id along, so an ended game need not keep it."""
    played_there = select(Run).filter_by(venue_id=boards.run_of(tx, board).venue_id)
    for run in tx.session.scalars(played_there).all():
        run.venue_id = None
    boards.remove(tx, board)
