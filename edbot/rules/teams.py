"""Two teams. They change nothing of how a player scores, or of anyone's place."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import product
from random import Random

from msgspec.structs import replace

from edbot.rules.state import Play, PlayerId, Team


def drawn(play: Play, ratings: Mapping[PlayerId, int], seed: str) -> Play:
    """Its players in two halves, whose mean ratings no swap of two would bring closer."""
    order = list(play.tallies)
    Random(f"{seed}:teams").shuffle(order)
    order.sort(key=ratings.__getitem__, reverse=True)
    foxes, owls = set(order[0::4] + order[3::4]), set(order[1::4] + order[2::4])
    while swap := _best_swap(foxes, owls, ratings):
        foxes, owls = foxes ^ swap, owls ^ swap
    tallies = {
        player: tally._replace(team=Team.FOXES if player in foxes else Team.OWLS)
        for player, tally in play.tallies.items()
    }
    return replace(play, tallies=tallies)


def with_latecomer(play: Play, player: PlayerId, team: Team | None = None) -> Play:
    """Without a `team`, they join the smaller one; of two alike, the one that is behind."""
    if team is None:
        present = [tally.team for tally in play.tallies.values() if not tally.left]
        so_far = scores(play)
        team = min(Team, key=lambda team: (present.count(team), so_far.get(team, 0)))
    return replace(play, tallies={**play.tallies, player: play.tallies[player]._replace(team=team)})


def scores(play: Play) -> dict[Team, Fraction]:
    return means((tally.team, tally.score) for tally in play.tallies.values())


def means(scored: Iterable[tuple[Team | None, float]]) -> dict[Team, Fraction]:
    """The mean of its players' points, for each team that has any players."""
    pairs = list(scored)
    points = {team: [score for side, score in pairs if side is team] for team in Team}
    return {team: Fraction(sum(each)) / len(each) for team, each in points.items() if each}


def _best_swap(
    foxes: set[PlayerId], owls: set[PlayerId], ratings: Mapping[PlayerId, int]
) -> set[PlayerId]:
    """Empty if none helps. The gap between the means is scaled to stay a whole number."""
    gap = len(owls) * sum(map(ratings.__getitem__, foxes))
    gap -= len(foxes) * sum(map(ratings.__getitem__, owls))
    count, best, swap = len(foxes) + len(owls), abs(gap), set()
    one_of_each = ({ratings[player]: player for player in sorted(side)} for side in (foxes, owls))
    for (out, fox), (back, owl) in product(*(side.items() for side in one_of_each)):
        if (after := abs(gap - count * (out - back))) < best:
            best, swap = after, {fox, owl}
    return swap
