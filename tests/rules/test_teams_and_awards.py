from itertools import product
from statistics import mean

from hypothesis import given, settings
from hypothesis import strategies as st

from edbot.rules import awards, teams
from edbot.rules.awards import Attempted, Form
from edbot.rules.live import LiveRules
from edbot.rules.options import Options
from edbot.rules.state import Team
from edbot.store.models.base import PlayJson


def drawn(ratings):
    play = LiveRules(Options(teams=True), "seed").start(list(range(len(ratings))))
    return teams.drawn(play, dict(enumerate(ratings)), "seed")


@settings(max_examples=40)
@given(st.lists(st.integers(500, 1600), min_size=2, max_size=12))
def test_teams_are_halves_that_no_swap_would_make_more_even(ratings):
    play = drawn(ratings)
    one, other = (
        [ratings[who] for who, tally in play.tallies.items() if tally.team is team] for team in Team
    )
    assert len(one) + len(other) == len(ratings)
    assert abs(len(one) - len(other)) <= 1
    for a, b in product(one, other):
        swapped = (sum(one) - a + b) / len(one) - (sum(other) - b + a) / len(other)
        assert abs(swapped) >= abs(mean(one) - mean(other)) - 1e-9
    column = PlayJson()
    assert column.process_result_value(column.process_bind_param(play, None), None) == play


def form(*rounds):
    """Of a game of six rounds: a time for each right answer, "x" if wrong, None for no answer."""
    claims = [
        Attempted(number, ms != "x", 0 if ms == "x" else 80, None if ms == "x" else ms)
        for number, ms in enumerate(rounds, 1)
        if ms
    ]
    return Form.of(claims, 6)


def test_an_award_takes_half_as_many_right_answers_as_the_most():
    forms = {"steady": form(*[3000] * 5, "x"), "lucky": form(900, 900)}
    assert awards.fastest(forms) == awards.most_accurate(forms) == ["steady"]
    forms |= {"steady": form(*[3000] * 6), "lucky": form(900, 900, 900)}
    assert (awards.fastest(forms), awards.most_accurate(forms)) == (["lucky"], ["steady"])


def test_coming_late_is_no_improvement_and_level_players_share_an_award():
    forms = {"late": form(None, None, None, 1, 1, 1), "later": form(None, None, 1, 1, 1, 1)}
    assert awards.most_improved(forms) == []
    forms |= dict.fromkeys("ab", form("x", "x", 1, 1, 1, 1)) | {"c": form("x", 1, 1, 1, 1, 1)}
    assert awards.most_improved(forms) == ["a", "b"]
