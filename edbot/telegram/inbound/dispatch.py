"""From an update to who did what where, and back to an answer, all inside the transaction."""

from dataclasses import dataclass
from typing import Any

from telegram import Message

from edbot.errors import Refusal
from edbot.language.i18n import translator
from edbot.language.reader.keywords import nearest_command
from edbot.service import access, names, traffic
from edbot.service.names import require_short
from edbot.store.models.people import Chat
from edbot.telegram import addresses, chat_language, direction
from edbot.telegram.context import (
    INTERRUPTIONS,
    Admin,
    Identity,
    MustAskTelegram,
    Said,
    Tap,
    name_of,
)
from edbot.telegram.delivery import boards, placement
from edbot.telegram.delivery.inline import chat_of_instance
from edbot.telegram.features import inline, privacy
from edbot.telegram.features.start import membership
from edbot.telegram.inbound import inbox, taps
from edbot.telegram.inbound.reading import Incoming, Query, Text, parsed, read_update, topic_at
from edbot.telegram.routes import Command, Press, Routes, Where
from edbot.telegram.screens import Answer, Offer
from edbot.telegram.throttling import admitted, refuse
from edbot.telegram.views import steps
from edbot.writer.transaction import CHAT, RUN, Deferred, Tx

Outcome = Deferred[Answer] | list[Offer] | None


@dataclass(frozen=True, slots=True)
class Dispatch:
    routes: Routes
    me: Identity
    settle: float = 0.0

    def read(self, raw: Any) -> Incoming:
        return parsed(read_update(raw, self.routes, self.me.username))

    def handle(
        self,
        tx: Tx,
        incoming: Incoming,
        admin: Admin = Admin.UNASKED,
        *,
        from_inbox: bool = False,
        fresh: bool = True,
    ) -> Outcome:
        """Apply an update once, however often it comes.

        After `MustAskTelegram` it has been counted and has a receipt, and is no longer `fresh`.
        """
        update = incoming.update
        if update and (update.inline_query or update.guest_message):
            # It changes nothing, so needs no receipt.
            is_banned = incoming.user and access.is_banned(tx, str(incoming.user.id))
            return [] if is_banned else inline.answer(tx, self.me, update)
        if fresh and (receipt := traffic.receipt(tx, incoming.key)):
            stored = receipt.answer
            return _named(tx, incoming, Answer.restored(stored)) if stored else None
        is_of_the_group = update and incoming.in_group and membership.is_news(update)
        if not is_of_the_group and inbox.precedes_erasure(tx, incoming):
            return _named(tx, incoming, Answer())
        try:
            answer = self._apply(tx, incoming, admin, from_inbox, fresh) or Answer()
        except MustAskTelegram:
            traffic.keep_receipt(tx, incoming.key, incoming.memory)
            raise
        if answer.farewell and incoming.user:
            inbox.forget(tx, incoming, incoming.user.id, name_of(incoming.user))
        traffic.keep_receipt(tx, incoming.key, incoming.memory, answer.stored())
        return _named(tx, incoming, answer)

    def _apply(
        self, tx: Tx, incoming: Incoming, admin: Admin, from_inbox: bool, fresh: bool
    ) -> Answer | None:
        tap, update, answer = incoming.tap, incoming.update, None
        if tap and tap.inline_message_id:
            answer = self._tapped_inline(tx, incoming.press, tap)
        elif (
            incoming.chat is None
            or incoming.chat.type == "channel"
            or membership.is_from_banned_group(tx, incoming.chat, update)
        ):
            pass
        elif tap:
            answer = self._tapped(tx, incoming, tap, admin, fresh)
        elif update and membership.is_news(update):
            membership.follow(tx, update, self.me)
        elif update and update.message:
            answer = self._said(tx, incoming, update.message, admin, from_inbox, fresh)
        return answer

    def _tapped(
        self, tx: Tx, incoming: Incoming, query: Query, admin: Admin, fresh: bool
    ) -> Answer | None:
        chat, spot, address = _chat_of(tx, incoming), incoming.spot, incoming.address
        admin = admin if chat.is_group else Admin.YES
        where = (chat, topic_at(tx, address, spot), spot.message_id)
        tap = Tap(tx, self.me, *where, query.user, admin, chat.telegram_id == address, self.settle)
        if tap.can_edit and not (incoming.press and incoming.press.route.races):
            taps.note_instance(tx, chat, query)
        return taps.carry_out(tap, incoming.press, fresh)

    def _tapped_inline(self, tx: Tx, press: Press | None, query: Query) -> Answer | None:
        if press and (detour := taps.detour(self.me, press)):
            return detour
        board = taps.inline_board_of(tx, query, press)
        chat = tx.get(CHAT, board.chat_id) if board else chat_of_instance(tx, query.chat_instance)
        tap = Tap(tx, self.me, chat, 0, 0, query.user, Admin.NO, False, self.settle)
        tap.inline_id = query.inline_message_id
        tap.game_language = boards.run_of(tx, board).game.language if board else None
        return taps.carry_out(tap, press, fresh=True)

    def _said(
        self,
        tx: Tx,
        incoming: Incoming,
        message: Message,
        admin: Admin,
        from_inbox: bool,
        fresh: bool,
    ) -> Answer | None:
        chat, topic = _chat_of(tx, incoming), topic_at(tx, incoming.address, incoming.spot)
        if fresh:
            placement.note_message(tx, chat, topic, message.id)
        if message.forum_topic_reopened:
            boards.requeue_all(tx, chat, topic)
        text = incoming.text
        if text is None or (message.via_bot and message.via_bot.id == self.me.bot_id):
            return None
        user = incoming.user
        if message.sender_chat or user is None:
            as_the_group = message.sender_chat and message.sender_chat.id == message.chat.id
            user, admin = None, Admin.YES if as_the_group else Admin.NO
        elif not chat.is_group:
            admin = Admin.YES
        replied = message.reply_to_message
        if replied and (replied.forum_topic_created or replied.is_automatic_forward):
            replied = None  # what every message in a topic, and every comment, "answers"
        spot = (chat, topic, message.id)
        sent_at = message.date.timestamp()
        said = Said(tx, self.me, *spot, user, admin, text.words, sent_at, replied)
        said.settle, said.from_inbox, said.written = self.settle, from_inbox, message.text or ""
        return _hear(self.routes, said, text, fresh)


