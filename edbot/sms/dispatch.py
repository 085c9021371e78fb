"""What becomes of one text: repeats, consent and the budget come before any handler."""

from typing import NamedTuple

from edbot.errors import Refusal
from edbot.language.i18n import translator
from edbot.service.phones import budget, callers
from edbot.service.traffic import receipts
from edbot.sms import handlers, views
from edbot.sms.handlers import Caller
from edbot.sms.line import Line
from edbot.sms.reading import Request, Word, read
from edbot.writer.transaction import Tx

_MEMORY = 8 * 24 * 60 * 60
"""A signature never expires, so a text is remembered for longer than any challenge lasts."""
_LONGEST_HOLD = 5.0
"""Twilio waits 15 s for a reply."""


class Incoming(NamedTuple):
    sid: str
    number: str
    body: str
    opt_out_type: str
    """STOP, START or HELP, if Twilio has taken the text for that and has answered it."""


class Reply(NamedTuple):
    text: str
    hold: float = 0.0
    """Seconds to keep it back, so that a quick player does not trip Twilio's loop guard."""
    repeated: bool = False


def dispatch(tx: Tx, line: Line, incoming: Incoming) -> Reply | None:
    """None is silence. Only STOP, START and FORGET have any effect without a reply."""
    if not line.serves(incoming.number) and not callers.find(tx, incoming.number):
        return None
    caller = Caller(tx, incoming.number, budget.meter_for(tx, line.digest(incoming.number)))
    key = f"sms:{incoming.sid}"
    request = read(caller.own_language, incoming.opt_out_type or incoming.body)
    if receipt := receipts.recall(tx, key):
        if receipt.answer is None or (caller.meter.stopped and request is not Word.STOP):
            return None
        code, _, text = receipt.answer.partition(" ")
        return Reply(views.leaving(tx, translator(code), text), repeated=True)

    answered = bool(incoming.opt_out_type) or line.twilio_acts_on(incoming.body)
    if request is Word.START:
        callers.restart(caller.meter, twilio_knows=answered)
    hold = budget.wait(tx, caller.meter)
    affordable = budget.allows(tx, caller.meter, line.daily_cap) and hold <= _LONGEST_HOLD
    may_reply = affordable and line.serves(incoming.number) and not answered
    if request is Word.STOP:
        callers.stop(tx, incoming.number, caller.meter, twilio_knows=answered)
    said = _respond(caller, request, may_reply=may_reply)
    if said is None:
        receipts.keep(tx, key, _MEMORY)
        return None
    t = caller.t
    budget.spend(tx, caller.meter)
    receipts.keep(tx, key, _MEMORY, f"{t.code} {said}")
    return Reply(views.leaving(tx, t, said), hold)


def _respond(caller: Caller, request: Request, *, may_reply: bool) -> str | None:
    if isinstance(request, Refusal | None) and may_reply:
        caller.meter.hints += 1
        may_reply = caller.meter.hints <= budget.HINTS_PER_NUMBER
    if may_reply or request is Word.FORGET:
        said = handlers.reply_to(caller, request)
        return said if may_reply else None
    return None
