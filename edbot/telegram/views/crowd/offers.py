"""Offering crowd scoring where a race leaves people out, and a way back from it."""

from collections.abc import Sequence
from typing import NamedTuple

from edbot.language.i18n import Translator
from edbot.rules.options import Scoring
from edbot.service.play.lobby import switching
from edbot.store.models.games import Kind, Run
from edbot.telegram import buttons
from edbot.telegram.screens import Button, Keyboard, button

_FEWEST_FOR_A_THIRD = 3
"""Of two, one on nothing has simply lost."""


class Offer(NamedTuple):
    """What to add at the foot of a screen, where it moves no other button."""

    lines: Sequence[str] = ()
    keyboard: Keyboard = ()

    @classmethod
    def of(cls, line: str, way: Button) -> "Offer":
        return cls([line], [[way]])


def in_lobby(t: Translator, run: Run, players: int) -> Offer:
    if switching.has_switched(run.game):
        return Offer.of(
            t("👥 With so many, I switched to crowd scoring, so that everyone scores."),
            button(t("Switch back to a race"), buttons.SET_OPTION, run, Scoring.RACE),
        )
    if run.game.options.crowd or players < switching.BIG_GROUP:
        return Offer()
    return Offer.of(
        t("👥 With so many, try crowd scoring: every right tap scores, by its speed."),
        button(t("Use crowd scoring"), buttons.SET_OPTION, run, Scoring.CROWD),
    )


def on_result(t: Translator, run: Run) -> Offer:
    """After a race in which a third of the people scored nothing, or never got a tap in."""
    game, tallies = run.game, run.play.tallies if run.play else {}
    scores = [tally.score for player, tally in tallies.items() if player != game.computer_id]
    is_race = game.options.scoring is Scoring.RACE and not game.kind.is_contest
    if not is_race or game.kind is Kind.SOLO or game.tournament_id or not game.rounds_played:
        return Offer()
    if len(scores) < _FEWEST_FOR_A_THIRD or 3 * sum(score <= 0 for score in scores) < len(scores):
        return Offer()
    return Offer.of(
        t("👥 With crowd scoring, every right tap scores."),
        button(t("Rematch with crowd scoring"), buttons.CROWD_REMATCH, run),
    )
