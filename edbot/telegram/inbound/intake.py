"""The way of an update: commit, then confirm, then speak."""

import asyncio
import logging
import time
from collections.abc import Sequence
from functools import partial
from typing import Any

from edbot.language.i18n import translator
from edbot.runtime import metrics
from edbot.store.database import DatabaseAway
from edbot.telegram.inbound.answers import Answers
from edbot.telegram.inbound.dispatch import Dispatch
from edbot.telegram.inbound.reading.backlog import is_stale
from edbot.telegram.inbound.reading.updates import Incoming, Unreadable
from edbot.telegram.responses import update_id_of
from edbot.telegram.screens import Answer, Offer
from edbot.writer.queue import Writer

log = logging.getLogger(__name__)


class Intake:
    def __init__(self, writer: Writer, dispatch: Dispatch, answers: Answers) -> None:
        self.writer = writer
        self.dispatch = dispatch
        self.answers = answers
        metrics.start_at_zero(metrics.UPDATES, ("handled", "retried", "skipped", "stale"))

    def read(self, page: Sequence[Any]) -> list[Incoming]:
        """Leaves out what is stale, and what cannot be read: a second delivery is no better."""
        updates, up_for = [], self.writer.clock() - self.writer.up_since
        for raw in page:
            if is_stale(raw, self.dispatch.me.username, up_for):
                metrics.UPDATES.labels("stale").inc()
                continue
            try:
                updates.append(self.dispatch.read(raw))
            except Unreadable as error:
                metrics.UPDATES.labels("skipped").inc()
                log.error("Skipped update %s, which cannot be read: %s", update_id_of(raw), error)
        return updates

    async def accept(self, updates: Sequence[Incoming]) -> None:
        """Apply them in this order. Once it returns they may be confirmed to Telegram.

        Raises `DatabaseAway` if they must be delivered again.
        """
        arrived_at = time.monotonic()
        commits: list[asyncio.Future[Answer | list[Offer] | None]] = [
            self.writer.submit(partial(self.dispatch.handle, incoming=incoming), incoming.needs)
            for incoming in updates
        ]
        outcomes = await asyncio.gather(*commits, return_exceptions=True)
        away, handled = None, 0
        for incoming, outcome in zip(updates, outcomes, strict=True):
            if isinstance(outcome, DatabaseAway):
                away = outcome
                metrics.UPDATES.labels("retried").inc()
            elif isinstance(outcome, BaseException):
                self.skip(incoming, outcome)
            else:
                handled += 1
                if isinstance(outcome, list):
                    self.answers.offer(incoming, outcome)
                elif outcome is not None:
                    self.answers.say(incoming, outcome, arrived_at)
        metrics.UPDATES.labels("handled").inc(handled)
        if away:
            raise away

    def skip(self, incoming: Incoming, error: BaseException) -> None:
        """Give up on an update whose handler raises, so that it blocks nobody."""
        metrics.UPDATES.labels("skipped").inc()
        log.error("Skipped update %d", incoming.raw["update_id"], exc_info=error)
        t = translator(incoming.user.language_code if incoming.user else None)
        self.answers.say(incoming, Answer(t("Something went wrong, and that did not count.")))
