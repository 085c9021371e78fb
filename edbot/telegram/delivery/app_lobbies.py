"""A game in the app costs its group six writes: four for its lobby, the deal and the result."""

from sqlalchemy import select

from edbot.store.models.games import Phase, Run
from edbot.store.models.telegram import Board
from edbot.telegram.delivery import boards
from edbot.writer.jobs import Job
from edbot.writer.transaction import Change, Tx

_WAITS = (0.0, 1.0, 4.0, 15.0)
"""Seconds for which each write of a lobby waits for more people to come."""


def is_spent(board: Board) -> bool:
    return (board.lobby_writes or 0) >= len(_WAITS)


def note_write(board: Board, run: Run) -> None:
    if run.phase is Phase.WAITING and run.game.kind.traits.has_lobby:
        board.lobby_writes, board.redraw_at = (board.lobby_writes or 0) + 1, None


def shows(run: Run, change: Change) -> bool:
    """In play, the message only says that the game is on."""
    return not run.play or run.phase is Phase.OVER or change in (Change.BEGUN, Change.TO_FRONT)


def follow(tx: Tx, board: Board, run: Run, change: Change) -> None:
    """The result takes the message's place, wherever that is: a new one would cost three writes."""
    is_lobby = run.phase is Phase.WAITING and not run.game.follows_a_game
    if is_lobby and board.lobby_writes and not (change or tx.erased):
        if not is_spent(board):
            board.redraw_at = board.redraw_at or tx.now + _WAITS[board.lobby_writes]
    elif change is Change.TO_FRONT and run.phase is not Phase.OVER:
        boards.repost(tx, board)
    else:
        boards.redraw(tx, board)


def show_at_once(tx: Tx, run: Run) -> None:
    """For the host's taps on the lobby's own options, which must be answered there."""
    if run.game.options.app:
        boards.redraw(tx, boards.of(tx, run))


def _redraw(tx: Tx, board_id: int) -> None:
    board = tx.get(boards.BOARD, board_id)
    board.redraw_at = None
    if boards.run_of(tx, board).phase is Phase.WAITING:
        boards.redraw(tx, board)


REDRAWS = Job(
    name="redrawing a lobby",
    due=select(Board.id, Board.redraw_at),
    do=_redraw,
    too_late=None,
    at_once=50,
    every=1.0,
)
