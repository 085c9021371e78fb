"""From a tap to its handler, if its button still holds. A refusal becomes the toast."""

from collections.abc import Sequence
from typing import Any

from edbot.errors import Refusal
from edbot.telegram import buttons
from edbot.telegram.context import INTERRUPTIONS, Tap
from edbot.telegram.delivery import boards, settling
from edbot.telegram.features.play import verdicts
from edbot.telegram.inbound import inline_taps
from edbot.telegram.routes import Press, StaleButton
from edbot.telegram.screens import Answer
from edbot.telegram.throttling import require_calm, with_way_on
from edbot.writer.lookups import RUN


def carry_out(tap: Tap, press: Press | None, fresh: bool) -> Answer | None:
    """`fresh` is as for `Dispatch.handle`."""
    tx, chat = tap.tx, tap.chat
    try:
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
    if not press.route.names_run:
        return press.values
    run = tap.tx.find(RUN, press.values[0])
    if run is None:
        return None
    board = tap.tx.find(boards.BOARD_OF_RUN, run.id)
    if tap.inline_id:
        if not inline_taps.admit(tap.tx, tap.inline_id, press, run):
            return None
    elif board is None or board.chat_id != tap.chat.id or board.inline_id:
        return None
    if board:
        tap.topic = board.topic  # an inaccessible message does not tell its topic
        boards.requeue(tap.tx, board)
    return [run, *press.values[1:]]
