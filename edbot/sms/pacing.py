"""Which result is texted next, and recording what became of it."""

from dataclasses import dataclass, field
from datetime import date
from enum import Enum, auto

from sqlalchemy import select

from edbot.service.phones import budget, callers
from edbot.service.traffic import receipts
from edbot.sms import views
from edbot.sms.gsm import for_texting
from edbot.sms.line import Line
from edbot.store.models.games import Game
from edbot.store.models.notices import News, Notice
from edbot.store.models.sms import Phone
from edbot.writer.transaction import Tx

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
    if receipts.recall(tx, _PACE) or not budget.left_today(tx, line.daily_cap):
        return None
    due = select(Notice).filter_by(news=News.TEXTED_RESULT).where(Notice.due_at <= tx.now)
    while outgoing := tx.session.scalar(due.order_by(Notice.due_at, Notice.id).limit(1)):
        phone = tx.session.get_one(Phone, outgoing.player_id)
        meter = budget.meter_for(tx, line.digest(phone.number))
        spent = outgoing.attempts >= ATTEMPTS or outgoing.stale_at <= tx.now
        if spent or meter.stopped or not line.serves(phone.number):
            tx.session.delete(outgoing)
        elif not budget.allows(tx, meter, line.daily_cap):
            outgoing.due_at = tx.now + _LOOK_AGAIN
        elif budget.wait(tx, meter):
            outgoing.due_at = tx.now + budget.SECONDS_PER_TEXT
        else:
            budget.spend(tx, meter)
            receipts.keep(tx, _PACE, INTERVAL)
            outgoing.attempts += 1
            outgoing.due_at = tx.now + _LEASE
            game = tx.session.get_one(Game, outgoing.subject_id)
            text, code = _text(tx, game, phone.player_id), game.join_code or ""
            return Turn(outgoing.id, outgoing.attempts, meter.day, phone.number, text, code)
    return None


def record(tx: Tx, line: Line, turn: Turn, fate: Fate) -> None:
    """Bears repeating, and coming from a sender that has been replaced since."""
    receipts.keep(tx, _PACE, INTERVAL)  # counted from the answer, so that no jitter squeezes it
    if not receipts.once(tx, f"sms-sent:{turn.outgoing_id}.{turn.attempt}", _SETTLED_MEMORY):
        return
    meter = budget.meter_for(tx, line.digest(turn.number))
    if fate not in (Fate.SENT, Fate.UNKNOWN, Fate.UNANSWERED):
        budget.refund(tx, meter, turn.paid_on)
    if fate is Fate.OPTED_OUT:
        callers.stop(tx, turn.number, meter, twilio_knows=True)
    elif outgoing := tx.session.get(Notice, turn.outgoing_id):
        if fate in (Fate.SENT, Fate.SENT_BEFORE, Fate.REFUSED) or turn.attempt >= ATTEMPTS:
            tx.session.delete(outgoing)
        elif outgoing.attempts == turn.attempt:
            patience = _TIMEOUTS_TO_ARRIVE * SEND_TIMEOUT if fate is Fate.UNANSWERED else 0
            outgoing.due_at = tx.now + max(patience, _FIRST_RETRY * _BACK_OFF ** (turn.attempt - 1))


def _text(tx: Tx, game: Game, player_id: int) -> str:
    t = for_texting(callers.language(tx, player_id, game.id))
    return views.leaving(tx, t, views.result(tx, t, game, player_id))
