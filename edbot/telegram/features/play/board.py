"""The board. It keeps its number of lines and its grid, so that no card moves under a finger."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from edbot.language import phrases
from edbot.language.card_words import spoken
from edbot.language.i18n import Translator
from edbot.rules.cards import Card, Table, face_up
from edbot.rules.flips import Flip
from edbot.rules.live import DEALER_PRIORITY
from edbot.rules.options import Claiming, Options
from edbot.rules.places import Placed
from edbot.rules.state import Claim, Verdict
from edbot.service.names import mention
from edbot.service.play.snapshots import RoundInView, Snapshot
from edbot.store.models.games import Kind, Phase
from edbot.telegram import buttons
from edbot.telegram.screens import Button, Screen, button, reserved, rows
from edbot.telegram.views import places
from edbot.telegram.views.figures import NAME_WIDTH

T = TypeVar("T")

_LEADERS = 3
_LISTED = {Verdict.RIGHT: ("✅", 8), Verdict.SHARED: ("☑️", 3), Verdict.WRONG: ("❌", 3)}
"""Each verdict's mark, and how many of its claims are named."""
_LATE = {Verdict.LATE: ("⏱", 3)}
_BLANK = button("·", buttons.BLANK)


def live_board(t: Translator, view: Snapshot, round: RoundInView) -> Screen:
    options, number, run = view.options, round.number, buttons.run_named(view.run_id)
    keyboard = _cards(t, view, round)
    if round.flip:
        heading = _round_heading(t, number, round.flip)
    elif view.phase is Phase.PAUSED:
        heading = t("⏸ Paused")
        resume = button(t("Resume"), buttons.RESUME, run, style="primary")
        keyboard.append([reserved(resume, shared=view.kind is not Kind.SOLO)])
    else:
        heading = _dealer_heading(t, view)
        deal = button(t("Deal"), buttons.DEAL_NEXT, run, number, round.seal, style="primary")
        keyboard.append([deal])
    left = t.plural("{n} card left", "{n} cards left", view.cards_left)
    if options.rounds:
        so_far = t("{number} of {total}", number=number, total=options.rounds)
        if view.tournament_game:  # or it could be read as a count of games
            so_far = t("round {number} of {total}", number=number, total=options.rounds)
        left = f"{so_far} · {left}"
    if view.tournament_game:
        left = t("Game {number}", number=view.tournament_game) + " · " + left
    if view.computer_waits:
        left += " · " + t("🤖 waits")
    typed = options.claiming is Claiming.DECLARE
    lines = [
        f"<b>{heading}</b>",
        *([_in_words(t, round.table, options)] if options.relaxed and round.flip else []),
        _how_to_score(t, options)
        if options.crowd and view.last_claims is None
        else _last_round(t, view.last_claims, late=typed),
        *([] if view.team_scores is None else [places.team_line(t, view.team_scores)]),
        "🏆 " + leaders(t, view.standing),
        left,
        phrases.COURT_VALUES,
    ]
    if typed:
        lines.append(t("⌨️ Type your card as a reply to this message."))
        lines.append(t("👍 yours · 👌 right, but late · 👎 wrong"))
    return Screen("\n".join(lines), keyboard)


def attempt_board(t: Translator, view: Snapshot, round: RoundInView, flip: Flip) -> Screen:
    """It names only the player's own claims: the answers stay hidden."""
    progress = t("{number} of {total}", number=round.number, total=view.options.rounds)
    lines = [
        f"<b>{_round_heading(t, round.number, flip)}</b>",
        _last_round(t, view.last_claims, named=False),
        t.plural("You have {n} card.", "You have {n} cards.", view.standing[0].cards),
        f"{progress} · {phrases.COURT_VALUES}",
    ]
    return Screen("\n".join(lines), _cards(t, view, round))


def grid(slots: Sequence[T]) -> list[list[T]]:
    return rows(slots, 3 if len(slots) == 6 else 4)


def card_grid(slots: Table, make: Callable[[Card], Button]) -> list[list[Button]]:
    return grid([make(card) if card else _BLANK for card in slots])


def claims_line(
    t: Translator, made: Sequence[Claim], *, named: bool = True, late: bool = False
) -> str:
    """Who took what, who was right but not first, and who missed. `late` is for want of toasts."""

    def shown(claim: Claim) -> str:
        who = mention(claim.player, NAME_WIDTH) + " " if named else ""
        return who + claim.card.label

    parts = []
    for verdict, (mark, most) in (_LISTED | _LATE if late else _LISTED).items():
        if claims := [claim for claim in made if claim.verdict is verdict]:
            more = f" +{len(claims) - most}" if len(claims) > most else ""
            parts.append(f"{mark} {t.listed(map(shown, claims[:most]))}{more}")
    return " · ".join(parts)


def _round_heading(t: Translator, number: int, flip: Flip) -> str:
    return t("Round {number} · {goal}", number=number, goal=phrases.flip_and_goal(t, flip))


def _cards(t: Translator, view: Snapshot, round: RoundInView) -> list[list[Button]]:
    run = buttons.run_named(view.run_id)

    def card_button(card: Card) -> Button:
        label = _hinted(t, card) if view.options.hints else card.label
        return button(label, buttons.GRAB, run, round.number, card, round.seal)

    return card_grid(round.table, card_button)


def _hinted(t: Translator, card: Card) -> str:
    if card.is_even:
        # Translators: a button, one of four in a row. Abbreviate a word of over 5 letters.
        return t("{card} even", card=card.label)
    # Translators: a button, one of four in a row. Abbreviate a word of over 6 letters.
    return t("{card} odd", card=card.label)


def _in_words(t: Translator, table: Table, options: Options) -> str:
    """In the order of their buttons, for a screen reader."""
    parity = {True: t("even"), False: t("odd")}
    cards = [
        f"{spoken(t, card)} ({parity[card.is_even]})" if options.hints else spoken(t, card)
        for card in face_up(table)
    ]
    return t("On the table: {cards}.", cards=t.listed(cards))


def _how_to_score(t: Translator, options: Options) -> str:
    if options.relaxed:
        return t("One tap each. You have 20 seconds.")
    return t("One tap each. The faster, the more points.")


def _dealer_heading(t: Translator, view: Snapshot) -> str:
    if view.dealer is None or view.kind is Kind.SOLO:
        return t("Tap Deal for the next round")
    name = mention(view.dealer, NAME_WIDTH)
    return t("{name} deals, or anyone after {seconds} s", name=name, seconds=int(DEALER_PRIORITY))


def _last_round(t: Translator, claims: Sequence[Claim] | None, **how: bool) -> str:
    if claims is None:
        return t("Every card of the right rank scores.")
    return t("Last round: {claims}", claims=claims_line(t, claims, **how))


def leaders(t: Translator, standing: Sequence[Placed]) -> str:
    first = [f"{mention(p.player, NAME_WIDTH)} {p.score}" for p in standing[:_LEADERS]]
    if len(standing) > _LEADERS:
        first.append(t.plural("{n} more", "{n} more", len(standing) - _LEADERS))
    return " · ".join(first)
