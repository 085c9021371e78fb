from edbot.rules.places import tournament_table


def test_four_games_all_count_and_a_missed_one_is_nothing():
    assert tournament_table([{1: 1, 2: 0}] * 3 + [{2: 2.5}]) == [(1, 1, 3), (2, 2, 2.5)]


def test_of_five_games_the_worst_is_dropped():
    assert tournament_table([{1: 1}] + [{1: 2, 2: 2}] * 4) == [(1, 1, 8), (1, 2, 8)]


def test_the_place_after_a_tie_is_skipped():
    assert [row.place for row in tournament_table([{1: 3, 2: 1.5, 3: 1.5, 4: 0}])] == [1, 2, 2, 4]
