"""Tournaments, and the nights that start them."""

import re

from tests.campaigns.checks.boards import message_of
from tests.campaigns.checks.violations import Broken, Violation
from tests.campaigns.players.leagues import League, NightOwls
from tests.campaigns.players.screens import saying

_DROPS_FROM = 5
_LINE = re.compile(r"^(\d+)\. (.+): ([\d.]+) pt", re.MULTILINE)


def check(crowd, stored):
    for league in crowd.those(League):
        held = [each for each in stored.tournaments if each["chat"] == league.group.id]
        found = list(_night(league, held, stored)) if isinstance(league, NightOwls) else []
        if len(held) != len(league.series):
            found.append((Broken.DEALS, f"{len(league.series)} were asked for, and {held} held"))
        podiums = saying(league.group, "Tournament over")
        if len(podiums) != len(held):
            found.append((Broken.PODIUM, f"{len(held)} tournaments ended in {podiums}"))
        for series, tournament in zip(league.series, held, strict=False):
            found += _tournament(crowd.api, series, tournament, stored)
        yield from (Violation(kind, f"{league.name}: {detail}") for kind, detail in found)


def table_of(games):
    """A point for each player beaten and a half for a tie. Those with none are not listed."""
    earned = {player["name"]: [] for game in games for player in game["players"]}
    for game in games:
        scores = {player["name"]: player["score"] for player in game["players"]}
        for name, points in earned.items():
            others = [scores[other] for other in scores if other != name] if name in scores else []
            points.append(sum((scores[name] > o) + (scores[name] == o) / 2 for o in others))
    dropping = len(games) >= _DROPS_FROM
    totals = {name: sum(points) - dropping * min(points) for name, points in earned.items()}
    return {
        (1 + sum(other > total for other in totals.values()), name, total)
        for name, total in totals.items()
        if total
    }


def _tournament(api, series, tournament, stored):
    runs = stored.runs_with(tournament_id=tournament["id"], is_podium=False)
    dealt = [(run["tournament_game"], run["id"]) for run in runs if run["game_id"] in stored.games]
    seen = [(number, sitting.key) for number, sitting in enumerate(series.sittings, 1)]
    if not (len(runs) == len(dealt) == series.games and dealt == seen):
        yield Broken.DEALS, f"of {series.games} games they saw {seen}, and it has {runs}"
    podiums = stored.runs_with(tournament_id=tournament["id"], is_podium=True)
    if len(podiums) != 1 or tournament["status"] != "finished":
        yield Broken.PODIUM, f"{tournament} has {podiums}"
    games = [stored.games[run["game_id"]] for run in runs if run["game_id"] in stored.games]
    shown = [(len(games), message.text) for run in podiums if (message := message_of(api, run))]
    for count, text in [*series.tables.items(), *shown]:
        lines = {(int(place), name, float(points)) for place, name, points in _LINE.findall(text)}
        if lines != (table := table_of(games[:count])):
            yield Broken.TABLE, f"{count} games add up to {sorted(table)}, not to {text!r}"


def _night(owls, held, stored):
    promised = [
        plan
        for plan in owls.plans
        if any(
            answer.text.startswith("You are in") for tap in plan.coming for answer in tap.answers
        )
    ]
    if len(held) != 1 or promised not in ([], owls.plans[-1:]):  # a crash can lose every toast
        yield Broken.NIGHT, f"they were in for {len(promised)}, and it started {len(held)} times"
    if any(night["chat"] == owls.group.id for night in stored.nights):
        yield Broken.NIGHT, "it is still to start"
    if not saying(owls.group, "Game night is over"):
        yield Broken.NIGHT, "its card does not say that it is over"
    for run in stored.runs_with(chat=owls.group.id):
        if owls.plans and run["created_at"] < owls.plans[-1].starts_at:
            yield Broken.NIGHT, f"game {run['game_id']} began before its time"