def _chat_of(tx: Tx, incoming: Incoming) -> Chat:
    if incoming.chat is None:
        raise LookupError("The update belongs to no chat")
    chat = membership.chat_for(tx, incoming.chat, by_tap=incoming.press is not None)
    if not chat.is_group and incoming.user and incoming.user.language_code:
        chat.app_language = names.clean(incoming.user.language_code)
    return chat


def _named(tx: Tx, incoming: Incoming, answer: Answer) -> Deferred[Answer]:
    needs = names.mentioned(answer.toast)
    chat = addresses.find_chat(tx, incoming.chat.id) if needs and incoming.chat else None
    press = incoming.press
    run = tx.find(RUN, press.values[0]) if needs and press and press.route.names_run else None
    if needs and incoming.tap and (inline_id := incoming.tap.inline_message_id):
        board = tx.find(boards.BOARD_OF_RUN, run.id) if run else boards.shown_in(tx, inline_id)
        chat = tx.get(CHAT, board.chat_id) if board else None
    user, t = incoming.user, translator()
    if chat and user:
        of_game = run.game.language if run else None
        t = chat_language.own_language(tx, chat, user.id, user.language_code, of_game)

    def finish() -> Answer:
        chat_id = chat.id if chat else None
        among = names.in_game(tx, run, chat_id) if run else None
        toast = direction.ordered_toast(answer.toast)
        return answer._replace(toast=names.fill(tx, t, toast, among=among, chat_id=chat_id))

    return Deferred(needs + names.needed_for(run) if run else needs, finish)


def _hear(routes: Routes, said: Said, text: Text, fresh: bool) -> Answer | None:
    """`fresh` is as for `Dispatch.handle`."""
    name = text.command
    if said.is_banned() and (said.chat.is_group or name not in privacy.RIGHTS):
        if not said.chat.is_group:
            refuse(said, Refusal(privacy.BANNED), steps.go(said.t, "privacy"))
        return None
    try:
        if name is None:
            with said.tx.undone_by(*INTERRUPTIONS):
                return next(filter(None, (hear(said) for _, hear in routes.listeners)), None)
        command = routes.commands.get(name)
        if name in routes.owners_commands and said.is_owner():
            command = routes.owners_commands[name]
        if command is None:
            if text.names_us or not said.chat.is_group:  # or it may be meant for another bot
                raise _unknown(routes, said, name)
            return None
        return _command(said, name, command, fresh)
    except Refusal as refusal:
        refuse(said, refusal)
        return None


def _command(said: Said, name: str, command: Command, fresh: bool) -> Answer | None:
    if fresh and not command.races and not admitted(said):
        return None
    said.counted = not command.races
    boards.requeue_all(said.tx, said.chat, said.topic)
    said.command = name
    if Where.of(said.chat) not in command.where:
        _point_elsewhere(said, name)
        return None
    require_short(said.text)
    with said.tx.undone_by(*INTERRUPTIONS):
        return command.handler(said)


def _point_elsewhere(said: Said, name: str) -> None:
    if said.chat.is_group:
        refusal = Refusal("That is done in private, with @{bot}.", bot=said.me.username)
        refuse(said, refusal, steps.in_private(said.t, said.me, name))
    else:
        refusal = Refusal("/{command} works in groups.", command=name)
        refuse(said, refusal, steps.add_to_group(said.t, said.me))


def _unknown(routes: Routes, said: Said, name: str) -> Refusal:
    nearest = nearest_command(said.t, name, routes.commands) or "help"
    return Refusal(
        "I don't know <code>/{command}</code>. Try /{nearest}.", command=name, nearest=nearest
    )
