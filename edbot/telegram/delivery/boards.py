"""Finding a chat's boards, and marking them for the sender to draw."""

from sqlalchemy import bindparam, select

from edbot.service import tournaments
from edbot.service.play import runs
from edbot.store.models.games import Phase, Run, Status, Venue
from edbot.store.models.people import Chat
from edbot.store.models.telegram import Board, Priority
from edbot.telegram import addresses
from edbot.telegram.delivery import outbox
from edbot.writer.transaction import CHAT, RUN, Lookup, Tx

IN_SIGHT = 2
"""A board is still on the screen with this many messages below it."""
_PLAYING_ON = 5 * 60

BOARD = Lookup(Board, Board.id)
BOARD_OF_RUN = Lookup(Board, Board.run_id)
IS_BEHIND = Board.version > Board.drawn_version

# Built once, since every message in a chat runs some of them.
_OPEN = (
    select(Run.id)
    .join(Venue)
    .where(Venue.chat_id == bindparam("chat"), Venue.topic.is_not(None), runs.IS_OPEN)
)
_BEHIND = select(Board).where(Board.chat_id == bindparam("chat"), IS_BEHIND)


def of(tx: Tx, run: Run) -> Board:
    """For a run that has one."""
    return tx.get(BOARD_OF_RUN, run.id)


def run_of(tx: Tx, board: Board) -> Run:
    """For a board that is no night's."""
    return tx.get(RUN, board.run_id)


def find_run(tx: Tx, board: Board) -> Run | None:
    return None if board.run_id is None else run_of(tx, board)


def showing(tx: Tx, run: Run) -> Board:
    """A tournament's break is shown under the last game's result, unless it has a message."""
    board = of(tx, run)
    is_break = run.play is None and run.game.follows_a_game and not run.is_podium
    return (board.message_id is None and is_break and before(tx, run)) or board


def before(tx: Tx, run: Run) -> Board | None:
    """That of the game which this one follows."""
    return tx.find(BOARD_OF_RUN, tournaments.run_before(tx, run.game).id)


def add(tx: Tx, board: Board) -> Board:
    tx.insert(board)
    for lookup in (BOARD, BOARD_OF_RUN):
        tx.remember(lookup, board)
    return board


def remove(tx: Tx, board: Board) -> None:
    """Its message stays as it is."""
    tx.delete(board, BOARD, BOARD_OF_RUN)


def open_runs(tx: Tx, chat: Chat, topic: int) -> list[Run]:
    return runs.open_at(tx, addresses.find_venue(tx, chat, topic))


def open_in(tx: Tx, chat: Chat) -> list[Board]:
    """Those of its open runs, in any topic. It spares the batch a flush."""
    ids = tx.session.connection().scalars(_OPEN, {"chat": chat.id}).all()
    still_open = [run for run in tx.get_all(RUN, ids) if run.active_at is not None]
    found = tx.find_all(BOARD_OF_RUN, [run.id for run in still_open])
    return [showing(tx, run) for run, board in zip(still_open, found, strict=True) if board]


def behind(tx: Tx, chat: Chat) -> list[Board]:
    return list(tx.session.scalars(_BEHIND, {"chat": chat.id}))


def unfinished(tx: Tx, chat: Chat) -> list[Board]:
    """Those that may yet be drawn. Two queries, since each has an index of its own."""
    return list(dict.fromkeys([*open_in(tx, chat), *behind(tx, chat)]))


def shown_in(tx: Tx, inline_id: str) -> Board | None:
    """That of the latest game in the inline message."""
    return tx.session.scalar(select(Board).filter_by(inline_id=inline_id))


def redraw(tx: Tx, board: Board, priority: Priority | None = None) -> None:
    """Pass `Priority.UNASKED` for a change that nobody is waiting to see."""
    priority = _usual_priority(tx, board) if priority is None else priority
    board.version += 1
    if board.stale_since is None:
        board.priority = priority
        requeue(tx, board)
    elif priority < board.priority:
        board.priority = priority
        outbox.call_sender(tx, board.chat_id, priority)


def repost(tx: Tx, board: Board, priority: Priority | None = None) -> None:
    """Draw it at the bottom of the chat, and retire the old copy."""
    board.repost = True
    redraw(tx, board, priority)


def hurry_if_playing_on(tx: Tx, lobby: Board, last_end: float | None) -> None:
    """People who have just played are still at the table, so no flood of replies comes first."""
    if last_end is not None and tx.now - last_end < _PLAYING_ON:
        lobby.priority = Priority.LIVE


def is_out_of_sight(tx: Tx, board: Board) -> bool:
    """In a basic group, any amount of chatter that we never saw may have come after it."""
    chat = tx.get(CHAT, board.chat_id)
    is_blind = chat.is_group and not numbers_its_messages(chat)
    return board.messages_below > (0 if is_blind else IN_SIGHT)


def requeue(tx: Tx, board: Board) -> None:
    """Queue a board that is behind. One that the chat refused gets another try this way."""
    if board.version > board.drawn_version and board.stale_since is None:
        board.stale_since = tx.now
        outbox.call_sender(tx, board.chat_id, board.priority)


def redraw_open(tx: Tx, chat: Chat) -> None:
    for board in open_in(tx, chat):
        redraw(tx, board)


def requeue_all(tx: Tx, chat: Chat, topic: int) -> None:
    """Someone has spoken there, so a board that was refused may be welcome now."""
    for board in behind(tx, chat):
        if board.topic == topic and not board.inline_id and _is_wanted(tx, board):
            requeue(tx, board)


def revive(tx: Tx, chat: Chat) -> None:
    """Post whatever the chat lacks, now that we can write there again or it has moved."""
    for board in unfinished(tx, chat):
        if _is_wanted(tx, board):
            repost(tx, board)
    outbox.call_sender(tx, chat.id)


def numbers_its_messages(chat: Chat) -> bool:
    """Only a supergroup's ids run on without a break, so that a gap means messages unseen."""
    return (chat.telegram_id or 0) < addresses.SUPERGROUPS_BELOW


def note_in_hand(tx: Tx, chat: Chat, run: Run) -> None:
    """A private chat can hold several games, and the player has turned to this one."""
    if not chat.is_group and run.active_at is not None:
        outbox.sender_state(tx, chat.id).latest_board = of(tx, run).message_id


def _is_wanted(tx: Tx, board: Board) -> bool:
    return board.run_id is None or run_of(tx, board).game.status is not Status.CANCELLED


def _usual_priority(tx: Tx, board: Board) -> Priority:
    if (run := find_run(tx, board)) is None:
        return Priority.ANSWER
    if run.phase is Phase.WAITING:  # a lobby between two games stays as live as it began
        return Priority.LIVE if board.priority == Priority.LIVE else Priority.ANSWER
    is_announcement = run.player_id is None and run.game.kind.is_contest
    return Priority.LIVE if _is_wanted(tx, board) and not is_announcement else Priority.ANSWER
