"""Who is coming to a group's next game night."""

from sqlalchemy import Select, delete, exists, select

from edbot.errors import Refusal
from edbot.service.calls import consent
from edbot.service.nights import cards
from edbot.store.models.calls import Departure
from edbot.store.models.nights import Night, NightAnswer
from edbot.writer.lookups import CHAT
from edbot.writer.transaction import Tx

CALL_AHEAD = 10 * 60
_CALLS_AT_ONCE = 50


def give(tx: Tx, night: Night, player_id: int, is_in: bool) -> None:
    consent.note_presence(tx, tx.get(CHAT, night.chat_id), player_id)
    answer = tx.session.get(NightAnswer, (night.chat_id, player_id))
    if answer is None:
        answer = NightAnswer(chat_id=night.chat_id, player_id=player_id)
        tx.session.add(answer)
    if answer.is_in != is_in:
        answer.is_in, answer.answered_at = is_in, tx.now
        cards.redraw(tx, night)
    if is_in and is_near(tx, night):
        night.due_at = tx.now


def require_open(night: Night | None, starts_at: int, now: float) -> Night:
    """For a button, which names the time that it was drawn for."""
    if night and night.starts_at == starts_at:
        return night
    if starts_at <= now:
        raise Refusal("⏱ That night's time has passed. If a game is on, tap a card and you are in.")
    raise Refusal("⏱ That game night has been moved or called off. /night shows the next one.")


def players(tx: Tx, night: Night, *, is_in: bool = True) -> list[int]:
    """In order of answering."""
    return [answer.player_id for answer in tx.session.scalars(_given(night, is_in))]


def is_near(tx: Tx, night: Night) -> bool:
    return night.starts_at is not None and tx.now >= night.starts_at - CALL_AHEAD


def take_uncalled(tx: Tx, night: Night) -> list[int]:
    """Some of those who are in. Each is returned once, however often they change their mind."""
    uncalled = _given(night, True).where(~NightAnswer.called).limit(_CALLS_AT_ONCE)
    answers = tx.session.scalars(uncalled).all()
    for answer in answers:
        answer.called = True
    return [answer.player_id for answer in answers]


def call_again(tx: Tx, night: Night, answer: NightAnswer) -> None:
    answer.called, night.due_at = False, tx.now


def latest_yes(tx: Tx, player_id: int | None) -> NightAnswer | None:
    theirs = select(NightAnswer).filter_by(player_id=player_id, is_in=True)
    return tx.session.scalar(theirs.order_by(NightAnswer.answered_at.desc()).limit(1))


def clear(tx: Tx, chat_id: int) -> None:
    tx.session.execute(delete(NightAnswer).filter_by(chat_id=chat_id))


def _given(night: Night, is_in: bool) -> Select[NightAnswer]:
    has_left = exists().where(
        Departure.chat_id == night.chat_id, Departure.player_id == NightAnswer.player_id
    )
    answers = select(NightAnswer).filter_by(chat_id=night.chat_id, is_in=is_in).where(~has_left)
    return answers.order_by(NightAnswer.answered_at, NightAnswer.player_id)
