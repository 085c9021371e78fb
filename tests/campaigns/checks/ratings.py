"""Whether every ranked game has moved its players' ratings exactly once."""

from collections import Counter, defaultdict
from contextlib import closing
from math import isclose

from openskill.models import PlackettLuce

from edbot.service.standings.recounts import rebuild
from edbot.store.database import Database
from tests.campaigns.checks.claims import took_part
from tests.campaigns.checks.stored import read
from tests.campaigns.checks.violations import Broken, Violation

_RANKED_FROM_ROUND = 5


def check(database_url):
    """Against a count of our own, and then against `edbot rebuild`, which mends what differs."""
    with closing(Database(database_url)) as database:
        stored = _stored(database)
        skills, games = _counted_afresh(read(database_url).games.values())
        wrong = [
            f"player {player} is rated {row}, after {games[player]} ranked games"
            for player in stored.keys() | games.keys()
            if (row := stored.get(player)) is None
            or row.games != games[player]
            or not (isclose(row.mu, skills[player].mu) and isclose(row.sigma, skills[player].sigma))
        ]
        try:
            rebuild(database)
        except Exception as error:  # a broken bot can store games that make no sense
            wrong.append(f"a rebuild fails: {error!r}")
        rebuilt = _stored(database)
    wrong += [
        f"a rebuild turns {stored.get(player)} into {rebuilt.get(player)}"
        for player in stored.keys() | rebuilt.keys()
        if stored.get(player) != rebuilt.get(player)
    ]
    return [Violation(Broken.RATING, detail) for detail in wrong]


def _stored(database):
    """By player: in a campaign each plays in one group."""
    with database.reading() as session:
        rows = session.connection().exec_driver_sql("SELECT * FROM ratings")
        return {row.player_id: row for row in rows}


def _counted_afresh(games):
    model = PlackettLuce()
    skills, counted = defaultdict(model.rating), Counter()
    for game in filter(_is_ranked, games):
        players = [player["id"] for player in game["players"]]
        places = [player["place"] for player in game["players"]]
        after = model.rate([[skills[player]] for player in players], ranks=places)
        skills.update({player: team[0] for player, team in zip(players, after, strict=True)})
        counted.update(players)
    return skills, counted


def _is_ranked(game):
    long_enough = len(game["rounds"]) >= _RANKED_FROM_ROUND
    ended_in_a_group = game["kind"] in ("live", "room") and game["status"] == "finished"
    return ended_in_a_group and long_enough and len(took_part(game)) >= 2
