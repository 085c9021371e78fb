"""What differs for a board in an inline message, which can be edited and nothing else.

Its chat is known only by an opaque `instance`, and serves for pacing and for the language.
"""

from sqlalchemy import select, update

from edbot.errors import Refusal
from edbot.rules.options import Claiming, Options
from edbot.service.play import boards, deadlines, endings
from edbot.store.models.games import Phase, Run, Seat, Status
from edbot.store.models.people import Chat
from edbot.writer.lookups import CHAT
from edbot.writer.transaction import Tx

_DELETED_AFTER = 30.0
_SURELY_SEEN_AFTER = 5.0


def require_playable(options: Options) -> None:
    if options.claiming is Claiming.DECLARE:
        raise Refusal("I cannot see what is typed in this chat, so here you tap your card.")


def chat_of(tx: Tx, inline_id: str, instance: str) -> Chat:
    """A group that we are in shares its allowance with its inline messages."""
    if run := boards.shown_in(tx, inline_id):
        return tx.get(CHAT, run.chat_id)
    known = select(Chat).filter_by(instance=instance).order_by(Chat.telegram_id.is_(None), Chat.id)
    chat = tx.session.scalar(known.limit(1)) or tx.insert(Chat(instance=instance, is_group=True))
    tx.remember(CHAT, chat)
    return chat


def describe(chat: Chat, language: str, *, between_two: bool) -> None:
    """What the query told of the chat. Until then it is paced as a group."""
    if chat.telegram_id is None:
        chat.app_language, chat.is_group = language, not between_two


def mend(tx: Tx, run: Run) -> None:
    """Someone has tapped a button that should be long gone.

    Inline edits keep no order, so one that we gave up on may have landed on top of a newer one.
    """
    if run.chat_id is not None and run.stale_since is None:
        chat = tx.get(CHAT, run.chat_id)
        if tx.now >= chat.next_write_at + _SURELY_SEEN_AFTER:
            boards.redraw(tx, run)


def note_refused(tx: Tx, run: Run, at: float) -> None:
    """Telegram says the same of a message that is too new as of one that was deleted."""
    run.stale_since = None
    if run.chat_id is None:
        return
    if run.refused_since is None:
        run.refused_since = at
    if at - run.refused_since < _DELETED_AFTER:
        deadlines.schedule(tx, run)
        return
    if run.phase is Phase.WAITING:
        endings.cancel(tx, run)
    elif run.phase is not Phase.OVER:
        endings.end_live(tx, run, Status.ABANDONED)
    # Should the message be there after all, a tap draws how it ended.
    run.stale_since = run.refused_since = run.deadline = None


def forget_messages(tx: Tx, player_id: int) -> None:
    """A message's id and its chat's instance may stand for the people in it."""
    theirs = Run.game_id.in_(select(Seat.game_id).filter_by(player_id=player_id))
    spent = update(Run).where(Run.inline_id.is_not(None), theirs, ~boards.IS_OPEN)
    drawn = spent.where(Run.stale_since.is_(None))
    tx.session.execute(drawn.values(inline_id=None, chat_id=None))
