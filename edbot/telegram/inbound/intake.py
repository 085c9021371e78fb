"""The way of an update: commit, then confirm, then speak. What must wait does so in the inbox.

Telegram has one queue, and a tap at the back of it is seen only once all before it are confirmed.
Storing a command is far quicker than carrying it out, so in a flood that is all we do at first.
"""

import asyncio
import json
import logging
import time
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy.orm import Session

from edbot.language.i18n import translator
from edbot.runtime import metrics
from edbot.store.database import DatabaseAway
from edbot.telegram import addresses
from edbot.telegram.client import Client, update_id_of
from edbot.telegram.context import Admin, MustAskTelegram
from edbot.telegram.inbound import inbox
from edbot.telegram.inbound.admin_checks import AdminChecks
from edbot.telegram.inbound.answers import Answers
from edbot.telegram.inbound.dispatch import Dispatch, Outcome
from edbot.telegram.inbound.reading import Incoming, Unreadable, is_stale, parsed, read_update
from edbot.telegram.screens import Answer
from edbot.writer.queue import RETRY_PAUSE, Writer
from edbot.writer.transaction import Duty, Tx

log = logging.getLogger(__name__)

_FLOOD = 25
"""More commands than this in one page would hold up the taps behind them."""
_AT_ONCE = 20
_LOOK_EVERY = 2.0
_HANDLED = metrics.UPDATES.labels("handled")


class _Waits(NamedTuple):
    """The update is in the inbox. With `senders`, Telegram must say who of them is an admin."""

    address: int = 0
    senders: dict[int, int] | None = None


