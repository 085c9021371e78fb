"""Turning the chats' turns into writes, from the newest stored state."""

import logging
from collections.abc import Mapping
from dataclasses import replace
from itertools import chain
from typing import NamedTuple, Self

from edbot.language.i18n import Translator, translator
from edbot.service import directory, names, quiet_hours
from edbot.service.notices import is_silent
from edbot.store.database import is_outage
from edbot.store.models.games import Phase, Run
from edbot.store.models.notices import Notice
from edbot.store.models.people import Chat
from edbot.store.models.telegram import Action, Board, Priority
from edbot.telegram import buttons, direction
from edbot.telegram.buttons import code_of
from edbot.telegram.context import Identity
from edbot.telegram.delivery import app_lobbies, boards, outbox, placement
from edbot.telegram.delivery.outbox import Queued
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


class _Setting(NamedTuple):
    """Where a write goes, in which language, and the run if it is a board in play."""

    chat: Chat
    t: Translator
    in_play: Run | None

    @classmethod
    def of(cls, tx: Tx, turn: Turn) -> Self:
        run = boards.find_run(tx, turn.item) if isinstance(turn.item, Board) else None
        own = run.game.language if run else None
        t = translator(own) if own else directory.language_of(turn.chat)
        return cls(turn.chat, t, run if run and run.play and run.phase is not Phase.OVER else None)


def compose(
    tx: Tx, me: Identity, turns: list[Turn], files: Mapping[int, File | None]
) -> list[Write | Ticket]:
    """A turn that cannot be drawn gives a bare ticket, so that it holds up no other chat."""
    drafts: list[tuple[_Setting, Write]] = []
    failed: list[Write | Ticket] = []
    for turn in turns:
        setting, ticket = _Setting.of(tx, turn), Ticket.of(tx, turn)
        t, item, write = setting.t, turn.item, None
        try:
            if isinstance(item, Board):
                write = _board(tx, t, me, item, ticket)
            elif item.notice_id is None:
                write = _message(t, item, ticket, files)
            else:
                write = _notice(tx, t, me, turn.chat, item.notice_id, ticket)
        except Exception as error:
            if is_outage(error):
                raise
            log.exception("Cannot draw for chat %d", turn.chat.id)
        if write:
            drafts.append((setting, write))
        else:
            failed.append(ticket)
    needs = [
        names.needed_for(setting.in_play) if setting.in_play else names.mentioned(write.screen.text)
        for setting, write in drafts
    ]
    tx.fetch_all(chain.from_iterable(needs))
    writes = (
        write._replace(
            screen=_named(tx, me, setting, write.screen),
            interval=outbox.sender_state(tx, write.ticket.chat_id).next_write_at - tx.now,
        )
        for setting, write in drafts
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
    screen = night_views.begun(tx, t, chat) if board.has_begun else night_views.draw(tx, t, chat)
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
    t: Translator, message: Queued, ticket: Ticket, files: Mapping[int, File | None]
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


def _named(tx: Tx, me: Identity, setting: _Setting, screen: Screen) -> Screen:
    chat, t, _ = setting
    among = _neighbours(tx, setting) if names.has_mention(screen.text) else None
    text = me.addressed(screen.text) if chat.is_group else screen.text
    if t.runs_from_the_right:
        screen = direction.ordered_screen(t, replace(screen, text=text))
        text = screen.text
    text = names.fill(tx, t, text, as_text, among, chat.id)
    return Screen(text, screen.keyboard, prompt=screen.prompt)


def _neighbours(tx: Tx, setting: _Setting) -> names.Roster | None:
    """A board in play is drawn too often to look through all of its group's players."""
    chat, _, run = setting
    if run:
        return names.in_game(tx, run, chat.id)
    return tx.know(names.GROUP, chat.id) if chat.is_group else None


def _fitted_inline(screen: Screen) -> Screen:
    rows = ([button for button in row if _works_inline(button)] for row in screen.keyboard)
    return replace(screen, keyboard=[row for row in rows if row])


def _works_inline(button: Button) -> bool:
    return button.data is None or code_of(button.data) in _KEPT_INLINE
