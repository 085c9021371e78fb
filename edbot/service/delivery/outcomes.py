"""Recording what became of a write."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from edbot.rules.live import show
from edbot.rules.state import Stage
from edbot.service.delivery import blocks, sight, supergroups
from edbot.service.delivery.pacing import Pace, Turn
from edbot.service.nights import cards, plans
from edbot.service.play import boards, deadlines, inline, settling
from edbot.service.traffic import idle_chats, outbox
from edbot.store.models.games import Phase, Run
from edbot.store.models.people import Chat, Priority
from edbot.store.models.traffic import Action, Outgoing
from edbot.writer.lookups import CHAT, RUN
from edbot.writer.transaction import Duty, Need, Tx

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
    def of(cls, turn: Turn) -> "Ticket":
        chat, item, _ = turn
        common = (chat.id, chat.telegram_id or 0, chat.write_token or 0, item.id, item.topic)
        if isinstance(item, Outgoing):
            return cls(*common, is_board=False)
        play = item.play if item.phase is Phase.PLAYING else None
        showing = (play.round.number, play.stage) if play else None
        return cls(*common, True, item.version, showing, item.inline_id)

    @property
    def round_on_show(self) -> int | None:
        """The round whose cards it shows."""
        return self.showing[0] if self.showing and self.showing[1] is Stage.CLAIMING else None

    @property
    def needs(self) -> list[Need]:
        chat: Need = (CHAT, self.chat_id)
        return [chat, (RUN, self.item_id)] if self.is_board else [chat]


def record(tx: Tx, pace: Pace, ticket: Ticket, outcome: Outcome, answered_at: float) -> None:
    """Bears repeating, and coming from a sender that has been replaced since."""
    chat = tx.find(CHAT, ticket.chat_id)
    if chat is None:
        return
    if chat.write_token != ticket.token:
        _record_stray(tx, chat, ticket, outcome)
        return

    fate = outcome.fate
    chat.write_token = None
    chat.failures = chat.failures + 1 if fate is Fate.FAILED else 0
    back_off = min(0.25 * 2 ** min(chat.failures, 8), _MAX_BACK_OFF) if chat.failures else 0.0
    # Counted from the answer, so that no jitter can squeeze one write too many into a minute.
    chat.next_write_at = answered_at + max(pace.interval(chat), outcome.retry_after, back_off)

    if outcome.message_id is not None:
        sight.note_message(tx, chat, ticket.topic, outcome.message_id)
    sent = None
    if ticket.is_board:
        run = tx.find(RUN, ticket.item_id)
        if run and _record_board(tx, chat, run, ticket, outcome, answered_at):
            outbox.call_sender(tx, chat, run.priority)
    else:
        message = tx.session.get(Outgoing, ticket.item_id)
        if message and fate is Fate.DONE and settling.REPLACES_CARDS in message.content:
            shown = outcome.message_id or message.message_id or 0
            settling.note_replaced(tx, chat, shown, answered_at)
        if message and outcome.message_id is not None:
            cards.note_sent(tx, message, outcome.message_id)
        if message and _record_message(tx, message, outcome):
            outbox.call_sender(tx, chat, message.priority)
        else:
            sent = message
    if chat.due_at is not None:
        chat.due_at = chat.next_write_at
        tx.to_wake.add(Duty.SEND)
    if outcome.obstacle is Obstacle.BLOCKED:
        blocks.note_block(tx, chat)
    elif outcome.obstacle is Obstacle.NO_TOPIC:
        plans.leave_topic(tx, chat, ticket.topic)
    if outcome.moved_to is not None:
        supergroups.move_group(tx, ticket.address, outcome.moved_to)
    if sent:
        idle_chats.note_sent(tx, sent)


def _record_board(
    tx: Tx, chat: Chat, run: Run, ticket: Ticket, outcome: Outcome, answered_at: float
) -> bool:
    """Returns whether the board is still to be drawn."""
    fate = outcome.fate
    if fate is Fate.DONE and ticket.round_on_show is None and settling.replaces_cards(run):
        settling.note_replaced(tx, chat, outcome.message_id or run.address or 0, answered_at)
    if fate in (Fate.DONE, Fate.UNCHANGED):
        run.refused_since = None
        if outcome.message_id is not None:
            sight.move(tx, chat, run, outcome.message_id)
        if outcome.message_id is not None and sight.announces_result(run):
            run.drawn_round = None
        else:
            run.drawn_version, run.drawn_round = ticket.version, ticket.round_on_show
        if ticket.showing and run.play and run.phase is Phase.PLAYING:
            run.play = show(run.play, *ticket.showing, answered_at, timed=fate is Fate.DONE)
            deadlines.schedule(tx, run)
    elif ticket.inline_id and fate in (Fate.GONE, Fate.REFUSED):
        inline.note_refused(tx, run, answered_at)
        return False
    elif fate is Fate.GONE:
        run.message_id = None
    elif (
        outcome.obstacle is Obstacle.NO_TOPIC
        and run.topic
        and sight.moves_to_general(tx, chat, run)
    ):
        run.topic, run.message_id = 0, None
        return True
    given_up = fate is Fate.REFUSED or chat.failures >= _BOARD_ATTEMPTS
    # A change made during the write earns a try of its own.
    again = run.version > (ticket.version if given_up else run.drawn_version)
    again = again and run.chat_id is not None  # or a rematch has taken its inline message over
    run.stale_since = answered_at if again else None
    return again


def _record_message(tx: Tx, message: Outgoing, outcome: Outcome) -> bool:
    """Returns whether the message is still to be sent."""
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
    if fate is not Fate.DONE and "file" in message.content and has_a_reader:
        content = {part: value for part, value in message.content.items() if part != "file"}
        message.content = content | {"obstacle": (obstacle or Obstacle.BAD_FILE).name}
        message.has_file, message.attempts = False, 0
        return True
    if fate is Fate.REFUSED and message.action is Action.DELETE:
        message.action = Action.EDIT  # too old to delete, but its buttons can still go
        return True
    tx.session.delete(message)
    return False


def _record_stray(tx: Tx, chat: Chat, ticket: Ticket, outcome: Outcome) -> None:
    """The write may have landed on top of a newer one, or left a second board."""
    if ticket.inline_id:
        if present := boards.shown_in(tx, ticket.inline_id):  # which may be a rematch by now
            boards.redraw(tx, present)
        return
    run = tx.find(RUN, ticket.item_id) if ticket.is_board else None
    if run and chat.telegram_id == ticket.address:
        if outcome.message_id != run.message_id:
            sight.retire(tx, chat, run, outcome.message_id)
        boards.redraw(tx, run)
