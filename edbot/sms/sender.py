"""The leader's duty of texting results, through Twilio's REST API."""

import asyncio
import logging
from functools import partial

import aiohttp
from twilio.base.exceptions import TwilioException, TwilioRestException
from twilio.http.async_http_client import AsyncTwilioHttpClient
from twilio.rest import Client

from edbot.runtime import metrics
from edbot.runtime.http import session_for
from edbot.service import notices
from edbot.service.phones import budget, linking
from edbot.sms import pacing
from edbot.sms.line import Line
from edbot.sms.pacing import Fate, Turn
from edbot.store.leadership import Leadership
from edbot.writer.queue import Writer
from edbot.writer.transaction import Duty, Tx

log = logging.getLogger(__name__)

_PRUNE_EVERY = 10 * 60
_UNSUBSCRIBED = 21610
_LISTED = 1000
"""The most that Twilio puts on a page, and more than a number gets while a result waits."""
_MAY_PASS = (401, 403, 408, 429)
"""Twilio is busy, or the host has something to put right."""


class Sender:
    def __init__(self, writer: Writer, line: Line, leadership: Leadership) -> None:
        self._writer = writer
        self._line = line
        self._leadership = leadership
        self._capped = False
        self._prune_at = 0.0

    async def run(self) -> None:
        async with AsyncTwilioHttpClient(pool_connections=False) as http:
            http.session = session_for(self._line.api_url)
            client = Client(self._line.account_sid, self._line.auth_token, http_client=http)
            client.api.base_url = self._line.api_url
            client.edge = client.region = None  # or Twilio's own variables would change the host
            while True:
                await self._step(client)

    async def _step(self, client: Client) -> None:
        if self._writer.clock() >= self._prune_at:
            self._prune_at = self._writer.clock() + _PRUNE_EVERY
            await self._writer.keep_submitting(_prune)
        turn, capped = await self._writer.keep_submitting(self._look)
        if capped and not self._capped:
            log.warning("EDBOT_SMS_DAILY_CAP is reached: no more texts until midnight UTC")
        self._capped = capped
        if turn is None:
            await self._writer.sleep(Duty.TEXT, pacing.INTERVAL)
            return
        fate = await self._send(client, turn) if self._leadership.held else Fate.POSTPONED
        await self._writer.keep_submitting(
            partial(pacing.record, line=self._line, turn=turn, fate=fate)
        )
        await self._writer.clock.sleep(pacing.INTERVAL)

    def _look(self, tx: Tx) -> tuple[Turn | None, bool]:
        """The next text, and whether the day's budget is gone."""
        turn = pacing.take(tx, self._line) if self._leadership.confirm(tx.session) else None
        return turn, not budget.left_today(tx, self._line.daily_cap)

    async def _send(self, client: Client, turn: Turn) -> Fate:
        """Twilio's own words for an error are never logged, since they can hold the number."""
        try:
            async with asyncio.timeout(pacing.SEND_TIMEOUT):  # the library ignores its own
                if turn.attempt > 1 and await self._has_left(client, turn):
                    return Fate.SENT_BEFORE
                await client.messages.create_async(
                    to=turn.number, from_=self._line.number, body=turn.text
                )
        except TwilioRestException as error:
            fate, problem = _fate_of(error), f"HTTP {error.status}, error {error.code}"
        except (aiohttp.ClientConnectorError, aiohttp.ClientHttpProxyError):
            fate, problem = Fate.POSTPONED, "no connection"
        except TimeoutError as error:
            fate, problem = Fate.UNANSWERED, type(error).__name__
        except (aiohttp.ClientError, TwilioException, ValueError) as error:
            fate, problem = Fate.UNKNOWN, type(error).__name__
        else:
            metrics.SMS_SEGMENTS.labels("rest").inc()
            return Fate.SENT
        log.warning(
            "Twilio did not take text %d (try %d of at most %d): %s",
            *(turn.outgoing_id, turn.attempt, pacing.ATTEMPTS, problem),
        )
        return fate

    async def _has_left(self, client: Client, turn: Turn) -> bool:
        """A send has no idempotency key, so Twilio's own list says whether a try got through."""
        texts = await client.messages.list_async(
            to=turn.number, from_=self._line.number, limit=_LISTED
        )
        results = (text.body or "" for text in texts if text.direction == "outbound-api")
        return any(turn.code in result for result in results)


def _prune(tx: Tx) -> None:
    notices.drop_stale(tx)
    budget.prune(tx)
    linking.prune(tx)


def _fate_of(error: TwilioRestException) -> Fate:
    if error.code == _UNSUBSCRIBED:
        return Fate.OPTED_OUT
    if error.status in _MAY_PASS:
        return Fate.POSTPONED
    return Fate.REFUSED if 400 <= error.status < 500 else Fate.UNKNOWN
