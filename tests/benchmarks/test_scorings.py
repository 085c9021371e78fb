from benchmarks import scorings
from edbot.rules.options import parse_options


def test_a_modelled_race_leaves_most_on_nothing_and_a_crowd_nobody():
    people = scorings.group("seed")
    race, crowd = (
        scorings.scores(parse_options(f"{scoring} rounds=10"), "seed", people)
        for scoring in ("race", "crowd")
    )
    assert race.count(0) > 15
    assert crowd.count(0) == 0


def test_the_table_has_a_column_for_each_scoring_and_four_figures():
    heading, _, *rows = scorings.table(games=1).splitlines()
    assert heading.endswith("| `race` | `party` | `crowd` |")
    assert [row.count("|") for row in rows] == [5] * 4
