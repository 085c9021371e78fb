"""Checking every stored score against what the toasts told the players."""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing

from sqlalchemy import func, select

from benchmarks.plan import RunFailed
from benchmarks.tables import Table
from edbot.store.database import Database
from edbot.store.models.games import Game
from tests.support.exports import exported_games

Scores = Counter[tuple[int, int, str]]
"""By chat id, number of the game in that chat, and player's name."""


def last_game_id(database_url: str) -> int:
    with closing(Database(database_url)) as database, database.reading() as session:
        return session.scalar(select(func.max(Game.id))) or 0


def check_scores(database_url: str, tables: Sequence[Table], after_game: int) -> int:
    """Returns how many scores agree. Raises `RunFailed` unless all do."""
    told, stored = _told(tables), _stored(database_url, after_game)
    if differing := sorted(key for key in {*told, *stored} if told[key] != stored[key]):
        chat, game, name = key = differing[0]
        raise RunFailed(
            f"Scores that differ from the toasts: {len(differing)}. In game {game} of chat {chat}, "
            f"{name} was told {told[key]}, but {stored[key]} is stored."
        )
    return len(stored)


def _told(tables: Sequence[Table]) -> Scores:
    return Counter(
        {
            (table.group.id, number, name): points
            for table in tables
            for number, game in enumerate(table.told, 1)
            for name, points in game.items()
        }
    )


def _stored(database_url: str, after_game: int) -> Scores:
    scores: Scores = Counter()
    played: Counter[int] = Counter()
    with closing(Database(database_url)) as database, database.reading() as session:
        for game in exported_games(session, Game.id > after_game):
            chat = game["chat_id"]
            played[chat] += 1
            for player in game["players"]:
                scores[chat, played[chat], player["name"]] = player["score"]
    return scores
