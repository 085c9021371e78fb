"""How each scoring treats a big group: `python -m benchmarks.scorings [--games N]`.

Modelled players play on the real rules, with no bot and no clock, so every run gives the same
figures. docs/big-groups.md describes the model.
"""

import argparse
from collections import Counter
from dataclasses import replace
from random import Random
from statistics import median
from typing import NamedTuple

from edbot.rules import computer
from edbot.rules.live import LiveRules, show
from edbot.rules.options import Level, Options, Scoring, parse_options
from edbot.rules.state import Play, Stage

PLAYERS = 30
BEGINNER = 0
DELAYED = range(1, PLAYERS, 5)
EXTRA_DELAY = 0.3


class Person(NamedTuple):
    level: Level
    """They think and slip as this computer opponent does…"""
    pace: float
    """…in this multiple of its time."""
    delay: float
    """The seconds that a board takes to reach them, and their tap to come back."""


def group(seed: str) -> list[Person]:
    chance = Random(seed)
    people = [
        Person(Level.MEDIUM, chance.lognormvariate(0, 0.25), chance.uniform(0.1, 0.4))
        for _ in range(PLAYERS)
    ]
    people[BEGINNER] = people[BEGINNER]._replace(level=Level.EASY, pace=1.0)
    return people


def scores(options: Options, seed: str, people: list[Person]) -> list[int]:
    rules = LiveRules(options, seed)
    play = rules.start(list(range(len(people))))
    while play.stage is not Stage.OVER:
        play = _play_round(rules, play, people)
    return [tally.score for tally in play.tallies.values()]


def _play_round(rules: LiveRules, play: Play, people: list[Person]) -> Play:
    """Each round's clock starts at 0. Whoever is still thinking when it ends does not tap."""
    number = play.round.number
    taps = sorted(
        (move.delay * person.pace + person.delay, player, move.card)
        for player, person in enumerate(people)
        for move in computer.plan(person.level, f"{rules.seed}:{player}", play.round)
    )
    play = show(play, number, Stage.CLAIMING, 0.0, timed=True)
    for at, player, card in taps:
        if not play.is_open(number) or (play.closes_at is not None and at >= play.closes_at):
            break
        play, _ = rules.claim(play, player, card, number, at)
    return rules.end_round(play) if play.is_open(number) else play


def measure(scoring: Scoring, games: int) -> dict[str, float | None]:
    """None where the median player scores nothing to compare with."""
    options = parse_options(f"{scoring} rounds=10")
    seeds = [f"scorings:{number}" for number in range(games)]
    results = [scores(options, seed, group(seed)) for seed in seeds]
    level = sum(count for each in results for count in Counter(each).values() if count > 1)
    typical = sum(median(each) for each in results)
    return {
        "Score nothing": sum(each.count(0) for each in results) / (games * PLAYERS),
        "Share a place": level / (games * PLAYERS),
        "A beginner's points, against the median player's": (
            sum(each[BEGINNER] for each in results) / typical if typical else None
        ),
        "Points lost to 300 ms more delay": _lost_to_delay(
            options if options.crowd else replace(options, rounds=None), seeds
        ),
    }


def _lost_to_delay(options: Options, seeds: list[str]) -> float | None:
    """Each game is played twice, the second time with some players further away."""
    near = far = 0
    for seed in seeds:
        people = group(seed)
        near += _delayed_share(scores(options, seed, people))
        for player in DELAYED:
            people[player] = people[player]._replace(delay=people[player].delay + EXTRA_DELAY)
        far += _delayed_share(scores(options, seed, people))
    return 1 - far / near if near else None


def _delayed_share(result: list[int]) -> int:
    return sum(result[player] for player in DELAYED)


def table(games: int) -> str:
    columns = [measure(scoring, games) for scoring in Scoring]
    rows = [
        [f"{PLAYERS} players, ten rounds", *(f"`{scoring}`" for scoring in Scoring)],
        ["---", *("--:" for _ in Scoring)],
        *(
            [row, *("–" if each[row] is None else f"{each[row]:.0%}" for each in columns)]
            for row in columns[0]
        ),
    ]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Compare the scorings with modelled players.")
    parser.add_argument("--games", type=int, default=50, help="for each figure (default: 50)")
    games = parser.parse_args().games
    if games < 1:
        parser.error("--games must be at least 1")
    print(table(games))
