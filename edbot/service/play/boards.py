"""Finding a chat's runs, and marking their boards for the sender to draw."""

from sqlalchemy import bindparam, select

from edbot.service.traffic import outbox, receipts
from edbot.store.models.games import Phase, Run, Status
from edbot.store.models.people import Chat, Priority
from edbot.writer.lookups import CHAT
from edbot.writer.transaction import Tx

IN_SIGHT = 2
"""A board is still on the screen with this many messages below it."""
INLINE_TOPIC = -1
"""Where inline boards are filed, apart from the games that commands in their chat can reach."""
_SUPERGROUP_IDS = -(10**12)
_TYPISTS_STAY = 5 * 60

IS_OPEN = Run.active_at.is_not(None)
IS_BEHIND = Run.version > Run.drawn_version

# Built once, since every message in a chat runs some of them.
_IN_CHAT = select(Run).where(Run.chat_id == bindparam("chat"))
_OPEN_IN_TOPIC = _IN_CHAT.where(IS_OPEN, Run.topic == bindparam("topic"))
_OPEN_ANYWHERE = _IN_CHAT.where(IS_OPEN, Run.topic >= 0)
"""Naming the topic steers SQLite to the index of open runs, and away from the history."""
_BEHIND = _IN_CHAT.where(IS_BEHIND)


def open_runs(tx: Tx, chat: Chat, topic: int) -> list[Run]:
    """The most recently played first."""
    runs = tx.session.scalars(_OPEN_IN_TOPIC, {"chat": chat.id, "topic": topic})
    return sorted(runs, key=lambda run: (run.active_at, run.id), reverse=True)


def open_anywhere(tx: Tx, chat: Chat) -> list[Run]:
    return list(tx.session.scalars(_OPEN_ANYWHERE, {"chat": chat.id}))


def posted(tx: Tx, chat: Chat) -> list[Run]:
    """The open runs, as far as any can have a message yet. It spares the batch a flush."""
    with tx.session.no_autoflush:
        return [run for run in open_anywhere(tx, chat) if run.active_at is not None]


def current_game(tx: Tx, chat: Chat, topic: int) -> Run | None:
    """The lobby, live game or solo game. Contests run beside it."""
    return next((run for run in open_runs(tx, chat, topic) if not run.game.kind.is_contest), None)


def shown_in(tx: Tx, inline_id: str) -> Run | None:
    """The latest game in that inline message. Earlier ones have left their chat."""
    return tx.session.scalar(
        select(Run).where(Run.inline_id == inline_id, Run.chat_id.is_not(None))
    )


def redraw(tx: Tx, run: Run, priority: Priority | None = None) -> None:
    """Pass `Priority.UNASKED` for a change that nobody is waiting to see."""
    if run.chat_id is None:
        return
    priority = _usual_priority(run) if priority is None else priority
    run.version += 1
    if run.stale_since is None:
        run.priority = priority
        catch_up(tx, run)
    elif priority < run.priority:
        run.priority = priority
        outbox.call_sender(tx, tx.get(CHAT, run.chat_id), priority)


def repost(tx: Tx, run: Run, priority: Priority | None = None) -> None:
    """Draw it at the bottom of the chat, and retire the old copy."""
    run.repost = True
    redraw(tx, run, priority)


def redraw_in_sight(tx: Tx, run: Run) -> None:
    """For a board that is itself the answer to a command."""
    if run.chat_id is not None:
        chat = tx.get(CHAT, run.chat_id)
        # In a basic group, any amount of chatter that we never saw may have come before it.
        blind = chat.is_group and not numbers_its_messages(chat)
        run.repost = run.repost or run.messages_below > (0 if blind else IN_SIGHT)
    redraw(tx, run)


def catch_up(tx: Tx, run: Run) -> None:
    """Queue a board that is behind. One that the chat refused gets another try this way."""
    if run.version > run.drawn_version and run.stale_since is None and run.chat_id is not None:
        run.stale_since = tx.now
        outbox.call_sender(tx, tx.get(CHAT, run.chat_id), run.priority)


def redraw_open(tx: Tx, chat: Chat) -> None:
    for run in open_anywhere(tx, chat):
        redraw(tx, run)


def catch_up_all(tx: Tx, chat: Chat, topic: int) -> None:
    """Someone has spoken there, so a board that was refused may be welcome now."""
    for run in tx.session.scalars(_BEHIND, {"chat": chat.id}).all():
        if run.topic == topic and run.game.status is not Status.CANCELLED:
            catch_up(tx, run)


def revive(tx: Tx, chat: Chat) -> None:
    """Post whatever the chat lacks, now that we can write there again or it has moved."""
    for run in unfinished(tx, chat):
        if run.game.status is not Status.CANCELLED:
            repost(tx, run)
    outbox.call_sender(tx, chat)


def unfinished(tx: Tx, chat: Chat) -> list[Run]:
    """The runs whose boards may yet be drawn. Two queries, since each has an index of its own."""
    behind = tx.session.scalars(_BEHIND, {"chat": chat.id}).all()
    return list(dict.fromkeys([*open_anywhere(tx, chat), *behind]))


def numbers_its_messages(chat: Chat) -> bool:
    """Only a supergroup's ids run on without a break, so that a gap means messages unseen."""
    return (chat.telegram_id or 0) < _SUPERGROUP_IDS


def note_in_hand(chat: Chat, run: Run) -> None:
    """A private chat can hold several games, and the player has turned to this one."""
    if not chat.is_group and run.active_at is not None:
        chat.latest_board = run.message_id


def note_reply(tx: Tx, run: Run) -> None:
    """People claim by replying to this board."""
    receipts.keep(tx, f"replied:{run.id}", _TYPISTS_STAY)


def _usual_priority(run: Run) -> Priority:
    if run.phase is Phase.WAITING:  # a lobby between two games stays as live as it began
        return Priority.LIVE if run.priority == Priority.LIVE else Priority.ANSWER
    is_announcement = run.player_id is None and run.game.kind.is_contest
    is_dealt = run.game.status is not Status.CANCELLED
    return Priority.LIVE if is_dealt and not is_announcement else Priority.ANSWER
