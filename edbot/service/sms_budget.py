"""How much may be texted: in all, and to one number. Every text of ours is one segment."""

from datetime import date

from sqlalchemy import delete

from edbot.service.play.contests.daily import today
from edbot.store.models.sms import SmsDay, SmsMeter
from edbot.writer.transaction import Tx

SEGMENTS_PER_NUMBER = 100
"""A day: room for a challenge of 48 rounds, the daily game, and mistakes."""
GUESSES_PER_NUMBER = 10
HINTS_PER_NUMBER = 20
"""Or we would chat with an answering machine until the money is gone."""

# Twilio cuts a conversation off after 30 replies in 30 s (error 14107). This allows no more.
BURST = 15
SECONDS_PER_TEXT = 2.0


def meter_for(tx: Tx, digest: str) -> SmsMeter:
    """The number's meter, with today's counts."""
    meter = tx.session.get(SmsMeter, digest)
    if meter is None:
        meter = SmsMeter(digest=digest, rested_at=0.0, stopped=False)
        tx.session.add(meter)
    # Never backwards: around midnight, replicas disagree about the day.
    if meter.day is None or meter.day < today(tx):
        meter.day, meter.segments, meter.guesses, meter.hints = today(tx), 0, 0, 0
    return meter


def left_today(tx: Tx, cap: int) -> int:
    spent = tx.session.get(SmsDay, today(tx))
    return max(0, cap - (spent.segments if spent else 0))


def allows(tx: Tx, meter: SmsMeter, cap: int) -> bool:
    return not meter.stopped and meter.segments < SEGMENTS_PER_NUMBER and left_today(tx, cap) > 0


def wait(tx: Tx, meter: SmsMeter) -> float:
    """Seconds until the number's next text may leave."""
    return max(0.0, meter.rested_at - tx.now - (BURST - 1) * SECONDS_PER_TEXT)


def spend(tx: Tx, meter: SmsMeter) -> None:
    spent = tx.session.get(SmsDay, today(tx)) or tx.insert(SmsDay(day=today(tx), segments=0))
    spent.segments += 1
    meter.segments += 1
    meter.rested_at = max(meter.rested_at, tx.now) + SECONDS_PER_TEXT


def refund(tx: Tx, meter: SmsMeter, day: date) -> None:
    """For a text that was paid for on that day, and surely never left."""
    if spent := tx.session.get(SmsDay, day):
        spent.segments -= 1
    if meter.day == day:
        meter.segments -= 1


def prune(tx: Tx) -> None:
    idle = (SmsMeter.day < today(tx), SmsMeter.rested_at < tx.now, ~SmsMeter.stopped)
    tx.session.execute(delete(SmsMeter).where(*idle))
    tx.session.execute(delete(SmsDay).where(SmsDay.day < today(tx)))
