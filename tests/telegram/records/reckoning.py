"""Tables worked out from `edbot export` alone, and tables read off the screen."""

import re
from collections import defaultdict
from datetime import datetime
from zoneinfo import ZoneInfo

from openskill.models import PlackettLuce

_ROW = re.compile(
    r"^(\d+)\. (.+): ([\d.,]+) pts?(?: (new|[▲▼]\d+))?\n"
    r"\s(\d+) wins? · (\d+) games? · (\d+) cards?$",
    re.MULTILINE,
)


def read_table(text):
    """By name: place, points, wins, games, cards."""
    return {
        name: (int(place), float(points.replace(",", "")), int(wins), int(games), int(cards))
        for place, name, points, _, wins, games, cards in _ROW.findall(text)
    }


def read_movement(text):
    return {row[1]: row[3] for row in _ROW.findall(text)}


def read_ratings(text):
    return {n: int(r) for n, r in re.findall(r"^\d+\. (.+): (\d+)\??(?: \S+)?$", text, re.M)}


def week(day):
    return f"Week {day:%V}, {day:%G}".replace(" 0", " ")


def month(day):
    return f"{day:%B %Y}"


def all_time(day):
    return "All time"


def counted(games):
    ranked = [game for game in games if game["ranked"] and not game["voided"]]
    return sorted(ranked, key=lambda game: game["ended_at"])


def tables(games, period_of, zone="UTC"):
    """By the period's heading, oldest first, in the form of `read_table`."""
    periods = defaultdict(list)
    for game in counted(games):
        ended = datetime.fromisoformat(game["ended_at"]).astimezone(ZoneInfo(zone))
        periods[period_of(ended)].append(game)
    return {heading: _table(played, _names(games)) for heading, played in periods.items()}


def movement(table, before):
    climbed = {name: before[name][0] - row[0] for name, row in table.items() if name in before}
    marks = {name: f"▲{n}" if n > 0 else f"▼{-n}" if n else "" for name, n in climbed.items()}
    return {name: marks.get(name, "new" if before else "") for name in table}


def ratings(games):
    model = PlackettLuce()
    rated = defaultdict(model.rating)
    for game in counted(games):
        players = game["players"]
        after = model.rate([[rated[p["id"]]] for p in players], [p["place"] for p in players])
        rated.update({player["id"]: new for player, (new,) in zip(players, after, strict=True)})
    return {_names(games)[id]: round(500 + 20 * rating.mu) for id, rating in rated.items()}


def _table(games, names):
    sums = defaultdict(lambda: [0, 0, 0, 0])
    for game in games:
        for me in game["players"]:
            others = [other["place"] for other in game["players"] if other is not me]
            points = sum((me["place"] < place) + (me["place"] == place) / 2 for place in others)
            for index, value in enumerate((points, me["place"] == 1, 1, me["cards"])):
                sums[me["id"]][index] += value
    return {
        names[id]: (1 + sum(other[0] > row[0] for other in sums.values()), *row)
        for id, row in sums.items()
    }


def _names(games):
    names = {player["id"]: player["name"] for game in games for player in game["players"]}
    taken = list(names.values())
    return {id: f"{name} №{id}" if taken.count(name) > 1 else name for id, name in names.items()}
