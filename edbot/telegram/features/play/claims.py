"""Claiming a card: by a tap, by a reply to the board, by `/claim`, or by plain text in private."""

import zlib

from edbot.errors import Refusal
from edbot.language.card_words import MAX_CLAIM_LENGTH, Naming
from edbot.language.i18n import translatable
from edbot.rules.cards import Card
from edbot.rules.live import FREEZE
from edbot.rules.state import Ruling, Verdict
from edbot.service import traffic
from edbot.service.play import claims, games, live
from edbot.service.play.claims import NotJudged, Tapped, Typed
from edbot.store.models.games import Run
from edbot.telegram import buttons, direction
from edbot.telegram.buttons import HelpPage
from edbot.telegram.context import Said, Tap, cards_in
from edbot.telegram.delivery import boards, outbox, placement, settling
from edbot.telegram.features import lesson, run_views
from edbot.telegram.features.play import verdicts
from edbot.telegram.routes import Hears, StaleButton, routes
from edbot.telegram.screens import Answer, Screen
from edbot.telegram.throttling import admitted, refuse
from edbot.writer.transaction import Tx

_SCORED, _SECOND, _MISSED, _FROZEN, _UNCLEAR = (Answer(reaction=emoji) for emoji in "👍👌👎😴🤔")
_EXPLAINED_FOR = 5 * 60


@routes.button(buttons.GRAB, races=True)
def grab(tap: Tap, run: Run, round_number: int, card: Card, seal: str) -> Answer:
    _check_seal(run, round_number, seal)
    tx, player_id = tap.tx, tap.player.id
    boards.note_in_hand(tx, tap.chat, run)
    if run.play and settling.voids_card(tx, run, round_number, tap.settle):
        ruling = Ruling(Verdict.VOID, card, run.play.round)
    else:
        ruling = claims.claim(tx, run, player_id, Tapped(card, round_number, tap.made_since))
    return Answer(verdicts.toast(tx, tap.own_t, run, player_id, ruling, round_number))


@routes.button(buttons.BLANK, races=True)
def tap_blank(tap: Tap) -> Answer:
    return Answer("⏱ " + tap.own_t("No card lies there."))


@routes.button(buttons.DEAL_NEXT, races=True)
def deal_next(tap: Tap, run: Run, ended_round: int, seal: str) -> Answer:
    _check_seal(run, ended_round, seal)
    live.deal_next(tap.tx, run, tap.player.id, ended_round + 1)
    return Answer(tap.own_t("Dealing. Get ready!"))


@routes.command(
    "claim", translatable("Name your card, like /claim 2h"), races=True, listed=(HelpPage.DURING, 3)
)
def claim_by_command(said: Said) -> Answer:
    if answer := lesson.answer_typed(said):
        return answer
    answered = _answered_board(said)
    run = answered or _newest_board(said)
    if run is None:
        raise Refusal("No cards are on the table here.")
    if not said.text:  # a menu sends its commands at once
        if admitted(said):
            said.reply(verdicts.which_card(said.t))
        return Answer()
    _check_length(said)
    named = cards_in(said)
    if not named:
        raise Refusal("I could not read a card in that. Try /claim 2h or /claim king of clubs.")
    return _declare(said, run, named, is_reply=bool(answered), explain=True)


@routes.listener(Hears.CARDS)
def overhear(said: Said) -> Answer | None:
    """Whatever does not read as a card is chatter."""
    if answer := lesson.answer_typed(said):
        return answer
    in_private = not said.chat.is_group
    answered = _answered_board(said)
    run = answered or (_newest_board(said) if in_private else None)
    if run is None:
        return None
    named = cards_in(said)
    if named or in_private:
        _check_length(said)
    if named:
        return _declare(said, run, named, is_reply=bool(answered), explain=in_private)
    if answered:
        placement.bring_back(said.tx, said.chat, run)
    return None


