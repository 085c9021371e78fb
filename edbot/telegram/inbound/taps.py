"""From a tap to its handler, if its button still holds. A refusal becomes the toast.

One under an inline message comes with no chat and no message.
"""

from collections.abc import Sequence
from typing import Any

from edbot.errors import Refusal
from edbot.store.models.games import Kind, Run
from edbot.store.models.people import Chat
from edbot.store.models.telegram import Board
from edbot.telegram import buttons
from edbot.telegram.context import INTERRUPTIONS, Identity, Tap
from edbot.telegram.delivery import boards, inline, settling
from edbot.telegram.features import privacy
from edbot.telegram.features.play import verdicts
from edbot.telegram.inbound.reading import Query
from edbot.telegram.routes import Press, StaleButton, Where, routes
from edbot.telegram.screens import Answer
from edbot.telegram.throttling import require_calm, with_way_on
from edbot.writer.transaction import RUN, Tx


def carry_out(tap: Tap, press: Press | None, fresh: bool) -> Answer | None:
    """`fresh` is as for `Dispatch.handle`."""
    tx, chat = tap.tx, tap.chat
    try:
        if tap.is_banned() and not privacy.is_a_right(tap, press):
            raise Refusal(privacy.BANNED)
        values = press and _checked_values(tap, press)
        if press is None or values is None:
            raise StaleButton
        if fresh and _is_too_soon(tap, press):
            return Answer(verdicts.too_soon(tap.own_t))
        if fresh and not (press.route.races or press.route.names_run):
            require_calm(tap)
        with tx.undone_by(*INTERRUPTIONS):
            return press.route.handler(tap, *values)
    except Refusal as refusal:
        told = with_way_on(refusal, inline=bool(tap.inline_id)).text(tap.own_t)
        return Answer(tap.me.addressed(told) if chat.is_group else told)


def _is_too_soon(tap: Tap, press: Press) -> bool:
    """A card names its round, so its claim is asked that itself."""
    is_card = press.route.kind is buttons.GRAB
    address = tap.inline_id or tap.message_id
    return not is_card and settling.voids_button(tap.tx, tap.chat, address, tap.settle)


def _checked_values(tap: Tap, press: Press) -> Sequence[Any] | None:
    if press.route.for_owners and not tap.is_owner():
        return None
    if press.route.where is not Where.BOTH and press.route.where is not Where.of(tap.chat):
        return None
    if not press.route.names_run:
        return press.values
    run = tap.tx.find(RUN, press.values[0])
    if run is None:
        return None
    board = tap.tx.find(boards.BOARD_OF_RUN, run.id)
    if tap.inline_id:
        if not _admit_inline(tap.tx, tap.inline_id, press, run):
            return None
    elif board is None or board.chat_id != tap.chat.id or board.inline_id:
        return None
    if board:
        tap.topic = board.topic  # an inaccessible message does not tell its topic
        boards.requeue(tap.tx, board)
    return [run, *press.values[1:]]


def detour(me: Identity, press: Press) -> Answer | None:
    """A button that needs a chat to write in leads to the tapper's own."""
    if press.route.kind in buttons.WORK_INLINE:
        return None
    is_command = press.route.kind is buttons.GO and routes.has_button(press.values[0])
    return Answer(url=me.start_link(press.values[0] if is_command else "start"))


def inline_board_of(tx: Tx, query: Query, press: Press | None) -> Board | None:
    """A card's board is at hand without a query."""
    board = (
        tx.find(boards.BOARD_OF_RUN, press.values[0]) if press and press.route.names_run else None
    )
    if board and board.inline_id == query.inline_message_id:
        return board
    return boards.shown_in(tx, query.inline_message_id or "")


def _admit_inline(tx: Tx, inline_id: str, press: Press, run: Run) -> bool:
    """Whether the run is that message's. One that ended long ago no longer knows its own."""
    board = tx.find(boards.BOARD_OF_RUN, run.id)
    if run.game.kind is not Kind.INLINE or (board and board.inline_id != inline_id):
        return False
    if board is None:  # a later game may have the message now
        if present := boards.shown_in(tx, inline_id):
            inline.mend(tx, present)
    elif _is_outdated(press, board, run):
        inline.mend(tx, board)
    return True


def note_instance(tx: Tx, chat: Chat, query: Query) -> None:
    """An ordinary tap in a group tells us which inline messages are that group's."""
    instance = query.chat_instance
    is_news = chat.is_group and instance != chat.instance
    if is_news and isinstance(instance, str) and instance.isprintable():
        inline.adopt(tx, chat, instance)


def _is_outdated(press: Press, board: Board, run: Run) -> bool:
    if press.route.kind is buttons.GRAB:
        return bool(press.values[1] != board.drawn_round)
    if press.route.kind is buttons.DEAL_NEXT:
        return run.play is not None and press.values[1] != run.play.round.number
    return press.route.kind in (buttons.JOIN, buttons.DEAL) and run.play is not None
