"""Turning the chats' turns into writes, from the newest stored state."""

import logging
from collections.abc import Mapping
from dataclasses import replace

from edbot.language.i18n import Translator, translator
from edbot.service import directory, names, quiet_hours
from edbot.service.notices import is_silent
from edbot.store.database import is_outage
from edbot.store.models.games import Phase, Run
from edbot.store.models.notices import Notice
from edbot.store.models.people import Chat
from edbot.store.models.telegram import Action, Board, Outgoing, Priority
from edbot.telegram import buttons, direction
from edbot.telegram.buttons import code_of
from edbot.telegram.context import Identity
from edbot.telegram.delivery import app_lobbies, boards, outbox, placement
from edbot.telegram.delivery.outcomes import Obstacle, Ticket
from edbot.telegram.delivery.pacing import Turn
from edbot.telegram.features import run_views
from edbot.telegram.features.nights import views as night_views
from edbot.telegram.outbound import notices
from edbot.telegram.outbound.writes import Write
from edbot.telegram.screens import Button, File, Screen, as_text
from edbot.writer.transaction import CHAT, Tx

log = logging.getLogger(__name__)

_KEPT_INLINE = {kind.code for kind in (*buttons.WORK_INLINE, buttons.GO)}
"""A command's button leads to the private chat."""


def compose(
    tx: Tx, me: Identity, turns: list[Turn], files: Mapping[int, File | None]
) -> list[Write | Ticket]:
    """A turn that cannot be drawn gives a bare ticket, so that it holds up no other chat."""
    drafts: list[tuple[Turn, Write]] = []
    failed: list[Write | Ticket] = []
    for turn in turns:
        t, ticket = _language(tx, turn), Ticket.of(tx, turn)
        try:
            if isinstance(turn.item, Board):
                drafts.append((turn, _board(tx, t, me, turn.item, ticket)))
            elif turn.item.notice_id is None:
                drafts.append((turn, _message(t, turn.item, ticket, files)))
            elif write := _notice(tx, t, me, turn.chat, turn.item.notice_id, ticket):
                drafts.append((turn, write))
            else:
                failed.append(ticket)
        except Exception as error:
            if is_outage(error):
                raise
            log.exception("Cannot draw for chat %d", turn.chat.id)
            failed.append(ticket)
    needs = names.mentioned(*(write.screen.text for _, write in drafts))
    needs += [
        need for turn in turns if (run := _in_play(tx, turn)) for need in names.needed_for(run)
    ]
    tx.fetch_all(needs)
    writes = (
        w._replace(
            screen=_named(tx, me, turn, w.screen),
            interval=outbox.sender_state(tx, turn.chat.id).next_write_at - tx.now,
        )
        for turn, w in drafts
    )
    return [*writes, *failed]


def _board(tx: Tx, t: Translator, me: Identity, board: Board, ticket: Ticket) -> Write:
    if (run := boards.find_run(tx, board)) is None:
        return _night_board(tx, t, board, ticket)
    app_lobbies.note_write(board, run)
    if not placement.needs_new_message(board, run):
        screen = run_views.draw(tx, t, me, run)
        screen = _fitted_inline(screen) if board.inline_id else screen
        return Write(ticket, Action.EDIT, screen, board.topic, board.message_id)
    if placement.announces_result(run):
        # Those who played a challenge have gone away since, and want to be told.
        silent = not run.game.kind.is_contest
        return Write(ticket, Action.SEND, run_views.counting(t, run), board.topic, None, silent)
    return Write(
        ticket, Action.SEND, run_views.draw(tx, t, me, run), board.topic, None, silent=True
    )


def _night_board(tx: Tx, t: Translator, board: Board, ticket: Ticket) -> Write:
    chat = tx.get(CHAT, board.chat_id)
    screen = night_views.begun(t) if board.has_begun else night_views.draw(tx, t, chat)
    if board.message_id and not board.repost:
        return Write(ticket, Action.EDIT, screen, board.topic, board.message_id)
    is_quiet = board.priority == Priority.UNASKED and quiet_hours.is_silent(tx.now, chat)
    return Write(ticket, Action.SEND, screen, board.topic, None, is_quiet or not board.repost)


def _notice(
    tx: Tx, t: Translator, me: Identity, chat: Chat, notice_id: int, ticket: Ticket
) -> Write | None:
    notice = tx.session.get_one(Notice, notice_id)
    screen, silent = notices.draw(tx, t, me, notice, chat), is_silent(tx, notice, chat)
    return Write(ticket, Action.SEND, screen, ticket.topic, None, silent) if screen else None


def _message(
    t: Translator, message: Outgoing, ticket: Ticket, files: Mapping[int, File | None]
) -> Write:
    screen = Screen.restored(message.content) if message.content else run_views.retired(t)
    file = files.get(message.id)
    if screen.file and file is None:
        screen = Screen(t("Sorry, I could not make that file. Please try again."))
    elif file and file.caption:
        screen = replace(screen, text=file.caption)
    if obstacle := message.content.get("obstacle"):
        screen = _not_allowed(t, Obstacle[obstacle])
    return Write(
        ticket, message.action, screen, message.topic, message.message_id, message.silent, file
    )


def _not_allowed(t: Translator, obstacle: Obstacle) -> Screen:
    """In the words of Telegram's own settings."""
    if obstacle is Obstacle.BAD_FILE:
        return Screen(t("Sorry, Telegram would not take that file. Please try again later."))
    if obstacle is Obstacle.NO_PHOTOS:
        return Screen(
            t(
                "I am not allowed to send pictures here. "
                "An admin can turn on Photos in the group's permissions, under Send Media."
            )
        )
    return Screen(
        t(
            "I am not allowed to send files here. "
            "An admin can turn on Files in the group's permissions, under Send Media."
        )
    )


def _named(tx: Tx, me: Identity, turn: Turn, screen: Screen) -> Screen:
    among = _neighbours(tx, turn) if names.has_mention(screen.text) else None
    t = _language(tx, turn)
    text = me.addressed(screen.text) if turn.chat.is_group else screen.text
    if t.runs_from_the_right:
        screen = direction.ordered_screen(t, replace(screen, text=text))
        text = screen.text
    text = names.fill(tx, t, text, as_text, among, turn.chat.id)
    return replace(screen, text=text, file=None)


def _language(tx: Tx, turn: Turn) -> Translator:
    run = boards.find_run(tx, turn.item) if isinstance(turn.item, Board) else None
    own = run.game.language if run else None
    return translator(own) if own else directory.language_of(turn.chat)


def _in_play(tx: Tx, turn: Turn) -> Run | None:
    run = boards.find_run(tx, turn.item) if isinstance(turn.item, Board) else None
    return run if run and run.play and run.phase is not Phase.OVER else None


def _neighbours(tx: Tx, turn: Turn) -> names.Roster | None:
    """A board in play is drawn too often to look through all of its group's players."""
    if run := _in_play(tx, turn):
        return names.in_game(tx, run, turn.chat.id)
    return names.in_group(tx.session, turn.chat.id) if turn.chat.is_group else None


def _fitted_inline(screen: Screen) -> Screen:
    rows = ([button for button in row if _works_inline(button)] for row in screen.keyboard)
    return replace(screen, keyboard=[row for row in rows if row])


def _works_inline(button: Button) -> bool:
    return button.data is None or code_of(button.data) in _KEPT_INLINE
