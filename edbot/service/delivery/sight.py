"""Keeping boards where people look: how far up each one is, and when it moves to a new message."""

from edbot.rules.options import Claiming
from edbot.service.play import boards
from edbot.service.traffic import outbox, receipts
from edbot.store.models.games import Phase, Run, Status
from edbot.store.models.people import Chat, Priority
from edbot.store.models.traffic import Action
from edbot.writer.transaction import Tx

_BURIED_AFTER = 8
"""Messages below a board, after which the next round is posted afresh."""


def note_message(tx: Tx, chat: Chat, topic: int, message_id: int) -> None:
    """Count it below the open boards there, with those before it that privacy mode hid from us."""
    numbered, known = boards.numbers_its_messages(chat), chat.last_message_id or 0
    if numbered:
        if message_id <= known:
            return  # counted already, as part of a gap
        chat.last_message_id = message_id
    for run in boards.posted(tx, chat):
        if run.message_id is None or (numbered and message_id <= run.message_id):
            continue
        unseen = message_id - max(known, run.message_id) - 1 if numbered else 0
        if run.topic == topic:
            run.messages_below = min(run.messages_below + unseen + 1, _BURIED_AFTER)
        else:
            # Topics share their ids, so these may be anywhere: enough to move a pause, not a round.
            at_most = min(run.messages_below + unseen, boards.IN_SIGHT + 1)
            run.messages_below = max(run.messages_below, at_most)


def needs_new_message(run: Run) -> bool:
    if run.inline_id:
        return False
    if run.message_id is None or run.repost or _stays_behind(run):
        return True
    # Never under a finger: only a round that nobody has seen yet, or the result, moves.
    play = run.play
    between_rounds = play and (play.round.shown_at is None or not play.is_open(play.round.number))
    return bool(between_rounds) and run.messages_below >= _BURIED_AFTER


def announces_result(run: Run) -> bool:
    """Whether a new message for this run must be a notice, to be edited into the result.

    A crash can repeat a send but not an edit, so this way a game has exactly one result.
    """
    ended = run.phase is Phase.OVER and run.game.status is not Status.CANCELLED
    return ended and run.player_id is None


def moves_to_general(tx: Tx, chat: Chat, run: Run) -> bool:
    """For a board whose topic was deleted. A tournament deals itself, with nobody to notice."""
    is_unseen = run.game.tournament_id is not None and not run.drawn_version
    return announces_result(run) or (is_unseen and boards.current_game(tx, chat, 0) is None)


def move(tx: Tx, chat: Chat, run: Run, message_id: int) -> None:
    """The board has been posted anew."""
    if not _stays_behind(run):
        retire(tx, chat, run, run.message_id)
    run.message_id, run.repost, run.messages_below = message_id, False, 0
    boards.note_in_hand(chat, run)


def retire(tx: Tx, chat: Chat, run: Run, message_id: int | None) -> None:
    """Delete an old copy, or only blank it if a reply may be under way: that needs its message."""
    if message_id is None:
        return
    typed = _is_declared(run) or receipts.recall(tx, f"replied:{run.id}")
    action = Action.EDIT if typed and chat.is_group and run.play else Action.DELETE
    outbox.post(
        tx, chat, action, {}, topic=run.topic, message_id=message_id, priority=Priority.UNASKED
    )


def _stays_behind(run: Run) -> bool:
    """Typed claims push a round up the screen. Its message is left as it is, to save a write."""
    if run.play is None or run.drawn_round is None:
        return False
    return _is_declared(run) and not run.play.is_open(run.drawn_round)


def _is_declared(run: Run) -> bool:
    return run.game.options.claiming is Claiming.DECLARE and not run.game.kind.is_contest
