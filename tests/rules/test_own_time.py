from statistics import median

import pytest

from edbot.rules import computer
from edbot.rules.attempt import AttemptRules
from edbot.rules.cards import cards
from edbot.rules.deals import Deal, fresh_deals
from edbot.rules.flips import Flip
from edbot.rules.options import Level, Options
from edbot.rules.places import Score, placings
from edbot.rules.state import Round

RULES = AttemptRules(1, [Deal(Flip.LOWEST_EVEN, cards("2H 2S 7D 9C KD 4S"))] * 2)


@pytest.mark.parametrize(
    ("named", "taken", "next_round"),
    [
        ("2H 2S", 2, 2),
        ("2H", 1, 2),
        ("2H 2H", 1, 2),
        ("2H 7D 2S", 1, 2),
        ("7D 9C KD 4S 2H 2S", 0, 2),
        ("2H 2S 2H 2S", 2, 2),
        ("3C", 0, 1),
    ],
)
def test_a_text_is_judged_left_to_right_and_ends_its_round(named, taken, next_round):
    play, _ = RULES.answer(RULES.start(), cards(named), 0.0)
    assert (play.tallies[1].cards, play.round.number) == (taken, next_round)


@pytest.mark.parametrize(
    ("scores", "places"),
    [
        ([(5, None), (7, None), (5, None), (1, None)], [2, 1, 2, 4]),
        ([(5, 900), (5, 800), (5, 900), (6, 5000)], [3, 2, 3, 1]),
        ([(5, 900), (5, 800), (5, None), (4, 2), (4, 1)], [1, 1, 1, 5, 4]),
    ],
)
def test_level_players_share_a_place_unless_all_their_times_are_known(scores, places):
    placed = placings(Score(n, score, score, ms) for n, (score, ms) in enumerate(scores))
    assert [p.place for p in sorted(placed, key=lambda p: p.player)] == places


def test_who_played_every_round_is_ahead_whatever_the_times():
    finishers = [Score(1, 5, 5, 900), Score(2, 5, 5, 800), Score(3, 4, 4, None)]
    quitters = [Score(4, 5, 5, None, False), Score(5, 5, 5, 1, False), Score(6, 4, 4, 1, False)]
    placed = placings(quitters + finishers)
    assert [(p.player, p.place) for p in placed] == [(2, 1), (1, 2), (4, 3), (5, 3), (3, 5), (6, 6)]


def test_a_harder_computer_is_quicker_and_surer_but_still_human():
    rounds = [Round(n, *deal) for n, deal in enumerate(fresh_deals(Options(), "seed", 400))]
    speeds, slips = [], []
    for level in Level:
        firsts = [computer.plan(level, "seed", round)[0] for round in rounds]
        assert min(move.delay for move in firsts) >= 0.9
        speeds.append(median(move.delay for move in firsts))
        slips.append(sum(m.card not in r.right for m, r in zip(firsts, rounds, strict=True)))
    assert speeds[0] > speeds[1] > speeds[2]
    assert slips[0] > slips[1] > slips[2] > 0
