"""Recording what became of a write."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from edbot.rules.state import Stage
from edbot.service import notices
from edbot.service.play import runs
from edbot.store.models.games import Phase
from edbot.store.models.people import Chat
from edbot.store.models.telegram import Action, Board, Outgoing, Priority
from edbot.telegram.delivery import (
    boards,
    channel,
    inline,
    night_boards,
    outbox,
    placement,
    pruning,
    settling,
)
from edbot.telegram.delivery.outbox import Queued
from edbot.telegram.delivery.pacing import ChatPace, Turn
from edbot.writer.transaction import CHAT, Duty, Need, Tx

_MAX_BACK_OFF = 15.0
_MESSAGE_ATTEMPTS = 8
_BOARD_ATTEMPTS = 500
"""About two hours of errors. The next tap or command in the game tries again."""


class Fate(StrEnum):
    DONE = "done"
    UNCHANGED = "unchanged"  # an earlier try had got through
    GONE = "gone"  # the message to change is no longer there
    MOVED = "moved"
    THROTTLED = "throttled"
    FAILED = "failed"  # may pass, and may even have got through
    REFUSED = "refused"  # will not pass


class Obstacle(Enum):
    """A cause of refusal that we can do something about."""

    BLOCKED = auto()
    MUTED = auto()
    NO_TOPIC = auto()
    NO_PHOTOS = auto()
    NO_DOCUMENTS = auto()
    BAD_FILE = auto()  # turned down for any other cause
    TOO_OLD = auto()  # to delete, after 48 hours


class Outcome(NamedTuple):
    fate: Fate
    message_id: int | None = None
    """Of a message that was sent."""
    retry_after: float = 0.0
    moved_to: int | None = None
    obstacle: Obstacle | None = None


class Ticket(NamedTuple):
    """What a write was for, kept while it is under way."""

    chat_id: int
    address: int
    token: int
    item_id: int
    topic: int
    is_board: bool
    version: int = 0
    showing: tuple[int, Stage] | None = None
    inline_id: str | None = None
    """Where it is set, it is the whole address."""

    @classmethod
    def of(cls, tx: Tx, turn: Turn) -> "Ticket":
        chat, token, item, _ = turn
        common = (chat.id, chat.telegram_id or 0, token, item.id, item.topic)
        if isinstance(item, Queued):
            return cls(*common, is_board=False)
        run = boards.find_run(tx, item)
        play = run.play if run and run.phase is Phase.PLAYING and not run.game.on_devices else None
        showing = (play.round.number, play.stage) if play else None
        return cls(*common, True, item.version, showing, item.inline_id)

    @property
    def round_on_show(self) -> int | None:
        """The round whose cards it shows."""
        return self.showing[0] if self.showing and self.showing[1] is Stage.CLAIMING else None

    @property
    def needs(self) -> list[Need]:
        chat: list[Need] = [(CHAT, self.chat_id), (outbox.SENDER_STATE, self.chat_id)]
        return [*chat, (boards.BOARD, self.item_id)] if self.is_board else chat


def record(tx: Tx, pace: ChatPace, ticket: Ticket, outcome: Outcome, answered_at: float) -> None:
    """Bears repeating, and coming from a sender that has been replaced since."""
    chat = tx.find(CHAT, ticket.chat_id)
    if chat is None:
        return
    state = outbox.sender_state(tx, chat.id)
    if state.write_token != ticket.token:
        _record_stray(tx, chat, ticket, outcome)
        return

    fate = outcome.fate
    state.write_token = None
    state.failures = state.failures + 1 if fate is Fate.FAILED else 0
    back_off = min(0.25 * 2 ** min(state.failures, 8), _MAX_BACK_OFF) if state.failures else 0.0
    # Counted from the answer, so that no jitter can squeeze one write too many into a minute.
    state.next_write_at = answered_at + max(pace.interval(chat), outcome.retry_after, back_off)

    if outcome.message_id is not None:
        placement.note_message(tx, chat, ticket.topic, outcome.message_id)
    sent = None
    if ticket.is_board:
        board = tx.find(boards.BOARD, ticket.item_id)
        if board and _record_board(tx, chat, board, ticket, outcome, answered_at):
            outbox.call_sender(tx, chat.id, board.priority)
        elif board and board.run_id is None:
            night_boards.note_drawn(tx, board)
    elif fate is not Fate.DONE and (message := _to_try_again(tx, ticket, outcome)):
        outbox.call_sender(tx, chat.id, message.priority)
    else:
        sent = _take_out(tx, ticket)
        if sent and fate is Fate.DONE and settling.REPLACES_CARDS in sent.content:
            shown = outcome.message_id or sent.message_id or 0
            settling.note_replaced(tx, chat, shown, answered_at)
    if state.due_at is not None:
        state.due_at = state.next_write_at
        tx.to_wake.add(Duty.SEND)
    if outcome.obstacle is Obstacle.BLOCKED:
        channel.note_block(tx, chat)
    elif outcome.obstacle is Obstacle.MUTED:
        chat.muted = True
    elif outcome.obstacle is Obstacle.NO_TOPIC:
        night_boards.leave_topic(tx, chat, ticket.topic)
    elif chat.is_group and outcome.message_id is not None:
        channel.note_unblock(tx, chat)
        if chat.muted:
            chat.muted = False
    if outcome.moved_to is not None:
        channel.move_group(tx, ticket.address, outcome.moved_to)
    if sent:
        pruning.note_sent(tx, sent)


def _record_board(
    tx: Tx, chat: Chat, board: Board, ticket: Ticket, outcome: Outcome, answered_at: float
) -> bool:
    """Returns whether the board is still to be drawn."""
    fate, run = outcome.fate, boards.find_run(tx, board)
    shows_no_cards = fate is Fate.DONE and ticket.round_on_show is None
    if run and shows_no_cards and settling.replaces_cards(board, run):
        settling.note_replaced(tx, chat, outcome.message_id or board.address or 0, answered_at)
    if fate in (Fate.DONE, Fate.UNCHANGED):
        board.refused_since = board.retry_at = None
        if outcome.message_id is not None:
            placement.move(tx, chat, board, outcome.message_id)
        if run and outcome.message_id is not None and placement.announces_result(run):
            board.drawn_round = None
        else:
            board.drawn_version, board.drawn_round = ticket.version, ticket.round_on_show
        if run:
            runs.shown(tx, run, ticket.showing, answered_at, timed=fate is Fate.DONE)
    elif ticket.inline_id and fate in (Fate.GONE, Fate.REFUSED):
        inline.note_refused(tx, board, answered_at)
        return False
    elif fate is Fate.GONE:
        board.message_id = None
    elif outcome.obstacle is Obstacle.NO_TOPIC and placement.move_to_general(tx, chat, board):
        return True
    failures = outbox.sender_state(tx, chat.id).failures
    given_up = fate is Fate.REFUSED or failures >= _BOARD_ATTEMPTS
    # A change made during the write earns a try of its own.
    again = board.version > (ticket.version if given_up else board.drawn_version)
    board.stale_since = answered_at if again else None
    return again


def _take_out(tx: Tx, ticket: Ticket) -> outbox.Queued | None:
    message = outbox.remove(tx, ticket.item_id)
    if message and message.notice_id:
        notices.withdraw(tx, id=message.notice_id)
    return message


def _to_try_again(tx: Tx, ticket: Ticket, outcome: Outcome) -> Outgoing | None:
    message = tx.session.get(Outgoing, ticket.item_id, populate_existing=True)
    return message if message and _gets_another_try(message, outcome) else None


def _gets_another_try(message: Outgoing, outcome: Outcome) -> bool:
    """Changes the message to suit."""
    fate, obstacle = outcome.fate, outcome.obstacle
    is_news = message.action is Action.SEND and message.priority == Priority.UNASKED
    if obstacle is Obstacle.NO_TOPIC and message.topic and is_news:
        message.topic = 0  # nobody asked for it, so nobody would ask again
        return True
    if fate in (Fate.THROTTLED, Fate.MOVED):
        message.attempts -= 1
        return True
    if fate is Fate.FAILED and message.attempts < _MESSAGE_ATTEMPTS:
        return True
    has_a_reader = obstacle not in (Obstacle.BLOCKED, Obstacle.NO_TOPIC)
    if "file" in message.content and has_a_reader:
        content = {part: value for part, value in message.content.items() if part != "file"}
        message.content = content | {"obstacle": (obstacle or Obstacle.BAD_FILE).name}
        message.has_file, message.attempts = False, 0
        return True
    if fate is Fate.REFUSED and message.action is Action.DELETE:
        message.action = Action.EDIT  # too old to delete, but its buttons can still go
        return True
    return False


def _record_stray(tx: Tx, chat: Chat, ticket: Ticket, outcome: Outcome) -> None:
    """The write may have landed on top of a newer one, or left a second board.

    A message that got through is spared its next try, if that is still to come.
    """
    if not ticket.is_board:
        if outcome.message_id is not None and (sent := _take_out(tx, ticket)):
            pruning.note_sent(tx, sent)
        return
    if ticket.inline_id:
        if present := boards.shown_in(tx, ticket.inline_id):  # which may be a rematch by now
            boards.redraw(tx, present)
        return
    board = tx.find(boards.BOARD, ticket.item_id)
    if board and chat.telegram_id == ticket.address:
        if outcome.message_id != board.message_id:
            placement.retire(tx, chat, board, outcome.message_id)
        boards.redraw(tx, board)
