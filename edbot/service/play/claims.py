"""The one path of a claim: tapped, typed, texted or the computer's, live or in an attempt."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from edbot.errors import Refusal
from edbot.language.card_words import Naming
from edbot.language.i18n import translatable
from edbot.rules.cards import Card
from edbot.rules.options import Claiming
from edbot.rules.pace import Stopwatch
from edbot.rules.state import Round, Ruling, Verdict
from edbot.service import measures
from edbot.service.play import games, live
from edbot.service.play.contests import attempts
from edbot.store.models.games import Phase, Run
from edbot.writer.transaction import Tx

TYPE_IT = translatable("⌨️ In this game you type your card.")


class Tapped(NamedTuple):
    """A card of a round that the claimer has before them."""

    card: Card
    round: int
    made_since: float = 0.0
    stopwatch: Stopwatch | None = None


class Typed(NamedTuple):
    """It meets the round of the board that it answers, or else the newest one shown."""

    named: Sequence[Naming]
    typed_at: float
    in_reply_to: int | None = None
    """The round on the board that it answers."""


class Texted(NamedTuple):
    """All of a player's cards for one round of an attempt, which ends with them."""

    named: Sequence[Naming]
    round: int | None = None
    """The round that the text names."""
    round_seen: int | None = None
    """The last that the phone was sent, which is what a text without a number answers."""


class NotJudged(Refusal):
    """It cannot be told which card, or which round, was meant. That costs nothing."""


def claim(tx: Tx, run: Run, player_id: int, made: Tapped | Typed | Texted) -> Ruling:
    measures.require_allowed(tx, run, player_id)
    match made:
        case Tapped():
            return _tapped(tx, run, player_id, made)
        case Typed():
            return _typed(tx, run, player_id, made)
        case Texted():
            return _texted(tx, run, made)


def is_half_taken(run: Run, number: int) -> bool:
    """Whether that round is open, with right cards still on the table."""
    play = run.play
    return bool(play and play.is_open(number) and len(play.round.takers) < len(play.round.right))


def _tapped(tx: Tx, run: Run, player_id: int, tapped: Tapped) -> Ruling:
    card, number, made_since, stopwatch = tapped
    made_at = _made_at(tx, run, number, stopwatch) if stopwatch else tx.now
    if made_at is None:
        return Ruling(Verdict.VOID, card, None)
    if run.player_id is not None:
        return attempts.grab(tx, run, card, number, made_since, made_at)
    if run.phase is Phase.OVER:
        return Ruling(Verdict.LATE, card, games.play_of(run).recall(number))
    if run.game.options.claiming is Claiming.DECLARE and player_id != run.game.computer_id:
        raise Refusal(TYPE_IT)
    if run.game.on_devices and not run.game.options.crowd:
        return live.touch(tx, run, player_id, card, number, made_at)
    return live.grab(tx, run, player_id, card, number, made_at)


def _made_at(tx: Tx, run: Run, number: int, stopwatch: Stopwatch) -> float | None:
    """When the card was touched, as far as its device is believed. None if that was too soon."""
    met = games.play_of(run).recall(number)
    if met is None or met.shown_at is None:
        return tx.now
    seconds = stopwatch.believed(tx.now - met.shown_at)
    return None if seconds is None else met.shown_at + seconds


def _typed(tx: Tx, run: Run, player_id: int, typed: Typed) -> Ruling:
    if run.game.on_devices:
        raise Refusal("This game is played in the app. Tap Open the table.")
    if run.game.options.crowd:
        raise Refusal("In this game you tap your card, since a typed answer could be copied.")
    if run.game.options.claiming is Claiming.GRAB:
        raise Refusal("In this game you tap your card. Typed claims do not count.")
    live.require_unpaused(run)
    play, number = games.play_of(run), typed.in_reply_to
    if number == play.round.number:
        live.note_seen(tx, run)
    elif number and run.player_id is None:  # an attempt shows all its rounds on one board
        met = play.recall(number)
        if met is None and not typed.named[0].suit:
            raise NotJudged("Too late: round {number} is over.", number=number)
        return live.grab(tx, run, player_id, _one_card(met, typed.named), number)
    card = _one_card(games.play_of(run).newest_shown, typed.named)
    if run.player_id is not None:
        return attempts.declare(tx, run, card, typed.typed_at)
    return live.declare(tx, run, player_id, card, typed.typed_at)


def _one_card(shown: Round | None, named: Sequence[Naming]) -> Card:
    if len(named) > 1:
        raise NotJudged("One message, one card: send each by itself. That cost you nothing.")
    (naming,) = named
    if naming.suit:
        return Card(naming.rank, naming.suit)
    # A card just taken still counts as named, so that its late claimer is told so.
    found = naming.among(shown.remaining) or naming.among(shown.table) if shown else []
    if not found:
        raise NotJudged("No card of that rank is on the table.")
    if len(found) > 1:
        raise NotJudged("Which one: {cards}?", cards=" / ".join(card.label for card in found))
    return found[0]


def _texted(tx: Tx, run: Run, texted: Texted) -> Ruling:
    if not attempts.is_playable(tx, run):
        raise NotJudged("Too late.")
    if run.phase is Phase.WAITING:
        raise Refusal("Nothing is dealt yet. Text DEAL to begin.")
    play = games.play_of(run)
    current, before = play.round, play.previous
    if texted.round is not None and texted.round != current.number:
        if 0 < texted.round < current.number:
            raise NotJudged("Too late for R{n}.", n=texted.round)
        raise NotJudged("R{n} has not been dealt.", n=texted.round)
    if texted.round is None and texted.round_seen not in (None, current.number):
        raise NotJudged("Too late: you played on in Telegram.")
    cards = []
    for naming in texted.named:
        fitting = [Card(naming.rank, naming.suit)] if naming.suit else naming.among(current.table)
        if len(fitting) != 1:
            raise NotJudged("Name a card with its suit, like 2H.")
        cards += fitting
    left_over = set(before.right) - set(before.takers) if before and before.takers else set()
    if texted.round is None and left_over.issuperset(cards) and cards[0] not in current.right:
        raise NotJudged("Too late: send all right cards in one text.")
    return _summed_up(attempts.answer(tx, run, cards))


def _summed_up(rulings: list[Ruling]) -> Ruling:
    """The points of them all, with the card that most needs explaining."""
    amiss = (r for v in (Verdict.WRONG, Verdict.NOT_ON_TABLE) for r in rulings if r.verdict is v)
    return replace(next(amiss, rulings[-1]), points=sum(ruling.points for ruling in rulings))
