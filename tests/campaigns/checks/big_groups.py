"""Crowd scoring and teams."""

import re
from collections import Counter, defaultdict
from fractions import Fraction

from tests.campaigns.checks.claims import SCORING, claims_in, toasts
from tests.campaigns.checks.violations import Broken

_TEAMS = {"foxes": "🦊 Foxes", "owls": "🦉 Owls"}
_ROUNDING = 0.51
"""Points are whole, and so are the milliseconds that they are checked against."""


def check(sitting, game):
    if "crowd" in game["options"]:
        yield from ((Broken.CROWD, detail) for detail in _crowd(sitting, game))
    if "teams" in game["options"]:
        yield from ((Broken.TEAMS, detail) for detail in _teams(sitting, game))


def _crowd(sitting, game):
    claims, by_card = claims_in(game), defaultdict(list)
    for (round, name), answers in Counter((claim.round, claim.name) for claim in claims).items():
        if answers > 1:
            yield f"{name} has {answers} answers in round {round}"
    for claim in claims:
        if abs(claim.points - _worth(claim)) > _ROUNDING:
            yield f"{claim} is worth {_worth(claim)}"
        if claim.verdict in SCORING:
            by_card[claim.card].append(claim)
    for theirs in by_card.values():
        takers = [claim for claim in theirs if claim.verdict == "right"]
        if len(takers) != 1 or takers[0] not in _firsts(theirs, on_devices=bool(sitting.touches)):
            yield f"{theirs}: a card goes to the first who tapped it"
    for told, text in toasts(sitting):
        total = sum(c.points for c in claims if c.name == told.name and c.round <= told.round)
        if int(re.search(r"\+\d+ · (\d+)", text)[1]) != total:
            yield f"{told.name} had {total} after round {told.round}, and was told {text!r}"


def _firsts(claims, *, on_devices):
    """A device's own time decides, where it is known. In a chat, the arrival does."""
    if not on_devices:
        return claims[:1]
    quickest = min((claim.ms for claim in claims if claim.ms is not None), default=None)
    return [claim for claim in claims if claim.ms in (None, quickest)]


def _worth(claim):
    if claim.verdict not in SCORING:
        return 0
    return 75 if claim.ms is None else 100 - 50 * min(max(claim.ms, 0), 8000) / 8000


def _teams(sitting, game):
    team_of = {player["name"]: player.get("team") for player in game["players"]}
    sizes = Counter(team_of.values())
    if sizes.keys() != _TEAMS.keys() or abs(sizes["foxes"] - sizes["owls"]) > 1:
        if len(team_of) == len(sitting.users) > 1:  # whoever took no part has left a gap
            yield f"the teams are {team_of}"
        return
    for told, text in toasts(sitting):
        if not text.endswith(_TEAMS.get(team_of.get(told.name), "no team")):
            yield f"{told.name} is one of the {team_of.get(told.name)}, and was told {text!r}"
    foxes, owls = (
        Fraction(sum(p["score"] for p in game["players"] if p["team"] == team), sizes[team])
        for team in _TEAMS
    )
    winner = _TEAMS["foxes" if foxes > owls else "owls"]
    verdict = "The teams are level." if foxes == owls else f"{winner} win!"
    if sitting.chat and sitting.result and verdict not in sitting.result:
        yield f"{verdict!r} is not in {sitting.result!r}"
