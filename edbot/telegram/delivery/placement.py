"""Keeping boards where people look: how far up each one is, and when it moves to a new message."""

from edbot.rules.options import Claiming
from edbot.service import traffic
from edbot.service.play import runs
from edbot.store.models.games import Phase, Run, Status
from edbot.store.models.people import Chat
from edbot.store.models.telegram import Action, Board, Priority
from edbot.telegram import addresses
from edbot.telegram.delivery import boards, outbox
from edbot.writer.transaction import Tx

_BURIED_AFTER = 8
"""Messages below a board, after which the next round is posted afresh."""
_PUSHED_OFF = 4
"""Replies, each with its quotation, that a phone has room for below a board."""
_TYPISTS_STAY = 5 * 60
"""For this long after a reply to a board, another may be being typed to it."""


def note_message(tx: Tx, chat: Chat, topic: int, message_id: int) -> None:
    """Count it below the open boards there, with those before it that privacy mode hid from us."""
    numbered, known = boards.numbers_its_messages(chat), 0
    if numbered:
        state = outbox.sender_state(tx, chat.id)
        known = state.last_message_id or 0
        if message_id <= known:
            return  # counted already, as part of a gap
        state.last_message_id = message_id
    for board in boards.open_in(tx, chat):
        if board.message_id is None or (numbered and message_id <= board.message_id):
            continue
        unseen = message_id - max(known, board.message_id) - 1 if numbered else 0
        if board.topic == topic:
            board.messages_below = min(board.messages_below + unseen + 1, _BURIED_AFTER)
        else:
            # Topics share their ids, so these may be anywhere: enough to move a pause, not a round.
            at_most = min(board.messages_below + unseen, boards.IN_SIGHT + 1)
            board.messages_below = max(board.messages_below, at_most)


def note_reply(tx: Tx, run: Run) -> None:
    """People claim by replying to this board, so `retire` must not delete its old copies."""
    traffic.keep_receipt(tx, f"replied:{run.id}", _TYPISTS_STAY)


def bring_back(tx: Tx, chat: Chat, run: Run) -> None:
    """Post a round again that typing is pushing off the screen, unless others may be tapping it."""
    board, play = boards.of(tx, run), run.play
    stays_open = play and play.closes_at is None and board.drawn_round == play.round.number
    is_typed = _is_declared(run) or not chat.is_group
    if is_typed and stays_open and board.messages_below >= _PUSHED_OFF and not board.repost:
        boards.repost(tx, board)


def needs_new_message(board: Board, run: Run) -> bool:
    """An edit is preferred, since a new message costs a second write to retire the old one."""
    if board.inline_id:
        return False
    if board.message_id is None or board.repost or _wants_its_own(board, run):
        return True
    # Never under a finger: only a round that nobody has seen yet, or the result, moves.
    play = run.play
    between_rounds = play and (play.round.shown_at is None or not play.is_open(play.round.number))
    return (
        bool(between_rounds) and not run.game.on_devices and board.messages_below >= _BURIED_AFTER
    )


def announces_result(run: Run) -> bool:
    """Whether a new message for this run must be a placeholder, to be edited into the result.

    A crash can repeat a send but not an edit, so this way a game has exactly one result.
    """
    ended = run.phase is Phase.OVER and run.game.status is not Status.CANCELLED
    return ended and run.player_id is None


def move_to_general(tx: Tx, chat: Chat, board: Board) -> bool:
    """For a board whose topic was deleted. A tournament deals itself, with nobody to notice."""
    run, general = boards.find_run(tx, board), addresses.venue_for(tx, chat, 0)
    if run is None:
        return False
    is_unseen = run.game.tournament_id is not None and not run.is_shown
    moves = announces_result(run) or (is_unseen and runs.current_game(tx, general) is None)
    if not (board.topic and moves):
        return False
    run.venue_id, board.topic, board.message_id = general.id, 0, None
    return True


def move(tx: Tx, chat: Chat, board: Board, message_id: int) -> None:
    """The board has been posted anew."""
    run = boards.find_run(tx, board)
    if message_id != board.message_id and not (run and _stays_behind(board, run)):
        retire(tx, chat, board, board.message_id)
    board.message_id, board.repost, board.messages_below = message_id, False, 0
    if run:
        boards.note_in_hand(tx, chat, run)


def retire(tx: Tx, chat: Chat, board: Board, message_id: int | None) -> None:
    """Delete an old copy, or only blank it if a reply may be under way: that needs its message."""
    if message_id is None:
        return
    run = boards.find_run(tx, board)
    typed = run and run.play and (_is_declared(run) or traffic.receipt(tx, f"replied:{run.id}"))
    action = Action.EDIT if typed and chat.is_group else Action.DELETE
    outbox.post(
        tx, chat, action, {}, topic=board.topic, message_id=message_id, priority=Priority.UNASKED
    )


def _wants_its_own(board: Board, run: Run) -> bool:
    """Typed claims push a round up the screen, and a screen reader says nothing of an edit."""
    game, play, drawn = run.game, run.play, board.drawn_round
    if play is None:
        return False
    if game.options.relaxed and not game.on_devices:
        is_on_show = run.phase is Phase.PLAYING and play.is_open(play.round.number)
        if is_on_show or run.phase is Phase.OVER:
            return drawn != (play.round.number if is_on_show else None)
    return drawn is not None and _is_declared(run) and not play.is_open(drawn)


def _stays_behind(board: Board, run: Run) -> bool:
    """A typed round's message is left as it is: that saves a write, and a reply names its round."""
    if run.play is None or board.drawn_round is None or not _is_declared(run):
        return False
    return run.phase is Phase.PLAYING or not run.play.is_open(board.drawn_round)


def _is_declared(run: Run) -> bool:
    return run.game.options.claiming is Claiming.DECLARE and not run.game.kind.is_contest
