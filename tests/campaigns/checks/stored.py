"""All that the checks read from the database, as plain values."""

from contextlib import closing
from dataclasses import dataclass

from edbot.store.database import Database
from tests.support.exports import exported_games

CONTESTS = ("duel", "sprint", "daily", "challenge")

_RUNS = """
    SELECT runs.id, stale_since, game_id, player_id, phase, message_id, is_podium,
           (SELECT max(inline_id) FROM boards AS shown JOIN runs AS there ON there.id = shown.run_id
            WHERE there.venue_id = runs.venue_id) AS inline_id,
           boards.chat_id, chats.telegram_id AS chat, kind, tournament_id, tournament_game,
           games.status, on_devices, games.created_at, games.started_at, games.ended_at
    FROM runs JOIN games ON games.id = game_id
    LEFT JOIN boards ON run_id = runs.id LEFT JOIN chats ON chats.id = boards.chat_id
    ORDER BY runs.id
"""
_TOURNAMENTS = """
    SELECT tournaments.id, status, telegram_id AS chat
    FROM tournaments JOIN chats ON chats.id = chat_id ORDER BY tournaments.id
"""
_NIGHTS = """
    SELECT chat_id, starts_at, telegram_id AS chat FROM nights JOIN chats ON chats.id = chat_id
"""
_NOTICES = """
    SELECT news, subject_id, detail, player_id, players.name, chats.telegram_id AS chat,
           announcements.text AS announced,
           (SELECT max(status) FROM past_nights JOIN tournaments ON tournaments.id = tournament_id
            WHERE past_nights.chat_id = subject_id AND starts_at = detail) AS begun
    FROM notices LEFT JOIN players ON players.id = player_id
    LEFT JOIN chats ON chats.id = notices.chat_id
    LEFT JOIN announcements
        ON announcements.id = subject_id AND news = 'announcement' AND sent_at IS NOT NULL
"""
_WAITING = """
    SELECT 'outbox' AS place, id FROM outbox
    UNION ALL SELECT 'inbox', id FROM inbox
    UNION ALL SELECT 'notices', id FROM notices WHERE news = 'texted result'
    UNION ALL SELECT 'sender_states', id FROM sender_states WHERE write_token IS NOT NULL
"""


@dataclass
class Stored:
    games: dict
    """The export, by id. It has only what was dealt."""
    runs: dict
    """By id, which is a sitting's key."""
    tournaments: list
    nights: list
    notices: list
    waiting: list
    """Work that the bot has yet to do."""

    def game_of(self, sitting):
        run = self.runs.get(sitting.key)
        return run and self.games.get(run["game_id"])

    def runs_with(self, **wanted):
        return [run for run in self.runs.values() if wanted.items() <= run.items()]


def read(database_url, erasures=()):
    """Those who are forgotten get their names back, so that their play can be checked."""
    names = {erasure.player_id: erasure.name for erasure in erasures}
    with closing(Database(database_url)) as database, database.reading() as session:

        def rows(sql):
            return [dict(row) for row in session.connection().exec_driver_sql(sql).mappings()]

        games = {game["id"]: game for game in exported_games(session)}
        for player in (player for game in games.values() for player in game["players"]):
            if player["name"] is None and player["id"] in names:
                player.update(name=names[player["id"]], forgotten=True)
        runs = {run["id"]: run for run in rows(_RUNS)}
        return Stored(games, runs, *map(rows, (_TOURNAMENTS, _NIGHTS, _NOTICES, _WAITING)))
