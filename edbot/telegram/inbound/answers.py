"""Toasts, reactions and results. They spend no allowance, so they go out at once, side by side."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from functools import partial

from telegram import (
    InlineQueryResultArticle,
    InputTextMessageContent,
    Message,
    Update,
)
from telegram.error import BadRequest, NetworkError, RetryAfter, TelegramError

from edbot.runtime import metrics
from edbot.runtime.side_jobs import Background
from edbot.service import names, traffic
from edbot.service.names import shortened
from edbot.store.models.telegram import Action
from edbot.telegram import addresses
from edbot.telegram.addresses import PLAYER_BY_TELEGRAM_ID
from edbot.telegram.client import Client, seconds_to_wait
from edbot.telegram.delivery import outbox
from edbot.telegram.inbound.reading import Incoming, Query, topic_at
from edbot.telegram.outbound.writes import NO_PREVIEW, Style, markup, or_plain
from edbot.telegram.screens import Answer, Offer, Screen, escape
from edbot.writer.queue import Writer
from edbot.writer.transaction import Tx

log = logging.getLogger(__name__)

_TOAST_LENGTH = 200
_PAUSES = (0.1, 0.4, 1.5)
_WORTH_WAITING = 5.0
_MOST_LINES = 10
_QUOTED_LENGTH = 24
_SUBJECT = "verdicts"


class Answers:
    def __init__(self, client: Client, writer: Writer) -> None:
        self._client = client
        self._writer = writer
        self._background = Background()

    def say(self, incoming: Incoming, answer: Answer, arrived_at: float | None = None) -> None:
        message = incoming.update and incoming.update.message
        if incoming.tap:
            self._background.start(self._toast(incoming.tap, answer, arrived_at))
            if answer.farewell:
                where = (incoming.address, incoming.spot.message_id)
                edit = partial(self._client.edit_message_text, answer.farewell, *where)
                self._background.start(_try(edit))
        elif message and answer.reaction:
            self._background.start(self._react(incoming, message, answer.reaction))

    def offer(self, incoming: Incoming, offers: list[Offer]) -> None:
        if update := incoming.update:
            answer = partial(_offer, self._client, update, offers)
            self._background.start(_try(partial(or_plain, answer)))

    async def wait(self, patience: float) -> None:
        """Until those under way have been delivered."""
        await self._background.wait(patience)

    async def close(self) -> None:
        await self._background.close(patience=2.0)

    async def _react(self, incoming: Incoming, message: Message, emoji: str) -> None:
        react = self._client.set_message_reaction
        error = await _try(partial(react, message.chat.id, message.id, emoji))
        if isinstance(error, BadRequest) and "not found" not in error.message.lower():
            await self._writer.keep_submitting(
                lambda tx: _write_verdict(tx, incoming, message, emoji)
            )

    async def _toast(self, query: Query, answer: Answer, arrived_at: float | None) -> None:
        text = shortened(answer.toast, _TOAST_LENGTH) or None
        toast = self._client.answer_callback_query
        await _try(partial(toast, query.id, text, answer.alert or None, answer.url))
        if arrived_at is not None:
            metrics.TOAST_SECONDS.observe(time.monotonic() - arrived_at)


async def _offer(client: Client, update: Update, offers: list[Offer], style: Style) -> None:
    """Never cached: a result is in the asker's language, and made for that kind of chat."""
    results = [_article(offer, style) for offer in offers]
    if query := update.inline_query:
        await client.answer_inline_query(query.id, results, cache_time=0, is_personal=True)
    elif results and update.guest_message and update.guest_message.guest_query_id:
        await client.answer_guest_query(update.guest_message.guest_query_id, results[0])


def _article(offer: Offer, style: Style) -> InlineQueryResultArticle:
    screen = style.of(offer.screen)
    content = InputTextMessageContent(
        screen.text, style.parse_mode, link_preview_options=NO_PREVIEW
    )
    return InlineQueryResultArticle(
        offer.id, offer.title, content, markup(screen.keyboard), description=offer.description
    )


async def _try(call: Callable[[], Awaitable[object]]) -> TelegramError | None:
    """A few tries, since an answer that comes late is of no use. Returns what stopped it."""
    for pause in (*_PAUSES, None):
        try:
            await call()
            break
        except TelegramError as error:
            if isinstance(error, RetryAfter) and pause:
                pause = seconds_to_wait(error)
            elif isinstance(error, BadRequest) or not isinstance(error, NetworkError):
                pause = None
            if pause is None or pause > _WORTH_WAITING:
                log.debug("An answer was not delivered: %s", error)
                return error
            await asyncio.sleep(pause)
    return None


def _write_verdict(tx: Tx, incoming: Incoming, claim: Message, emoji: str) -> None:
    """For a chat that allows no reactions, or not ours.

    All that are unsent share one message, since every write holds back the next board.
    """
    chat = addresses.find_chat(tx, incoming.address)
    if chat is None or not traffic.once(tx, f"sign:{incoming.key}", incoming.memory):
        return
    player = claim.from_user and tx.find(PLAYER_BY_TELEGRAM_ID, claim.from_user.id)
    typed = " ".join(names.clean(claim.text or claim.caption or "").split())
    quoted = f"<code>{escape(names.shortened(typed, _QUOTED_LENGTH))}</code>"
    line = f"{emoji} {names.mention(player.id)}: {quoted}" if player else f"{emoji} {quoted}"
    topic = topic_at(tx, incoming.address, incoming.spot)
    unsent = outbox.withdraw(tx, chat, topic, _SUBJECT)
    earlier = [old for content in unsent for old in Screen.restored(content).text.splitlines()]
    screen = Screen("\n".join([*earlier, line][-_MOST_LINES:]))
    outbox.post(tx, chat, Action.SEND, screen.stored(), topic=topic, silent=True, subject=_SUBJECT)
