"""Taps under an inline message, which come with no chat and no message."""

from telegram import CallbackQuery

from edbot.store.models.games import Kind, Run
from edbot.store.models.people import Chat
from edbot.store.models.telegram import Board
from edbot.telegram import buttons
from edbot.telegram.context import Identity
from edbot.telegram.delivery import boards, inline
from edbot.telegram.routes import Press, routes
from edbot.telegram.screens import Answer
from edbot.writer.lookups import CHAT
from edbot.writer.transaction import Tx


def detour(me: Identity, press: Press) -> Answer | None:
    """A button that needs a chat to write in leads to the tapper's own."""
    if press.route.kind in buttons.WORK_INLINE:
        return None
    is_command = press.route.kind is buttons.GO and routes.has_button(press.values[0])
    return Answer(url=me.start_link(press.values[0] if is_command else "start"))


def chat_of(tx: Tx, query: CallbackQuery, press: Press | None) -> Chat:
    """A card's board is at hand, and knows its chat without a query."""
    board = (
        tx.find(boards.BOARD_OF_RUN, press.values[0]) if press and press.route.names_run else None
    )
    if board and board.inline_id == query.inline_message_id:
        return tx.get(CHAT, board.chat_id)
    return inline.chat_of(tx, query.inline_message_id or "", query.chat_instance)


def admit(tx: Tx, inline_id: str, press: Press, run: Run) -> bool:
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


def note_instance(chat: Chat, query: CallbackQuery) -> None:
    """An ordinary tap in a group tells us which inline messages are that group's."""
    if chat.is_group and isinstance(query.chat_instance, str) and query.chat_instance.isprintable():
        chat.instance = query.chat_instance


def _is_outdated(press: Press, board: Board, run: Run) -> bool:
    if press.route.kind is buttons.GRAB:
        return bool(press.values[1] != board.drawn_round)
    if press.route.kind is buttons.DEAL_NEXT:
        return run.play is not None and press.values[1] != run.play.round.number
    return press.route.kind in (buttons.JOIN, buttons.DEAL) and run.play is not None