class Intake:
    def __init__(
        self, writer: Writer, dispatch: Dispatch, answers: Answers, client: Client
    ) -> None:
        self.writer = writer
        self._dispatch = dispatch
        self.answers = answers
        self._checks = AdminChecks(client, partial(writer.wake, Duty.INBOX))
        self._asking: dict[int, int] = {}
        """The queues that wait for an admin check, each with the id of its first update."""
        self._flood_is_fetched = asyncio.Event()
        self._flood_is_fetched.set()
        self._unfetched_since: float | None = None
        metrics.start_at_zero(metrics.UPDATES, ("handled", "retried", "skipped", "stale"))

    async def accept(
        self, page: Sequence[Any], *, full: bool = False, after_break: bool = False
    ) -> None:
        """Apply or store them. Within a chat, only claims ever overtake.

        Once it returns they may be confirmed to Telegram; on `DatabaseAway` they must come again.
        More wait behind a `full` page. In a flood or after a break, fetching those comes first.
        """
        arrived_at, updates = time.monotonic(), self._read(page)
        is_flood = (full and after_break) or sum(map(self._is_command, updates)) > _FLOOD
        (self._flood_is_fetched.clear if full and is_flood else self._flood_is_fetched.set)()
        self._unfetched_since = _newest_date(updates) if full else None
        now, aside = self._split(updates) if is_flood else (updates, [])
        now = _parse(now)
        commits: list[asyncio.Future[object]] = [
            self.writer.submit(partial(self._admit, incoming), incoming.needs) for incoming in now
        ]
        if aside:
            commits.append(self.writer.submit(partial(inbox.put, updates=aside)))
        outcomes = await asyncio.gather(*commits, return_exceptions=True)
        for incoming, outcome in zip(now, outcomes, strict=False):
            self._speak(incoming, outcome, arrived_at)
        if aside and isinstance(outcomes[-1], BaseException):
            raise outcomes[-1]
        if away := next((each for each in outcomes if isinstance(each, DatabaseAway)), None):
            raise away

    def waiting_since(self, session: Session) -> float | None:
        """When the oldest command that is not yet carried out was sent."""
        times = (inbox.waiting_since(session), self._unfetched_since)
        return min((time for time in times if time is not None), default=None)

    async def empty_inbox(self) -> None:
        """The leader carries out what waits, a few at a time, so that taps get in between."""
        try:
            while True:
                await self._flood_is_fetched.wait()
                if not await self._take_turn():
                    await self.writer.sleep(Duty.INBOX, _LOOK_EVERY)
        finally:
            self._checks.drop_all()
            self._asking = {}

    def _read(self, page: Sequence[Any]) -> list[Incoming]:
        """Leaves out what is stale, and what cannot be read."""
        updates, up_for = [], self.writer.clock() - self.writer.up_since
        routes, username = self._dispatch.routes, self._dispatch.me.username
        for raw in page:
            if is_stale(raw, routes, username, up_for):
                metrics.UPDATES.labels("stale").inc()
                continue
            try:
                updates.append(read_update(raw, routes, username))
            except Unreadable as error:
                _skip(raw, error)
        return updates

    async def _take_turn(self) -> bool:
        """Returns whether anything could be done."""
        answer = self._checks.answer
        held = {queue: id for queue, id in self._asking.items() if answer(id) is Admin.UNASKED}
        self._asking = held
        rows = await self.writer.keep_submitting(
            partial(inbox.oldest, most=_AT_ONCE, held_queues=[*held])
        )
        if not (rows or held):
            self._checks.drop_all()
        await asyncio.gather(*map(self._carry_out, rows))
        return bool(rows)

    async def _carry_out(self, waiting: inbox.Entry) -> None:
        remove = partial(inbox.remove, waiting_id=waiting.id)
        if not (readable := _parse(self._read([json.loads(waiting.payload)]))):
            return await self.writer.keep_submitting(remove)
        (incoming,) = readable
        resume = partial(self._resume, waiting, incoming, self._checks.answer(waiting.id))
        commit: asyncio.Future[object] = self.writer.submit(resume, incoming.needs)
        try:
            outcome = await commit
        except DatabaseAway:
            return await self.writer.clock.sleep(RETRY_PAUSE)
        except Exception as error:
            self._speak(incoming, error)
            return await self.writer.keep_submitting(remove)
        self._speak(incoming, outcome)
        if not isinstance(outcome, _Waits):
            self._checks.drop(waiting.id)
        elif outcome.senders:
            self._asking[waiting.queue] = waiting.id
            self._checks.ask(outcome.address, outcome.senders)
        return None

    def _admit(self, incoming: Incoming, tx: Tx) -> Outcome | _Waits:
        """A /newgame must not overtake the admin's /stop that is still being checked."""
        if self._keeps_its_turn(incoming) and inbox.has_queue(tx, incoming):
            inbox.put(tx, [incoming])
            return _Waits()
        try:
            return self._dispatch.handle(tx, incoming)
        except MustAskTelegram:
            inbox.put(tx, [incoming], begun=True)
            return _Waits()

    def _resume(
        self, waiting: inbox.Entry, incoming: Incoming, admin: Admin, tx: Tx
    ) -> Outcome | _Waits:
        if inbox.first_in(tx, waiting.queue) != waiting.id:
            return _Waits()  # behind one that has just had to ask, if it has not been erased
        try:
            fresh = not waiting.begun
            outcome = self._dispatch.handle(tx, incoming, admin, from_inbox=True, fresh=fresh)
        except MustAskTelegram:
            inbox.note_begun(tx, waiting.id)
            chat = addresses.find_chat(tx, incoming.address)
            return _Waits((chat and chat.telegram_id) or 0, inbox.senders(tx, waiting.queue))
        inbox.remove(tx, waiting.id)
        return outcome

    def _speak(self, incoming: Incoming, outcome: object, arrived_at: float | None = None) -> None:
        if isinstance(outcome, DatabaseAway):
            metrics.UPDATES.labels("retried").inc()
        elif isinstance(outcome, BaseException):  # given up, so that it blocks nobody
            metrics.UPDATES.labels("skipped").inc()
            log.error("Skipped update %d", incoming.raw["update_id"], exc_info=outcome)
            t = translator(incoming.user.language_code if incoming.user else None)
            self.answers.say(incoming, Answer(t("Something went wrong, and that did not count.")))
        elif not isinstance(outcome, _Waits):
            _HANDLED.inc()
            if isinstance(outcome, list):
                self.answers.offer(incoming, outcome)
            elif isinstance(outcome, Answer):
                self.answers.say(incoming, outcome, arrived_at)

    def _split(self, flood: Sequence[Incoming]) -> tuple[Sequence[Incoming], list[Incoming]]:
        """What goes first, and what is put aside: the commands, and what must follow them."""
        first, aside, held = [], [], set()
        for incoming in flood:
            if self._is_command(incoming):
                held.add(incoming.address)
            if incoming.address in held and self._keeps_its_turn(incoming):
                aside.append(incoming)
            else:
                first.append(incoming)
        return first, aside

    def _is_command(self, incoming: Incoming) -> bool:
        if incoming.text is None or incoming.text.command is None:
            return False
        command = self._dispatch.routes.commands.get(incoming.text.command)
        return not (command and command.races)

    def _keeps_its_turn(self, incoming: Incoming) -> bool:
        """A command, a tap on anything but a board, or any message in private."""
        if incoming.chat is None:
            return False
        if incoming.press:
            return not incoming.press.route.races
        return not incoming.in_group or self._is_command(incoming)


def _parse(updates: Sequence[Incoming]) -> list[Incoming]:
    ready = []
    for incoming in updates:
        try:
            ready.append(parsed(incoming))
        except Unreadable as error:
            _skip(incoming.raw, error)
    return ready


def _skip(raw: Any, error: Unreadable) -> None:
    """A second delivery would be no better."""
    metrics.UPDATES.labels("skipped").inc()
    log.error("Skipped update %s, which cannot be read: %s", update_id_of(raw), error)


def _newest_date(updates: Sequence[Incoming]) -> float | None:
    return next((each.date for each in reversed(updates) if each.date is not None), None)