def _declare(said: Said, run: Run, named: list[Naming], *, is_reply: bool, explain: bool) -> Answer:
    """Words cost a group's race a write, so without `explain` each player hears a reason once."""
    tx = said.tx
    if not is_reply:
        _require_in_hand(said, run)
    if said.replied:
        tx.even_if_undone(lambda: placement.note_reply(tx, run))
    tx.even_if_undone(lambda: boards.requeue(tx, boards.of(tx, run)))
    typed = Typed(named, said.typed_at, _round_replied_to(said, run))
    try:
        ruling = claims.claim(tx, run, said.player.id, typed)
    except NotJudged as reason:
        told = f"unclear:{run.id}:{said.player.id}:{zlib.crc32(reason.message.encode())}"
        if explain or traffic.once(tx, told, _EXPLAINED_FOR):
            refuse(said, reason)
        placement.bring_back(tx, said.chat, run)
        return _UNCLEAR
    if explain and ruling.verdict is Verdict.NOT_ON_TABLE:
        refuse(said, Refusal("{card} is not on the table.", card=ruling.card.label))
    if words := _more_than_a_reaction(said, run, ruling):
        said.reply(Screen(words))
    placement.bring_back(tx, said.chat, run)
    if ruling.verdict.scores:
        return _SCORED
    if ruling.verdict is Verdict.FROZEN:
        return _FROZEN
    return _SECOND if _was_right(tx, run, ruling, typed.in_reply_to) else _MISSED


def _was_right(tx: Tx, run: Run, ruling: Ruling, in_reply_to: int | None) -> bool:
    """For a card that scored nothing. One that cost nothing may be meant for the round before."""
    met, play = ruling.round, games.play_of(run)
    if met is None:
        return in_reply_to is not None and live.taker(tx, run, ruling, in_reply_to) is not None
    is_free = ruling.verdict in (Verdict.NOT_ON_TABLE, Verdict.EXCUSED)
    before = play.recall(met.number - 1) if is_free else None
    return any(ruling.card in round.right for round in (met, before) if round)


def _more_than_a_reaction(said: Said, run: Run, ruling: Ruling) -> str | None:
    """A freeze is explained once. Alone, a tie that is half taken would look like a fault."""
    t, tx, number = said.t, said.tx, ruling.round.number if ruling.round else 0
    if ruling.verdict is Verdict.FROZEN:
        first_time = traffic.once(tx, f"frozen:{run.id}:{number}:{said.player.id}", FREEZE)
        return verdicts.frozen(t, ruling.card) if first_time and admitted(said) else None
    if ruling.verdict.scores and not said.chat.is_group and claims.is_half_taken(run, number):
        return verdicts.one_left(t, ruling.card)
    return None


def _newest_board(said: Said) -> Run | None:
    """What a card meets that answers no board. Of several, the player is looking at the lowest."""
    dealt = [run for run in boards.open_runs(said.tx, said.chat, said.topic) if run.play]
    return max(dealt, key=lambda run: _message_id(said, run) or 0, default=None)


def _require_in_hand(said: Said, run: Run) -> None:
    """A card typed a moment late must not cost a round of an attempt that waits further up."""
    if said.chat.is_group or _message_id(said, run) is None:
        return
    still_open = (board.message_id for board in boards.open_in(said.tx, said.chat))
    if outbox.sender_state(said.tx, said.chat.id).latest_board not in (None, *still_open):
        raise Refusal("That game is over, so it cost you nothing. Another is open further up.")


def _message_id(said: Said, run: Run) -> int | None:
    return boards.of(said.tx, run).message_id


def _answered_board(said: Said) -> Run | None:
    """The run whose board this message replies to, be it the present copy or a retired one."""
    if said.replied is None:
        return None
    for run in boards.open_runs(said.tx, said.chat, said.topic):
        if run.play and (_round_replied_to(said, run) or said.replied.id == _message_id(said, run)):
            return run
    stand_ins = (run_views.retired(said.t).text, verdicts.which_card(said.t).text)
    return _newest_board(said) if direction.unmarked(said.replied.text or "") in stand_ins else None


def _round_replied_to(said: Said, run: Run) -> int | None:
    """The round of that run whose cards are on the message replied to."""
    cards = said.replied_buttons(buttons.GRAB)
    return next((number for run_id, number, *_ in cards if run_id == run.id), None)


def _check_length(said: Said) -> None:
    if len(said.text) > MAX_CLAIM_LENGTH:
        raise Refusal("Too long: a claim has {limit} characters at most.", limit=MAX_CLAIM_LENGTH)


def _check_seal(run: Run, round_number: int, seal: str) -> None:
    if not games.seal_matches(seal, games.round_seal(run, round_number)):
        raise StaleButton
