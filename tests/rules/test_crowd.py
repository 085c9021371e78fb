from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from edbot.rules.cards import DECK, face_up
from edbot.rules.live import LiveRules, show, suspend
from edbot.rules.options import ConflictingOption, parse_options, with_words
from edbot.rules.state import Stage
from edbot.store.models.base import PlayJson
from tests.support.table import right_cards


class Game:
    """Each round's board is shown at 0."""

    def __init__(self, players, words="", seed="seed"):
        self.rules = LiveRules(parse_options(f"crowd {words}"), seed)
        self.play = self.rules.start(list(range(players)))
        self.show()

    def show(self, at=0.0):
        self.play = show(self.play, self.play.round.number, Stage.CLAIMING, at, timed=True)

    def tap(self, player, at, card=None, *, right=True, up_since=0.0):
        round = self.play.round
        card = card or next(c for c in face_up(round.table) if (c in round.right) == right)
        self.play, ruling = self.rules.claim(self.play, player, card, round.number, at, up_since)
        return ruling

    def taps(self, players, at, **how):
        for player in players:
            self.tap(player, at, **how)
        return self.play.closes_at

    def next(self):
        self.play = self.rules.end_round(self.play)
        if self.play.stage is Stage.DEALING:
            self.play = self.rules.next_round(self.play)
        self.show()


@pytest.mark.parametrize(("at", "points"), [(0, 100), (4, 75), (7.8, 51), (8, 50), (600, 50)])
def test_a_right_card_falls_evenly_from_100_to_50_at_8_seconds(at, points):
    assert Game(2).tap(0, at).points == points


def test_an_unknown_time_scores_75():
    assert Game(2).tap(0, 1, up_since=0.5).points == 75
    paused = Game(2)
    paused.play = suspend(paused.play)
    paused.show(50)
    assert paused.tap(0, 51).points == 75


@pytest.mark.parametrize(
    ("answers", "at", "closes_at"),
    [(29, 4, 8), (30, 4, 4), (30, 1, 3), (30, 7.5, 7.5), (1, 7.9, 8), (1, 8, 11), (30, 60, 63)],
)
def test_a_round_of_30_closes_when_all_have_answered_but_within_3_to_8(answers, at, closes_at):
    game = Game(30)
    assert game.play.closes_at is None
    assert game.taps(range(answers), at, right=False) == closes_at


def test_later_answers_and_latecomers_move_no_close():
    game = Game(10)
    assert game.taps(range(10, 40), 2) == 8
    assert game.taps(range(10), 2.5) == 3
    assert game.taps([40], 2.9) == 3


def test_the_slowest_of_a_crowd_is_in_time_in_every_round():
    game = Game(21)
    for _ in range(4):
        assert game.taps(range(20), 2.8) == 8
        assert game.tap(20, 4.6).points == 71
        assert game.play.closes_at == 4.6
        game.next()


def test_a_round_waits_for_those_who_answered_in_either_of_the_last_two():
    game, closes = Game(2), []
    for answering in ([0], [0], [0], [0, 1], [0], [0], [0]):
        closes.append(game.taps(answering, 1))
        game.next()
    assert closes == [8, 8, 3, 3, 8, 8, 3]


def test_a_late_answer_scores_nothing_but_is_waited_for():
    game = Game(1)
    card = game.play.round.right[0]
    game.tap(0, 1)
    game.next()
    assert game.taps([0], 1) == 3
    game.play, late = game.rules.claim(game.play, 1, card, 1, 1.5)
    assert (late.verdict, late.points, game.play.closes_at) == ("late", 0, 8)
    game.next()
    assert game.taps([0], 1) == 8


def test_a_pause_stops_a_round_that_has_only_wrong_answers_and_it_still_closes():
    game = Game(3)
    game.tap(0, 1, right=False)
    game.play = suspend(game.play)
    assert game.play.closes_at is None
    game.show(100)
    assert game.play.closes_at == 108


@settings(max_examples=25)
@given(
    st.sampled_from(["6", "12 jokers", "reshuffle", "minus dealer", "rounds=7 nopenalty"]),
    st.integers(1, 12),
    st.integers(0, 10**9).map(str),
)
def test_random_games_follow_the_ruling_and_lose_no_card(words, players, seed):
    game, chance, column = Game(players, words, seed), Random(seed), PlayJson()
    scores, owners = dict.fromkeys(range(players), 0), {}
    while game.play.stage is not Stage.OVER:
        dealt, answered, taken = game.play.round, set(), len(owners)
        cards = face_up(dealt.table)
        right = right_cards(dealt.flip, [card.code for card in cards])
        assert sorted([*cards, *game.play.deck, *owners]) == sorted(DECK)
        times = sorted(chance.uniform(0, 10) for _ in range(chance.randint(1, 2 * players)))
        for at in times:
            if at >= (game.play.closes_at or 99):
                break
            player, card = chance.randrange(players), chance.choice([*cards, *dealt.right * 8])
            if player not in answered and card.code in right:
                scores[player] += round(max(50, 100 - 6.25 * at))
                owners.setdefault(card, player)
            assert game.tap(player, at, card).logged == (player not in answered)
            answered.add(player)
            assert game.play.on_show == dealt.table
        closes_at = game.play.closes_at
        assert 3 <= closes_at <= 8 if times[0] < 8 else closes_at == times[0] + 3
        stored = column.process_bind_param(game.play, None)
        assert column.process_result_value(stored, None) == game.play
        game.next()
        assert len(owners) > taken or game.play.round.table == dealt.table
    assert len(owners) == 48 or game.play.round.number == 7
    assert {who: (tally.score, tally.cards) for who, tally in game.play.tallies.items()} == {
        who: (scores[who], list(owners.values()).count(who)) for who in scores
    }


def test_nobody_waits_for_a_player_who_has_left():
    game = Game(2)
    tallies = {**game.play.tallies, 1: game.play.tallies[1]._replace(left=True)}
    game.play = replace(game.play, tallies=tallies)
    assert game.taps([0], 1) == 3


def test_relaxed_brings_crowd_scoring_and_goes_with_it():
    relaxed = parse_options("relaxed")
    assert relaxed.crowd
    assert parse_options(" ".join(relaxed.words())) == relaxed
    assert not with_words(relaxed, ["race"]).relaxed
    with pytest.raises(ConflictingOption):
        parse_options("party relaxed")
