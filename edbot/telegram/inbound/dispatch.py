"""From an update to its handler and back to an answer, all inside the transaction."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from telegram import CallbackQuery, Message

from edbot.errors import Refusal
from edbot.language.i18n import translator
from edbot.language.reader.keywords import nearest_command
from edbot.service.delivery import sight
from edbot.service.people import directory, names, namesakes, speech
from edbot.service.play import boards, settling
from edbot.service.traffic import parking, receipts
from edbot.store.models.people import Chat
from edbot.telegram import buttons, direction
from edbot.telegram.context import Admin, Identity, MustAskTelegram, Said, Tap
from edbot.telegram.handlers.chat import membership
from edbot.telegram.handlers.inline import queries
from edbot.telegram.handlers.throttling import admitted, refuse, require_calm
from edbot.telegram.inbound import inline_taps
from edbot.telegram.inbound.threads import topic_at
from edbot.telegram.inbound.updates import Incoming, read_update
from edbot.telegram.routes import Command, Press, Routes, StaleButton, Where
from edbot.telegram.screens import Answer, Offer
from edbot.telegram.views import steps
from edbot.telegram.views.play import verdicts
from edbot.writer.lookups import CHAT, RUN
from edbot.writer.transaction import Deferred, Tx

_INTERRUPTIONS = (Refusal, MustAskTelegram)
"""They undo what the handler has changed, but not the counting and catching up before it."""


@dataclass(frozen=True, slots=True)
class Dispatch:
    routes: Routes
    me: Identity
    settle: float = 0.0

    def read(self, raw: Any) -> Incoming:
        return read_update(raw, self.routes, self.me.username)

    def handle(self, tx: Tx, incoming: Incoming) -> Deferred[Answer] | list[Offer] | None:
        """Apply an update once, however often it comes. No answer means that it was parked."""
        update = incoming.update
        if update and (update.inline_query or update.guest_message):
            return queries.answer(tx, self.me, update)  # it changes nothing, so needs no receipt
        if receipt := receipts.recall(tx, incoming.key):
            stored = receipt.answer
            return _named(tx, incoming, Answer.restored(stored)) if stored else None
        try:
            return self.apply(tx, incoming, Admin.UNASKED, fresh=True)
        except MustAskTelegram:
            parking.park(tx, _chat_of(tx, incoming), json.dumps(incoming.raw))
            receipts.keep(tx, incoming.key, incoming.memory)
            return None

    def apply(self, tx: Tx, incoming: Incoming, admin: Admin, *, fresh: bool) -> Deferred[Answer]:
        """`fresh` is false for a parked update, which has been counted and has had its wait."""
        tap, update, answer = incoming.tap, incoming.update, None
        if tap and tap.inline_message_id:
            answer = self._tapped_inline(tx, incoming.press, tap)
        elif incoming.chat is None or incoming.chat.type == "channel":
            pass
        elif tap:
            answer = self._tapped(tx, incoming, tap, admin, fresh)
        elif update and membership.is_news(update):
            membership.follow(tx, update, self.me)
        elif update and update.message:
            answer = self._said(tx, incoming, update.message, admin, fresh)
        answer = answer or Answer()
        receipts.keep(tx, incoming.key, incoming.memory, answer.stored())
        return _named(tx, incoming, answer)

    def _tapped(
        self, tx: Tx, incoming: Incoming, query: CallbackQuery, admin: Admin, fresh: bool
    ) -> Answer | None:
        chat, place, address = _chat_of(tx, incoming), incoming.place, incoming.address
        admin = admin if chat.is_group else Admin.YES
        where = (chat, topic_at(tx, address, place), place.message_id)
        tap = Tap(
            tx, self.me, *where, query.from_user, admin, chat.telegram_id == address, self.settle
        )
        if tap.can_edit and not (incoming.press and incoming.press.route.races):
            inline_taps.note_instance(chat, query)
        return self._pressed(tap, incoming.press, fresh)

    def _tapped_inline(self, tx: Tx, press: Press | None, query: CallbackQuery) -> Answer | None:
        if press and (detour := inline_taps.detour(self.me, press)):
            return detour
        where = (inline_taps.chat_of(tx, query, press), boards.INLINE_TOPIC, 0)
        inline_id = query.inline_message_id
        tap = Tap(tx, self.me, *where, query.from_user, Admin.NO, False, self.settle, inline_id)
        return self._pressed(tap, press, fresh=True)

    def _pressed(self, tap: Tap, press: Press | None, fresh: bool) -> Answer | None:
        tx, chat = tap.tx, tap.chat
        try:
            values = press and _checked_values(tap, press)
            if press is None or values is None:
                raise StaleButton
            if fresh and _is_too_soon(tap, press):
                return Answer(verdicts.too_soon(tap.own_t))
            if fresh and not press.route.races:
                if not press.route.names_run:
                    require_calm(tap)
                if not tap.inline_id:
                    _keep_order(tx, chat)
            with tx.undone_by(*_INTERRUPTIONS):
                return press.route.handler(tap, *values)
        except Refusal as refusal:
            told = refusal.text(tap.own_t)
            return Answer(self.me.addressed(told) if chat.is_group else told)

    def _said(
        self, tx: Tx, incoming: Incoming, message: Message, admin: Admin, fresh: bool
    ) -> Answer | None:
        chat, topic = _chat_of(tx, incoming), topic_at(tx, incoming.address, incoming.place)
        if fresh:
            sight.note_message(tx, chat, topic, message.id)
        if message.forum_topic_reopened:
            boards.catch_up_all(tx, chat, topic)
        text = incoming.text
        if text is None or (message.via_bot and message.via_bot.id == self.me.bot_id):
            return None
        said, name = self._context(tx, chat, topic, message, text.words, admin), text.command
        try:
            if name is None:
                with tx.undone_by(*_INTERRUPTIONS):
                    return next(filter(None, (hear(said) for hear in self.routes.listeners)), None)
            command = self.routes.commands.get(name)
            if command is None:
                if text.names_us or not chat.is_group:  # or it may be meant for another bot
                    raise self._unknown(said, name)
                return None
            return self._command(said, name, command, fresh)
        except Refusal as refusal:
            refuse(said, refusal)
            return None

    def _command(self, said: Said, name: str, command: Command, fresh: bool) -> Answer | None:
        if fresh and not command.races:
            if not admitted(said):
                return None
            _keep_order(said.tx, said.chat)
        said.counted = not command.races
        boards.catch_up_all(said.tx, said.chat, said.topic)
        said.command = name
        if Where.of(said.chat) not in command.where:
            self._point_elsewhere(said, name)
            return None
        with said.tx.undone_by(*_INTERRUPTIONS):
            return command.handler(said)

    def _context(
        self, tx: Tx, chat: Chat, topic: int, message: Message, text: str, admin: Admin
    ) -> Said:
        user = message.from_user
        if message.sender_chat or user is None:
            as_the_group = message.sender_chat and message.sender_chat.id == message.chat.id
            user, admin = None, Admin.YES if as_the_group else Admin.NO
        elif not chat.is_group:
            admin = Admin.YES
        replied = message.reply_to_message
        if replied and (replied.forum_topic_created or replied.is_automatic_forward):
            replied = None  # what every message in a topic, and every comment, "answers"
        place = (chat, topic, message.id)
        sent_at = message.date.timestamp()
        return Said(tx, self.me, *place, user, admin, text, sent_at, replied, settle=self.settle)

    def _point_elsewhere(self, said: Said, name: str) -> None:
        if said.chat.is_group:
            refusal = Refusal("That is done in private, with @{bot}.", bot=self.me.username)
            refuse(said, refusal, steps.in_private(said.t, self.me, name))
        else:
            refusal = Refusal("/{command} works in groups.", command=name)
            refuse(said, refusal, steps.add_to_group(said.t, self.me))

    def _unknown(self, said: Said, name: str) -> Refusal:
        nearest = nearest_command(said.t, name, self.routes.commands) or "help"
        return Refusal(
            "I don't know <code>/{command}</code>. Try /{nearest}.", command=name, nearest=nearest
        )


def _chat_of(tx: Tx, incoming: Incoming) -> Chat:
    if incoming.chat is None:
        raise LookupError("The update belongs to no chat")
    chat = membership.chat_for(tx, incoming.chat)
    if not chat.is_group and incoming.user and incoming.user.language_code:
        chat.app_language = names.clean(incoming.user.language_code)
    return chat


def _keep_order(tx: Tx, chat: Chat) -> None:
    """A /newgame must not overtake the admin's /stop that is still being checked."""
    if chat.is_group and parking.has_queue(tx, chat):
        raise MustAskTelegram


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
    if tap.inline_id:
        if not inline_taps.admit(tap.tx, tap.inline_id, press, run):
            return None
    elif run.chat_id != tap.chat.id or run.inline_id:
        return None
    tap.topic = run.topic  # an inaccessible message does not tell its topic
    boards.catch_up(tap.tx, run)
    return [run, *press.values[1:]]


def _named(tx: Tx, incoming: Incoming, answer: Answer) -> Deferred[Answer]:
    needs = names.mentioned(answer.toast)
    chat = directory.find_chat(tx, incoming.chat.id) if needs and incoming.chat else None
    press = incoming.press
    run = tx.find(RUN, press.values[0]) if needs and press and press.route.names_run else None
    if run and run.inline_id and run.chat_id:
        chat = tx.get(CHAT, run.chat_id)
    user, t = incoming.user, translator()
    if chat and user:
        t = speech.own_language(tx, chat, user.id, user.language_code)

    def finish() -> Answer:
        among = namesakes.in_game(tx, run) if run else None
        toast = direction.ordered_toast(answer.toast)
        return answer._replace(toast=names.fill(tx, t, toast, among=among))

    return Deferred(needs + namesakes.needs(run) if run else needs, finish)
