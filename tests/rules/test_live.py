"""Random games, judged by a referee that shares no code with the rules."""

from collections import Counter
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from edbot.rules.cards import BY_CODE, DECK, face_up
from edbot.rules.live import LiveRules, suspend
from edbot.rules.options import Options, parse_options
from edbot.rules.state import Stage
from edbot.store.models.base import PlayJson
from tests.rules.strategies import any_options
from tests.support.table import right_cards


class Referee:
    def __init__(self, words):
        self.words = words
        self.scores = Counter()
        self.owners = {}

    def new_round(self, flip, table):
        self.right = right_cards(flip, table)
        self.tried, self.thaws_at = set(), {}

    def judge(self, player, card, now):
        if now < self.thaws_at.get(player, 0):
            return "frozen"
        if (player, card) in self.tried:
            return "repeated"
        self.tried.add((player, card))
        party = "party" in self.words
        if card not in self.right:
            self.scores[player] -= "minus" in self.words
            self.thaws_at[player] = 0 if "nopenalty" in self.words else now + 3
            return "wrong"
        if card in self.owners:
            self.scores[player] += party
            return "shared" if party else "late"
        self.owners[card] = player
        self.scores[player] += 1 + party
        return "right"

    @property
    def ends_at_once(self):
        return "party" not in self.words and set(self.right) <= set(self.owners)


def play_out(options, seed, each_step=lambda play: play):
    rules, referee, chance = LiveRules(options, seed), Referee(options.words()), Random(seed)
    play, now = rules.start([1, 2]), 0.0
    for number in range(1, 49):
        assert play.round.number == number
        table = [card.code for card in face_up(play.round.table)]
        assert len(table) == min(options.size, 48 - len(referee.owners))
        assert options.jokers or play.round.flip != "JOKER"
        referee.new_round(play.round.flip, table)
        assert referee.right
        before, last_take = play.round.table, None
        while play.is_open(number):
            now += chance.choice([0.1, 0.5, 2.0])
            if last_take and now >= last_take + 3:
                assert play.closes_at == last_take + 3
                play = rules.end_round(play)
                break
            player, code = chance.randint(1, 4), chance.choice(referee.right * 3 + table)
            play, ruling = rules.claim(play, player, BY_CODE[code], number, now)
            assert ruling.verdict == referee.judge(player, code, now)
            assert play.is_open(number) != referee.ends_at_once
            last_take = now if ruling.verdict == "right" else last_take
            play = each_step(play)

        held = [BY_CODE[code] for code in referee.owners]
        assert sorted([*held, *play.deck, *face_up(play.round.remaining)]) == sorted(DECK)
        assert {p: t.score for p, t in play.tallies.items() if t.score} == {
            p: score for p, score in referee.scores.items() if score
        }
        assert {p: t.cards for p, t in play.tallies.items() if t.cards} == Counter(
            referee.owners.values()
        )
        if len(held) == 48 or number == options.rounds:
            assert play.stage is Stage.OVER
            return
        assert (play.stage is Stage.DEALING) == options.dealer
        play = rules.next_round(play) if options.dealer else play
        if not options.reshuffle:
            kept = [(slot, card) for slot, card in enumerate(before) if card and card not in held]
            assert all(play.round.table[slot] == card for slot, card in kept)
    pytest.fail("The game did not end")


@pytest.mark.parametrize("size", ["6", "8", "12"])
def test_every_variant_follows_the_rules(size):
    for words in product(
        ["nojokers", "jokers"],
        ["replace", "reshuffle"],
        ["full", "rounds=7"],
        ["freeze", "minus", "nopenalty"],
        ["race", "party"],
        ["auto", "dealer"],
    ):
        text = " ".join([size, *words])
        play_out(parse_options(text), text)


@settings(max_examples=40)
@given(any_options, st.integers(0, 10**9).map(str))
def test_no_card_is_lost_or_doubled_and_every_state_survives_storage(options, seed):
    def stored_and_loaded(play):
        column = PlayJson()
        loaded = column.process_result_value(column.process_bind_param(play, None), None)
        assert loaded == play
        return loaded

    play_out(options, seed, stored_and_loaded)


def test_flips_are_even_among_four_aces_and_two_jokers():
    options = Options(size=12, jokers=True)
    flips = Counter(LiveRules(options, str(seed)).start([]).round.flip for seed in range(3000))
    assert 900 < flips.pop("JOKER") < 1100
    assert len(flips) == 4
    assert all(420 < count < 580 for count in flips.values())


def test_a_claim_that_proves_a_resumed_round_shown_also_restarts_its_timer():
    rules = LiveRules(parse_options("party"), "seed")
    play = rules.start([1, 2])
    card = play.round.right[0]
    play, _ = rules.claim(play, 1, card, 1, now=0)
    play, _ = rules.claim(suspend(play), 2, card, 1, now=100)
    assert play.closes_at == 103
