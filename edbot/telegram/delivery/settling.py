"""The moment after cards have changed, in which a tap was surely aimed at what lay there before.

Where a restart or a lost answer hides when they changed, a tap counts.
"""

from sqlalchemy import select

from edbot.service import traffic
from edbot.service.play import games
from edbot.store.models.games import Phase, Run
from edbot.store.models.people import Chat
from edbot.store.models.telegram import Board, Outgoing
from edbot.telegram.delivery import boards, outbox
from edbot.writer.transaction import Tx

REPLACES_CARDS = "replaces_cards"
"""In a message's content: its buttons come where the player has just been tapping cards."""

_ANSWER_LOST_AFTER = 10.0
"""Telegram may sit on a write for 8 s before it answers."""
_REMEMBERED = 60.0


def voids_card(tx: Tx, run: Run, number: int, seconds: float) -> bool:
    """For a tap on a card of round `number`."""
    play = games.play_of(run)
    if not seconds or run.phase is not Phase.PLAYING or not play.is_open(number):
        return False
    if play.round.shown_at is not None:
        return _is_within(tx, play.round.accepted_at, seconds)
    board = boards.of(tx, run)
    return _is_in_flight(tx, board.chat_id, board.stale_since)


def voids_button(tx: Tx, chat: Chat, address: int | str, seconds: float) -> bool:
    """For a tap on any other button of that message, or inline message."""
    if not seconds:
        return False
    noted = traffic.receipt(tx, _key(chat, address))
    if noted and noted.answer and _is_within(tx, float(noted.answer), seconds):
        return True
    return outbox.sender_state(tx, chat.id).write_token is not None and _is_in_flight(
        tx, chat.id, _replacement_since(tx, chat, address)
    )


def note_replaced(tx: Tx, chat: Chat, address: int | str, accepted_at: float) -> None:
    """Other buttons than a round's cards have come where cards were."""
    traffic.keep_receipt(tx, _key(chat, address), _REMEMBERED, repr(accepted_at))


def replaces_cards(board: Board, run: Run) -> bool:
    """Whether drawing the run's board now puts other buttons where its cards were."""
    if run.play is None or (run.phase is Phase.PLAYING and run.play.is_open(run.play.round.number)):
        return False
    # A tournament's result is drawn again for each who joins in the break.
    is_result = run.phase is Phase.OVER and not (board.repost or run.game.tournament_id)
    return board.drawn_round is not None or is_result


def _replacement_since(tx: Tx, chat: Chat, address: int | str) -> float | None:
    for board in boards.behind(tx, chat):
        if board.run_id and board.address == address:
            return board.stale_since if replaces_cards(board, boards.run_of(tx, board)) else None
    if isinstance(address, str):
        return None
    edits = tx.session.scalars(select(Outgoing).filter_by(chat_id=chat.id, message_id=address))
    return next((edit.created_at for edit in edits if REPLACES_CARDS in edit.content), None)


def _is_within(tx: Tx, accepted_at: float | None, seconds: float) -> bool:
    return accepted_at is not None and tx.up_since <= accepted_at > tx.now - seconds


def _is_in_flight(tx: Tx, chat_id: int, wanted_since: float | None) -> bool:
    """Whether a write that was wanted since then is on its first try, and still may be answered."""
    state = outbox.sender_state(tx, chat_id)
    first_try = state.write_token is not None and not state.failures
    lately = tx.now < state.next_write_at + _ANSWER_LOST_AFTER
    return first_try and lately and wanted_since is not None and wanted_since >= tx.up_since


def _key(chat: Chat, address: int | str) -> str:
    return f"replaced:{chat.id}:{address}"
