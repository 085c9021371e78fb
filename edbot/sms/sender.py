"""The leader's duty of texting results: which is next, sending it, and what became of it."""

import asyncio
import logging
from dataclasses import dataclass, field
from datetime import date
from enum import Enum, auto
from functools import partial

import aiohttp
from sqlalchemy import select
from twilio.base.exceptions import TwilioException, TwilioRestException
from twilio.http.async_http_client import AsyncTwilioHttpClient
from twilio.rest import Client

from edbot.runtime import metrics
from edbot.runtime.http import session_for
from edbot.service import notices, phones, sms_budget, traffic
from edbot.sms import views
from edbot.sms.gsm import for_texting
from edbot.sms.line import Line
from edbot.store.leadership import Leadership
from edbot.store.models.games import Game
from edbot.store.models.notices import News, Notice
from edbot.store.models.sms import Phone
from edbot.writer.queue import Writer
from edbot.writer.transaction import Duty, Tx

SEND_TIMEOUT = 10.0
INTERVAL = 1.0
"""An ordinary number sends one segment a second."""

ATTEMPTS = 6
_FIRST_RETRY = 2.0
_BACK_OFF = 5
_LEASE = SEND_TIMEOUT + 5
"""For this long a send may still be under way, in a process that has died or been replaced."""
_TIMEOUTS_TO_ARRIVE = 6
"""A send that we have given up on may still be on its way to Twilio's list for this long."""
_LOOK_AGAIN = 60.0
_SETTLED_MEMORY = 60 * 60
_PACE = "sms-pace"


class Fate(Enum):
    SENT = auto()
    SENT_BEFORE = auto()  # by an earlier try, whose answer was lost
    UNKNOWN = auto()  # it may have got through, so it stays paid for
    UNANSWERED = auto()  # or it may yet get through
    POSTPONED = auto()  # surely not sent, but it may be later
    REFUSED = auto()
    OPTED_OUT = auto()


@dataclass(frozen=True, slots=True)
class Turn:
    outgoing_id: int
    attempt: int
    paid_on: date
    number: str = field(repr=False)
    text: str = field(repr=False)
    code: str = field(repr=False)
    """The challenge's, by which its result is known among the texts that Twilio has sent."""


def take(tx: Tx, line: Line) -> Turn | None:
    """The next text that may leave now. It is paid for here, so that no crash can beat the cap."""
    if traffic.receipt(tx, _PACE) or not sms_budget.left_today(tx, line.daily_cap):
        return None
    due = select(Notice).filter_by(news=News.TEXTED_RESULT).where(Notice.due_at <= tx.now)
    while outgoing := tx.session.scalar(due.order_by(Notice.due_at, Notice.id).limit(1)):
        phone = tx.session.get_one(Phone, outgoing.player_id)
        meter = sms_budget.meter_for(tx, line.digest(phone.number))
        spent = outgoing.attempts >= ATTEMPTS or outgoing.stale_at <= tx.now
        if spent or meter.stopped or not line.serves(phone.number):
            tx.session.delete(outgoing)
        elif not sms_budget.allows(tx, meter, line.daily_cap):
            outgoing.due_at = tx.now + _LOOK_AGAIN
        elif sms_budget.wait(tx, meter):
            outgoing.due_at = tx.now + sms_budget.SECONDS_PER_TEXT
        else:
            sms_budget.spend(tx, meter)
            traffic.keep_receipt(tx, _PACE, INTERVAL)
            outgoing.attempts += 1
            outgoing.due_at = tx.now + _LEASE
            game = tx.session.get_one(Game, outgoing.subject_id)
            text, code = _text(tx, game, phone.player_id), game.join_code or ""
            return Turn(outgoing.id, outgoing.attempts, meter.day, phone.number, text, code)
    return None


def record(tx: Tx, line: Line, turn: Turn, fate: Fate) -> None:
    """Bears repeating, and coming from a sender that has been replaced since."""
    # Counted from the answer, so that no jitter squeezes it.
    traffic.keep_receipt(tx, _PACE, INTERVAL)
    if not traffic.once(tx, f"sms-sent:{turn.outgoing_id}.{turn.attempt}", _SETTLED_MEMORY):
        return
    meter = sms_budget.meter_for(tx, line.digest(turn.number))
    if fate not in (Fate.SENT, Fate.UNKNOWN, Fate.UNANSWERED):
        sms_budget.refund(tx, meter, turn.paid_on)
    if fate is Fate.OPTED_OUT:
        phones.stop(tx, turn.number, meter, twilio_knows=True)
    elif outgoing := tx.session.get(Notice, turn.outgoing_id):
        if fate in (Fate.SENT, Fate.SENT_BEFORE, Fate.REFUSED) or turn.attempt >= ATTEMPTS:
            tx.session.delete(outgoing)
        elif outgoing.attempts == turn.attempt:
            patience = _TIMEOUTS_TO_ARRIVE * SEND_TIMEOUT if fate is Fate.UNANSWERED else 0
            outgoing.due_at = tx.now + max(patience, _FIRST_RETRY * _BACK_OFF ** (turn.attempt - 1))


def _text(tx: Tx, game: Game, player_id: int) -> str:
    t = for_texting(phones.language(tx, player_id, game.id))
    return views.leaving(tx, t, views.result(tx, t, game, player_id))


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
            await self._writer.sleep(Duty.TEXT, INTERVAL)
            return
        fate = await self._send(client, turn) if self._leadership.held else Fate.POSTPONED
        await self._writer.keep_submitting(partial(record, line=self._line, turn=turn, fate=fate))
        await self._writer.clock.sleep(INTERVAL)

    def _look(self, tx: Tx) -> tuple[Turn | None, bool]:
        """The next text, and whether the day's budget is gone."""
        turn = take(tx, self._line) if self._leadership.confirm(tx.session) else None
        return turn, not sms_budget.left_today(tx, self._line.daily_cap)

    async def _send(self, client: Client, turn: Turn) -> Fate:
        """Twilio's own words for an error are never logged, since they can hold the number."""
        try:
            async with asyncio.timeout(SEND_TIMEOUT):  # the library ignores its own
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
            *(turn.outgoing_id, turn.attempt, ATTEMPTS, problem),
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
    sms_budget.prune(tx)
    phones.prune_codes(tx)


def _fate_of(error: TwilioRestException) -> Fate:
    if error.code == _UNSUBSCRIBED:
        return Fate.OPTED_OUT
    if error.status in _MAY_PASS:
        return Fate.POSTPONED
    return Fate.REFUSED if 400 <= error.status < 500 else Fate.UNKNOWN
