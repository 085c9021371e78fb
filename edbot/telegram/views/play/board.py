"""The board. It keeps its number of lines and its grid, so that no card moves under a finger."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from edbot.language import phrases
from edbot.language.i18n import Translator
from edbot.rules import computer, teams
from edbot.rules.cards import Card, Table, face_up
from edbot.rules.live import DEALER_PRIORITY
from edbot.rules.options import Claiming
from edbot.rules.state import Claim, Play, Round, Stage, Verdict
from edbot.service.people.names import mention
from edbot.service.play import games, live, results
from edbot.service.play.seals import round_seal
from edbot.store.models.games import Kind, Phase, Run
from edbot.telegram import buttons
from edbot.telegram.screens import Button, Screen, button, rows
from edbot.telegram.views.crowd import teams as team_views
from edbot.telegram.views.figures import NAME_WIDTH

T = TypeVar("T")

_LEADERS = 3
_LISTED = {Verdict.RIGHT: ("✅", 8), Verdict.SHARED: ("☑️", 3), Verdict.WRONG: ("❌", 3)}
"""Each verdict's mark, and how many of its claims are named."""
_LATE = {Verdict.LATE: ("⏱", 3)}
_BLANK = button("·", buttons.BLANK)


def live_board(t: Translator, run: Run) -> Screen:
    play, options = games.play_of(run), run.game.options
    number = play.round.number
    keyboard = grid([_BLANK] * options.size)
    if run.phase is Phase.PAUSED:
        heading = t("⏸ Paused")
        keyboard.append([button(t("Resume"), buttons.RESUME, run, style="primary")])
    elif play.stage is Stage.DEALING:
        heading = _dealer_heading(t, run)
        deal = button(
            t("Deal"), buttons.DEAL_NEXT, run, number, round_seal(run, number), style="primary"
        )
        keyboard.append([deal])
    else:
        heading, keyboard = round_heading(t, play.round), _cards(t, run, play)
    left = t.plural("{n} card left", "{n} cards left", len(play.deck) + len(face_up(play.on_show)))
    if options.rounds:
        so_far = t("{number} of {total}", number=number, total=options.rounds)
        if run.game.tournament_game:  # or it could be read as a count of games
            so_far = t("round {number} of {total}", number=number, total=options.rounds)
        left = f"{so_far} · {left}"
    if run.game.tournament_game:
        left = t("Game {number}", number=run.game.tournament_game) + " · " + left
    if (rival := run.game.computer_id) and computer.waits(options, play, rival):
        left += " · " + t("🤖 waits")
    typed = options.claiming is Claiming.DECLARE
    is_opening = options.crowd and play.last_ended is None
    lines = [
        f"<b>{heading}</b>",
        t("One tap each. The faster, the more points.")
        if is_opening
        else _last_round(t, play.last_ended, late=typed),
        *([team_views.line(t, teams.scores(play))] if options.teams else []),
        _leaders(t, play),
        left,
        phrases.COURT_VALUES,
    ]
    if typed:
        lines.append(t("⌨️ Type your card as a reply to this message."))
    return Screen("\n".join(lines), keyboard)


def attempt_board(t: Translator, run: Run) -> Screen:
    """It names only the player's own claims: the answers stay hidden."""
    play = games.play_of(run)
    (tally,) = play.tallies.values()
    progress = t("{number} of {total}", number=play.round.number, total=run.game.options.rounds)
    lines = [
        f"<b>{round_heading(t, play.round)}</b>",
        _last_round(t, play.previous, named=False),
        t.plural("You have {n} card.", "You have {n} cards.", tally.cards),
        f"{progress} · {phrases.COURT_VALUES}",
    ]
    return Screen("\n".join(lines), _cards(t, run, play))


def round_heading(t: Translator, round: Round) -> str:
    goal = phrases.flip_and_goal(t, round.flip)
    return t("Round {number} · {goal}", number=round.number, goal=goal)


def grid(slots: Sequence[T]) -> list[list[T]]:
    return rows(slots, 3 if len(slots) == 6 else 4)


def card_grid(slots: Table, make: Callable[[Card], Button]) -> list[list[Button]]:
    return grid([make(card) if card else _BLANK for card in slots])


def _cards(t: Translator, run: Run, play: Play) -> list[list[Button]]:
    round = play.round
    seal = round_seal(run, round.number)

    def card_button(card: Card) -> Button:
        label = card.label
        if run.game.options.hints:
            label += " " + (t("even") if card.is_even else t("odd"))
        return button(label, buttons.GRAB, run, round.number, card, seal)

    return card_grid(play.on_show, card_button)


def _dealer_heading(t: Translator, run: Run) -> str:
    dealer = live.dealer(run)
    if dealer is None or run.game.kind is Kind.SOLO:
        return t("Tap Deal for the next round")
    name = mention(dealer, NAME_WIDTH)
    return t("{name} deals, or anyone after {seconds} s", name=name, seconds=int(DEALER_PRIORITY))


def claims_line(t: Translator, round: Round, *, named: bool = True, late: bool = False) -> str:
    """Who took what, who was right but not first, and who missed. `late` is for want of toasts."""

    def shown(claim: Claim) -> str:
        who = mention(claim.player, NAME_WIDTH) + " " if named else ""
        return who + claim.card.label

    parts = []
    for verdict, (mark, most) in (_LISTED | _LATE if late else _LISTED).items():
        if claims := [claim for claim in round.claims if claim.verdict is verdict]:
            more = f" +{len(claims) - most}" if len(claims) > most else ""
            parts.append(f"{mark} {t.listed(map(shown, claims[:most]))}{more}")
    return " · ".join(parts)


def _last_round(t: Translator, round: Round | None, **how: bool) -> str:
    if round is None:
        return t("Every card of the right rank scores.")
    return t("Last round: {claims}", claims=claims_line(t, round, **how))


def _leaders(t: Translator, play: Play) -> str:
    standing = results.standing(play)
    leaders = [f"{mention(p.player, NAME_WIDTH)} {p.score}" for p in standing[:_LEADERS]]
    if len(standing) > _LEADERS:
        leaders.append(t.plural("{n} more", "{n} more", len(standing) - _LEADERS))
    return "🏆 " + " · ".join(leaders)
